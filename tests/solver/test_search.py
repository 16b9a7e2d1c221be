"""The search against published totals, and against a brute force that shares no code with it."""

from collections import defaultdict
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from hitblow.solver import bounds, memo, search
from hitblow.solver.bounds import PartBounds, ResultMatrix, floors_by_size
from hitblow.solver.budget import Budget
from hitblow.solver.search import Search
from hitblow.solver.space import Space
from hitblow.solver.symmetry import Symmetry
from tests.sweeps import sweep

STANDARD = Space(4)


def brute_force(space):
    """The least total of a set of numbers, by trying every way to split it."""
    numbers = [
        n for n in permutations(range(space.base), space.length) if space.leading_zero or n[0]
    ]

    @cache
    def results(secret):
        wanted = numbers[secret]
        return [(sum(map(int.__eq__, wanted, n)), len({*wanted} & {*n})) for n in numbers]

    @cache
    def least(secrets):
        if len(secrets) == 1:
            return 1
        splits = set()
        for column in set(zip(*map(results, secrets), strict=True)):
            parts = defaultdict(list)
            for secret, result in zip(secrets, column, strict=True):
                if result[0] < space.length:
                    parts[result].append(secret)
            splits.add(frozenset(map(tuple, parts.values())))
        return len(secrets) + min(sum(map(least, s)) for s in splits if secrets not in s)

    return lambda candidates: least(tuple(candidates.tolist()))


def positions(space, smallest, largest, count):
    """Sets of candidates from games of random guesses."""
    rng = Random(largest)
    while count:
        secret, left = rng.randrange(space.size), space.everything
        while len(left) > largest:
            results = space.results_of(rng.randrange(space.size), space.everything)
            left = left[results[left] == results[secret]]
        if len(left) >= smallest:
            count -= 1
            yield left


def solve(space, candidates):
    return Search(space, candidates, Budget()).total(candidates)


@pytest.mark.parametrize(
    ("length", "base", "total"), [(2, 10, 451), (3, 10, 3575), (4, 6, 1446), (4, 7, 3639)]
)
def test_whole_games_have_their_published_totals(length, base, total):
    space = Space(length, base)
    assert solve(space, space.everything) == total


@pytest.mark.parametrize(
    ("result", "total"), [((0, 0), 1446), ((0, 3), 1004), ((1, 0), 1913), ((1, 1), 2992)]
)
def test_classes_after_the_opening_have_their_published_totals(result, total):
    assert solve(STANDARD, STANDARD.split(STANDARD.everything, 0)[result]) == total


@pytest.mark.parametrize(
    ("space", "largest"),
    [
        (STANDARD, 7),
        (Space(4, leading_zero=False), 6),
        (Space(3, 7), 18),
        (Space(3, 6, leading_zero=False), 16),
        (Space(2, 7, leading_zero=False), 20),
        (Space(5, 6), 9),
    ],
)
@pytest.mark.parametrize("count", sweep([4, 12]))
def test_the_search_agrees_with_brute_force(space, largest, count, monkeypatch):
    # Make small positions take the paths that are meant for large ones.
    monkeypatch.setattr(search, "SYMMETRY_FROM", 3)
    monkeypatch.setattr(search, "SYMMETRY_FROM_WITH_5_DIGITS", 3)
    monkeypatch.setattr(search, "SMALL", 4)
    monkeypatch.setattr(bounds, "MEASURED_GUESSES", 20)
    least = brute_force(space)
    for candidates in positions(space, 4, largest, count):
        assert solve(space, candidates) == least(candidates)


def test_a_limit_gives_the_total_below_it_and_a_true_floor_otherwise():
    for candidates in positions(STANDARD, 3, 60, 15):
        total = solve(STANDARD, candidates)
        remembering = Search(STANDARD, candidates, Budget())
        for limit in range(total - 4, total + 3):
            assert min(limit, total) <= remembering.total(candidates, limit) <= total


def test_totals_do_not_depend_on_trying_good_guesses_first(monkeypatch):
    """A bound that is too high goes unnoticed as long as the best guess happens to come first."""
    sets = list(positions(STANDARD, 30, 100, 6))
    totals = [solve(STANDARD, candidates) for candidates in sets]
    noise = np.random.default_rng(0).integers(0, 2000, STANDARD.size + 1)
    monkeypatch.setattr(search, "usual_totals", lambda _: noise)
    assert [solve(STANDARD, candidates) for candidates in sets] == totals


def test_floors_in_bulk_never_exceed_those_measured_part_by_part():
    for candidates in positions(STANDARD, 30, 120, 4):
        table = ResultMatrix(STANDARD, candidates, Budget())
        reach = table.reach(candidates)
        guesses = STANDARD.everything[::400]
        results = table.results(candidates, guesses)
        sizes = STANDARD.part_sizes(results).T
        floors = np.maximum(
            PartBounds(table, candidates, reach).floors(results.T.copy(), sizes),
            floors_by_size(STANDARD.size, int(reach.max()))[sizes],
        )
        for row, row_floors in zip(results.T, floors, strict=True):
            for miss, floor in zip(STANDARD.misses, row_floors, strict=True):
                part = candidates[row == miss]
                assert floor <= (3 * len(part) - int(table.reach(part).max()) if len(part) else 0)


def test_a_full_memo_is_dropped_without_changing_the_total(monkeypatch):
    monkeypatch.setattr(memo, "SHELF_BYTES", 1000)
    candidates = STANDARD.split(STANDARD.everything, 0)[1, 2]
    assert solve(STANDARD, candidates) == 804


def test_the_memo_forgets_small_sets_without_losing_large_ones(monkeypatch):
    monkeypatch.setattr(memo, "SHELF_BYTES", 1000)
    shown, large, small = memo.Memo(), bytes(300), [bytes([n] * 8) for n in range(100)]
    for key in large, *small:
        shown.remember(key, 9, exact=True)
    assert shown.recall(large) == shown.recall(small[-1]) == (9, True)
    assert sum(shown.recall(key)[1] for key in small) < 10


def test_the_same_rows_in_either_order_and_under_other_labels_share_a_key():
    def key(*rows):
        left = STANDARD.everything
        for code, result in rows:
            left = STANDARD.split(left, STANDARD.index(code))[result]
        return Symmetry(STANDARD, left).key

    one = key(("0123", (0, 1)), ("1456", (0, 2)))
    assert one == key(("9876", (0, 2)), ("3219", (0, 1)))
    assert one != key(("0123", (0, 1)), ("1456", (1, 1)))


@pytest.mark.parametrize("space", [STANDARD, Space(4, leading_zero=False)])
def test_symmetry_keeps_a_guess_for_every_way_to_split(space):
    for candidates in positions(space, 200, 1500, 6):
        kept = Symmetry(space, candidates).distinct(space.everything)
        sizes = space.part_sizes(space.results(candidates)).T
        assert set(map(bytes, sizes[kept])) == set(map(bytes, sizes))


def test_all_openings_are_alike_unless_zero_is_special():
    for space, openings in (STANDARD, 1), (Space(4, leading_zero=False), 2):
        assert len(Symmetry(space, space.everything).distinct(space.everything)) == openings
