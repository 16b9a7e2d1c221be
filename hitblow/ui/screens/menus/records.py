"""Records: totals for each way of playing, a chart of skill, and the list of past games."""

from datetime import datetime
from functools import partial

from pygame import FRect

from hitblow.language import dated, labels, marked, tr, trn
from hitblow.play.assessor import Assessor
from hitblow.play.modes import mode_of
from hitblow.play.skill import Recent, own_attempt, recent
from hitblow.profile.games import PastGame
from hitblow.profile.reviews import GuessHistory
from hitblow.rules.assessment import grade
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import SMALL, STRONG, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.menus.skill import fill_skill
from hitblow.ui.screens.menus.totals import Totals
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.review.words import GRADES, PENDING
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import GAP, Widget, cut_right, square
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.chart import Histogram
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.list_table import ListRow, ListTable
from hitblow.ui.widgets.number import Tile
from hitblow.ui.widgets.scroll import Scroll
from hitblow.ui.widgets.static import Label

_PAGE = 6
"""Past games on a page, and the rows that Page Up and Page Down move by."""
_TABLE = "table"

_LEAST_HEIGHT = 480
_AROUND_BODY = 120
"""The sheet's own heading and margins."""
_AROUND_TABLE = 144
"""The height of the tabs, and of the words about the chosen row."""
_LEAST_CHART = 150
_MOST_ROWS_SHOWN = 8.5
"""Half a row shows that the table scrolls."""
_WIDEST_BRIEF_TABLE = 560
_PAST_GAME_HEIGHT = 54
_GRADE_TILE = 44
_PAGE_BUTTONS_ROOM = 52


