"""The exact search: branch and bound over sets of candidates.

The *total* of a set is the number of guesses still needed, summed over its candidates, under the
best strategy. Every candidate pays for the next guess, which splits the rest into parts, so

    total(set) = size + the least, over all guesses, of the sum of total(part).

For example, two candidates have a total of 3: one is guessed at once, and the other next.

Most of the work is showing that a guess cannot beat the best so far. So a search carries a
*limit*: an answer below it is exact, and any other answer is only a *floor*, a lower bound.
With a limit of 20, the answer 19 is the total, but the answer 21 means only "21 or more".
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from hitblow.solver.bounds import PartBounds, ResultMatrix, floors_by_size
from hitblow.solver.budget import Budget
from hitblow.solver.estimate import USUAL_SCALE, usual_totals
from hitblow.solver.memo import Memo
from hitblow.solver.space import Bytes, Ints, Numbers, Space
from hitblow.solver.symmetry import Symmetry

NO_LIMIT = 10**9

# These affect speed, never a total. They were tuned on the proof for the standard rules.
SMALL = 8
"""Sets up to this size are often settled by a candidate, and cost little to solve outright."""
NEAR_FLOOR = 24
"""Sets up to this size have a total close to their floor, so the search raises its limit by one
at a time: a tight limit rules out most guesses at once."""
SYMMETRY_FROM = 40
SYMMETRY_FROM_WITH_5_DIGITS = 20
"""The least sizes at which finding a set's symmetries saves time. With 5 digits there are six
times as many guesses to check, so it is worth doing for smaller sets."""
BATCH = 64
BATCH_FROM = 4
"""Guesses have their parts bounded BATCH at a time, unless fewer than this are left."""


class BestGuess(NamedTuple):
    """The best guess that a search has found so far, with its exact total."""

    guess: int
    total: int


class Part(NamedTuple):
    """The candidates that one packed result leaves, and the floor shown for them so far."""

    size: int
    result: int
    floor: int


class Search:
    """Solves subsets of the given candidates, and remembers what it has shown about them."""

    def __init__(self, space: Space, candidates: Numbers, budget: Budget) -> None:
        self._space = space
        self._budget = budget
        self._table = ResultMatrix(space, candidates, budget)
        self._usual = usual_totals(space.size)
        self._memo = Memo()
        self._symmetry_from = SYMMETRY_FROM_WITH_5_DIGITS if space.length == 5 else SYMMETRY_FROM

    def best(self, candidates: Numbers) -> BestGuess:
        """A guess that attains the least total. The scripts that build the books use it."""
        total = self.total(candidates)
        reach = self._table.reach(candidates)
        symmetry = Symmetry(self._space, candidates)
        return next(self._improvements(candidates, reach, symmetry, total, total + 1))

    def improvements(self, candidates: Numbers) -> Iterator[BestGuess]:
        """Guesses with their exact totals, each better than the one before. The last is best."""
        reach = self._table.reach(candidates)
        symmetry = Symmetry(self._space, candidates)
        return self._improvements(candidates, reach, symmetry, 0, NO_LIMIT)

    def total(self, candidates: Numbers, limit: int = NO_LIMIT) -> int:
        """The least total if that is below `limit`; otherwise a floor that is at least `limit`."""
        size = len(candidates)
        if size <= 2:
            return 2 * size - 1
        if size >= self._symmetry_from:
            symmetry = Symmetry(self._space, candidates)
            key = symmetry.key
        else:
            symmetry = None
            key = candidates.astype(np.uint16).tobytes()
        floor, exact = self._memo.recall(key)
        if exact or floor >= limit:
            return floor
        total = self._search(candidates, symmetry, floor, limit)
        self._memo.remember(key, total, exact=total < limit)
        return total

    def _search(
        self, candidates: Numbers, symmetry: Symmetry | None, floor: int, limit: int
    ) -> int:
        """Work out `total` for a set that the memo cannot answer, from the floor that it knows."""
        self._budget.check()
        size = len(candidates)
        if size <= SMALL:
            # A total of 2n - 1 needs a candidate that tells all the others apart (reach n + 1).
            # Otherwise the floor is 2n, and a candidate that leaves one pair (reach n) attains it.
            # So four candidates cost 1 + 2 + 2 + 2 in the first case, and 1 + 2 + 2 + 3 in the
            # second. If neither holds, the floor of 2n may still be enough to meet the limit.
            own_reach = int(self._table.own_reach(candidates).max())
            if own_reach >= size or limit <= 2 * size:
                return 3 * size - max(own_reach, size)
        reach = self._table.reach(candidates)
        floor = max(floor, 3 * size - int(reach.max()))
        if floor < limit and size <= NEAR_FLOOR and self._meets_floor(candidates, reach):
            return floor
        while floor < limit:
            aim = floor + 1 if size <= NEAR_FLOOR else limit
            choices = self._improvements(candidates, reach, symmetry, floor, aim)
            # If no guess beats the aim, then the aim is the new floor.
            floor = min((choice.total for choice in choices), default=aim)
            if floor < aim:
                break
        return floor

    def _meets_floor(self, candidates: Numbers, reach: Bytes) -> bool:
        """Whether one of a few furthest-reaching guesses leaves no part larger than a pair.

        Then three guesses solve every secret, and the total is 3n - reach. With 5 digits
        thousands of guesses may tie for reach, and this saves checking them all.
        """
        furthest = np.flatnonzero(reach == reach.max())[:BATCH]
        sizes = self._space.part_sizes(self._table.results(candidates, furthest))
        return bool(sizes.max(axis=0).min() <= 2)

    def _improvements(
        self, candidates: Numbers, reach: Bytes, symmetry: Symmetry | None, floor: int, limit: int
    ) -> Iterator[BestGuess]:
        """Yield each guess that beats `limit` and the guesses before it, with its exact total.

        Lower bounds rule out most guesses, the cheapest bound first. Only the rest are searched.
        """
        size = len(candidates)
        # To beat the limit, a guess needs 3n - reach < limit. It also needs a reach above 1,
        # since a guess with one part leaves the set as it is.
        guesses = np.flatnonzero(reach > max(1, 3 * size - limit))
        if symmetry:
            guesses = symmetry.distinct(guesses)
        results = self._table.results(candidates, guesses)  # [candidate, guess]
        sizes = self._space.part_sizes(results)  # [miss, guess]
        # `take` looks up the floor of every part by its size. With 7 candidates, parts of 1, 2 and
        # 3 give a guess the floor 7 + 1 + 3 + 5.
        by_size = floors_by_size(self._space.size, int(reach.max()))
        floors = size + by_size.take(sizes).sum(axis=0)
        waiting = np.flatnonzero(floors < limit)
        # The most promising go first, since a low limit rules the others out cheaply.
        estimated = self._usual.take(sizes[:, waiting]).sum(axis=0)
        waiting = waiting[estimated.argsort(kind="stable")]

        bounds = None
        while len(waiting):
            self._budget.check()
            batch = waiting[:BATCH]
            waiting = waiting[BATCH:]
            batch_results = results.T[batch]
            part_sizes = sizes.T[batch]
            part_floors = by_size.take(part_sizes)
            # Measuring the reach of each part gives higher floors, but pays only for a batch.
            if len(batch) >= BATCH_FROM:
                bounds = bounds or PartBounds(self._table, candidates, reach)
                part_floors = np.maximum(part_floors, bounds.floors(batch_results, part_sizes))
            guess_floors = size + part_floors.sum(axis=1)
            for i, guess_floor in enumerate(guess_floors.tolist()):
                if guess_floor >= limit:
                    continue
                parts = self._open_parts(part_sizes[i], part_floors[i])
                total = self._raise_floors(candidates, batch_results[i], parts, guess_floor, limit)
                if total < limit:
                    limit = total
                    yield BestGuess(int(guesses[batch[i]]), total)
                    if total <= floor:
                        return  # no guess can do better than the whole set's floor
            waiting = waiting[floors[waiting] < limit]

    def _open_parts(self, sizes: Ints, floors: Ints) -> list[Part]:
        """The parts of three or more, smallest first. A smaller part's floor is already exact."""
        parts = zip(sizes.tolist(), self._space.misses, floors.tolist(), strict=True)
        return [Part(size, result, floor) for size, result, floor in sorted(parts) if size > 2]

    def _raise_floors(
        self, candidates: Numbers, results: Bytes, parts: list[Part], total: int, limit: int
    ) -> int:
        """Raise one guess's floor `total` until it is exact or meets the limit.

        A floor a little under a part's total is far cheaper to show than the total itself. So the
        gap to the limit is shared out among the parts, by how far each is expected to rise. With a
        gap of 6, and two parts expected to rise by 2 and by 4, the first is asked to rise by 2.
        The second is asked for whatever is then missing. A part that falls short of its target has
        an exact total, and one that meets it stays open for another round.
        """
        while parts:
            rises = [self._expected_rise(part) for part in parts]
            rise_left = sum(rises)
            still_open = []
            for (size, result, floor), rise in zip(parts, rises, strict=True):
                gap = limit - total
                if size <= SMALL:
                    target = floor + gap
                else:
                    share_rounded_up = 1 + (gap * rise - 1) // rise_left
                    target = floor + share_rounded_up
                rise_left -= rise
                found = self.total(candidates[results == result], target)
                total += found - floor
                if total >= limit:
                    return total
                if found >= target:
                    still_open.append(Part(size, result, found))
            parts = still_open
        return total

    def _expected_rise(self, part: Part) -> int:
        """How far a part's usual total lies above its floor, in the units of the estimates."""
        return max(1, int(self._usual[part.size]) - USUAL_SCALE * part.floor)
