import math
from random import Random
from threading import Event

import pytest

from hitblow.rules import STANDARD, Rules, score
from hitblow.solver import candidates, next_guess, review
from hitblow.solver.budget import Cancelled
from hitblow.solver.review import best_average, facts, judge, suggest


def game(secret, guesses, rules=STANDARD):
    return [(guess, score(secret, guess, rules=rules)) for guess in guesses]


def verdicts(history, rules=STANDARD):
    return [judge(history, index, rules=rules, cancel=None) for index in range(len(history))]


def test_facts_count_candidates_and_information():
    history = game("1234", ["0123", "0123", "1435", "1234"])
    opening, repeat, _, last = found = facts(history, rules=STANDARD)
    assert opening[:2] == (5040, 264)
    assert opening.expected_bits == pytest.approx(2.771, abs=0.001)
    assert repeat == (264, 264, 0, 0, False)
    assert last.after == 1
    assert [fact.candidate for fact in found] == [True, False, False, True]
    assert sum(fact.bits for fact in found) == pytest.approx(math.log2(5040))


@pytest.mark.parametrize(
    ("rules", "guesses"),
    [
        (STANDARD, ["0123", "4567", "1435", "1243", "1234"]),
        (STANDARD, ["9876"]),
        (STANDARD, ["0123", "0123", "1435", *["5678", "1243"] * 13, "1234"]),
        (Rules(leading_zero=False), ["1234", "2156", "7890", "4321"]),
        (Rules(digits=3), ["012", "345", "678", "901", "109"]),
        (Rules(digits=3, leading_zero=False), ["102", "345", "678", "901"]),
        (Rules(digits=5), ["01234", "12305", "56789", "21340"]),
        (Rules(digits=5, leading_zero=False), ["12345", "21436", "54321"]),
    ],
)
def test_skill_and_luck_account_for_every_guess(rules, guesses, monkeypatch):
    if rules.digits == 3:  # its opening needs a search, which a busy machine must not cut short
        monkeypatch.setattr(review, "SECONDS", 60)
    found = verdicts(game(guesses[-1], guesses, rules), rules)
    balance = sum(verdict.lost - verdict.luck for verdict in found)
    assert found[0].expected + balance == pytest.approx(len(guesses))
    assert all(verdict.lost >= 0 for verdict in found)
    assert found[0].exact == (rules.digits < 5)
    assert found[0].expected == pytest.approx(best_average(rules)[0], abs=0.1)


def test_luck_averages_to_nothing_over_all_secrets():
    start = [("0123", (2, 1))]
    lucks = [
        judge([*start, *game(secret, ["0134"])], 1, rules=STANDARD).luck
        for secret in candidates(start)
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert min(lucks) < 0 < max(lucks)


def test_hard_loses_nothing_and_its_own_guess_is_named_best():
    rng = Random(2)
    for seed in range(5):
        secret, history = STANDARD.random_number(rng), []
        while not history or history[-1][0] != secret:
            history += game(secret, [next_guess("hard", history, seed=seed)])
        for (guess, _), verdict in zip(history, verdicts(history), strict=True):
            assert (verdict.best, verdict.lost, verdict.exact) == (guess, 0, True)


def test_a_repeated_guess_loses_exactly_one_even_among_many_candidates():
    verdict = judge(game("1456", ["0123", "0123"]), 1, rules=STANDARD)
    assert verdict[1:] == (6495 / 1440, 1, 0, True)


def test_with_5_digits_no_opening_is_blamed():
    rules = Rules(digits=5)
    verdict = judge(game("01234", ["97530"], rules), 0, rules=rules)
    assert (verdict.best, verdict.lost, verdict.exact) == ("97530", 0, False)


def test_a_hint_may_be_to_learn_except_on_a_last_chance():
    history = [("0123", (3, 0))]
    usual, last = (suggest(history, rules=STANDARD, last_chance=flag) for flag in (False, True))
    assert (usual.candidates, usual.candidate, usual.expected) == (24, False, 73 / 24)
    results = [score(secret, usual.guess) for secret in candidates(history)]
    assert usual.worst == max(map(results.count, results))
    assert last.candidate
    assert last.guess in candidates(history)
    assert last.expected > usual.expected


SLOW_WITH_5_DIGITS = [("50169", (0, 1)), ("90213", (0, 1)), ("71063", (0, 2))]


@pytest.mark.parametrize("last_chance", [False, True])
def test_a_hint_keeps_to_a_second_in_all(slow_clock, last_chance):
    found = suggest(SLOW_WITH_5_DIGITS, rules=Rules(digits=5), last_chance=last_chance)
    assert (found.candidates, found.exact) == (124, False)
    assert slow_clock.now < 1.3


@pytest.mark.parametrize(
    ("rules", "history"),
    [
        (Rules(digits=5), [*SLOW_WITH_5_DIGITS, ("50169", (0, 1))]),
        (STANDARD, [("0123", (0, 1)), ("0124", (0, 1)), ("0125", (0, 1))]),
    ],
)
def test_a_verdict_keeps_to_a_second_in_all(slow_clock, rules, history):
    assert not judge(history, -1, rules=rules).exact
    assert slow_clock.now < 1.3


def test_the_best_average_is_exact_only_with_a_book():
    assert best_average(STANDARD) == (26_274 / 5040, True)
    assert best_average(Rules(digits=3)) == (3575 / 720, True)
    assert not best_average(Rules(digits=5))[1]


def test_a_cancelled_review_gives_no_answer():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        judge([("0123", (0, 3))], 0, rules=STANDARD, cancel=cancel)
    with pytest.raises(Cancelled):
        suggest([], rules=STANDARD, cancel=cancel)