class Records(Sheet):
    """The sheet of the player's records, with a tab each for totals, skill and past games."""

    heading = marked("Records")
    width = 700
    tabs = {"totals": marked("Totals"), "skill": marked("Skill"), "past": marked("Past games")}  # noqa: RUF012

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._chosen = 0
        """A row of the table of totals."""
        self._page = 0
        """The page of past games on show, counted from 0."""
        self._table_scroll = Scroll()
        self._assessor = Assessor(app.player.reviews)
        self.read_profile()

    def read_profile(self) -> None:
        games = self.app.player.games
        daily_streaks = games.daily_streaks(self.app.player.today())
        self._totals = [
            Totals(category, tally, daily_streaks) for category, tally in games.tallies()
        ]
        self._chosen = max(0, min(self._chosen, len(self._totals) - 1))
        self._cached_recent: Recent | None = None
        self._turn_page(self._page)

    @property
    def _recent(self) -> Recent:
        """Only the chart of skill needs this, so it is read when that is first shown."""
        if self._cached_recent is None:
            self._cached_recent = recent(self.app.player.games)
        return self._cached_recent

    def poll(self) -> bool:
        """Grade only the games on show, since the solver's search slows the drawing."""
        tab_changed = super().poll()
        if self.tab == "totals" or self.app.screens[-1] is not self:
            self._assessor.stop()
            return tab_changed
        shown = self._recent.attempts if self.tab == "skill" else self._attempts
        gradable = (attempt for attempt in shown if len(attempt.rows) > 1)
        guesses = ((attempt, row) for attempt in gradable for row in range(len(attempt.rows)))
        return self._assessor.poll(guesses) or tab_changed

    def close(self) -> None:
        self._assessor.stop()

    def key(self, key: Key) -> bool:
        last = len(self._totals) - 1
        if self.tab != "totals" or last < 0:
            return super().key(key)
        moves = {"home": -last, "end": last, "pageup": -_PAGE, "pagedown": _PAGE}
        if self.focus == _TABLE:
            moves["down"] = 1
            if self._chosen > 0:  # Up from the first row leaves the table.
                moves["up"] = -1
        if key.name not in moves:
            return super().key(key)
        self._choose(max(0, min(last, self._chosen + moves[key.name])))
        return True

    def title_with(self, focused: Widget | None) -> str:
        if not focused or focused.id != _TABLE:
            return self.title
        totals = self._totals[self._chosen]
        return labels(totals.name, totals.results)

    def fill(self, flow: Flow) -> None:
        if not self._totals and not self._past:
            flow.aside(tr("Finish a game, and it will be counted here."))
            return
        # One height for every tab, which fits the window, so that only the table scrolls.
        table_height = ListTable.height_for(min(len(self._totals), _MOST_ROWS_SHOWN))
        wanted = _AROUND_TABLE + _LEAST_CHART + table_height
        height = min(max(_LEAST_HEIGHT, wanted), flow.canvas.rect.h - _AROUND_BODY)
        self.add_tabs(flow)
        if self.tab == "past":
            self._past_games(flow, height)
        elif self.tab == "skill":
            fill_skill(flow, self._recent, self._assessor, height)
        elif self._totals:
            self._table(flow, height - _AROUND_TABLE - _LEAST_CHART)
            self._chosen_row(flow, height)
        flow.height = max(flow.height, height)

    def _table(self, flow: Flow, room: float) -> None:
        brief = flow.width <= _WIDEST_BRIEF_TABLE
        rows = []
        for totals in self._totals:
            house = words.house_rules(totals.category.rules)
            rows.append(ListRow(totals.name, house, list(totals.figures(brief).values())))
        flow.add(
            ListTable(
                flow.row(min(room, ListTable.height_for(len(rows))), 12),
                _TABLE,
                headings=[tr("Mode"), *self._totals[0].figures(brief)],
                rows=rows,
                chosen=self._chosen,
                on_choose=self._choose,
                scroll=self._table_scroll,
            )
        )

    def _chosen_row(self, flow: Flow, bottom: float) -> None:
        from hitblow.solver.review import best_average

        totals = self._totals[self._chosen]
        best, proven = best_average(totals.category.rules)
        name = labels(totals.name, words.house_rules(totals.category.rules))
        if proven:
            best_label = tr("Best possible average: {best:.2f}", best=best)
        else:
            best_label = tr("Best known average: {best:.2f}", best=best)
        flow.add(
            Label(flow.row(24, 14), "category", text=name, style=STRONG),
            Label(flow.row(20, 0), "results", text=totals.results, style=SMALL, ink=Ink.MUTED),
        )
        flow.footnote(totals.average, gap=1)
        flow.add(
            Histogram(
                flow.row(bottom - flow.height - GAP),
                "histogram",
                solved_in=totals.tally.solved_in,
                best_average=best,
                best_label=best_label,
            ),
        )

    def _choose(self, index: int) -> None:
        self._chosen = index
        self.focus = _TABLE
        ListTable.reveal(self._table_scroll, index)

    def _past_games(self, flow: Flow, bottom: float) -> None:
        flow.row(0)  # a gap under the tabs
        for index, past in enumerate(self._past[:_PAGE]):
            row = flow.row(_PAST_GAME_HEIGHT, gap=4)
            spot = square(cut_right(row, _GRADE_TILE, gap=6).center, _GRADE_TILE)
            flow.add(self._past_game(row, f"game {index}", past))
            flow.add(self._grade(spot, f"grade {index}", self._attempts[index]))
        if any(past.game.category.counts_both_sides for past in self._past[:_PAGE]):
            flow.footnote(tr("With 2 players, the grade is Player 1’s."))
        flow.height = max(flow.height, bottom - _PAGE_BUTTONS_ROOM)
        to_newer = partial(self._turn_page, self._page - 1)
        to_older = partial(self._turn_page, self._page + 1)
        has_older = len(self._past) > _PAGE
        newer = Choice("newer", tr("← Newer"), to_newer, enabled=self._page > 0, stepper=True)
        older = Choice("older", tr("Older →"), to_older, enabled=has_older, stepper=True)
        flow.buttons(newer, older, gap=6)

    def _past_game(self, row: FRect, name: str, past: PastGame) -> Button:
        game = past.game
        mode = mode_of(game.category)
        at = datetime.fromtimestamp(past.ended_at)
        status = words.ending(mode.match.view_of(game), mode.match.who_plays(game.side))
        note = labels(
            tr("{date} {year}, {time}", date=dated(at), year=at.year, time=f"{at:%H:%M}"),
            trn("{count} guess", "{count} guesses", len(game.guesses[game.side])),
            words.house_rules(mode.rules),
            tr("assisted") if game.category.assisted else "",
            tr("late") if game.late else "",
        )
        text = labels(status.headline, words.mode_name(mode))
        action = partial(self._open, past)
        icon = words.KINDS[game.category.kind].icon
        return Button(row, name, text=text, note=note, icon=icon, action=action, tone=Tone.QUIET)

    def _grade(self, spot: FRect, name: str, attempt: GuessHistory) -> Tile:
        if earned := grade(self._assessor.whole(attempt) or []):
            return Tile(spot, name, text=earned.letter, ink=GRADES[earned.letter].ink)
        coming = len(attempt.rows) > 1 and not self._assessor.failure
        return Tile(spot, name, text=PENDING if coming else "–", ink=None)

    def _turn_page(self, page: int) -> None:
        self._page = page
        # One game more than a page shows whether there is an older page.
        self._past = self.app.player.games.past(page * _PAGE, _PAGE + 1)
        self._attempts = [own_attempt(past.game) for past in self._past[:_PAGE]]

    def _open(self, past: PastGame) -> None:
        game = past.game
        match = mode_of(past.game.category).match
        self.app.show(Review(self.app, match.view_of(game), match.who_plays(game.side), game.side))
