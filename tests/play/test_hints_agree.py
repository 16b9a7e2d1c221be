"""All that Hint shows, in games of mixed skill, against the candidates and the house rules."""

import re
from random import Random
from time import sleep

import pytest

from hitblow.language import plain
from hitblow.play.coach import Coach, CoachedPosition, HintKind, sweep_after
from hitblow.play.notes import Notebook
from hitblow.profile.settings import Settings
from hitblow.rules import Row, Rules, history_of, score
from hitblow.solver import candidates
from hitblow.solver.reasoning.building import BuildAction
from hitblow.words.findings import page

RULES = [Rules(), Rules(leading_zero=False), Rules(digits=3, leading_zero=False), Rules()]
AMOUNTS = ["none", "one", "two", "three", "four", "five"]
PLACES = ["first", "second", "third", "fourth", "fifth"]
DIGIT_LIST = r"(\d(?:, \d)*(?: and \d)?)"
COUNT = r"(?:no|\d) (?:hit|blow)s?"


def positions(seed):
    """A game's rules, rows and candidates, turn by turn. Its skill is its chance of a fit."""
    rng = Random(seed)
    rules = Rules(digits=5) if seed % 50 == 49 else RULES[seed % len(RULES)]
    skill = rng.choice([0.3, 0.7, 1])
    secret = rules.random_number(rng)
    guess = rules.random_number(rng)
    rows = ()
    while guess != secret:
        rows += (Row(guess, *score(secret, guess, rules=rules)),)
        left = candidates(history_of(rows), rules=rules)
        yield rules, rows, left
        guess = rng.choice(left) if rng.random() < skill else rules.random_number(rng)


def hints(coach, typed=""):
    """Each hint, as Hint is pressed until it names a number."""
    for _ in range(200):
        coach.hint(typed)
        while coach.busy:
            sleep(0.001)
            coach.poll(Settings())
        yield coach.showing
        if coach.showing.built or coach.showing.kind in (HintKind.WHOLE, HintKind.SWEEP):
            return
    raise AssertionError("The hints never end.")


def check_scores(text, rows):
    for number, counts in re.findall(
        rf"[Rr]ow (\d+) has (?:only )?({COUNT}(?: and {COUNT})?)", text
    ):
        row = rows[int(number) - 1]
        for count, what in re.findall(r"(no|\d) (hit|blow)", counts):
            assert int(count.replace("no", "0")) == (row.hits if what == "hit" else row.blows)
    for number, found in re.findall(r"Row (\d+) has [^.]*, so (?:just |take )?(\w+) of its", text):
        row = rows[int(number) - 1]
        count = row.hits if "right place" in text else row.hits + row.blows
        assert found == AMOUNTS[count] or (found, count) == ("all", len(row.code))


def check_hits_given(text, rows):
    for placed in re.findall(r"So far the guess is ([\d_]+)", text):
        for row in rows:
            assert sum(map(str.__eq__, placed, row.code)) == row.hits
    if "No row has a hit" in text:
        assert not any(row.hits for row in rows)


def check_sums(text, rows, left):
    """What rows found between them, and what they left, holds for every candidate."""
    tried = {digit for n in re.findall(r"Row (\d+)", text) for digit in rows[int(n) - 1].code}
    inside = {len(tried & set(number)) for number in left}
    outside = {len(left[0]) - count for count in inside}
    for bound, total in re.findall(r"So together \D+? found (at most |)(\w+)", text):
        if bound == "at most ":
            assert max(inside) <= AMOUNTS.index(total)
        else:
            assert inside == {AMOUNTS.index(total)}
    for more in re.findall(r"so it needs (\w+) more that", text):
        assert outside == {AMOUNTS.index(more)}
    for least in re.findall(r"so it needs at least (\w+) that", text):
        assert min(outside) >= AMOUNTS.index(least)
    for named in re.findall(rf"did not try are {DIGIT_LIST}", text):
        assert set(re.findall(r"\d", named)) == set("0123456789") - tried
    for amount, named in re.findall(rf"it needs exactly (\w+) of {DIGIT_LIST}", text):
        assert {len(set(number) & set(named)) for number in left} == {AMOUNTS.index(amount)}


