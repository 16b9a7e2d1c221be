import os
import subprocess
import sys
from collections import Counter, defaultdict
from math import sqrt
from random import Random
from statistics import mean
from threading import Event

import pytest

from hitblow.rules import STANDARD, Rules, score
from hitblow.solver import best_guess, candidates, next_guess
from hitblow.solver.advice import appraise
from hitblow.solver.budget import Cancelled
from tests.sweeps import sweep

CLASS_TOTALS = {
    (0, 0): 1446, (0, 1): 6495, (0, 2): 5548, (0, 3): 1004, (0, 4): 23, (1, 0): 1913, (1, 1): 2992,
    (1, 2): 804, (1, 3): 22, (2, 0): 659, (2, 1): 240, (2, 2): 15, (3, 0): 73, (4, 0): 0,
}  # fmt: skip


def play(level, secret, seed, rules=STANDARD):
    history = []
    while not history or history[-1][0] != secret:
        guess = next_guess(level, history, seed=seed, rules=rules)
        history.append((guess, score(secret, guess, rules=rules)))
        assert len(history) <= 60
    return history


def sample_games(level, count, rules=STANDARD):
    rng = Random(5)
    return [play(level, rules.random_number(rng), seed, rules) for seed in range(count)]


def every_game(level, seed, rules=STANDARD):
    """The game against each secret. Games share a move for as long as their rows agree."""

    def go_on(history, secrets):
        guess = next_guess(level, history, seed=seed, rules=rules)
        parts = defaultdict(list)
        for secret in secrets:
            parts[score(secret, guess, rules=rules)].append(secret)
        for result, part in parts.items():
            rows = [*history, (guess, result)]
            yield from [rows] if part == [guess] else go_on(rows, part)

    return list(go_on([], candidates([], rules=rules)))


@pytest.mark.parametrize("seed", sweep([7, None]))
def test_hard_needs_the_least_total_in_every_class_and_never_more_than_7(seed):
    games = every_game("hard", seed)
    assert len(games) == 5040
    assert sum(map(len, games)) == 26_274
    assert max(map(len, games)) == 7
    after_opening = Counter()
    for game in games:
        after_opening[game[0][1]] += len(game) - 1
    assert after_opening == CLASS_TOTALS


def test_hard_is_optimal_with_3_digits():
    assert sum(map(len, every_game("hard", 3, Rules(digits=3)))) == 3575


@pytest.mark.parametrize("digits", sweep([3, 4]))
def test_without_a_leading_zero_hard_achieves_the_books_total_and_beats_medium(digits):
    rules = Rules(digits=digits, leading_zero=False)
    hard = every_game("hard", 11, rules)
    assert sum(map(len, hard)) == best_guess([], rules=rules).total
    assert mean(map(len, hard)) < mean(map(len, every_game("medium", 11, rules))) - 0.15


@pytest.mark.parametrize("leading_zero", sweep([False, True]))
def test_with_5_digits_hard_beats_medium_over_every_secret_of_a_position(leading_zero):
    rules = Rules(digits=5, leading_zero=leading_zero)
    start = [("12345", (1, 2)), ("21678", (1, 1))]

    def total(level, history):
        guess = next_guess(level, history, seed=1, rules=rules)
        secrets = candidates(history, rules=rules)
        results = {score(secret, guess, rules=rules) for secret in secrets if secret != guess}
        return len(secrets) + sum(total(level, [*history, (guess, result)]) for result in results)

    assert total("hard", start) < total("medium", start) - 0.1 * len(candidates(start, rules=rules))


def test_hard_opens_differently_and_no_secret_is_reliably_slow():
    games = [play("hard", "9876", seed) for seed in range(200)]
    assert len({game[0][0] for game in games}) > 180
    assert mean(map(len, games)) == pytest.approx(5.213, abs=0.2)


def test_off_the_book_hard_loses_little_against_the_best_guess():
    lost = secrets = 0
    for game in sample_games("easy", 25):
        history = game[:3]
        count = len(candidates(history))
        if len(game) > 3 and count <= 150:
            guess = next_guess("hard", history, seed=0)
            lost += appraise(history, guess).total - best_guess(history).total
            secrets += count
    assert secrets > 500
    assert 0 <= lost < 0.05 * secrets


@pytest.mark.parametrize("count", sweep([500, 3000]))
def test_medium_always_names_a_candidate_and_averages_5_46(count):
    games = sample_games("medium", count)
    assert mean(map(len, games)) == pytest.approx(5.46, abs=2.7 / sqrt(count))
    for game in games[:100]:
        for count, (guess, _) in enumerate(game[1:], 1):
            assert guess in candidates(game[:count])


@pytest.mark.parametrize("count", sweep([200, 1000]))
def test_easy_never_repeats_a_guess_and_averages_8_8(count):
    games = sample_games("easy", count)
    assert mean(map(len, games)) == pytest.approx(8.8, abs=9.5 / sqrt(count))
    assert all(len(dict(game)) == len(game) for game in games)


def test_casual_heeds_its_two_latest_rows_and_averages_6_8():
    games = sample_games("casual", 600)
    assert mean(map(len, games)) == pytest.approx(6.8, abs=0.25)
    assert all(len(dict(game)) == len(game) for game in games)
    for game in games[:50]:
        for count, (guess, _) in enumerate(game):
            assert all(score(guess, code) == result for code, result in game[:count][-2:])


@pytest.mark.parametrize(
    ("seed", "moves"),
    [
        (1, "6213 0246 0763 1208 9318 1427 4271"),
        (2, "0572 1279 7564 6302 3895 9586 0958"),
        (3, "831 958 486 510 305"),
        (4, "32945 30567 28916 86149 86142"),
    ],
)
def test_casuals_moves_for_a_seed_stay_as_they_are(seed, moves):
    guesses = moves.split()
    game = play("casual", guesses[-1], seed, Rules(digits=len(guesses[0])))
    assert [guess for guess, _ in game] == guesses


@pytest.mark.parametrize("level", ["casual", "medium", "hard"])
def test_a_last_chance_names_a_candidate(level):
    for seed, game in enumerate(sample_games(level, 40)):
        for count in range(1, len(game)):
            history = game[:count]
            assert next_guess(level, history, seed=seed, last_chance=True) in candidates(history)


@pytest.mark.parametrize("level", ["easy", "casual", "medium", "hard"])
@pytest.mark.parametrize("digits", [3, 4, 5])
def test_every_level_solves_with_legal_guesses_under_house_rules(level, digits):
    for game in sample_games(level, 2, Rules(digits=digits, leading_zero=False)):
        assert game[-1][1] == (digits, 0)
        assert all(len(guess) == digits and guess[0] != "0" for guess, _ in game)


def test_a_seed_gives_the_same_guess_in_another_process():
    history = [("0123", (0, 1)), ("4567", (1, 1))]
    asked = [(level, history[:n]) for level in ("easy", "medium", "hard") for n in range(3)]
    program = f"from hitblow.solver import *; print(*(next_guess(*a, seed=9) for a in {asked}))"
    environment = {**os.environ, "PYTHONHASHSEED": "1", "PYTHONPATH": os.pathsep.join(sys.path)}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.split() == [next_guess(*arguments, seed=9) for arguments in asked]


def test_an_unknown_level_lists_the_known_ones():
    with pytest.raises(ValueError, match="easy, casual, medium, hard"):
        next_guess("brutal", [])


def test_a_cancelled_move_gives_no_guess():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        next_guess("hard", [], cancel=cancel)
