"""The game screen's extras for a game on this machine: Undo, Play again, and a failed computer."""

from typing import TYPE_CHECKING

from hitblow.play.local import LocalMatch
from hitblow.play.modes.daily import result_to_share
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.game.aids import Aids
from hitblow.ui.screens.game.panel import FIELD
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice

if TYPE_CHECKING:
    from hitblow.ui.app import App


class LocalGame(GameScreen):
    match: LocalMatch

    def __init__(self, app: "App", match: LocalMatch) -> None:
        super().__init__(app, match)
        day, resumed = match.day, bool(match.resumed)
        self._practice = day is not None and not app.games.open_daily(day, match.id, resumed)
        self._streak = ""
        self._aids = Aids(app, match, self.entry)
        self.entry.warning = self._aids.warning

    def poll(self) -> bool:
        changed = super().poll()
        day = self.match.day
        if day and self.match.view.outcome and not self._practice and not self._streak:
            self._streak = words.count(self.app.games.daily_streaks(day)[0], "day")
            changed = True
        return self._aids.poll() or changed

    def close(self) -> None:
        self._aids.close()
        super().close()

    def key(self, key: Key) -> bool:
        if key.name == "u":
            self._undo()
        elif key.name == "h":
            self._hint()
        else:
            return super().key(key)
        return True

    def tools(self) -> list[Choice]:
        return super().tools() + ([Choice("Hint", self._hint)] if self._aids.available else [])

    def table_note(self) -> str:
        return self._aids.candidates_left

    def status(self) -> words.Status:
        if self.match.failure:
            advice = f"Something went wrong in its search: {self.match.failure}"
            return words.Status("The computer is stuck", advice[:120], Ink.CORAL)
        status, day, view = super().status(), self.match.day, self.match.view
        if day and not view.outcome and not view.guesses[0]:
            advice = "Everyone has the same number today. Your first try counts."
            return status._replace(
                advice="Practice: only the day’s first try counts." if self._practice else advice
            )
        if self._streak:
            return status._replace(advice=f"{status.advice} Streak: {self._streak}.")
        return status

    def offers(self) -> list[Choice]:
        if self.match.view.outcome:
            again = Choice("Play again", lambda: self.app.start(self.match.mode), Tone.GO)
            return [again, Choice("Copy result", self._copy_result)] if self.match.day else [again]
        return [Choice("Try again", self.match.retry, Tone.GO)] if self.match.failure else []

    def footer(self) -> list[Choice]:
        match = self.match
        if match.view.outcome or match.mode.solo:
            return super().footer()
        return [Choice("Undo move", self._undo, Tone.QUIET, match.can_undo), *super().footer()]

    def change_mode(self) -> None:
        match = self.match
        if match.view.outcome or not match.begun:
            self.app.show_title()
        else:
            detail = "It is saved. “Continue” on the title screen picks it up again."
            if not self.app.database.saving:
                detail = "The game cannot save just now. If you quit before it can, this is lost."
            self.app.show(
                Confirm(self.app, "Leave this game?", detail, "Leave", self.app.show_title)
            )

    def _copy_result(self) -> None:
        assert self.match.day
        remark = "(practice)" if self._practice else "(assisted)" if self.match.assisted else ""
        text = result_to_share(self.match.view, self.match.day, remark)
        self.app.copy(text, "Your result is copied. It gives no digit away.")

    def _hint(self) -> None:
        self._aids.hint()
        self.focus = ""

    def _undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.entry.reset()
            self.focus = FIELD
