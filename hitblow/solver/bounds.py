"""Lower bounds on the total of a set of candidates, with the reason why each is sound.

All of them count how many secrets can be solved early. Of n secrets, let a be solved by the first
guess and b by the second. The others need at least three guesses, so

    total >= a + 2b + 3(n - a - b) = 3n - (2a + b).

a is 1 if the guess is a candidate and 0 otherwise. b is at most the number of its parts, as each
part gets one second guess. Call 2a + parts the guess's *reach*: total >= 3n - reach.
"""

from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from hitblow.solver.budget import Budget
from hitblow.solver.space import Bytes, Ints, Numbers, Space

Cell = TypeVar("Cell", bound=np.integer[Any])

ROWS_AT_ONCE = 32
"""Rows of a table handled in one array operation: few enough to stay in the processor's cache."""
MEASURED_GUESSES = 300
"""The most non-candidates that PartBounds measures: more give tighter bounds, and take longer."""


class ResultMatrix:
    """Every guess scored against some candidates. Its methods take any subset of those."""

    def __init__(self, space: Space, candidates: Numbers, budget: Budget) -> None:
        self._row = np.zeros(space.size, np.intp)
        self._row[candidates] = np.arange(len(candidates))
        # A result's *flag* has one bit of its own, or two if it solves. OR a guess's flags over a
        # set of candidates, and the count of bits is the guess's reach.
        solved = 0b11 << len(space.misses)
        flag: Ints = np.zeros(space.win + 1, np.min_scalar_type(solved))
        flag[list(space.misses)] = 1 << np.arange(len(space.misses))
        flag[space.win] = solved
        self._results: Bytes = np.empty((len(candidates), space.size), np.uint8)
        self._flags: Ints = np.empty(self._results.shape, flag.dtype)
        for start in range(0, len(candidates), ROWS_AT_ONCE):
            budget.check()
            rows = slice(start, start + ROWS_AT_ONCE)
            self._results[rows] = space.results(candidates[rows])
            self._flags[rows] = flag.take(self._results[rows])

    def results(self, candidates: Numbers, guesses: Numbers) -> Bytes:
        return _block(self._results, self._row[candidates], guesses)

    def flags(self, candidates: Numbers, guesses: Numbers) -> Ints:
        return _block(self._flags, self._row[candidates], guesses)

    def own_reach(self, candidates: Numbers) -> Bytes:
        """The reach of each candidate."""
        return _count_bits(np.bitwise_or.reduce(self.flags(candidates, candidates)))

    def reach(self, candidates: Numbers) -> Bytes:
        """The reach of every guess."""
        rows = self._row[candidates]
        seen = np.bitwise_or.reduce(self._flags.take(rows[:ROWS_AT_ONCE], axis=0))
        for start in range(ROWS_AT_ONCE, len(rows), ROWS_AT_ONCE):
            seen |= np.bitwise_or.reduce(self._flags.take(rows[start : start + ROWS_AT_ONCE], 0))
        return _count_bits(seen)


@cache
def floors_by_size(largest: int, reach: int) -> Ints:
    """A lower bound on the total of a set of each size, if no guess has more than this reach on it.

    No guess reaches further on a subset than on the whole, so this holds for every part too.
    Only one secret can be solved at once, hence 2n - 1. No guess has more than `reach` parts, so
    three guesses solve at most 1 + reach + reach**2 secrets, and each of the rest needs a fourth.
    """
    sizes = np.arange(largest + 1)
    within_three = 1 + reach + reach**2
    floors = np.maximum(2 * sizes - 1, 3 * sizes - reach) + np.maximum(sizes - within_three, 0)
    floors[0] = 0
    return floors


class PartBounds:
    """The bound 3n - reach for all the parts of many guesses, in a few array operations.

    A part's best reach is measured only over the candidates and the guesses that reach furthest
    on the whole set. Any other guess is no candidate, so it reaches no further than the part's
    size, and no further than it does on the whole set. So one cap covers every unmeasured guess.
    """

    def __init__(self, table: ResultMatrix, candidates: Numbers, reach: Bytes) -> None:
        others = reach.copy()
        others[candidates] = 0
        at_least = np.bincount(others)[::-1].cumsum()[::-1]
        self._cap = max(0, int(np.count_nonzero(at_least > MEASURED_GUESSES)) - 1)
        measured = np.concatenate([candidates, np.flatnonzero(others > self._cap)])
        self._flags = table.flags(candidates, measured)

    def floors(self, results: Bytes, sizes: Ints) -> Ints:
        """From results [guess, candidate] and part sizes [guess, miss], a bound for each part."""
        flat = sizes.ravel()
        reach = flat + (flat > 0)  # a candidate that tells all the others apart
        parts, seen = flags_of_parts(self._flags, results, sizes)
        capped = np.minimum(flat[parts], self._cap)
        reach[parts] = np.maximum(_count_bits(seen).max(axis=1), capped)
        floors: Ints = 3 * sizes - reach.reshape(sizes.shape)
        return floors


def flags_of_parts(flags: Ints, results: Bytes, sizes: Ints) -> tuple[Numbers, Ints]:
    """The parts of three or more, as indices into the flattened sizes, and the OR of their flags.

    Flags are [candidate, next guess], results [guess, candidate] and sizes [guess, miss].
    """
    flat = sizes.ravel()
    parts = np.flatnonzero(flat > 2)
    if not len(parts):
        return parts, flags[:0]
    # Sorted by result, a guess's candidates lie part after part, with the solved one last.
    members = results.argsort(kind="stable").ravel()
    starts = sizes.cumsum(axis=1) - sizes + np.arange(0, results.size, results.shape[1])[:, None]
    # Largest first, so that the parts which have a k-th member are always a prefix.
    parts = parts[(-flat[parts]).argsort()]
    starts = starts.ravel()[parts]
    longer_than = len(parts) - np.bincount(flat[parts]).cumsum()
    seen = flags.take(members[starts], axis=0)
    for k, count in enumerate(longer_than[1:-1].tolist(), 1):
        seen[:count] |= flags.take(members[k:].take(starts[:count]), axis=0)
    return parts, seen


def _block(table: NDArray[Cell], rows: Numbers, columns: Numbers) -> NDArray[Cell]:
    if len(columns) < 200:  # too few to be worth copying whole rows
        cells: Numbers = rows[:, None] * table.shape[1] + columns
        return table.take(cells)
    return table.take(rows, axis=0).take(columns, axis=1)


def _count_bits(flags: Ints) -> Bytes:
    counts: Bytes = np.bitwise_count(flags)
    return counts
