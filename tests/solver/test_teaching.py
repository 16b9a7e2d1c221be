"""Counts, told steps and built guesses, against brute force."""

from itertools import combinations, permutations
from random import Random

import pytest

from hitblow.rules import DIGITS, Row, Rules, history_of, score
from hitblow.solver import candidates
from hitblow.solver.reasoning.building import BuildAction, build
from hitblow.solver.reasoning.counts import Group, counts
from hitblow.solver.reasoning.teaching import all_told

RULES = [Rules(digits=3), Rules(), Rules(leading_zero=False), Rules(digits=5)]


def positions(rules, count=25):
    rng = Random(rules.digits)
    for _ in range(count):
        secret = rules.random_number(rng)
        guesses = {rules.random_number(rng) for _ in range(rng.randint(1, 5))} - {secret}
        yield [Row(code, *score(secret, code, rules=rules)) for code in sorted(guesses)], rng


def obeys(number, mark):
    there = number[mark.place - 1] == mark.digit if mark.place else mark.digit in number
    return there == mark.holds


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_every_count_is_true_and_every_true_count_is_a_sum_of_them(rules):
    for rows, _ in positions(rules):
        history = history_of(rows)
        sets = {frozenset(number) for number in candidates(history, rules=rules)}
        groups = counts(history, rules=rules)
        for group in groups:
            cited = candidates([history[row] for row in group.rows], rules=rules)
            obeying = {frozenset(n) for n in cited if all(obeys(n, m) for m in group.known.marks)}
            assert {len(each & set(group.digits)) for each in obeying | sets} == {group.exactly}
        undecided = frozenset.union(*sets) - frozenset.intersection(*sets)
        for size in range(2, min(len(undecided), 9) + 1):
            for digits in map(set, combinations(undecided, size)):
                if len({len(each & digits) for each in sets}) == 1:
                    assert any(set(group.digits) <= digits for group in groups)


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_all_that_is_told_is_true_and_a_built_guess_fits_whatever_was_typed(rules):
    for rows, rng in positions(rules):
        history, marks = history_of(rows), []
        left = candidates(history, rules=rules)
        for told in all_told(history, rules=rules):
            marks += told.marks
            if isinstance(told, Group):
                assert {len(set(number) & set(told.digits)) for number in left} == {told.exactly}
        assert all(obeys(number, mark) for number in left for mark in marks)
        typed = rules.random_number(rng)[: rng.randint(0, rules.digits)]
        moves = build(history, marks, typed, rules=rules)
        first, last = moves[0], moves[-1]
        assert last.draft in left
        kept = (
            typed.removesuffix(first.digits) if first.deed is BuildAction.TAKE_BACK_TYPED else typed
        )
        assert last.draft.startswith(kept)
        assert kept == typed or not any(n.startswith(typed[: len(kept) + 1]) for n in left)


def test_a_start_fits_a_row_just_when_some_whole_number_does():
    numbers = ["".join(digits) for digits in permutations(DIGITS, 4)]
    every_start = {number[:k] for number in numbers for k in range(5)}
    for result in {score(number, "0123") for number in numbers}:
        starts = {n[:k] for n in numbers if score(n, "0123") == result for k in range(5)}
        row = Row("0123", *result)
        assert set(filter(row.fits, every_start)) == starts
