"""A good guess without a search, judged by the sizes of its parts."""

from functools import cache

import numpy as np

from hitblow.solver.space import Ints, Numbers, Space


@cache
def usual_totals(largest: int) -> Ints:
    """About what a part of each size costs, in sixteenths of a guess.

    The curve is a fit to exact totals. It only ever ranks guesses and is never used as a bound.
    Whole numbers keep ties, and so the choice of guess, the same on every platform.
    """
    sizes = np.arange(largest + 1)
    totals = sizes * (1.15 + 0.44 * np.log(np.maximum(sizes, 1)))
    totals[1:3] = 1, 3
    return np.rint(16 * totals).astype(np.intp)


def promising_guess(space: Space, candidates: Numbers, guesses: Numbers) -> int:
    """The first of `guesses` whose parts look cheapest to finish."""
    sizes = space.part_sizes(space.results(candidates, guesses))
    return int(guesses[usual_totals(space.size)[sizes].sum(axis=0).argmin()])
