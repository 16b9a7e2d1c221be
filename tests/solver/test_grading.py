from dataclasses import replace
from statistics import median

import pytest

from hitblow.rules import STANDARD, score
from hitblow.rules.assessment import GRADES, Fault, Rating, grade
from hitblow.solver import candidates
from hitblow.solver.grading import assess
from scripts.bench.grades import graded_games


def assessed(secret, guesses, last_chance=False):
    """`last_chance` applies to the final guess."""
    rows = [(guess, score(secret, guess)) for guess in guesses.split()]
    return [
        assess(rows, index, rules=STANDARD, last_chance=last_chance and index == len(rows) - 1)
        for index in range(len(rows))
    ]


def usual_grade(level):
    games = graded_games(level, STANDARD, 7)
    return list(GRADES)[median(list(GRADES).index(game.grade.letter) for game in games)]


def test_hard_always_gets_the_top_grade_however_long_its_game():
    games = graded_games("hard", STANDARD, 20)
    assert len({game.guesses for game in games}) > 2
    assert {game.grade.letter for game in games} == {"A+"}


def test_medium_usually_gets_a_high_grade_and_easy_a_low_one():
    assert usual_grade("medium") in ("A+", "A", "B")
    assert usual_grade("easy") in ("D", "E")


def test_the_result_of_a_guess_moves_neither_its_rating_nor_the_grade():
    games = [assessed(secret, "0123 0132") for secret in candidates([("0123", (2, 2))])]
    assert len({game[1].verdict.luck for game in games}) > 1
    assert len({(game[1].rating, grade(game)) for game in games}) == 1


def test_further_sound_guesses_forced_by_bad_luck_do_not_move_the_grade():
    opening, choice = assessed("0124", "0123 0125")
    sound = replace(choice, lost=0, fault=None)
    short, long = grade([opening, choice, sound]), grade([opening, choice, *[sound] * 5])
    assert short.lost_per_guess == long.lost_per_guess > 0


def test_a_first_guess_alone_earns_no_grade():
    assert grade([]) is None
    assert grade(assessed("0123", "0123")) is None


def test_a_repeat_is_wasted_and_names_the_row_that_it_repeats():
    repeat = assessed("5082", "0123 4567 4567")[2]
    assert (repeat.rating, repeat.fault, repeat.contradicts) == (Rating.WASTED, Fault.REPEATED, 1)
    assert not repeat.to_learn


def test_only_a_guess_that_was_worth_it_is_to_learn():
    safe = assessed("0124", "0123 0125")[1]
    assert (safe.fault, safe.contradicts, safe.to_learn) == (Fault.SHOULD_HAVE_LEARNT, None, False)
    probe = assessed("0124", f"0123 {safe.best}")[1]
    assert (probe.rating, probe.contradicts, probe.to_learn) == (Rating.BEST, 0, True)
    idle = assessed("4567", "0123 3210")[1]
    assert (idle.rating, idle.fault, idle.to_learn) == (Rating.WASTED, Fault.IGNORED_A_ROW, False)


def test_on_a_last_chance_only_a_guess_that_can_win_is_sensible():
    usual = assessed("0124", "0123 0125")[1]
    assert usual.lost > 0
    sensible = assessed("0124", "0123 0125", last_chance=True)
    assert (sensible[1].rating, sensible[1].best) == (Rating.BEST, "0125")
    assert grade(sensible).letter == "A+"
    thrown = assessed("0124", f"0123 {usual.best}", last_chance=True)[1]
    assert (thrown.rating, thrown.fault) == (Rating.WASTED, Fault.THREW_LAST_CHANCE)
    assert thrown.best in candidates([("0123", (3, 0))])


def test_the_lesson_is_the_costliest_guess_of_the_fault_that_cost_most():
    game = assessed("4567", "0123 0123 3210 1032 4567")
    assert game[grade(game).lesson].fault is Fault.IGNORED_A_ROW


@pytest.mark.parametrize("secret", ["4589", "4509", "4109", "1095", "0189"])
def test_a_sweep_is_good_or_better_and_its_cost_is_not_held_against_the_grade(secret):
    opening, sweep = assessed(secret, "0123 4567")
    assert sweep.sweep
    assert sweep.rating is (Rating.GOOD if sweep.verdict.lost else Rating.BEST)
    assert sweep.cost == sweep.verdict.lost
    assert (grade([opening, sweep]).letter, grade([opening, sweep]).lesson) == ("A+", None)


def test_new_digits_are_no_sweep_after_three_were_found_or_on_a_last_chance():
    assert assessed("0129", "0123 4567")[1].slip
    assert assessed("0189", "0123 4567", last_chance=True)[1].fault is Fault.THREW_LAST_CHANCE


def test_a_guess_that_fits_every_row_is_never_below_fair():
    safe = assessed("0124", "0123 0125")[1]
    assert (safe.rating, safe.lost) == (Rating.FAIR, 0.3)
    assert safe.cost > 0.3


@pytest.mark.slow
def test_a_player_who_does_as_the_lessons_say_gets_a_b_or_better():
    letters = [game.grade.letter for game in graded_games("learner", STANDARD, 10)]
    assert sum(letter in ("A+", "A", "B") for letter in letters) >= 9
