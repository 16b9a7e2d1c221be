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
_TABLE = "table"
_AROUND_TABLE = 144
"""The height of the tabs, and of the words about the chosen row."""
_LEAST_CHART = 150


class Records(Sheet):
    heading = marked("Records")
    width = 700
    tabs = {"totals": marked("Totals"), "skill": marked("Skill"), "past": marked("Past games")}  # noqa: RUF012

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._chosen = self._page = 0
        self._table_scroll = Scroll()
        self._assessor = Assessor(app.player.reviews)
        self.read_profile()

    def read_profile(self) -> None:
        games = self.app.player.games
        daily_streaks = games.daily_streaks(self.app.player.today())
        self._totals = [Totals(*pair, daily_streaks) for pair in games.tallies()]
        self._chosen = max(0, min(self._chosen, len(self._totals) - 1))
        self._recent_once_read: Recent | None = None
        self._turn_page(self._page)

    @property
    def _recent(self) -> Recent:
        """Only the chart of skill needs this, so it is read when that is first shown."""
        if self._recent_once_read is None:
            self._recent_once_read = recent(self.app.player.games)
        return self._recent_once_read

    def poll(self) -> bool:
        """A search costs frames, so only the games on show are graded."""
        turned = super().poll()
        if self.tab == "totals" or self.app.screens[-1] is not self:
            self._assessor.stop()
            return turned
        shown = self._recent.attempts if self.tab == "skill" else self._attempts
        wanted = ((one, i) for one in shown if len(one.rows) > 1 for i in range(len(one.rows)))
        return self._assessor.poll(wanted) or turned

    def close(self) -> None:
        self._assessor.stop()

    def key(self, key: Key) -> bool:
        last = len(self._totals) - 1
        if self.tab != "totals" or last < 0:
            return super().key(key)
        moves = {"home": -last, "end": last, "pageup": -_PAGE, "pagedown": _PAGE}
        if self.focus == _TABLE:  # Up from the first row leaves the table
            moves |= {"down": 1, "up": -1} if self._chosen else {"down": 1}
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
        wanted = _AROUND_TABLE + _LEAST_CHART + ListTable.height_for(min(len(self._totals), 8.5))
        height = min(max(480, wanted), flow.canvas.rect.h - 120)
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
        brief = flow.width <= 560
        rows = [
            ListRow(t.name, words.house_rules(t.category.rules), list(t.figures(brief).values()))
            for t in self._totals
        ]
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
        par = tr("Best known average: {best:.2f}", best=best)
        if proven:
            par = tr("Best possible average: {best:.2f}", best=best)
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
                best_label=par,
            ),
        )

    def _choose(self, index: int) -> None:
        self._chosen, self.focus = index, _TABLE
        ListTable.reveal(self._table_scroll, index)

    def _past_games(self, flow: Flow, bottom: float) -> None:
        flow.row(0)
        for index, past in enumerate(self._past[:_PAGE]):
            row = flow.row(54, 4)
            spot = square(cut_right(row, 44, 6).center, 44)
            flow.add(self._past_game(row, f"game {index}", past))
            flow.add(self._grade(spot, f"grade {index}", self._attempts[index]))
        if any(past.game.category.counts_both_sides for past in self._past[:_PAGE]):
            flow.footnote(tr("With 2 players, the grade is Player 1’s."))
        flow.height = max(flow.height, bottom - 52)
        back, on = (partial(self._turn_page, self._page + by) for by in (-1, 1))
        newer = Choice("newer", tr("← Newer"), back, enabled=self._page > 0, stepper=True)
        older = Choice("older", tr("Older →"), on, enabled=len(self._past) > _PAGE, stepper=True)
        flow.buttons(newer, older, gap=6)

    def _past_game(self, row: FRect, name: str, past: PastGame) -> Button:
        game, mode, at = (
            past.game,
            mode_of(past.game.category),
            datetime.fromtimestamp(past.ended_at),
        )
        status = words.ending(mode.match.view_of(game), mode.match.who_plays(game.side))
        note = labels(
            tr("{date} {year}, {time}", date=dated(at), year=at.year, time=f"{at:%H:%M}"),
            trn("{count} guess", "{count} guesses", len(game.guesses[game.side])),
            words.house_rules(mode.rules),
            tr("assisted") if game.category.assisted else "",
            tr("late") if game.late else "",
        )
        text, action = labels(status.headline, words.mode_name(mode)), partial(self._open, past)
        icon = words.KINDS[game.category.kind].icon
        return Button(row, name, text=text, note=note, icon=icon, action=action, tone=Tone.QUIET)

    def _grade(self, spot: FRect, name: str, attempt: GuessHistory) -> Tile:
        if earned := grade(self._assessor.whole(attempt) or []):
            return Tile(spot, name, text=earned.letter, ink=GRADES[earned.letter][1])
        coming = len(attempt.rows) > 1 and not self._assessor.failure
        return Tile(spot, name, text=PENDING if coming else "–", ink=None)

    def _turn_page(self, page: int) -> None:
        self._page, self._past = page, self.app.player.games.past(page * _PAGE, _PAGE + 1)
        self._attempts = [own_attempt(past.game) for past in self._past[:_PAGE]]

    def _open(self, past: PastGame) -> None:
        game, match = past.game, mode_of(past.game.category).match
        self.app.show(Review(self.app, match.view_of(game), match.who_plays(game.side), game.side))