def check_claims(text, left):
    """Whatever is stated as a fact holds for every candidate."""
    for named, side in re.findall(rf"(?:So|We know that) {DIGIT_LIST} (?:is|are) (in|out)\b", text):
        for digit in re.findall(r"\d", named):
            assert {digit in number for number in left} == {side == "in"}
    for named in re.findall(rf"is out: {DIGIT_LIST}", text):
        assert not set(named) & set("".join(left))
    for named in re.findall(rf"We already know that (?:it is|they are) {DIGIT_LIST}", text):
        assert all(set(re.findall(r"\d", named)) <= set(number) for number in left)
    for digit, place in re.findall(rf"(?:So|[Ww]e know that) (\d) is ({'|'.join(PLACES)})\.", text):
        assert {number[PLACES.index(place)] for number in left} == {digit}
    for amount, named in re.findall(rf"exactly (\w+) of the digits {DIGIT_LIST}", text):
        assert {len(set(number) & set(named)) for number in left} == {AMOUNTS.index(amount)}
    for number in re.findall(r"[Tt]he number is (\d+)", text):
        assert left == [number]
    for number in re.findall(r"(\d+) fits every row", text):
        assert number in left


def check_ghosts(hint, rows):
    goal = hint.pages[-1].draft
    if hint.move.action in (BuildAction.TAKE_BACK, BuildAction.TAKE_BACK_TYPED):
        return
    assert {ghost.digit for ghost in hint.ghosts} == set(hint.move.chosen) <= set(goal)
    assert all(goal[ghost.place] == ghost.digit for ghost in hint.ghosts if ghost.is_placed)
    for clue in hint.move.also_met:
        row = rows[clue.row]
        assert len(set(hint.move.chosen) & set(row.code)) == sum(row.result)
    for clue, digits, held in hint.move.picks:
        if not clue:
            assert not any(set(digits) & set(row.code) for row in rows)
        elif hint.move.action is BuildAction.CHOOSE:
            assert len(digits + held) == sum(rows[clue.row].result)
        else:
            assert len(digits + held) == rows[clue.row].hits


def check_game(seed):
    notebook = Notebook()
    coach = Coach(notebook)
    rng = Random(seed)
    for rules, rows, left in positions(seed):
        coach.follow(CoachedPosition(rules, rows))
        typed = rules.random_number(rng)[: rng.choice([0, 0, 0, 1, 2])]
        shown = list(hints(coach, typed))
        for hint in shown:
            assert hint.kind not in (HintKind.FAILED, HintKind.DOUBT)
            if hint.kind in (HintKind.STEP, HintKind.BUILD):
                text = plain(page(hint.pages[0]))
                check_scores(text, rows)
                check_hits_given(text, rows)
                check_sums(text, rows, left)
                check_claims(text, left)
            if hint.move:
                check_ghosts(hint, rows)
            if hint.kind is HintKind.SWEEP:
                rules.check(sweep_after(rows[0]))
        assert sum(hint.kind is HintKind.BUILD for hint in shown) <= 4
        for digit, place, holds in notebook.notes.as_marks():
            assert {digit in (n[place - 1] if place else n) for n in left} == {holds}
        for digits, exactly in notebook.notes.open_counts():
            assert {len(set(number) & set(digits)) for number in left} == {exactly}


def test_every_hint_is_true_in_a_few_games():
    for seed in range(10):
        check_game(seed)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(10, 500, 10))
def test_every_hint_is_true_in_the_rest_of_500_games(first):
    for seed in range(first, first + 10):
        check_game(seed)


def test_a_sweep_never_begins_with_0():
    assert sweep_after(Row("1234", 0, 1)) == "5678"
    assert sweep_after(Row("0123", 0, 1)) == "4567"
