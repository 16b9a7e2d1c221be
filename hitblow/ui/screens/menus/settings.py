"""The sheets of options: Settings and House rules."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from hitblow import __version__
from hitblow.rules import STANDARD
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.screens.menus.about import About
from hitblow.ui.screens.menus.options import Options
from hitblow.ui.screens.online.prompts import ServerPrompt
from hitblow.ui.widgets.base import cut_right
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Label

_STARTS = {"You": (False, False), "Computer": (True, False), "Coin toss": (False, True)}
"""Whether the computer opens, and whether a coin is tossed."""


class SettingsSheet(Options):
    heading = "Settings"

    def fill(self, flow: Flow) -> None:
        setting = partial(self.setting, flow)
        setting("Sound", "sound")
        setting("Music", "music")
        setting("Volume", "volume", {f"{level}%": level for level in (25, 50, 75, 100)})
        flow.heading("Display")
        setting("Text size", "text_size", {"Normal": 100, "Large": 115, "Largest": 130})
        setting("High contrast", "high_contrast")
        setting("Reduced motion", "reduced_motion")
        setting("Wording", "bulls_and_cows", {"Hits, blows": False, "Bulls, cows": True})
        flow.heading("Help while you play")
        setting("Count the numbers left", "count_candidates")
        setting("Warn if a guess cannot win", "warn_of_contradictions")
        flow.text("Like a hint, these make a game count as assisted.", SMALL, Ink.MUTED)
        row, server = flow.row(40, 12), self.app.player.settings.server or "this computer"
        button = cut_right(row, 100)
        flow.add(
            Label(row.move(6, 0), text=f"Server: {server}"),
            Button(
                button,
                "server",
                text="Server…",
                action=lambda: self.app.show(ServerPrompt(self.app)),
                style=CAPTION,
            ),
        )
        row = flow.row(40, 4)
        button, about = cut_right(row, 100), lambda: self.app.show(About(self.app))
        flow.add(
            Label(row.move(6, 0), text=f"Version {__version__}"),
            Button(button, "about", text="About", action=about, style=CAPTION),
        )


class HouseRules(Options):
    heading = "House rules"

    def fill(self, flow: Flow) -> None:
        rules = self.app.player.settings.rules

        def rule(name: str, field: str, values: Mapping[str, object]) -> None:
            def change(value: Any) -> None:
                self.app.player.change(rules=replace(rules, **{field: value}))

            self.option(flow, field, name, values, getattr(rules, field), change)

        flow.text(
            "These apply to new games, and to rooms that you make. Arcade, Learn and the daily "
            "number keep rules of their own.",
            ink=Ink.MUTED,
        )
        flow.row(0)
        rule("Digits", "digits", {"3": 3, "4": 4, "5": 5})
        rule("A leading 0", "leading_zero", {"Allowed": True, "Not allowed": False})
        rule("Who wins", "equal_turns", {"Fewer guesses": True, "First to solve": False})
        starts = self.app.player.settings.computer_opens and not rules.coin_toss, rules.coin_toss
        self.option(flow, "starts", "Who starts", _STARTS, starts, self._choose_who_starts)
        flow.text(
            "Between two people, “You” and “Computer” both mean Player 1, or whoever invites.",
            SMALL,
            Ink.MUTED,
        )
        reset = partial(self.app.player.change, rules=STANDARD, computer_opens=False)
        usual = Choice(
            "usual", "Use the usual rules", reset, enabled=self.app.player.settings.house_rules_on
        )
        flow.buttons(usual, Choice("done", "Done", self.dismiss, Tone.GO), gap=20)

    def _choose_who_starts(self, choice: tuple[bool, bool]) -> None:
        player, (computer_opens, coin_toss) = self.app.player, choice
        player.change(
            computer_opens=computer_opens, rules=replace(player.settings.rules, coin_toss=coin_toss)
        )
