"""The game screen's extras for a game on this machine: Undo, Play again, and a failed computer."""

from hitblow.play.local import LocalMatch
from hitblow.play.modes.computer import VersusComputer
from hitblow.rules import Phase
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.aids import Aids
from hitblow.ui.screens.game.panel import FIELD
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.meter import Reading


class LocalGame(GameScreen):
    match: LocalMatch

    def __init__(self, app: Context, match: LocalMatch) -> None:
        super().__init__(app, match)
        self._aids = Aids(app, match, self.entry)
        self.entry.warning = self._aids.warning
        self._reading = Reading()

    def poll(self) -> bool:
        changed = super().poll()
        if isinstance(self.match, VersusComputer) and self.match.nearness != self._reading.level:
            self._reading = Reading(self.match.nearness, self._reading.level, self.app.motion.now)
        return self._aids.poll() or changed

    def meter(self) -> Reading | None:
        view = self.match.view
        racing = view.phase is Phase.PLAYING and not view.last_chance
        return self._reading if racing and isinstance(self.match, VersusComputer) else None

    def key(self, key: Key) -> bool:
        if key.name == "u":
            self._undo()
        elif key.name == "h":
            self._hint()
        elif key.name == "b":
            self.focus = ""
            self._aids.best_guess()
        elif (
            key.name == "escape" and self.match.coach and self.match.coach.tip and not self.pad.open
        ):
            self.match.coach.dismiss_tip()
        else:
            return super().key(key)
        return True

    def tools(self) -> list[Choice]:
        return super().tools() + ([Choice("hint", "Hint", self._hint)] if self.match.coach else [])

    def news(self) -> News | None:
        return self._aids.news()

    def lit(self) -> tuple[int, ...]:
        coach = self.match.coach
        return coach.tip.rows if coach and coach.tip else ()

    def table_note(self) -> str:
        return self._aids.candidates_left

    def status(self) -> words.Status:
        if self.match.failure:
            advice = f"It could not find a move: {self.match.failure}"
            return words.Status("The computer is stuck", advice[:120], Ink.CORAL)
        return super().status()

    def offers(self) -> list[Choice]:
        if self.match.view.outcome:
            return [
                Choice("again", "Play again", lambda: self.app.play(self.match.again()), Tone.GO)
            ]
        return (
            [Choice("retry", "Try again", self.match.retry, Tone.GO)] if self.match.failure else []
        )

    def footer(self) -> list[Choice]:
        match = self.match
        if match.view.outcome or match.solo:
            return super().footer()
        return [
            Choice("undo", "Undo move", self._undo, Tone.QUIET, match.can_undo),
            *super().footer(),
        ]

    def change_mode(self) -> None:
        match = self.match
        if match.view.outcome or not (match.snapshot() or self.entry.digits):
            self.app.show_title()
        else:
            detail = "It is saved. “Continue” on the title screen picks it up again."
            if not match.snapshot():
                detail = "The digits that you have typed will not be kept."
            elif not self.app.player.database.saving:
                detail = "The game cannot save just now. If you quit before it can, this is lost."
            self.app.show(
                Confirm(self.app, "Leave this game?", detail, "Leave", self.app.show_title)
            )

    def _hint(self) -> None:
        self.focus = ""
        self._aids.hint()

    def _undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.entry.reset()
            self.focus = FIELD
