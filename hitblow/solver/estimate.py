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
"""The most results to hold in memory at once."""
_BYTES_PER_SIZE = 8

# A part of n usually takes about 1.15 + 0.44 ln n guesses for each secret.
_USUAL_GUESSES = 1.15
_USUAL_GROWTH = 0.44
_SMALLEST_TOTALS = (1, 3, 5.2, 7.4)
"""For parts of one to four, where that curve is too low."""


@cache
def usual_totals(largest: int) -> Ints:
    """The typical total of a part of each size, times USUAL_SCALE. An estimate, never a bound."""
    sizes = np.arange(largest + 1)
    totals = sizes * (_USUAL_GUESSES + _USUAL_GROWTH * np.log(np.maximum(sizes, 1)))
    totals[1 : 1 + len(_SMALLEST_TOTALS)] = _SMALLEST_TOTALS
    return np.rint(USUAL_SCALE * totals).astype(np.intp)


def promising_guesses(space: Space, candidates: Numbers) -> tuple[Numbers, int]:
    """The guesses whose parts look cheapest to finish, and about what total they lead to."""
    guesses = Symmetry(space, candidates).distinct(space.everything)
    affordable = ROWS_OF_WORK * space.size // len(candidates)
    if len(guesses) > affordable:
        evenly_spaced = np.arange(affordable) * len(guesses) // affordable
        guesses = guesses[evenly_spaced]
    costs = estimates(space, candidates, guesses)
    least = int(costs.min())
    return guesses[costs == least], len(candidates) + round(least / USUAL_SCALE)


def estimates(space: Space, candidates: Numbers, guesses: Numbers) -> Ints:
    """For each guess, the usual totals of its parts added up. The lower, the better the guess.

    Parts of 1, 1 and 2 give 1 + 1 + 3 = 5 guesses, which is 80 sixteenths.
    """
    usual = usual_totals(space.size)
    bytes_per_guess = max(len(candidates), len(space.misses) * _BYTES_PER_SIZE)
    step = max(1, PAIRS_AT_ONCE // bytes_per_guess)
    costs = []
    for start in range(0, len(guesses), step):
        results = space.results(candidates, guesses[start : start + step])
        costs.append(usual.take(space.part_sizes(results)).sum(axis=0))
    return np.concatenate(costs)
