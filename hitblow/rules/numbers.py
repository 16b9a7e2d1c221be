"""What counts as a number, and how a guess is scored.

A number is always a string, so that a leading 0 survives.
"""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from hitblow.problems import Problem, Why

DIGITS = "0123456789"


class BadNumber(Problem, ValueError):
    """Not a number under these rules."""


class Result(NamedTuple):
    """What a guess scores. Against the secret 0123, the guess 0245 has one hit and one blow."""

    hits: int
    blows: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The house rules of one game, and the check that a number obeys them."""

    digits: int = 4
    leading_zero: bool = True
    equal_turns: bool = True
    """When the first player solves, the second still has that round's guess."""
    coin_toss: bool = False
    """A coin toss decides who guesses first."""

    def __post_init__(self) -> None:
        if type(self.digits) is not int or self.digits not in (3, 4, 5):
            raise ValueError("A number has 3, 4 or 5 digits.")

    def check_start(self, start: str) -> None:
        """Raise BadNumber unless some number begins with these digits."""
        if not isinstance(start, str) or any(digit not in DIGITS for digit in start):
            raise BadNumber(Why.NOT_DIGITS)
        if len(start) > self.digits:
            raise BadNumber(Why.TOO_LONG, length=self.digits)
        for digit in start:
            if start.count(digit) > 1:
                raise BadNumber(Why.REPEATED_DIGIT, digit=digit)
        if start.startswith("0") and not self.leading_zero:
            raise BadNumber(Why.LEADING_ZERO)

    def check(self, code: str) -> None:
        """Raise BadNumber unless this is a whole number."""
        self.check_start(code)
        if len(code) < self.digits:
            raise BadNumber(Why.TOO_SHORT, length=self.digits)

    def random_number(self, rng: Random) -> str:
        while True:
            code = "".join(rng.sample(DIGITS, self.digits))
            if self.leading_zero or code[0] != "0":
                return code


STANDARD = Rules()


def score(secret: str, guess: str, *, rules: Rules = STANDARD) -> Result:
    """Count the right digits in the right place (hits) and those elsewhere (blows)."""
    rules.check(secret)
    rules.check(guess)
    hits = sum(wanted == tried for wanted, tried in zip(secret, guess, strict=True))
    return Result(hits, len(set(secret) & set(guess)) - hits)


def can_occur(result: Result, digits: int) -> bool:
    """Whether some guess could get this result against a number of this length."""
    if result.hits < 0 or result.blows < 0 or result.hits + result.blows > digits:
        return False
    # With all the other digits in place, the last has nowhere else to be.
    return result != Result(hits=digits - 1, blows=1)
