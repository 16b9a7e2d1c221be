"""The model players that Arcade and the party race are both tuned with. They are not people."""

from collections.abc import Sequence
from random import Random

from hitblow.rules import Row, Rules, history_of, score
from hitblow.solver import candidates

TYPING_SECONDS = 1.5
PACE_SPREAD = 0.3
"""The standard deviation of the logarithm of a player's pace, from move to move."""
STEPS_PER_ROW_CHECKED = 0.5

MIDDLE = "8 s a step"
THINKERS = {"15 s a step": 15, MIDDLE: 8, "4 s a step": 4}
"""The mean seconds that each takes for a step."""
MASHERS = {
    "Mashes any number": 0,
    "Mashes to fit the latest row": 1,
    "Mashes to fit the latest two rows": 2,
}
"""How many rows each heeds."""


def thinking_seconds(seconds_per_step: float, steps: float, rng: Random) -> float:
    """For one move, with its typing."""
    pace = seconds_per_step * rng.lognormvariate(-(PACE_SPREAD**2) / 2, PACE_SPREAD)
    return steps * pace + TYPING_SECONDS


def steps_to_fit(rows: Sequence[Row]) -> float:
    """A thinker takes a step to choose a number, and part of one to check it against each row."""
    return 1 + STEPS_PER_ROW_CHECKED * len(rows)


def fitting_number(rows: Sequence[Row], rules: Rules, rng: Random) -> str:
    return rng.choice(candidates(history_of(rows), rules=rules))


def mashed_number(rows_heeded: int, rows: Sequence[Row], rules: Rules, rng: Random) -> str:
    """A new number that fits the latest rows."""
    heeded = rows[::-1][:rows_heeded]
    tried = {row.code for row in rows}
    while True:
        code = rules.random_number(rng)
        fits = all(score(code, row.code, rules=rules) == row.result for row in heeded)
        if fits and code not in tried:
            return code
