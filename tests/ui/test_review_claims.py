"""Every figure, mark and number that Review shows is held against the candidates."""

import re
from collections import Counter
from functools import cache
from random import Random
from time import sleep
from typing import NamedTuple

import pytest

from hitblow.language import plain
from hitblow.play.analysis import Analysis
from hitblow.play.modes import mode_of
from hitblow.rules import DIGITS, Row, Rules, history_of, score
from hitblow.solver import candidates, review
from hitblow.solver.reasoning.teaching import all_told
from hitblow.ui.screens.review import conclusion, words
from hitblow.words.breach import breach
from tests.profile.profiles import solo
from tests.sweeps import sweep

GAMES_IN_A_BATCH = 10


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    """What is said must be true of whichever guess the search finds."""
    monkeypatch.setattr(review, "SECONDS", 0.002)
    review._remembered.cache_clear()
    yield
    review._remembered.cache_clear()


@cache
def fitting(rules, rows):
    return candidates(history_of(rows), rules=rules)


@cache
def most_left(rules, rows, code):
    row = Row(code, 0, 0)
    misses = Counter(row.score_of(other) for other in fitting(rules, rows) if other != code)
    return max(misses.values(), default=0)


def seeded_game(seed):
    rng = Random(seed)
    digits = 5 if seed % 50 == 7 else rng.choice([3, 4])
    rules = Rules(digits=digits, leading_zero=rng.random() < 0.5)
    numbers = fitting(rules, ())
    secret = rng.choice(numbers)
    care = rng.choice([0.3, 0.7, 1])
    rows = ()
    for _ in range(rng.randint(2, 7)):
        if len(rows) == 1 and rng.random() < 0.4:
            choices = [code for code in numbers if set(code).isdisjoint(rows[0].code)]
        elif rows and rng.random() < 0.04:
            choices = [row.code for row in rows]
        else:
            choices = fitting(rules, rows) if rng.random() < care else numbers
        code = rng.choice(choices)
        rows += (Row(code, *score(secret, code, rules=rules)),)
        if code == secret:
            break
    return solo(secret, " ".join(row.code for row in rows), rules)


class Card(NamedTuple):
    """The truth about one guess."""

    rules: Rules
    rows: tuple
    row: Row

    @property
    def left(self):
        return fitting(self.rules, self.rows)

    @property
    def after(self):
        return fitting(self.rules, (*self.rows, self.row))

    @property
    def fits(self):
        return self.row.code in self.left

    def worst(self, code):
        return most_left(self.rules, self.rows, code)


def digits_of(text):
    return set(re.findall(r"\d", text))


def in_all(left):
    return {digit for digit in DIGITS if all(digit in code for code in left)}


def in_none(left):
    return set(DIGITS) - set("".join(left))


def holds_so_many(left, digits, count):
    return all(len(digits_of(digits) & set(code)) == count for code in left)


def claims(card, best):
    """Each sentence that a card may hold, and what makes it true. Commas are left out."""
    left = card.left
    guess = card.row.code
    counts = {"none": 0, "one": 1, "two": 2, "three": 3, "four": 4}
    return {
        r"Nothing was known yet so (\d+) numbers were possible": lambda n: int(n) == len(left),
        r"Before this guess (\d+) numbers were still possible": lambda n: int(n) == len(left),
        r"Before this guess only (\d+) was still possible": lambda code: left == [code],
        r"The number had to contain (.+)": lambda digits: digits_of(digits) == in_all(left),
        r"The rows had ruled out (.+)": lambda digits: digits_of(digits) == in_none(left),
        r"No digit was known to be in or out yet": lambda: not in_all(left) | in_none(left),
        r"This guess (?:found it|fitted every earlier row and it was right)": lambda: (
            card.row.solves
        ),
        r"This guess fitted every earlier row so it could have won": lambda: card.fits,
        r"This guess did not fit row (\d+) so it could not win": lambda n: (
            not card.rows[int(n) - 1].fits(guess)
        ),
        r"But it was a good way to narrow the choice down": lambda: card.worst(guess) < len(left),
        r"This guess repeated row (\d+).*": lambda n: card.rows[int(n) - 1].code == guess,
        r"This guess was a sweep.*": lambda: set(guess).isdisjoint(card.rows[0].code),
        r"Every digit had now been tried": lambda: len(set(guess + card.rows[0].code)) == 10,
        r"Rows 1 and 2 (?:together )?found (\w+) of the number’s digits": lambda count: (
            holds_so_many(card.after, card.rows[0].code + guess, counts[count])
        ),
        r"So the untried (.+) were out": lambda digits: holds_so_many(card.after, digits, 0),
        r"So the untried (.+) were both in": lambda digits: holds_so_many(card.after, digits, 2),
        r"So exactly (\w+) of the untried (.+) \w+ in": lambda count, digits: holds_so_many(
            card.after, digits, counts[count]
        ),
        r"The result left (\d+) possible numbers?": lambda n: int(n) == len(card.after),
        r"Why it was .*best": lambda: best == guess,
        r"(?:The best guess|One of the best guesses) was (\d+)": lambda code: code == best != guess,
        r"No other number could win": lambda: left == [best],
        r"Even its worst result leaves only (\d+) possible numbers?": lambda n: (
            int(n) == card.worst(guess)
        ),
        r"(\d+) left (\d+) possible numbers which is its worst case": lambda code, most: (
            code == guess and int(most) == card.worst(guess) == len(card.after)
        ),
        r"(\d+) could have left as many as (\d+)": lambda code, most: (
            code == guess and int(most) == card.worst(guess) > len(card.after)
        ),
        r"(\d+) was lucky to leave (\d+): it could have left (\d+)": lambda code, n, most: (
            code == guess and int(n) == len(card.after) < int(most) == card.worst(guess)
        ),
        r"The worst case for (\d+) is only (\d+)": lambda code, n: (
            code == best and int(n) == card.worst(best) < card.worst(guess)
        ),
        r"On average \d+ finds the number (\S+) guesses sooner than (\d+)": lambda cost, code: (
            code == guess and float(cost) > 0
        ),
        r"On average (\d+) .*": lambda code: code == best and not card.row.solves,
        r"(?:On average|With nothing known) \D+": lambda: best == guess,
        r"But a sweep is easier to reason from": lambda: len(card.rows) == 1,
        r"It fitted every earlier row so it could have won": lambda: best in left,
        r"It cannot be the secret .*": lambda: card.fits and best not in left,
        r"It could not win either .*": lambda: not card.fits and best not in left,
        r".* but it is better at narrowing the choice down": lambda: card.worst(best) < len(left),
        r"For a chance to win at once try (\d+)": lambda code: code in left,
    }


