"""A good guess without a search, judged by the sizes of its parts."""

from functools import cache

import numpy as np

from hitblow.solver.space import Ints, Numbers, Space
from hitblow.solver.symmetry import Symmetry

USUAL_SCALE = 16
"""Estimates are whole sixteenths of a guess, so that ties fall alike on every platform."""
ROWS_OF_WORK = 500
"""Caps the work of one choice. With more candidates than this, fewer guesses may be tried."""
PAIRS_AT_ONCE = 400_000


@cache
def usual_totals(largest: int) -> Ints:
    """The typical total of a part of each size, times USUAL_SCALE. An estimate, never a bound."""
    sizes = np.arange(largest + 1)
    totals = sizes * (1.15 + 0.44 * np.log(np.maximum(sizes, 1)))
    totals[1:5] = 1, 3, 5.2, 7.4  # the curve is too low for the smallest parts
    return np.rint(USUAL_SCALE * totals).astype(np.intp)


def promising_guesses(space: Space, candidates: Numbers) -> tuple[Numbers, int]:
    """The guesses whose parts look cheapest to finish, and about what total they lead to."""
    guesses = Symmetry(space, candidates).distinct(space.everything)
    affordable = ROWS_OF_WORK * space.size // len(candidates)
    if len(guesses) > affordable:
        guesses = guesses[np.arange(affordable) * len(guesses) // affordable]
    costs = estimates(space, candidates, guesses)
    least = int(costs.min())
    return guesses[costs == least], len(candidates) + round(least / USUAL_SCALE)


def estimates(space: Space, candidates: Numbers, guesses: Numbers) -> Ints:
    """For each guess, the usual totals of its parts added up."""
    usual = usual_totals(space.size)
    step = max(1, PAIRS_AT_ONCE // max(len(candidates), len(space.misses) * 8))
    return np.concatenate(
        [
            usual.take(space.part_sizes(space.results(candidates, guesses[i : i + step]))).sum(0)
            for i in range(0, len(guesses), step)
        ]
    )
