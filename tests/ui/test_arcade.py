"""A run in the window, through real keys and clicks."""

import sqlite3
from contextlib import closing
from datetime import date
from random import Random
from threading import Event

import pygame
import pytest

from hitblow.language import plain
from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import new_code
from hitblow.play.arcade.machine import Arcade, SavedRun
from hitblow.play.arcade.run import Attempt, Beat, Run
from hitblow.play.coach import all_steps
from hitblow.play.notes import Notes
from hitblow.profile.arcade import Score
from hitblow.profile.database import FILE_NAME
from hitblow.ui.screens.arcade.scores import HighScores
from tests.games import shows
from tests.ui.tour import next_puzzle, wrong_answer


@pytest.fixture
def start(launch, tmp_path):
    def begin(**options):
        game = launch("arcade", folder=tmp_path, **options)
        if not game.match._run.paused:
            next_puzzle(game)
        return game

    return begin


def crack(game, count=1):
    for _ in range(count):
        game.enter(game.match._run.puzzle.answer)
        next_puzzle(game)


def run_out(game):
    game.pass_time(game.match._run.seconds + 1)
    game.wait_for(lambda: len(game.app.screens) > 1)


def rows_on_show(game):
    screen = game.app.screens[0]
    pieces = screen.scene().pieces()
    return sum(name[0] == "result" for name in pieces), screen.title


def test_a_whole_run_by_keys_ends_with_initials_and_goes_again(start):
    game = start()
    crack(game, tuning.PUZZLES)
    run = game.match._run
    assert run.finished
    assert run.time_bonus > 0
    assert game.title.startswith("All clear")
    game.wait_for(lambda: "initials" in game.text)
    game.look()
    game.press(*"msax", "return")
    assert f"{run.score:,}" in game.text
    assert game.app.player.settings.sound
    (score,) = game.app.player.arcade.scores()
    assert (score.initials, score.points, score.replayed) == ("MSA", run.score, False)
    game.choose("puzzle 19")
    shows(game, "The number is")
    game.press("escape")
    game.choose("Play again")
    assert game.title.startswith("Get ready")
    assert game.match._run.code != run.code


def test_the_title_has_the_puzzle_the_score_and_the_rows_but_not_the_clock(start):
    game = start()
    crack(game)
    rows = ", ".join(f"{row.code} {row.hits}H {row.blows}B" for row in game.match._run.rows)
    for _ in range(2):
        assert game.title == f"Puzzle 2 · {tuning.STAGES[0].points} points · {rows} · Hit and Blow"
        game.pass_time(7)


@pytest.mark.parametrize("how", ["escape", "f1", "s", "focus"])
def test_a_pause_stops_the_clock_and_covers_the_rows(start, how):
    game = start()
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


def test_typing_as_the_clock_runs_out_skips_neither_the_initials_nor_the_results(start):
    game = start()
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
    assert game.app.player.arcade.scores()[0].initials == "ZZ-"


def test_a_hint_must_be_earned_and_gives_one_step(start):
    game = start()
    game.press("h", "b")
    assert "to earn a hint" in game.text
    game.press("escape")
    assert "The clock is stopped" in game.text
    game.click("Resume")
    crack(game, tuning.CRACKS_PER_HINT)
    game.press("h", "h")
    game.wait_for(lambda: game.match.notebook.notes.stored, seconds=0)
    notes, sentence = game.match.notebook.notes, plain(game.widget("banner").text)
    game.press("escape")
    assert sentence not in game.text
    game.click("Resume")
    assert sentence in game.text
    game.step(1)
    game.press("h")
    assert (game.match._run.hints, game.match.notebook.notes) == (0, notes)
    assert "to earn a hint" in game.text


def test_a_hint_with_nothing_to_tell_is_not_spent(start):
    game = start()
    crack(game, tuning.CRACKS_PER_HINT)
    run = game.match._run
    marks = [mark for tip in all_steps(run.rows, Event()) for mark in tip.marks]
    game.match.notebook.write(Notes().with_marks(marks))
    game.press("h")
    shows(game, "already show the whole number")
    assert game.match._run.hints == 1


def test_a_late_press_of_pause_still_leads_to_the_initials(start):
    game = start()
    crack(game)
    game.pass_time(game.match._run.seconds + 1)
    game.press("escape")
    assert "initials" in game.text


def test_only_a_run_that_is_kept_is_said_to_be_saved(launch):
    game = launch("arcade")
    game.press("escape")
    assert "saved" not in game.text
    code = game.match._run.code
    game.app.play(Arcade.fresh(game.app.player, code))
    game.press("escape")
    assert "Your run is saved" in game.text
    game.press("escape")
    game.app.start_named("arcade")
    assert game.match._run.code == code


def test_a_finish_with_no_whole_second_left_has_no_time_bonus(launch):
    game = launch()
    attempts = (Attempt(cracked=True),) * tuning.PUZZLES
    run = Run(new_code(Random(1)), attempts, Beat.ANSWER, seconds=0.6)
    game.app.play(Arcade(game.app.player, SavedRun(run)))
    game.wait_for(lambda: "Time bonus" in game.text)
    assert game.figure("Time bonus") == "0"


