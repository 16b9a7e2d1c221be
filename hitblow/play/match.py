"""What the game screen needs from a game, wherever it is being played."""

from abc import ABC, abstractmethod
from typing import Any

from hitblow.play.modes import Mode
from hitblow.play.notes import Notes
from hitblow.profile.saved import Category, SavedGame
from hitblow.rules import Outcome, Pair, Phase, View, replace_at


class Match(ABC):
    mode: Mode
    notes: Pair[Notes] = Notes(), Notes()
    assisted = False
    seat = 0
    """The person's, or with two at the keyboard, Player 1's."""
    id = ""
    resumed: SavedGame | None = None

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    def player(self) -> int:
        """The seat of the person at the keyboard. Two who share it take turns at being that."""
        view = self.view
        if view.you is not None:
            return view.you
        if view.phase is Phase.SETUP:
            return view.ready.index(False)
        if view.outcome:
            return view.outcome.winner or 0
        return view.turn or 0

    @property
    def in_play(self) -> bool:
        return not self.view.outcome

    @property
    def sending(self) -> str:
        """A number that has been submitted, and is not in the View yet."""
        return ""

    @property
    def wants_secret(self) -> bool:
        unset = self.view.phase is Phase.SETUP and not self.view.ready[self.player]
        return unset and self.in_play and not self.sending

    @property
    def wants_guess(self) -> bool:
        return self.view.turn == self.player and self.in_play and not self.sending

    def write_notes(self, seat: int, notes: Notes) -> None:
        self.notes = replace_at(self.notes, seat, notes)

    @abstractmethod
    def submit(self, code: str) -> None:
        """Set the player's secret or make their guess. Raises BadNumber or NotAllowed."""

    @abstractmethod
    def resign(self) -> None: ...

    @abstractmethod
    def poll(self, now: float) -> bool:
        """Take in what other threads have finished, without waiting. True if anything changed."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def snapshot(self) -> SavedGame | None:
        """None while there is nothing worth keeping."""

    def _saved(self, secrets: Pair[str | None], outcome: Outcome | None, **more: Any) -> SavedGame:
        mode = self.mode
        category = Category(mode.kind.value, mode.level, mode.rules, self.assisted)
        notes = self.notes[0].marks, self.notes[1].marks
        return SavedGame(
            self.id, category, self.seat, secrets, self.view.guesses, outcome, notes, **more
        )
