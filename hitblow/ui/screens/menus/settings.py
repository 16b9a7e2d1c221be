"""The sheets of options: Settings and House rules."""

from collections.abc import Mapping
from dataclasses import replace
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


class SettingsSheet(Sheet):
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
        flow.add(*button_row(flow.row(40, 12), *transfers, style=CAPTION))
        row = flow.row(40, 4)
        server = self.app.player.settings.server
        flow.button(cut_right(row, 100), server_choice(self.app))
        where = tr("Server: {address}", address=server) if server else tr("Server: this computer")
        flow.label(row.move(6, 0), where)
        row, about = flow.row(40, 4), lambda: self.app.show(About(self.app))
        flow.button(cut_right(row, 100), Choice("about", tr("About"), about))
        flow.label(row.move(6, 0), tr("Version {version}", version=__version__))


class HouseRules(Sheet):
    heading = marked("House rules")
    width = 560

    def fill(self, flow: Flow) -> None:
        settings, options = self.app.player.settings, Options(self, flow)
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
        rule(
            tr("Who wins"), "equal_turns", {tr("Fewer guesses"): True, tr("First to solve"): False}
        )
        starts = {
            tr("You"): (False, False),
            tr("Computer"): (True, False),
            tr("Coin toss"): (False, True),
        }
        now = settings.computer_opens and not rules.coin_toss, rules.coin_toss
        options.add(tr("Who starts"), "starts", starts, now, self._choose_who_starts)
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

    def _choose_who_starts(self, choice: tuple[bool, bool]) -> None:
        player, (computer_opens, coin_toss) = self.app.player, choice
        player.change(
            computer_opens=computer_opens, rules=replace(player.settings.rules, coin_toss=coin_toss)
        )
