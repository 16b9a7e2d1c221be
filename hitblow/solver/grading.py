"""A word for each guess and a grade for the game, from the guesses lost. Luck counts in neither."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from threading import Event
from typing import NamedTuple

from hitblow.rules import Rules, score
from hitblow.solver.position import History, read_position
from hitblow.solver.review import Verdict, judge, suggest

GRADES = {"A+": 0.02, "A": 0.1, "B": 0.19, "C": 0.3, "D": 0.47, "E": float("inf")}
"""The most guesses lost per guess that earns each. `scripts/bench/grades.py` tries them out."""
USUAL_CHOICES = 4
"""About how many guesses follow the first in a well-played game."""


class Rating(Enum):
    """Each value is the most guesses lost that earns it."""

    BEST = 0.0
    GOOD = 0.12
    FAIR = 0.3
    WEAK = 0.85
    WASTED = float("inf")


class Fault(Enum):
    """Why a guess fell short of the best."""

    REPEATED = auto()
    THREW_LAST_CHANCE = auto()
    IGNORED_A_ROW = auto()
    """It could not win, and told too little to make up for that."""
    SHOULD_HAVE_LEARNT = auto()
    """It could win, but one that could not would have been quicker."""
    TOLD_LESS = auto()


class Assessment(NamedTuple):
    rating: Rating
    fault: Fault | None
    lost: float
    """What counts towards the grade. It differs from the verdict's only on a last chance."""
    last_chance: bool
    contradicts: int | None
    """The index of a row that shows that this guess could not win."""
    best: str
    best_could_win: bool
    best_leaves: int
    """The most candidates that the best guess can leave."""
    verdict: Verdict

    @property
    def to_learn(self) -> bool:
        """It could not win, and told enough to be worth that."""
        return self.contradicts is not None and self.lost <= Rating.GOOD.value

    @property
    def slip(self) -> bool:
        """It could not win, and was not worth that."""
        return self.contradicts is not None and not self.to_learn


class Grade(NamedTuple):
    letter: str
    lost_per_guess: float
    exact: bool
    lesson: int | None
    """The index of the costliest guess with the fault that cost the most in all, if any."""


def assess(
    history: History, index: int, *, rules: Rules, last_chance: bool, cancel: Event | None = None
) -> Assessment:
    """On a `last_chance` only solving counts: any candidate is best, and all else is wasted."""
    rows = read_position(history, rules).rows
    code, earlier = rows[index][0], rows[:index]
    verdict = judge(rows, index, rules=rules, cancel=cancel)
    broken = [i for i, row in enumerate(earlier) if score(code, row[0], rules=rules) != row[1]]
    repeated = [i for i in broken if earlier[i][0] == code]
    lost, best = verdict.lost, verdict.best
    if last_chance and broken:
        lost, best = 1, suggest(earlier, rules=rules, cancel=cancel, last_chance=True).guess
    elif last_chance:
        lost, best = 0, code

    before = read_position(earlier, rules)
    space, left = before.space, before.candidates
    best_could_win = space.index(best) in left
    leaves = max(map(len, space.split(left, space.index(best)).values()), default=0)

    if not lost:
        fault = None
    elif repeated:
        fault = Fault.REPEATED
    elif last_chance:
        fault = Fault.THREW_LAST_CHANCE
    elif broken:
        fault = Fault.IGNORED_A_ROW if lost > Rating.GOOD.value else Fault.TOLD_LESS
    else:
        fault = Fault.TOLD_LESS if best_could_win else Fault.SHOULD_HAVE_LEARNT
    rating = next(rating for rating in Rating if lost <= rating.value)
    contradicts = next(iter(repeated or broken), None)
    return Assessment(
        rating, fault, lost, last_chance, contradicts, best, best_could_win, leaves, verdict
    )


def grade(guesses: Sequence[Assessment]) -> Grade | None:
    """None for fewer than two guesses: the first is made knowing nothing, so it shows no skill.

    Luck sets a game's length, so the length must cancel out. A slip can come on any turn, so slips
    are averaged over the turns. Sensible guesses differ mostly on the early turns, which nearly
    every game has, so their losses are divided by a fixed number.
    """
    graded = range(1, len(guesses))
    if not graded:
        return None
    lost = sum(guess.lost / (len(graded) if guess.slip else USUAL_CHOICES) for guess in guesses[1:])
    cost: dict[Fault | None, float] = defaultdict(float)
    for index in graded:
        cost[guesses[index].fault] += guesses[index].lost
    lesson = max(graded, key=lambda index: (cost[guesses[index].fault], guesses[index].lost))
    letter = next(letter for letter, most in GRADES.items() if lost <= most)
    exact = all(guesses[index].verdict.exact for index in graded)
    return Grade(letter, lost, exact, lesson if lost else None)
