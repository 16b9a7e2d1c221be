"""Records: totals for each way of playing, and the list of past games."""

from datetime import datetime
from functools import partial

from hitblow.play.modes import mode_of
from hitblow.play.modes.daily import Daily
from hitblow.profile.games import PastGame
from hitblow.profile.saved import Category
from hitblow.profile.tally import Tally
from hitblow.ui.drawing.theme import HEADING, SMALL, STRONG, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.chart import Histogram
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Box, Label

_PAGE = 6


class Records(Sheet):
    heading = "Records"
    width = 600
    tabs = {"totals": "Totals", "past": "Past games"}  # noqa: RUF012

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._tallies = app.player.games.tallies()
        self._category = 0
        self._daily_streaks = app.player.games.daily_streaks(app.player.today())
        self._turn_page(0)

    def fill(self, flow: Flow) -> None:
        if not self._tallies and not self._past:
            flow.text("Finish a game, and it will be counted here.", ink=Ink.MUTED)
            return
        self.add_tabs(flow)
        if self.tab == "past":
            self._past_games(flow)
        elif self._tallies:
            self._totals(flow, *self._tallies[self._category % len(self._tallies)])
        flow.height = max(flow.height, 472)

    def _totals(self, flow: Flow, category: Category, tally: Tally) -> None:
        from hitblow.solver.review import best_average

        row, mode, several = flow.row(48, 16), mode_of(category), len(self._tallies) > 1
        for text, cell, by in ("←", cut_left(row, 52), -1), ("→", cut_right(row, 52), 1):
            flow.add(
                Button(
                    cell,
                    f"category {by}",
                    text=text,
                    action=partial(self._next_category, by),
                    enabled=several,
                    stepper=True,
                )
            )
        name = words.mode_name(mode) + " · assisted" * category.assisted
        flow.add(Label(cut_top(row, 26, 0), "category", text=name, style=STRONG, align="centre"))
        place = f"{self._category % len(self._tallies) + 1} of {len(self._tallies)}"
        rules = words.house_rules(category.rules) or "the usual rules"
        flow.add(
            Label(row, text=f"{rules}  ·  {place}", style=SMALL, ink=Ink.MUTED, align="centre")
        )

        shared, daily = mode.match.shared, mode.match is Daily
        streak, longest = self._daily_streaks if daily else (tally.streak, tally.best_streak)
        average = f"{tally.average:.2f}" if tally.average else "–"
        results = {
            "Games": tally.games,
            "Player 1" if shared else "Wins": tally.wins,
            "Draws": tally.draws,
            "Player 2" if shared else "Losses": tally.losses,
        }
        runs = {
            "Days in a row" if daily else "Streak": streak,
            "Best streak": longest,
            "Average guesses": average,
        }
        for figures in results, runs:
            cells = split(flow.row(68), *[1] * len(figures))
            for cell, (label, value) in zip(cells, figures.items(), strict=True):
                flow.add(Box(cell, ink=Ink.CARD, radius=12))
                inside = cell.inflate(-8, -14)
                flow.add(
                    Label(
                        cut_top(inside, 32, 0),
                        text=str(value),
                        style=HEADING,
                        align="centre",
                    )
                )
                flow.add(Label(inside, text=label, style=SMALL, ink=Ink.MUTED, align="centre"))
        best, proven = best_average(category.rules)
        caption = f"Best {'possible' if proven else 'known'} average: {best:.2f}"
        flow.add(
            Histogram(
                flow.row(202), solved_in=tally.solved_in, best_average=best, best_label=caption
            )
        )

    def _past_games(self, flow: Flow) -> None:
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
        flow.height = max(flow.height, 420)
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

    def _next_category(self, by: int) -> None:
        self._category += by

    def _turn_page(self, page: int) -> None:
        self._page, self._past = page, self.app.player.games.past(page * _PAGE, _PAGE + 1)

    def _open(self, past: PastGame) -> None:
        game, match = past.game, mode_of(past.game.category).match
        self.app.show(Review(self.app, match.view_of(game), match.who_plays(game.side), game.side))
