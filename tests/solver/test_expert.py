from collections import Counter
from random import Random
from threading import Event

import numpy as np
import pytest

from hitblow.rules import STANDARD, Game, Rules, score
from hitblow.solver import best_guess, book, candidates, next_guess
from hitblow.solver.advice import appraise
from hitblow.solver.budget import Budget, Cancelled
from hitblow.solver.expert.forecast import forecast
from hitblow.solver.expert.openings import file_name, plans_for
from hitblow.solver.expert.race import SECRET, SOLVED, STEPS
from hitblow.solver.levels import expert_has_edge
from hitblow.solver.position import read_position
from hitblow.solver.space import space_for
from scripts.bench.expert import Race, rival_at
from tests.sweeps import sweep

THREE_HITS = [("0123", (3, 0))]


def rows(secret, guesses, rules=STANDARD):
    return [(guess, score(secret, guess, rules=rules)) for guess in guesses]


def duel(levels, secrets, rules, seed):
    """A real Game, in which each level is given only what its seat may see."""
    game = Game(rules).set_secret(0, secrets[0]).set_secret(1, secrets[1])
    while (seat := game.turn) is not None:
        seen = [[(row.code, (row.hits, row.blows)) for row in side] for side in game.guesses]
        guess = next_guess(
            levels[seat],
            seen[seat],
            seed=seed + seat,
            rules=rules,
            last_chance=any(row.solves for row in game.guesses[1 - seat]),
            opponent=seen[1 - seat],
            second=seat == 1,
        )
        game = game.guess(seat, guess)
    return game


@pytest.mark.slow
def test_with_3_digits_expert_outscores_hard_in_each_seat_over_all_secrets():
    rules = Rules(digits=3)
    rival = rival_at(read_position([], rules), "hard", 2, rules)
    hard, expert = (
        [Race(level, 1, rules, second=seat).score(rival) for seat in (False, True)]
        for level in ("hard", "expert")
    )
    assert sum(hard) == 1
    assert all(ours > theirs + 0.004 for ours, theirs in zip(expert, hard, strict=True))


@pytest.mark.parametrize("equal_turns", sweep([True, False]))
@pytest.mark.parametrize("second", [False, True])
def test_the_calculated_score_is_that_of_real_games(second, equal_turns):
    """From each side's position after two rounds, every pair of secrets is played out."""
    rules = Rules(digits=3, equal_turns=equal_turns)
    ours = read_position([("012", (1, 1)), ("345", (0, 1))], rules)
    theirs = read_position([("012", (0, 2)), ("134", (0, 2))], rules)
    if second:
        theirs = read_position([*theirs.rows, ("987", (0, 0))], rules)
    own_seat, points = int(second), 0
    for their_secret in ours.space.codes(ours.candidates):
        for our_secret in ours.space.codes(theirs.candidates):
            game = Game(rules).set_secret(own_seat, our_secret)
            game = game.set_secret(1 - own_seat, their_secret)
            while (seat := game.turn) is not None:
                seen = [
                    [(row.code, (row.hits, row.blows)) for row in side] for side in game.guesses
                ]
                level, start = ("expert", ours) if seat == own_seat else ("hard", theirs)
                if len(seen[seat]) < len(start.rows):
                    guess = start.rows[len(seen[seat])][0]
                else:
                    last_chance = any(row.solves for row in game.guesses[1 - seat])
                    known = {"opponent": seen[1 - seat], "second": seat == 1, "seed": 1}
                    guess = next_guess(
                        level, seen[seat], rules=rules, last_chance=last_chance, **known
                    )
                game = game.guess(seat, guess)
            points += {own_seat: 2, None: 1}.get(game.outcome.winner, 0)
    race = Race("expert", 1, rules, second=second)
    assert race.points(ours, [rival_at(theirs, "hard", 1, rules)]) == points > 0


@pytest.mark.parametrize("leading_zero", [True, False])
@pytest.mark.parametrize("digits", [3, 4])
def test_every_plan_in_the_book_accounts_for_every_candidate(digits, leading_zero):
    rules = Rules(digits=digits, leading_zero=leading_zero)
    for key, plans in book.load(file_name(space_for(rules))).items():
        results = [(int(hits), int(blows)) for hits, blows in key.split()]
        for line, guess, profile in plans:
            codes = [line[i : i + digits] for i in range(0, len(line), digits)]
            left = candidates(zip(codes, results, strict=True), rules=rules)
            assert sum(profile[SOLVED]) == SECRET * len(left)
            assert profile[SOLVED][0] == SECRET * (guess in left)


