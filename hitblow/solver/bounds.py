"""Lower bounds on the total of a set of candidates, with the reason why each is sound.

All of them count how many secrets can be solved early. Of n secrets, let a be solved by the first
guess and b by the second. The others need at least three guesses, so

    total >= a + 2b + 3(n - a - b) = 3n - (2a + b).

a is 1 if the guess is a candidate and 0 otherwise. b is at most the number of its parts, as each
part gets one second guess. Call 2a + parts the guess's *reach*: total >= 3n - reach.

For example, take 10 candidates, and guess one of them that splits the other nine into 6 parts.
Its reach is 2 + 6 = 8. At best it solves 1 secret at once, 6 with the second guess and 3 with the
third, which costs 1 + 12 + 9 = 22 guesses. That is 3 * 10 - 8.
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
_FEW_COLUMNS = 200
"""With fewer columns than this, picking single cells is quicker than copying whole rows."""


class ResultMatrix:
    """Every guess scored against some candidates, for the search and for Expert to look up.

    Its methods take any subset of those candidates, and answer as [candidate, guess].

    Beside each result it keeps a *flag*. Each miss has one bit of its own, and solving has the two
    highest bits. Suppose that a guess has the flags 00001, 00001, 00100 and 11000 against four
    candidates. Their OR is 11101, whose four bits stand for two parts and the 2 for solving. So
    an OR and a count of bits give the reach, with no need to sort the candidates into parts.
    """

    def __init__(self, space: Space, candidates: Numbers, budget: Budget) -> None:
        self._row = np.zeros(space.size, np.intp)
        self._row[candidates] = np.arange(len(candidates))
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
    Three facts go into it. The examples have a reach of 5.

    - Only one secret can be solved at once, so the total is at least 2n - 1. Three secrets cost 5.
    - The total is at least 3n - reach. Ten secrets cost 25.
    - No guess has more than `reach` parts, so three guesses solve at most 1 + reach + reach**2
      secrets, which is 31. Each of the rest needs a fourth guess, so 40 secrets cost 115 + 9.
    """
    sizes = np.arange(largest + 1)
    within_three = 1 + reach + reach**2
    needing_a_fourth = np.maximum(sizes - within_three, 0)
    floors = np.maximum(2 * sizes - 1, 3 * sizes - reach) + needing_a_fourth
    floors[0] = 0
    return floors


class PartBounds:
    """The bound 3n - reach for all the parts of many guesses, in a few array operations.

    A part's best reach is measured only over the candidates and the guesses that reach furthest
    on the whole set. Any other guess is no candidate, so it reaches no further than the part's
    size, and no further than it does on the whole set. So one cap covers every unmeasured guess.

    For example, let the cap be 7, and let the best measured guess reach 6 on a part of 9. An
    unmeasured guess might still reach 7, so the part's floor is 3 * 9 - 7 = 20.
    """

    def __init__(self, table: ResultMatrix, candidates: Numbers, reach: Bytes) -> None:
        others = reach.copy()
        others[candidates] = 0
        # Summing the counts from the top down gives how many guesses have at least each reach.
        # Counts of 500, 400, 100 for reaches 0, 1, 2 become 1000, 500, 100. The cap is the highest
        # reach that too many guesses attain, here 1, and only the guesses above it are measured.
        at_least = np.bincount(others)[::-1].cumsum()[::-1]
        self._cap = max(0, int(np.count_nonzero(at_least > MEASURED_GUESSES)) - 1)
        measured = np.concatenate([candidates, np.flatnonzero(others > self._cap)])
        self._flags = table.flags(candidates, measured)

    def floors(self, results: Bytes, sizes: Ints) -> Ints:
        """From results [guess, candidate] and part sizes [guess, miss], a bound for each part."""
        flat = sizes.ravel()
        # In a part of one or two, a candidate tells all the others apart, so its reach is the
        # size plus 1. An empty part stays at 0, and the larger parts are measured below.
        reach = flat + (flat > 0)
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
    # Sorted by result, a guess's candidates lie part after part, with the solved one last. So
    # parts of sizes 3, 1 and 4 start at 0, 3 and 4. All the guesses then share one flat array.
    members = results.argsort(kind="stable").ravel()
    start_of_guess = np.arange(0, results.size, results.shape[1])[:, None]
    starts = sizes.cumsum(axis=1) - sizes + start_of_guess

    # A loop over the parts would be slow. Instead, one operation takes the first member of every
    # part, the next takes every second member, and so on. With the largest parts first, those that
    # still have a member are always at the front: for sizes 5, 4 and 3, the fourth operation
    # covers two parts, and the fifth covers one.
    parts = parts[(-flat[parts]).argsort()]
    starts = starts.ravel()[parts]
    longer_than = len(parts) - np.bincount(flat[parts]).cumsum()
    seen = flags.take(members[starts], axis=0)
    for offset, count in enumerate(longer_than[1:-1].tolist(), 1):
        seen[:count] |= flags.take(members[offset:].take(starts[:count]), axis=0)
    return parts, seen


def _block(table: NDArray[Cell], rows: Numbers, columns: Numbers) -> NDArray[Cell]:
    """The cells where these rows and columns cross."""
    if len(columns) < _FEW_COLUMNS:
        cells: Numbers = rows[:, None] * table.shape[1] + columns
        return table.take(cells)
    return table.take(rows, axis=0).take(columns, axis=1)


def _count_bits(flags: Ints) -> Bytes:
    counts: Bytes = np.bitwise_count(flags)
    return counts
