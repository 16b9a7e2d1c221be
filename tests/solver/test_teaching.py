"""Counts, told steps and built guesses, against brute force."""

from collections import Counter
from itertools import combinations, permutations
from random import Random
from statistics import mean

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
        history = history_of(rows)
        marks = []
        left = candidates(history, rules=rules)
        for told in all_told(history, rules=rules):
            marks += told.marks
            if isinstance(told, Group):
                assert {len(set(number) & set(told.digits)) for number in left} == {told.exactly}
        assert all(obeys(number, mark) for number in left for mark in marks)
        typed = rules.random_number(rng)[: rng.randint(0, rules.digits)]
        moves = build(history, marks, typed, rules=rules)
        first = moves[0]
        last = moves[-1]
        assert last.draft in left
        kept = (
            typed.removesuffix(first.digits)
            if first.action is BuildAction.TAKE_BACK_TYPED
            else typed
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


def sum_of_squared_parts(guess, left):
    """The smaller this is, the fewer candidates the guess can expect to leave."""
    parts = Counter(score(secret, guess) for secret in left)
    return sum(size**2 for size in parts.values())


def test_built_guesses_tell_more_than_average_candidates():
    ratios = []
    for rows, _ in positions(Rules()):
        history = history_of(rows)
        left = candidates(history)
        if not 10 <= len(left) <= 100:
            continue
        costs = {guess: sum_of_squared_parts(guess, left) for guess in left}
        built = build(history, [], "", rules=Rules())[-1].draft
        ratios.append(costs[built] / mean(costs.values()))
    assert len(ratios) >= 5
    # The coach has a measure of its own, so it need not win by this one in every position.
    assert mean(ratios) < 0.97


def test_a_false_start_is_taken_back_only_when_it_gives_a_row_too_many_digits():
    taken_back = 0
    for rows, _ in positions(Rules(digits=3), count=100):
        for move in build(history_of(rows), [], "", rules=Rules(digits=3)):
            if move.action is BuildAction.TAKE_BACK:
                row = rows[move.clues[-1].row]
                scoring = set(row.code) & set(move.chosen)
                assert len(scoring) > row.hits + row.blows
                taken_back += 1
    assert taken_back >= 3