def test_a_double_tap_spends_one_hint(start):
    game = start()
    crack(game, 2 * tuning.CRACKS_PER_HINT)
    game.press("h")
    game.wait_for(lambda: game.match.notebook.notes.stored, seconds=0)
    game.press("h")
    assert game.match._run.hints == 1


def test_a_double_click_on_skip_skips_one_puzzle(start):
    game = start()
    game.click("skip")
    game.drag(game.point_of("skip"))
    game.hurry("k")
    next_puzzle(game)
    assert game.match._run.round == 1


@pytest.mark.parametrize("crash", [False, True])
def test_a_run_survives_a_quit_or_a_crash_paused_with_no_time_won(start, monkeypatch, crash):
    game = start()
    crack(game)
    game.enter(wrong_answer(game))
    game.press("n", "3", "escape")
    game.pass_time(12.7)
    before, match = game.match._run, game.match
    if crash:
        monkeypatch.setattr(match, "close", lambda: game.app.player.arcade.release(match.id))
    game.close()
    game = start(seed=9)
    game.step(60)
    after = game.match._run
    assert (after.paused, after.code, after.attempts) == (True, before.code, before.attempts)
    assert before.seconds - 1 <= after.seconds <= before.seconds
    assert game.match.notebook.notes == match.notebook.notes


def test_two_windows_never_share_a_run(start):
    one = start()
    assert start(seed=2).match.id != one.match.id


def test_a_run_that_cannot_be_read_gives_way_to_a_new_one(start, tmp_path):
    start().close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("""UPDATE runs SET run = replace(run, '"wrong":[]', '"wrong":["11"]')""")
    game = start(seed=2)
    assert game.match._run.running
    assert "could not be read" in game.app.toast_text


def test_a_challenge_deals_a_friend_the_same_puzzles_and_is_marked(start, launch):
    game = start()
    first = game.match._run.puzzle
    crack(game)
    run_out(game)
    game.press("return")
    game.click("Challenge a friend")
    message = pygame.scrap.get_text()
    assert f"{game.match._run.score:,}" in message

    friend = launch(seed=5)
    friend.click("scores", "code")
    friend.post(pygame.TEXTINPUT, text="not a code")
    friend.press("return")
    assert "code" in friend.title.removesuffix(" · Hit and Blow").removeprefix(
        "Play a friend’s code"
    )
    friend.press("a", mod=pygame.KMOD_CTRL)
    friend.post(pygame.TEXTINPUT, text=message)
    friend.press("return")
    next_puzzle(friend)
    assert friend.match._run.puzzle == first
    crack(friend)
    run_out(friend)
    friend.press("return")
    friend.click("High scores")
    assert "1 cracked · replay" in friend.text


def test_the_same_seed_deals_the_same_run_and_the_second_is_a_replay(start):
    for replayed in False, True:
        game = start(seed=3)
        assert game.match.replayed is replayed
        game.press("escape")
        game.click("End this run", "End the run")
        game.close()


def test_a_frozen_or_sleeping_computer_pauses_the_run(start):
    game = start()
    seconds = game.match._run.seconds
    game.step(600)
    assert game.title.startswith("Paused")
    assert game.match._run.seconds == seconds


def test_skipping_until_the_clock_runs_out_types_no_initials_and_esc_keeps_them(start):
    game = start()
    crack(game)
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
    assert game.app.player.arcade.scores()[0].initials == "ADA"


def test_a_run_with_skips_is_not_all_clear(launch):
    game = launch()
    attempts = (Attempt(cracked=True),) * 14 + (Attempt(skipped=True),) * 6
    game.app.play(
        Arcade(game.app.player, SavedRun(Run(new_code(Random(1)), attempts, Beat.ANSWER)))
    )
    game.wait_for(lambda: "Time bonus" in game.text or "initials" in game.text)
    assert "clear" not in game.app.screens[0].title


def test_a_challenge_pasted_twice_is_one_run_and_the_first_of_two_is_named(launch):
    game, first, second = launch(), new_code(Random(1)), new_code(Random(2))
    runs = set()
    for text in f"code {first}12:41", f"Code {first}, or code {second}".replace("-", "\\-"):
        game.click("scores", "code")
        game.post(pygame.TEXTINPUT, text=text)
        game.press("return")
        runs.add((game.match.id, game.match._run.code))
        game.app.show_title()
    assert [code for _, code in runs] == [first]
    assert first in game.app.toast_text


def test_the_top_ten_has_the_best_first_and_a_tie_goes_to_the_earlier(start):
    game = start()
    crack(game)
    records, points = game.app.player.arcade, game.match.view.score
    for index, more in enumerate([-10, 50, 0, *range(-20, -28, -1)]):
        records.keep_score(Score(str(index), "OLD", points + more, 1, 1, "", False, date.min))
    run_out(game)
    assert "Number 3 in your top ten" in game.text
    game.app.show(HighScores(game.app))
    shown = [int(line) for line in game.text.splitlines() if line.isdigit()]
    assert shown[1::2] == [points + more for more in (50, 0, 0, -10, *range(-20, -26, -1))]


def test_each_puzzle_starts_with_no_notes(start):
    game = start()
    game.press("n", "3", "n")
    assert game.match.notebook.notes.stored
    crack(game)
    assert not game.match.notebook.notes.stored
    game.press("n")
    assert "Restore" not in game.text
