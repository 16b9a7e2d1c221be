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
    return (value, pair[1]) if side == 0 else (pair[0], value)


class Phase(StrEnum):
    WAITING = "waiting"
    """A room that has one player so far. A Game itself begins at SETUP."""
    SETUP = "setup"
    PLAYING = "playing"
    OVER = "over"


class Reason(StrEnum):
    SOLVED = "solved"
    BOTH_SOLVED = "both_solved"
    OUT_OF_GUESSES = "out_of_guesses"
    RESIGNED = "resigned"
    ABANDONED = "abandoned"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: Reason


NO_RESULT = Outcome(None, Reason.ABANDONED)
"""A game that was ended by an absence, or left before its first guess. It counts nowhere."""


@dataclass(frozen=True, slots=True)
class Row:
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
        """What these first digits of the secret would give it."""
        hits = sum(ours == theirs for ours, theirs in zip(self.code, start, strict=False))
        return Result(hits, len(set(self.code) & set(start)) - hits)

    def fits(self, start: str) -> bool:
        """Whether it could have scored as it did, were this the secret or the start of it."""
        hits, blows = self.score_of(start)
        lacking, free = (self.hits - hits, self.blows - blows), len(self.code) - len(start)
        if min(lacking) < 0 or sum(lacking) > free:
            return False
        return not free or any(self.fits(start + digit) for digit in DIGITS if digit not in start)


def history_of(rows: Iterable[Row]) -> list[tuple[str, Result]]:
    """Rows in the shape that the solver takes."""
    return [(row.code, row.result) for row in rows]


@dataclass(frozen=True, slots=True)
class View:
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
        return (0,) if self.solo else (1, 0) if self.you == 1 else (0, 1)

    def history(self, side: int) -> list[tuple[str, Result]]:
        return history_of(self.guesses[side])
