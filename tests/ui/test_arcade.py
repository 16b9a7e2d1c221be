"""A run's clock, its pauses and its ending, through real keys and clicks."""

from random import Random

import pygame
import pytest

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import new_code
from hitblow.play.arcade.machine import Arcade, SavedRun
from hitblow.play.arcade.run import Attempt, Beat, Run
from tests.games import shows
from tests.ui.tours.arcade import crack, next_puzzle


def rows_on_show(game):
    screen = game.app.screens[0]
    pieces = screen.scene().pieces()
    return sum(name[0] == "result" for name in pieces), screen.title


@pytest.mark.painted
def test_a_whole_run_by_keys_ends_with_initials_and_goes_again(start_run):
    game = start_run()
    crack(game, tuning.ROUNDS)
    run = game.match._run
    assert run.finished
    assert run.time_bonus > 0
    assert game.title.startswith("All clear")
    game.pass_time_until(lambda: "initials" in game.text)
    game.look()
    game.press(*"msax", "return")
    assert f"{run.score:,}" in game.text
    assert game.app.player.settings.sound
    (score,) = game.app.player.arcade.scores(tuning.VERSION)
    assert (score.initials, score.points, score.replayed) == ("MSA", run.score, False)
    game.choose("round 18")
    shows(game, "Now every place is known")
    game.press("escape")
    game.choose("Play again")
    assert game.title.startswith("Get ready")
    assert game.match._run.code != run.code


@pytest.mark.parametrize("how", ["escape", "f1", "s", "focus"])
def test_a_pause_stops_the_clock_and_covers_the_rows(start_run, how):
    game = start_run()
    rows, _ = rows_on_show(game)
    game.press("1")
    if how == "focus":
        game.post(pygame.WINDOWFOCUSLOST)
        game.step()
    else:
        game.press(how)
    seconds = game.match._run.seconds
    game.step(500)
    assert rows_on_show(game) == (0, "Paused · Puzzle 1")
    if how in ("f1", "s"):
        game.press("escape")
    game.click("Resume")
    assert rows_on_show(game)[0] == rows > 0
    assert game.match._run.seconds == pytest.approx(seconds, abs=0.05)
    assert game.widget("field").text == "1"


def test_typing_as_the_clock_runs_out_skips_neither_the_initials_nor_the_results(start_run):
    game = start_run()
    crack(game)
    game.pass_time(game.match._run.seconds + 1)
    for _ in range(12):
        game.hurry(*"123", "return")
        game.step(0.5)
    assert "initials" in game.text
    game.click("letter Z", "letter Z", "Done")
    for _ in range(3):
        game.hurry(*"123", "return")
        game.step(0.5)
    assert "Challenge a friend" in game.text
    assert game.app.player.arcade.scores(tuning.VERSION)[0].initials == "ZZ-"


def test_a_late_press_of_pause_still_leads_to_the_initials(start_run):
    game = start_run()
    crack(game)
    game.pass_time(game.match._run.seconds + 1)
    game.press("escape")
    assert "initials" in game.text


def test_a_double_click_on_skip_skips_one_puzzle(start_run):
    game = start_run()
    game.click("skip")
    game.drag(game.point_of("skip"))
    game.hurry("k")
    next_puzzle(game)
    assert game.match._run.round == 1


def test_a_frozen_or_sleeping_computer_pauses_the_run(start_run):
    game = start_run()
    seconds = game.match._run.seconds
    game.step(600)
    assert game.title.startswith("Paused")
    assert game.match._run.seconds == seconds


def test_skipping_until_the_clock_runs_out_types_no_initials_and_esc_keeps_them(start_run):
    game = start_run()
    crack(game)
    game.pass_time(game.match._run.seconds - 30)
    while "initials" not in game.text:
        game.hurry("k")
        game.step(0.3)
    for _ in range(5):
        game.hurry("k")
        game.step(0.3)
    assert game.widget("initials").text == ""
    game.press(*"ada")
    game.hurry("escape", "escape")
    assert "Challenge a friend" in game.text
    assert game.app.player.arcade.scores(tuning.VERSION)[0].initials == "ADA"


def test_a_run_with_skips_is_not_all_clear(launch):
    game = launch()
    attempts = (Attempt(cracked=True),) * 14 + (Attempt(skipped=True),) * 6
    game.app.play(
        Arcade(game.app.player, SavedRun(Run(new_code(Random(1)), 9, attempts, Beat.ANSWER)))
    )
    game.wait_for(lambda: "Time bonus" in game.text or "initials" in game.text)
    assert "clear" not in game.app.screens[0].title
