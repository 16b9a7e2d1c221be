"""What a guess was worth, and the grade for a game. Luck counts in neither.

The solver makes these values and the profile stores them, so their fields are part of its format.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

GRADES = {"A+": 0.02, "A": 0.1, "B": 0.19, "C": 0.3, "D": 0.47, "E": float("inf")}
"""The most guesses lost per guess that earns each. `scripts/bench/grades.py` tries them out."""
USUAL_CHOICES = 4
"""About how many guesses follow the first in a well-played game."""


class Rating(StrEnum):
    """The word that Review gives one guess, from best to worst."""

    BEST = auto()
    GOOD = auto()
    FAIR = auto()
    WEAK = auto()
    WASTED = auto()


class Fault(StrEnum):
    """Why a guess fell short of the best."""

    REPEATED = auto()
    THREW_LAST_CHANCE = auto()
    IGNORED_A_ROW = auto()
    """It could not win, and told too little to make up for that."""
    SHOULD_HAVE_LEARNT = auto()
    """It could win, but one that could not would have been quicker."""
    TOLD_LESS = auto()


class Verdict(NamedTuple):
    """How one guess compares with the best play, counted in guesses."""

    best: str
    """The player's own guess, if none is better."""
    expected: float
    """Further guesses under the best play, before this row."""
    lost: float
    luck: float
    """Guesses that the result saved, against this guess's average result."""
    exact: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Assessment:
    """All that Review says of one guess: its rating, its fault, and what was best instead."""

    rating: Rating
    fault: Fault | None
    lost: float
    """What counts towards the grade, which is less than `cost` for what the lessons teach."""
    last_chance: bool
    sweep: bool
    contradicts: int | None
    """The index of a row that shows that this guess could not win."""
    leaves: int
    """The most candidates that this guess can leave."""
    best: str
    best_could_win: bool
    best_leaves: int
    verdict: Verdict

    @property
    def cost(self) -> float:
        """The guesses that it really lost."""
        return self.lost if self.last_chance else self.verdict.lost

    @property
    def to_learn(self) -> bool:
        """It could not win, and told enough to be worth that."""
        return self.contradicts is not None and self.rating in (Rating.BEST, Rating.GOOD)

    @property
    def slip(self) -> bool:
        """It could not win, and was not worth that."""
        return self.contradicts is not None and not self.to_learn


class Grade(NamedTuple):
    """The letter for a whole game, and the guess that has the most to teach."""

    letter: str
    lost_per_guess: float
    exact: bool
    lesson: int | None
    """The index of the costliest guess with the fault that cost the most. Slips come first."""


def grade(guesses: Sequence[Assessment], given: int = 0) -> Grade | None:
    """Grade a game by the guesses that it lost. It is None if no guess shows any skill.

    The first guess is made knowing nothing, so it does not count. Nor do the first `given` rows,
    which were not the player's choice.

    Luck sets a game's length, so the length must cancel out. A slip can come on any turn, so slips
    are averaged over the turns. Sensible guesses differ mostly on the early turns, which nearly
    every game has, so their losses are divided by a fixed number.
    """
    graded = range(max(1, given), len(guesses))
    if not graded:
        return None
    lost = sum(
        guesses[i].lost / (len(graded) if guesses[i].slip else USUAL_CHOICES) for i in graded
    )
    cost: dict[Fault | None, float] = defaultdict(float)
    for index in graded:
        cost[guesses[index].fault] += guesses[index].lost

    def importance(index: int) -> tuple[bool, float, float]:
        guess = guesses[index]
        return guess.slip, cost[guess.fault], guess.lost

    lesson = max(graded, key=importance)
    letter = next(letter for letter, most in GRADES.items() if lost <= most)
    exact = all(guesses[index].verdict.exact for index in graded)
    return Grade(letter, lost_per_guess=lost, exact=exact, lesson=lesson if lost else None)
