"""The screen of a saved game on this machine: Undo, Play again, and the computer's presence."""

from hitblow.language import sentences, tr
from hitblow.play.local import LocalMatch
from hitblow.play.modes.computer import VersusComputer
from hitblow.rules import Phase
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.opponent import ComputerCharacter
from hitblow.ui.screens.game.play_area import FIELD
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.meter import Reading


def leave_saved_game(screen: GameScreen, match: LocalMatch) -> None:
    app = screen.app
    if match.view.outcome or not (match.begun or screen.entry.digits):
        app.show_title()
        return
    detail = tr("It is saved. “Continue” on the title screen picks it up again.")
    if not match.begun:
        detail = tr("The digits that you have typed will not be kept.")
    elif not app.player.database.saving:
        detail = tr("The game cannot save just now. If you quit before it can, this is lost.")
    app.show(Confirm(app, tr("Leave this game?"), detail, tr("Leave"), app.show_title))


class LocalGame(GameScreen):
    match: LocalMatch

    def __init__(self, app: Context, match: LocalMatch) -> None:
        super().__init__(app, match)
        self._opponent = (
            ComputerCharacter(app, match) if isinstance(match, VersusComputer) else None
        )

    def build(self, canvas: Canvas) -> list[Widget]:
        first, *rest = super().build(canvas)
        if self._opponent and isinstance(first, Board):
            return [*self._opponent.seated_at(first), *rest]
        return [first, *rest]

    def poll(self) -> bool:
        changed, match, meter = super().poll(), self.match, self.meter or Reading()
        racing = match.view.phase is Phase.PLAYING and not match.view.last_chance
        if not (racing and isinstance(match, VersusComputer)):
            self.meter = None
        elif match.nearness != meter.level or not self.meter:
            self.meter = Reading(match.nearness, meter.level, self.app.motion.now)
        if self._opponent and not self._cues.counting:
            changed |= self._opponent.react()
        return changed

    def read_profile(self) -> None:
        if self._opponent and self.match.in_play:
            self._opponent.count_wins()

    def key(self, key: Key) -> bool:
        if key.name == "u":
            self._undo()
        return key.name == "u" or super().key(key)

    def status(self) -> words.Status:
        if isinstance(self.match, VersusComputer) and self.match.failure:
            advice = tr("It could not find a move: {cause}", cause=self.match.failure[:90])
            return words.Status(tr("The computer is stuck"), advice, Ink.CORAL)
        status = super().status()
        more = self._opponent.after_a_win() if self._opponent else ""
        return status._replace(advice=sentences(status.advice, more))

    def offers(self) -> list[Choice]:
        match = self.match
        if match.view.outcome:
            again = Choice("again", tr("Play again"), lambda: self.app.play(match.again()), Tone.GO)
            return [again, *(self._opponent.offers() if self._opponent else [])]
        if isinstance(match, VersusComputer) and match.failure:
            return [Choice("retry", tr("Try again"), match.retry, Tone.GO)]
        return []

    def footer(self) -> list[Choice]:
        match = self.match
        if match.view.outcome or match.solo:
            return super().footer()
        icon = "undo" if any(match.view.guesses) else ""
        undo = Choice("undo", tr("Undo move"), self._undo, Tone.QUIET, match.can_undo, icon=icon)
        return [undo, *super().footer()]

    def change_mode(self) -> None:
        leave_saved_game(self, self.match)

    def _undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.entry.reset()
            self.focus = FIELD
