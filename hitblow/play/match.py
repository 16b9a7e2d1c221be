"""What the game screen needs from a game, wherever it is being played."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple

from hitblow.play.coach import Coach
from hitblow.play.notes import Notebook
from hitblow.profile.saved import SavedGame
from hitblow.rules import STANDARD, Game, Pair, Phase, Reason, Row, Rules, View

_BRILLIANT = {3: 4, 4: 5, 5: 6}
"""For each number of digits, the most guesses that make the greatest feat."""
_GOOD_MARGIN = 3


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


class SeriesScore(NamedTuple):
    """Games won since two people sat down together."""

    person: int = 0
    other: int = 0
    draws: int = 0


class Returned(NamedTuple):
    """Numbers that were submitted, and will not be played after all."""

    codes: tuple[str, ...]
    refusal: str = ""
    """The server's words, if it turned them down."""


class Asking(NamedTuple):
    """What the field for a number is wanted for."""

    rules: Rules
    tried: tuple[Row, ...]
    secret: bool = False
    watched: bool = False
    """The opponent can see the screen."""
    closed: bool = False
    queued: str = ""
    """A guess that was submitted early, and waits for its turn."""


class Match(ABC):
    """A game on the board of rows. It shows a secret only through its View."""

    kind: str
    """Its name in the profile, which must never change."""
    people: ClassVar[Pair[Who]] = Who.YOU, Who.COMPUTER
    """The person whose profile it is, then the other side."""
    solo: ClassVar[bool] = False
    shared: ClassVar[bool] = False
    """Two people share the screen, so it shows neither secret."""
    levels: ClassVar[tuple[str, ...]] = ("",)

    def __init__(self, mode: Mode, resumed: SavedGame | None = None) -> None:
        self.mode = mode
        self.id = resumed.id if resumed else ""
        self.side = resumed.side if resumed else 0
        """The person's, or with two at the keyboard, Player 1's."""
        self.assisted = bool(resumed and resumed.category.assisted)
        first, second = resumed.notes if resumed else ("", "")
        counts = resumed.counts if resumed else ()
        self.notebooks = (
            Notebook(first, counts * (1 - self.side)),
            Notebook(second, counts * self.side),
        )
        self.coached = bool(resumed and resumed.coached)
        """It is part of a course, so what is typed is checked against the rows."""
        self.coach: Coach | None = None
        """None while no help is allowed."""
        self._returned: Returned | None = None

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        return False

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
    def series(self) -> SeriesScore | None:
        return None

    @property
    def asking(self) -> Asking:
        view, closed = self.view, not self.will_guess_again
        rows = view.guesses[self.active_side]
        return Asking(view.rules, rows, self.wants_secret, self.shared, closed, self._queued())

    @property
    def feat(self) -> int:
        """From 1, a modest win, to 3. It is 0 unless someone at this keyboard won by solving."""
        view, outcome = self.view, self.view.outcome
        if not outcome or outcome.reason is not Reason.SOLVED or outcome.winner is None:
            return 0
        if view.you not in (outcome.winner, None):
            return 0
        over = len(view.guesses[outcome.winner]) - _BRILLIANT[view.rules.digits]
        return 1 if over > _GOOD_MARGIN else 2 if over > 0 or self.assisted else 3

    def submit(self, code: str) -> None:
        """Set the secret, or guess now or when the turn comes. Raises BadNumber or NotAllowed."""
        self.view.rules.check(code)
        self._play(code)

    def take_back(self) -> None:  # noqa: B027
        """Cancel the guess that waits for its turn."""

    def take_returned(self) -> Returned | None:
        returned, self._returned = self._returned, None
        return returned

    @abstractmethod
    def resign(self) -> None: ...

    @abstractmethod
    def poll(self, now: float) -> bool:
        """Take in what other threads have finished, without waiting. True if anything changed."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _play(self, code: str) -> None: ...

    def _queued(self) -> str:
        return ""
