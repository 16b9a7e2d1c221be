"""What one side may know of a game. Screens, the computer and the network get only this."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias, TypeVar

from hitblow.rules.numbers import DIGITS, Result, Rules

T = TypeVar("T")
Pair: TypeAlias = tuple[T, T]
"""One value for each side. Side 0 guesses first."""

DUEL_GUESSES = 20
SOLO_GUESSES = 30


def replace_at(pair: Pair[T], side: int, value: T) -> Pair[T]:
    """The same pair, with this value for one side."""
    return (value, pair[1]) if side == 0 else (pair[0], value)


class Phase(StrEnum):
    """How far a game has got."""

    WAITING = "waiting"
    """A room that has one player so far. A Game itself begins at SETUP."""
    SETUP = "setup"
    PLAYING = "playing"
    OVER = "over"


class Reason(StrEnum):
    """Why a game ended."""

    SOLVED = "solved"
    BOTH_SOLVED = "both_solved"
    OUT_OF_GUESSES = "out_of_guesses"
    RESIGNED = "resigned"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `winner` is a side, or None if nobody won."""

    winner: int | None
    reason: Reason


NO_RESULT = Outcome(None, Reason.ABANDONED)
"""A game that was ended by an absence, or left before its first guess. It counts nowhere."""


@dataclass(frozen=True, slots=True)
class Row:
    """A guess with its result."""

    code: str
    hits: int
    blows: int

    @property
    def result(self) -> Result:
        return Result(self.hits, self.blows)

    @property
    def solves(self) -> bool:
        return self.hits == len(self.code)

    def score_of(self, start: str) -> Result:
        """The result that this guess would have so far, if the secret began with these digits."""
        hits = sum(ours == theirs for ours, theirs in zip(self.code, start, strict=False))
        return Result(hits, len(set(self.code) & set(start)) - hits)

    def fits(self, start: str) -> bool:
        """Whether this row could have its result, if the secret were `start` or began with it."""
        so_far = self.score_of(start)
        hits_lacking = self.hits - so_far.hits
        blows_lacking = self.blows - so_far.blows
        empty_places = len(self.code) - len(start)
        if hits_lacking < 0 or blows_lacking < 0 or hits_lacking + blows_lacking > empty_places:
            return False
        if not empty_places:
            return True
        return any(self.fits(start + digit) for digit in DIGITS if digit not in start)


def history_of(rows: Iterable[Row]) -> list[tuple[str, Result]]:
    """Rows in the shape that the solver takes."""
    return [(row.code, row.result) for row in rows]


@dataclass(frozen=True, slots=True)
class View:
    """A game as one side sees it. The other side's secret is None until the game is over."""

    rules: Rules
    solo: bool
    you: int | None
    """None is an onlooker, such as a screen that two players share."""
    phase: Phase
    turn: int | None
    ready: Pair[bool]
    guesses: Pair[tuple[Row, ...]]
    secrets: Pair[str | None]
    outcome: Outcome | None

    @property
    def guess_limit(self) -> int:
        return SOLO_GUESSES if self.solo else DUEL_GUESSES

    @property
    def last_chance(self) -> bool:
        """The first player has solved, and the second has one guess to draw."""
        return self.turn == 1 and self.guesses[0][-1].solves

    @property
    def sides_left_to_right(self) -> tuple[int, ...]:
        """Yours first. An onlooker has the first player on the left."""
        if self.solo:
            return (0,)
        return (1, 0) if self.you == 1 else (0, 1)

    def history(self, side: int) -> list[tuple[str, Result]]:
        return history_of(self.guesses[side])
