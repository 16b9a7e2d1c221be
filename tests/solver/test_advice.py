import math
from random import Random
from threading import Event

import pytest

from hitblow.rules import STANDARD, Rules
from hitblow.solver import Advice, best_guess, candidates
from hitblow.solver.advice import advise, appraise
from hitblow.solver.budget import Budget, Cancelled, OutOfTime

# Rows, candidates and least total, from an independent exact search.
POSITIONS = [
    ("8405=11 1643=01 6502=10 0427=01", 6, 11),
    ("4695=21 4378=00", 9, 20),
    ("3812=12 2413=03 8342=11 1732=21", 4, 9),
    ("6578=01 1283=01 1870=03", 22, 59),
    ("7065=11 6357=01 1078=11", 27, 68),
    ("6124=01 8963=02 1079=10", 38, 103),
    ("5976=02 3789=02 4018=01 3812=01 4365=02", 12, 25),
    ("5419=01 7061=12", 83, 258),
    ("4370=01 8593=01 0965=02", 82, 249),
    ("2148=01 5710=10", 126, 412),
    ("5297=02 1387=01 6059=11", 82, 244),
    ("2831=10 2065=10", 42, 119),
    ("7541=01 5062=01", 378, 1444),
    ("8642=01 2814=02", 280, 1020),
    ("7902=01 8743=02", 369, 1381),
]
LARGE = "8642=01 2814=02"


def history(rows):
    return [(row[:-3], (int(row[-2]), int(row[-1]))) for row in rows.split()]


@pytest.mark.parametrize(("rows", "count", "total"), POSITIONS)
def test_known_positions_have_their_least_totals(rows, count, total):
    assert len(candidates(history(rows))) == count
    advice = advise(history(rows), seconds=math.inf)
    assert (advice.total, advice.exact) == (total, True)
    assert appraise(history(rows), advice.guess, seconds=math.inf) == advice


def test_the_documented_example():
    assert best_guess([("0123", (0, 3))]) == Advice(guess="1435", total=1004, exact=True)


def test_any_opening_is_exact_without_a_search():
    rng = Random(2)
    assert advise([], seconds=0)[1:] == (26_274, True)
    for _ in range(20):
        opening = STANDARD.random_number(rng)
        assert appraise([], opening, seconds=0) == (opening, 26_274, True)
        assert advise([(opening, (0, 1))], seconds=0)[1:] == (6495, True)


def test_a_relabelled_book_guess_achieves_its_total():
    advice = best_guess([("8051", (1, 2))])
    assert appraise([("8051", (1, 2))], advice.guess) == (advice.guess, 804, True)


def test_a_repeated_guess_costs_one_guess_for_each_candidate():
    rows = history("5419=01 7061=12")
    assert appraise(rows, "7061") == ("7061", 258 + 83, True)


def test_one_or_two_candidates_are_simply_named():
    rows = history("0123=22 0132=04")
    assert best_guess(rows) == ("1023", 1, True)
    assert appraise(rows, "4567").total == 2


def test_a_small_position_is_exact_however_long_it_takes(slow_clock):
    slow_clock.step = 1
    assert best_guess(history("4370=01 8593=01 0965=02"))[1:] == (249, True)
    assert slow_clock.now > 10


@pytest.mark.parametrize(("rows", "digits"), [("50169=01 90213=01 71063=02", 5), (LARGE, 4)])
def test_a_limit_in_seconds_holds_in_every_position(slow_clock, rows, digits):
    advice = best_guess(history(rows), rules=Rules(digits=digits), seconds=3)
    assert not advice.exact
    assert 3 <= slow_clock.now < 3.2


@pytest.mark.parametrize("seconds", [-1, math.nan])
def test_a_limit_that_is_no_length_of_time_is_refused(seconds):
    with pytest.raises(ValueError, match="seconds"):
        best_guess([], seconds=seconds)


def test_with_no_time_a_large_position_gets_an_estimate_that_says_so():
    advice = advise(history(LARGE), seconds=0)
    assert not advice.exact
    assert advice.total == pytest.approx(1020, rel=0.03)
    assert not appraise(history(LARGE), "8642", seconds=0).exact


def test_a_search_that_runs_out_of_time_gives_the_best_found(monkeypatch):
    checks = iter(range(200))

    def check(_):
        if next(checks, None) is None:
            raise OutOfTime

    with monkeypatch.context() as patch:
        patch.setattr(Budget, "check", check)
        advice = best_guess(history(LARGE))
    assert not advice.exact
    assert 1020 <= advice.total == appraise(history(LARGE), advice.guess, seconds=math.inf).total


def test_a_search_stops_at_the_first_check_after_it_is_cancelled():
    class SetDuringTheSearch(Event):
        checks = 0

        def is_set(self):
            self.checks += 1
            return self.checks >= 100

    cancel = SetDuringTheSearch()
    with pytest.raises(Cancelled):
        advise(history(LARGE), seconds=math.inf, cancel=cancel)
    assert cancel.checks == 100


def test_with_5_digits_small_positions_are_exact_and_large_ones_are_not():
    rules = Rules(digits=5)
    assert not best_guess([("01234", (0, 2))], rules=rules).exact
    rows = [("01234", (3, 1))]
    advice = best_guess(rows, rules=rules)
    assert advice.exact
    assert appraise(rows, advice.guess, rules=rules) == advice


def test_appraising_a_bad_number_is_refused():
    with pytest.raises(ValueError, match="twice"):
        appraise([], "1123")
