"""Records: totals for each way of playing, and the list of past games."""

from datetime import datetime
from functools import partial

from hitblow.play.modes import mode_of
from hitblow.profile.games import PastGame
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import SMALL, STRONG, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.menus.totals import Totals
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import GAP, Widget
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.chart import Histogram
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.list_table import ListRow, ListTable
from hitblow.ui.widgets.scroll import Scroll
from hitblow.ui.widgets.static import Label

_PAGE = 6
_TABLE = "table"
_AROUND_TABLE = 144
"""The height of the tabs, and of the words about the chosen row."""
_LEAST_CHART = 150


class Records(Sheet):
    heading = "Records"
    width = 700
    tabs = {"totals": "Totals", "past": "Past games"}  # noqa: RUF012

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        daily_streaks = app.player.games.daily_streaks(app.player.today())
        self._totals = [Totals(*pair, daily_streaks) for pair in app.player.games.tallies()]
        self._chosen = 0
        self._table_scroll = Scroll()
        self._turn_page(0)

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
        return f"{totals.name} · {totals.results}"

    def fill(self, flow: Flow) -> None:
        if not self._totals and not self._past:
            flow.text("Finish a game, and it will be counted here.", ink=Ink.MUTED)
            return
        # One height for both tabs, which fits the window, so that only the table scrolls.
        wanted = _AROUND_TABLE + _LEAST_CHART + ListTable.height_for(min(len(self._totals), 8.5))
        height = min(max(480, wanted), flow.canvas.rect.h - 120)
        self.add_tabs(flow)
        if self.tab == "past":
            self._past_games(flow, height)
        elif self._totals:
            self._table(flow, height - _AROUND_TABLE - _LEAST_CHART)
            self._chosen_row(flow, height)
        flow.height = max(flow.height, height)

    def _table(self, flow: Flow, room: float) -> None:
        brief = flow.width <= 560
        headings = tuple(self._totals[0].figures(brief))
        rows = [
            ListRow(totals.name, totals.rules, list(totals.figures(brief).values()))
            for totals in self._totals
        ]
        flow.add(
            ListTable(
                flow.row(min(room, ListTable.height_for(len(rows))), 12),
                _TABLE,
                headings=["Mode", *headings],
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
        name = " · ".join(filter(None, (totals.name, totals.rules)))
        flow.add(
            Label(flow.row(24, 14), "category", text=name, style=STRONG),
            Label(flow.row(20, 0), "results", text=totals.results, style=SMALL, ink=Ink.MUTED),
            Label(flow.row(20, 0), "average", text=totals.average, style=SMALL, ink=Ink.MUTED),
            Histogram(
                flow.row(bottom - flow.height - GAP),
                "histogram",
                solved_in=totals.tally.solved_in,
                best_average=best,
                best_label=f"Best {'possible' if proven else 'known'} average: {best:.2f}",
            ),
        )

    def _choose(self, index: int) -> None:
        self._chosen, self.focus = index, _TABLE
        ListTable.reveal(self._table_scroll, index)

    def _past_games(self, flow: Flow, bottom: float) -> None:
        flow.row(0)
        for index, past in enumerate(self._past[:_PAGE]):
            game, mode = past.game, mode_of(past.game.category)
            status = words.ending(mode.match.view_of(game), mode.match.who_plays(game.side))
            notes = [
                datetime.fromtimestamp(past.ended_at).strftime("%d %b %Y, %H:%M"),
                words.count(len(game.guesses[game.side]), "guess"),
                words.house_rules(mode.rules),
                "assisted" * game.category.assisted,
            ]
            button = Button(
                flow.row(56, 5),
                f"game {index}",
                text=f"{status.headline}  ·  {words.mode_name(mode)}",
                action=partial(self._open, past),
            )
            button.note, button.icon, button.tone = (
                "  ·  ".join(filter(None, notes)),
                words.KINDS[game.category.kind].icon,
                Tone.QUIET,
            )
            flow.add(button)
        flow.height = max(flow.height, bottom - 52)
        newer = Choice(
            "newer",
            "← Newer",
            partial(self._turn_page, self._page - 1),
            enabled=self._page > 0,
            stepper=True,
        )
        older = Choice(
            "older",
            "Older →",
            partial(self._turn_page, self._page + 1),
            enabled=len(self._past) > _PAGE,
            stepper=True,
        )
        flow.buttons(newer, older, gap=6)

    def _turn_page(self, page: int) -> None:
        self._page, self._past = page, self.app.player.games.past(page * _PAGE, _PAGE + 1)

    def _open(self, past: PastGame) -> None:
        game, match = past.game, mode_of(past.game.category).match
        self.app.show(Review(self.app, match.view_of(game), match.who_plays(game.side), game.side))