def test_the_look_ahead_finds_the_least_total_of_small_positions():
    rng, checked = Random(3), 0
    while checked < 25:
        history = rows(STANDARD.random_number(rng), [STANDARD.random_number(rng) for _ in "1234"])
        position = read_position(history, STANDARD)
        if 3 <= len(position.candidates) <= 20:
            checked += 1
            totals = plans_for(position, [0] * 14, Budget()).profiles[:, SOLVED] @ range(
                1, STEPS + 1
            )
            assert totals.min() / SECRET == pytest.approx(best_guess(history).total, abs=0.5)


def test_expert_gambles_when_the_opponent_is_about_to_solve_and_not_otherwise():
    knows = rows("5678", ["5687", "6587"])
    assert len(candidates(knows)) == 1
    in_the_dark = rows("5678", ["0129", "0129", "0129"])
    left = candidates(THREE_HITS)
    assert next_guess("expert", THREE_HITS, seed=1, opponent=knows) in left
    patient = next_guess("expert", THREE_HITS, seed=1, opponent=in_the_dark)
    assert patient not in left
    assert appraise(THREE_HITS, patient).total <= best_guess(THREE_HITS).total + 1


def test_a_last_chance_names_a_candidate():
    left = candidates(THREE_HITS)
    assert next_guess("expert", THREE_HITS, seed=1, last_chance=True) in left
    solved = rows("5678", ["0123", "5678"])
    assert next_guess("expert", THREE_HITS, seed=1, opponent=solved, second=True) in left


def test_the_forecast_for_hard_is_what_hard_then_does():
    start = [(next_guess("hard", [], seed=4), (1, 2))]
    lengths = Counter()
    for secret in candidates(start):
        history = list(start)
        while history[-1][0] != secret:
            history += rows(secret, [next_guess("hard", history, seed=4)])
        lengths[len(history) - 2] += 1
    expected = [lengths[step] / lengths.total() for step in range(STEPS)]
    assert forecast(read_position(start, STANDARD))[SOLVED] == pytest.approx(expected)


def test_an_opponent_who_wastes_turns_is_expected_to_finish_later():
    careful = rows("5678", ["0123", "4567"])
    outlooks = [forecast(read_position(seen, STANDARD))[SOLVED] for seen in (careful, careful * 3)]
    assert [outlook.sum() for outlook in outlooks] == pytest.approx([1, 1])
    assert np.dot(outlooks[1] - outlooks[0], range(STEPS)) > 1


@pytest.mark.parametrize("leading_zero", [True, False])
@pytest.mark.parametrize("digits", [3, 4, 5])
def test_expert_finishes_promptly_against_a_weak_player_under_any_rules(digits, leading_zero):
    rules, rng = Rules(digits=digits, leading_zero=leading_zero), Random(1)
    for seed in range(4):
        levels = ("expert", "easy") if seed % 2 else ("easy", "expert")
        game = duel(levels, [rules.random_number(rng) for _ in "12"], rules, seed)
        assert len(game.guesses[levels.index("expert")]) <= 8


def test_the_seed_fixes_the_move_and_varies_the_opening():
    assert len({next_guess("expert", [], seed=seed, opponent=[]) for seed in range(50)}) > 45
    history = [("9271", (0, 2))]
    seconds = [next_guess("expert", history, seed=seed) for seed in range(10)]
    assert seconds == [next_guess("expert", history, seed=seed) for seed in range(10)]
    assert len(set(seconds)) > 5


def test_with_5_digits_expert_is_hard_and_says_so():
    rules, history = Rules(digits=5), [("01234", (2, 2))]
    assert expert_has_edge(STANDARD)
    assert not expert_has_edge(rules)
    assert (
        len({next_guess(level, history, seed=1, rules=rules) for level in ("hard", "expert")}) == 1
    )


def test_a_fault_in_the_opponents_rows_is_named_as_theirs():
    with pytest.raises(ValueError, match="opponent's rows: Row 1"):
        next_guess("expert", [], opponent=[("0123", (3, 1))])


def test_a_cancelled_move_gives_no_guess():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        next_guess("expert", [("0123", (0, 1)), ("4567", (0, 3))], cancel=cancel)