def check_card(analysis, card):
    index = len(card.rows)
    assessment = analysis.assessments[0, index]
    possible = analysis.possible[0][index]
    best = assessment.best
    card.rules.check(best)
    assert possible.listed == (card.left if len(card.left) <= 12 else [])
    about = words.about_guess(analysis, 0, index)
    for number, row in enumerate(card.rows):
        if not row.fits(card.row.code):
            about = about.replace(breach(number, row, card.row.code), "")
    parts = [
        words.known_before(possible, index),
        about,
        *words.best_guess(analysis, 0, index),
    ]
    said = plain(". ".join(parts)).replace(",", "")
    known = claims(card, best)
    for sentence in filter(None, map(str.strip, re.split(r"\.(?!\d)", said))):
        found = [(re.fullmatch(pattern, sentence), holds) for pattern, holds in known.items()]
        verdicts = [holds(*match.groups()) for match, holds in found if match]
        assert set(verdicts) == {True}, (sentence, card)
    if card.row.solves:
        assert words.rating(analysis, (0, index)).word in ("Best", "Solved")
        assert not re.search(r"best guess(es)? was", said)
    elif not card.fits and best not in (*card.left, card.row.code):
        assert "could not win either" in said


def check_summary(analysis, cards):
    said = plain(words.advice(analysis, 0))
    lesson = re.search(r"[Gg]uess (\d+)", said)
    if not lesson:
        assert not any(assessment.slip for assessment in analysis.assessments.values())
        return
    index = int(lesson[1]) - 1
    card = cards[index]
    best = analysis.assessments[0, index].best
    assert not card.row.solves
    if broken := re.search(r"did not fit row (\d+)", said):
        assert not card.rows[int(broken[1]) - 1].fits(card.row.code)
    if repeated := re.search(r"repeated guess (\d+)", said):
        assert card.rows[int(repeated[1]) - 1].code == card.row.code
    if "against every row" in said:
        assert best in card.left
    if "That is fine" in said or "cannot be the secret" in said:
        assert best not in card.left
    if "sooner" in said:
        assert f"{best} was a better choice" in said
        assert "on average" in said.lower()


def check_conclusion(possible, rules, rows):
    left = fitting(rules, rows)
    truth = {(digit, place) for code in left for place, digit in enumerate(code, 1)}
    cells = [(digit, place) for digit in DIGITS for place in range(1, rules.digits + 1)]

    def allowed_by(marks):
        return {cell for cell in cells if conclusion.allows(marks, *cell, rules)}

    assert allowed_by(possible.marks()) == truth
    assert {mark.digit for mark in possible.marks() if mark.holds} == in_all(left)

    # The steps, and what is said to be left out of them, come to the same.
    shown = [mark for step in all_told(history_of(rows), rules=rules) for mark in step.marks]
    allowed = allowed_by(shown)
    hard = plain(" ".join(conclusion.left_out(possible, shown, rules)))
    for digits in re.findall(r"Finding and placing ([^.]+) takes", hard):
        (number,) = left
        unplaced = digits_of(digits)
        assert unplaced <= set(number)
        for place, digit in enumerate(number, 1):
            if digit in unplaced:
                allowed -= {(other, place) for other in DIGITS if other != digit}
    for digits in re.findall(r"([^.]+) cannot be in", hard):
        allowed -= {cell for cell in cells if cell[0] in digits}
    for digits in re.findall(r"([^.]+) ha\w+ to be in", hard):
        assert digits_of(digits) <= in_all(left)
    for digits, place in re.findall(r"([^.]+) cannot go in place (\d)", hard):
        allowed -= {(digit, int(place)) for digit in digits}
    for place, only in re.findall(r"Place (\d) has to be ([^.]+)", hard):
        allowed -= {(digit, int(place)) for digit in DIGITS if digit not in only}
        if len(only) == 1:
            allowed -= {cell for cell in cells if cell[0] == only and cell[1] != int(place)}
    assert allowed == truth


@pytest.mark.parametrize("batch", sweep(range(50)))
def test_all_that_review_says_is_true_of_the_candidates(player, batch):
    for seed in range(batch * GAMES_IN_A_BATCH, (batch + 1) * GAMES_IN_A_BATCH):
        game = seeded_game(seed)
        view = mode_of(game.category).match.view_of(game)
        analysis = Analysis(view, player.reviews)
        while 0 not in analysis.grades:
            assert not analysis.failure
            analysis.poll((0, 0))
            sleep(0.002)  # lets the worker run
        rows = view.guesses[0]
        cards = [Card(view.rules, rows[:index], row) for index, row in enumerate(rows)]
        for card in cards:
            check_card(analysis, card)
        check_summary(analysis, cards)
        index = Random(seed).randrange(len(rows))
        check_conclusion(analysis.possible[0][index], view.rules, rows[:index])
