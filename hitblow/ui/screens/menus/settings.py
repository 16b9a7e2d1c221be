"""The sheets of options: Settings and House rules."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from hitblow import __version__
from hitblow.language import languages, marked, own_name, tr
from hitblow.rules import STANDARD
from hitblow.ui.drawing.theme import CAPTION
from hitblow.ui.screens.menus.about import About
from hitblow.ui.screens.menus.options import DIGIT_COUNTS, Options
from hitblow.ui.screens.menus.transfer import add_choice, save_choice
from hitblow.ui.screens.online.prompts import server_choice
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_right
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow, button_row

_ROW_HEIGHT = 40
_BUTTON_WIDTH = 100


class _Starter(Enum):
    """The choices for "Who starts". Between them they set one setting and one rule."""

    YOU = auto()
    COMPUTER = auto()
    COIN_TOSS = auto()


class SettingsSheet(Sheet):
    """Sound, display and assistance, and the ways to the records' copy, the server and About."""

    heading = marked("Settings")
    width = 560

    def fill(self, flow: Flow) -> None:
        setting = Options(self, flow).setting
        setting(tr("Sound"), "sound")
        setting(tr("Music"), "music")
        setting(tr("Volume"), "volume", {f"{level}%": level for level in (25, 50, 75, 100)})
        flow.heading(tr("Display"))
        named = {own_name(language): language for language in languages()}
        setting(tr("Language"), "language", {tr("Automatic"): "", **named})
        sizes = {tr("Normal"): 100, tr("Large"): 115, tr("Largest"): 130}
        setting(tr("Text size"), "text_size", sizes)
        setting(tr("High contrast"), "high_contrast")
        setting(tr("Reduced motion"), "reduced_motion")
        wordings = {tr("Hits, blows"): False, tr("Bulls, cows"): True}
        setting(tr("Wording"), "bulls_and_cows", wordings)
        flow.heading(tr("Help while you play"))
        setting(tr("Count the numbers left"), "count_candidates")
        setting(tr("Check as I type"), "warn_of_contradictions")
        flow.footnote(tr("Like a hint, these make a game count as assisted."))
        transfers = save_choice(self.app), add_choice(self.app)
        flow.add(*button_row(flow.row(_ROW_HEIGHT, gap=12), *transfers, style=CAPTION))
        server = self.app.player.settings.server
        where = tr("Server: {address}", address=server) if server else tr("Server: this computer")
        _text_and_button(flow, where, server_choice(self.app))
        about = Choice("about", tr("About"), self._show_about)
        _text_and_button(flow, tr("Version {version}", version=__version__), about)

    def _show_about(self) -> None:
        self.app.show(About(self.app))


def _text_and_button(flow: Flow, text: str, choice: Choice) -> None:
    row = flow.row(_ROW_HEIGHT, gap=4)
    flow.button(cut_right(row, _BUTTON_WIDTH), choice)
    flow.label(row.move(6, 0), text)


class HouseRules(Sheet):
    """The sheet that changes the rules of new games."""

    heading = marked("House rules")
    width = 560

    def fill(self, flow: Flow) -> None:
        settings = self.app.player.settings
        options = Options(self, flow)
        rules = settings.rules

        def rule(name: str, field: str, values: Mapping[str, object]) -> None:
            def change(value: Any) -> None:
                self.app.player.change(rules=replace(rules, **{field: value}))

            options.add(name, field, values, getattr(rules, field), change)

        flow.aside(
            tr(
                "These apply to new games, and to rooms that you make. Arcade, Learn and the daily "
                "number keep rules of their own."
            )
        )
        flow.row(0)
        rule(tr("Digits"), "digits", DIGIT_COUNTS)
        rule(tr("A leading 0"), "leading_zero", {tr("Allowed"): True, tr("Not allowed"): False})
        winners = {tr("Fewer guesses"): True, tr("First to solve"): False}
        rule(tr("Who wins"), "equal_turns", winners)
        starters = {
            tr("You"): _Starter.YOU,
            tr("Computer"): _Starter.COMPUTER,
            tr("Coin toss"): _Starter.COIN_TOSS,
        }
        options.add(tr("Who starts"), "starts", starters, self._starter, self._choose_starter)
        flow.footnote(
            tr("Between two people, “You” and “Computer” both mean Player 1, or whoever invites.")
        )
        flow.footnote(
            tr("Wins earn stars whether you or the computer starts, but under no other house rule.")
        )
        reset = partial(self.app.player.change, rules=STANDARD, computer_opens=False)
        changed = rules != STANDARD or settings.computer_opens
        usual = Choice("usual", tr("Use the usual rules"), reset, enabled=changed)
        flow.buttons(usual, Choice("done", tr("Done"), self.dismiss, Tone.GO), gap=20)

    @property
    def _starter(self) -> _Starter:
        settings = self.app.player.settings
        if settings.rules.coin_toss:
            return _Starter.COIN_TOSS
        return _Starter.COMPUTER if settings.computer_opens else _Starter.YOU

    def _choose_starter(self, starter: _Starter) -> None:
        player = self.app.player
        rules = replace(player.settings.rules, coin_toss=starter is _Starter.COIN_TOSS)
        player.change(computer_opens=starter is _Starter.COMPUTER, rules=rules)
