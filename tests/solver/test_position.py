from itertools import permutations
from random import Random

import pytest

from hitblow.rules import Rules, score
from hitblow.solver import best_guess, candidates, next_guess

ALL_RULES = [Rules(digits=d, leading_zero=zero) for d in (3, 4, 5) for zero in (True, False)]


@pytest.mark.parametrize("rules", ALL_RULES, ids=str)
def test_candidates_are_the_numbers_that_score_alike_in_sorted_order(rules):
    numbers = ["".join(digits) for digits in permutations("0123456789", rules.digits)]
    numbers = [code for code in numbers if rules.leading_zero or code[0] != "0"]
    assert candidates([], rules=rules) == numbers
    rng = Random(1)
    secret, history = rng.choice(numbers), []
    for _ in range(3):
        guess = rules.random_number(rng)
        result = score(secret, guess, rules=rules)
        history.append((guess, result))
        numbers = [code for code in numbers if score(code, guess, rules=rules) == result]
        assert candidates(history, rules=rules) == numbers


def test_rows_may_be_lists_as_json_gives_them():
    assert len(candidates([["0123", [0, 3]]])) == 264


@pytest.mark.parametrize("ask", [candidates, best_guess, lambda rows: next_guess("easy", rows)])
@pytest.mark.parametrize(
    ("row", "complaint"),
    [
        (("1123", (0, 0)), "twice"),
        (("123", (0, 0)), "needs 4 digits"),
        ((1234, (0, 0)), "string"),
        (("4567", (3, 1)), "cannot occur"),
        (("4567", (2, 3)), "cannot occur"),
        (("4567", (-1, 5)), "cannot occur"),
        (("4567", ("1", "0")), "whole numbers"),
        (("4567", 1), "is not"),
        (("4567", (0, 2)), "contradicts"),
    ],
)
def test_a_bad_row_is_named(ask, row, complaint):
    with pytest.raises(ValueError, match=f"^Row 2 .*{complaint}"):
        ask([("0123", (0, 3)), row])


def test_a_leading_zero_is_refused_where_the_rules_forbid_it():
    with pytest.raises(ValueError, match=r"Row 1 .*begin with 0"):
        candidates([("0123", (0, 0))], rules=Rules(leading_zero=False))


def test_a_solved_game_has_one_candidate_and_no_next_guess():
    history = [("0123", (4, 0))]
    assert candidates(history) == ["0123"]
    with pytest.raises(ValueError, match=r"Row 1 .*solved"):
        best_guess(history)
    with pytest.raises(ValueError, match=r"Row 1 .*solved"):
        next_guess("hard", history)
