"""What the game screen needs from a game, wherever it is being played."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple

from hitblow.play.keeper import Keeper
from hitblow.play.notes import Notes
from hitblow.play.player import Player
from hitblow.profile.saved import Category, SavedGame
from hitblow.rules import STANDARD, Game, Outcome, Pair, Phase, Rules, View, replace_at


class Who(StrEnum):
    YOU = "you"
    COMPUTER = "computer"
    FRIEND = "friend"
    PLAYER_1 = "player-1"
    PLAYER_2 = "player-2"


@dataclass(frozen=True, slots=True)
class Mode:
    """All that it takes to start a game, or to start another like it."""

    match: type["Match"]
    level: str = ""
    computer_opens: bool = False
    rules: Rules = STANDARD


class Series(NamedTuple):
    """Games won since two people sat down together."""

    person: int = 0
    other: int = 0
    draws: int = 0


class Returned(NamedTuple):
    """Numbers that were submitted, and will not be played after all."""

    codes: tuple[str, ...]
    refusal: str = ""
    """The server's words, if it turned them down."""


class Match(ABC):
    """Each way of playing is a subclass, whose attributes say how it differs."""

    kind: ClassVar[str]
    """Its name in the profile, which must never change."""
    people: ClassVar[Pair[Who]] = Who.YOU, Who.COMPUTER
    """The person whose profile it is, then the other side."""
    solo: ClassVar[bool] = False
    shared: ClassVar[bool] = False
    """Two people share the screen, so it shows neither secret."""
    levels: ClassVar[tuple[str, ...]] = ("",)

    def __init__(self, mode: Mode, player: Player, resumed: SavedGame | None = None) -> None:
        self.mode, self.resumed = mode, resumed
        self.id = resumed.id if resumed else ""
        self.side = resumed.side if resumed else 0
        """The person's, or with two at the keyboard, Player 1's."""
        self.assisted = bool(resumed and resumed.category.assisted)
        first, second = resumed.notes if resumed else ("", "")
        self.notes = Notes(first), Notes(second)
        self._returned: Returned | None = None
        self._player = player
        self._keeper = Keeper(player.games, resumed)

    @classmethod
    @abstractmethod
    def could_have_saved(cls, saved: SavedGame) -> bool: ...

    @classmethod
    def who_plays(cls, side: int) -> Pair[Who]:
        """Each side's player, when the person has this side."""
        person, other = cls.people
        return (other, person) if side else (person, other)

    @classmethod
    def view_of(cls, saved: SavedGame) -> View:
        game = Game(saved.category.rules, cls.solo, saved.secrets, saved.guesses, saved.outcome)
        return game.view(None if cls.shared else saved.side)

    @property
    def who(self) -> Pair[Who]:
        return self.who_plays(self.side)

    @property
    @abstractmethod
    def view(self) -> View: ...

    @property
    def active_side(self) -> int:
        """The side of the person at the keyboard. Two who share it take turns at being that."""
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
        unset = self.view.phase is Phase.SETUP and not self.view.ready[self.active_side]
        return unset and self.in_play and not self.sending

    @property
    def wants_guess(self) -> bool:
        return self.view.turn == self.active_side and self.in_play and not self.sending

    @property
    def will_guess_again(self) -> bool:
        """False once the player has solved, or has no guess left."""
        rows = self.view.guesses[self.active_side]
        last_is_on_its_way = bool(self.sending) and len(rows) == self.view.guess_limit - 1
        return not (
            rows and (rows[-1].solves or len(rows) == self.view.guess_limit or last_is_on_its_way)
        )

    @property
    def series(self) -> Series | None:
        return None

    def write_notes(self, side: int, notes: Notes) -> None:
        self.notes = replace_at(self.notes, side, notes)

    @abstractmethod
    def submit(self, code: str) -> None:
        """Set the player's secret or make their guess. Raises BadNumber or NotAllowed."""

    @property
    @abstractmethod
    def queued(self) -> str:
        """A guess that was submitted early, and waits for its turn."""

    @abstractmethod
    def queue(self, code: str) -> None:
        """It is returned if its turn is a last chance. "" takes it back."""

    def take_returned(self) -> Returned | None:
        returned, self._returned = self._returned, None
        return returned

    @abstractmethod
    def resign(self) -> None: ...

    def poll(self, now: float) -> bool:
        """Take in what other threads have finished, and save. True if anything changed."""
        changed = self._advance(now)
        self._keeper.save(self.snapshot())
        return changed

    def close(self) -> None:
        """Save, and let other windows have the game."""
        self._keeper.save(self.snapshot())
        self._player.games.release(self.id)

    def _advance(self, now: float) -> bool:
        """Must not wait."""
        return False

    @abstractmethod
    def snapshot(self) -> SavedGame | None:
        """None while there is nothing worth keeping."""

    def _saved(self, secrets: Pair[str | None], outcome: Outcome | None, **more: Any) -> SavedGame:
        mode = self.mode
        category = Category(self.kind, mode.level, mode.rules, self.assisted)
        notes = self.notes[0].stored, self.notes[1].stored
        return SavedGame(
            self.id, category, self.side, secrets, self.view.guesses, outcome, notes, **more
        )
