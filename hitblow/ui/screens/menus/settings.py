"""The sheets of options: Settings and House rules."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from hitblow.rules import STANDARD
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.screens.online.prompts import ServerPrompt
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import Widget, cut_right
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.option import Option
from hitblow.ui.widgets.static import Label

_SWITCH = {"Off": False, "On": True}


class _Options(Sheet):
    width = 560

    def title_with(self, focused: Widget | None) -> str:
        return f"{self.heading} · {focused.text}" if isinstance(focused, Option) else self.heading

    def option(
        self,
        flow: Flow,
        field: str,
        name: str,
        values: Mapping[str, Any],
        now: object,
        change: Callable[[Any], object],
    ) -> None:
        def choose(index: int) -> None:
            change(list(values.values())[index])
            self.focus = field
            self.app.sound("press")

        chosen = next((index for index, value in enumerate(values.values()) if value == now), 0)
        flow.add(
            Option(
                flow.row(38, 6),
                field,
                name=name,
                values=list(values),
                chosen=chosen,
                on_choose=choose,
            )
        )


class SettingsSheet(_Options):
    heading = "Settings"

    def fill(self, flow: Flow) -> None:
        def setting(name: str, field: str, values: Mapping[str, object] = _SWITCH) -> None:
            now = getattr(self.app.player.settings, field)
            self.option(
                flow,
                field,
                name,
                values,
                now,
                lambda value: self.app.player.change(**{field: value}),
            )

        setting("Sound", "sound")
        setting("Volume", "volume", {f"{level}%": level for level in (25, 50, 75, 100)})
        flow.heading("Display")
        setting("Text size", "text_size", {"Normal": 100, "Large": 115, "Largest": 130})
        setting("High contrast", "high_contrast")
        setting("Reduced motion", "reduced_motion")
        setting("Wording", "bulls_and_cows", {"Hits, blows": False, "Bulls, cows": True})
        flow.heading("Play")
        setting("Against the computer", "computer_opens", {"You open": False, "It opens": True})
        setting("Count candidates left", "count_candidates")
        setting("Warn of contradictions", "warn_of_contradictions")
        flow.text("These two aids, like Hint, mark a game as assisted.", SMALL, Ink.MUTED)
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


class HouseRules(_Options):
    heading = "House rules"

    def fill(self, flow: Flow) -> None:
        rules = self.app.player.settings.rules

        def rule(name: str, field: str, values: Mapping[str, object]) -> None:
            def change(value: Any) -> None:
                self.app.player.change(rules=replace(rules, **{field: value}))

            self.option(flow, field, name, values, getattr(rules, field), change)

        flow.text(
            "These apply to each new game, and to rooms that you make. The daily number is the "
            "same for everyone, so it keeps the usual rules.",
            ink=Ink.MUTED,
        )
        flow.row(0)
        rule("Digits", "digits", {"3": 3, "4": 4, "5": 5})
        rule("A leading 0", "leading_zero", {"Allowed": True, "Not allowed": False})
        rule("The end", "equal_turns", {"Equal turns": True, "First to solve": False})
        rule("Who starts", "coin_toss", {"As the mode says": False, "Coin toss": True})
        usual = Choice(
            "usual",
            "Use the usual rules",
            lambda: self.app.player.change(rules=STANDARD),
            enabled=rules != STANDARD,
        )
        flow.buttons(usual, Choice("done", "Done", self.dismiss, Tone.GO), gap=20)
