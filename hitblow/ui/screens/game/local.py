"""Presents a saved game on this machine: Undo, Play again, and what leaving it means."""

from hitblow.language import tr
from hitblow.play.local import LocalMatch
from hitblow.ui.desktop.keys import Key
from hitblow.ui.screens.game.play_area import FIELD
from hitblow.ui.screens.game.presenter import Presenter
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


class LocalPresenter(Presenter):
    """For Solo, two players, and any other LocalMatch that has no presenter of its own."""

    match: LocalMatch

    def key(self, key: Key) -> bool:
        if key.name != "u":
            return False
        self._undo()
        return True

    def offers(self) -> list[Choice]:
        if not self.match.view.outcome:
            return []
        return [Choice("again", tr("Play again"), self.play_again, Tone.GO)]

    def footer(self) -> list[Choice]:
        match = self.match
        if match.view.outcome or match.solo:
            return super().footer()
        # Once it can no longer be used, it shrinks to an icon.
        icon = "undo" if any(match.view.guesses) else ""
        undo = Choice(
            "undo", tr("Undo move"), self._undo, Tone.QUIET, enabled=match.can_undo, icon=icon
        )
        return [undo, *super().footer()]

    def leave(self) -> None:
        app = self.app
        untouched = not (self.match.begun or self.entry.digits)
        if self.match.view.outcome or untouched:
            app.show_title()
            return
        if not self.match.begun:
            detail = tr("The digits that you have typed will not be kept.")
        elif not app.player.database.saving:
            detail = tr("The game cannot save just now. If you quit before it can, this is lost.")
        else:
            detail = tr("It is saved. “Continue” on the title screen picks it up again.")
        app.show(Confirm(app, tr("Leave this game?"), detail, tr("Leave"), app.show_title))

    def play_again(self) -> None:
        self.app.play(self.match.again())

    def _undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.entry.reset()
            self.screen.focus = FIELD
