from collections import Counter
from itertools import permutations
from random import Random

import pytest

from hitblow import Result, Rules, score
from hitblow.rules import DIGITS, STANDARD, BadNumber

NUMBERS = ["".join(digits) for digits in permutations(DIGITS, 4)]


def test_the_worked_example():
    assert score("1234", "1325") == Result(hits=1, blows=2)


def test_one_guess_splits_the_5040_numbers_into_the_known_classes():
    assert Counter(score(secret, "0123") for secret in NUMBERS) == {
        (0, 0): 360, (0, 1): 1440, (0, 2): 1260, (0, 3): 264, (0, 4): 9,
        (1, 0): 480, (1, 1): 720, (1, 2): 216, (1, 3): 8,
        (2, 0): 180, (2, 1): 72, (2, 2): 6, (3, 0): 24, (4, 0): 1,
    }  # fmt: skip


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1123", "1 is there twice"),
        ("123", "needs 4 digits"),
        ("", "needs 4 digits"),
        ("12345", "only 4 digits"),
        ("12a4", "digits 0-9"),
        ("１２３４", "digits 0-9"),
        ("1²34", "digits 0-9"),
        (1234, "string"),
        (None, "string"),
    ],
)
def test_a_bad_number_is_refused_with_its_cause(code, cause):
    with pytest.raises(ValueError, match=cause):
        score("0123", code)
    with pytest.raises(ValueError, match=cause):
        score(code, "0123")


def test_a_leading_zero_is_allowed_unless_the_rules_forbid_it():
    STANDARD.check("0123")
    with pytest.raises(BadNumber, match="cannot begin with 0"):
        Rules(leading_zero=False).check("0123")


@pytest.mark.parametrize("digits", [2, 6, 4.0, True, "4"])
def test_rules_have_three_to_five_digits(digits):
    with pytest.raises(ValueError, match="3, 4 or 5"):
        Rules(digits=digits)


@pytest.mark.parametrize(("leading_zero", "count"), [(True, 720), (False, 648)])
def test_random_numbers_are_uniform(leading_zero, count):
    rules, rng = Rules(digits=3, leading_zero=leading_zero), Random(1)
    drawn = Counter(rules.random_number(rng) for _ in range(count * 50))
    chi_squared = sum((times - 50) ** 2 / 50 for times in drawn.values())
    assert len(drawn) == count
    assert chi_squared < count * 1.2
