"""A run in the window, through real keys and clicks."""

import sqlite3
from contextlib import closing
from random import Random
from threading import current_thread, main_thread

import pygame
import pytest
from msgspec.structs import replace

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import new_code, puzzles
from hitblow.play.arcade.machine import Arcade, SavedRun
from hitblow.play.arcade.run import Attempt, Beat, Run
from hitblow.profile.files import FILE_NAME
from hitblow.rules.marks import Mark
from hitblow.ui.board import stage
from hitblow.ui.screens.arcade import backdrop
from tests.games import shows
from tests.ui.tour import next_puzzle, played_run, wrong_answer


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


@pytest.mark.painted
def test_a_whole_run_by_keys_ends_with_initials_and_goes_again(start):
    game = start()
    crack(game, tuning.ROUNDS)
    run = game.match._run
    assert run.finished
    assert run.time_bonus > 0
    assert game.title.startswith("All clear")
    game.wait_for(lambda: "initials" in game.text)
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
    assert game.app.player.arcade.scores(tuning.VERSION)[0].initials == "ZZ-"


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


def test_a_double_tap_spends_one_hint(start):
    game = start()
    crack(game, 8)
    game.press("h")
    game.hurry("h")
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
    assert (after.paused, after.code, after.score) == (True, before.code, before.score)
    assert (after.attempts[-1].wrong, after.bonus <= before.bonus) == (
        before.attempts[-1].wrong,
        True,
    )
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
    assert "could not be read" in game.signs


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


def test_each_puzzle_starts_with_no_notes(start):
    game = start()
    game.press("n", "3", "n")
    assert game.match.notebook.notes.stored
    crack(game)
    assert not game.match.notebook.notes.stored
    game.press("n")
    assert "Restore" not in game.text


def faces(game, kind):
    return [piece.face[0] for name, piece in game.board.scene.pieces().items() if name[0] == kind]


def test_the_title_has_the_round_the_score_and_the_rows_but_not_the_clock(start):
    game = start()
    for count, name in (1, "Puzzle 2"), (2, "Puzzle 4 · door"):
        crack(game, count)
        run = game.match.view
        rows = ", ".join(f"{row.code} {row.hits}H {row.blows}B" for row in run.rows)
        for _ in range(2):
            assert game.title == f"{name} · {run.score:,} points · {rows} · Hit and Blow"
            game.pass_time(7)


@pytest.mark.parametrize("size", [(1280, 800), (480, 720)])
@pytest.mark.parametrize("views", [0, 1])
def test_a_vault_is_played_by_clicking_the_boards_own_tiles(start, size, views):
    game = start(size=size)
    game.click(*["view"] * views)
    game.settle()
    for _ in range(5):
        game.click(*(f"tile {key}" for key in (*game.match._run.puzzle.answer, "submit")))
        assert game.match.view.attempts[-1].cracked
        next_puzzle(game)
    assert game.widget("vault").text == "Jade Vault"
    assert game.board.lens.layout.skin.name == "jade"


def test_a_wrong_answer_lights_a_row_that_it_breaks_and_loses_no_row(start):
    game = start()
    given = game.match.view.rows
    for count in 1, 2:
        game.enter(wrong := wrong_answer(game))
        (lit,) = game.board.scene.lit
        assert not given[lit].fits(wrong)
        assert f"If the number were {wrong}, row {lit + 1} would" in game.text
        game.press("1")
        assert len(faces(game, "result")) == len(given) + count
        game.press("backspace")


def test_a_hint_must_be_earned_and_turns_over_one_digit(start):
    game = start()
    game.press("h")
    assert "to earn a hint" in game.text
    crack(game, 4)
    game.press("h")
    answer = game.match._run.puzzle.answer
    ((place, face),) = [
        (place, face) for place, face in enumerate(faces(game, "secret")) if face != "secret"
    ]
    assert face == f"blue-{answer[place]}"
    assert f"place {place + 1} holds {answer[place]}." in game.text
    assert game.board.scene.lit
    game.press("escape")
    assert "holds" not in game.text
    assert set(faces(game, "secret")) == {"secret"}
    game.click("Resume")
    assert face in faces(game, "secret")


def test_a_door_is_not_skipped_and_its_hint_fills_in_a_number_that_fits(start):
    game = start()
    crack(game, 3)
    game.press("k")
    assert "cannot be skipped" in game.text
    game.press("h")
    typed = game.widget("field").text
    assert len(typed) == 3
    assert all(row.fits(typed) for row in game.match.view.rows)
    game.press("return")
    assert (game.match.view.rows[-1].code, game.match.view.hints) == (typed, 0)


def test_a_door_charges_only_for_guesses_beyond_those_it_allows(start):
    game = start()
    crack(game, 3)
    changes = game.app.screens[0]._changes
    for _ in range(game.match.view.terms.allowed):
        game.enter(wrong_answer(game))
        assert changes.seconds > 0
    game.pass_time(3)  # until the cheer for passing Easy has made way for the advice
    assert "Each guess now costs 10 seconds" in game.text
    game.enter(wrong_answer(game))
    assert changes.seconds == -10
    assert len(faces(game, "result")) == len(game.match.view.rows)


def test_passing_a_score_is_announced_once_and_brings_the_next(launch):
    game, heard = launch(), []
    game.app.sound = heard.append
    game.app.play(Arcade.fresh(game.app.player, new_code(Random(1)), rival=250))
    next_puzzle(game)
    crack(game)
    assert "passed" not in heard
    crack(game)
    assert game.widget("passed").words == "FRIEND BEATEN!"
    crack(game)
    assert heard.count("passed") == 2  # the friend, and then Easy
    assert game.widget("clock").target.level == "casual"
    assert not game.widget("passed").rect.colliderect(game.board.frame)
    game.pass_time(2)
    assert "Many numbers fit this door" in game.text


def test_a_hint_gives_its_reason_when_it_follows_from_the_notes(launch):
    game, code = launch(), new_code(Random(1))
    game.app.play(Arcade(game.app.player, SavedRun(played_run(code, 4))))
    next_puzzle(game)
    *others, last = puzzles(code)[4].answer
    marks = [Mark(digit, place, True) for place, digit in enumerate(others, 1)]
    notebook = game.match.notebook
    notebook.write(notebook.notes.with_marks([*marks, Mark(last, None, True)]))
    game.press("h")
    assert f"So {last} is fourth." in game.title


def test_the_title_says_a_hint_and_when_time_is_short(launch):
    game = launch()
    game.app.play(Arcade.fresh(game.app.player))
    next_puzzle(game)
    for _ in range(3):
        crack(game)
    game.press("h")
    assert f"{game.match.offered} fits every row so far." in game.title
    for seconds in 30, 10:
        assert f"{seconds} seconds left" not in game.title
        game.match._run = replace(game.match._run, seconds=seconds)
        game.step()
        assert game.title.startswith(f"{seconds} seconds left")


@pytest.mark.painted
def test_the_next_board_and_the_door_are_never_drawn_on_the_windows_thread(start, monkeypatch):
    game, threads = start(), []

    def watch(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *given: threads.append(current_thread()) or real(*given)
        )

    watch(stage, "draw_ground")
    watch(backdrop, "cover")
    for index in range(9):
        if index == 1:
            game.press(*wrong_answer(game))
            game.press("return")
        crack(game)
    assert len(threads) > 5
    assert main_thread() not in threads


def test_with_reduced_motion_nothing_is_drawn_between_ticks(start):
    game = start()
    game.app.player.change(reduced_motion=True)
    crack(game, 3)
    game.settle()
    frames = game.app.frames
    for _ in range(120):
        game.step()
    assert game.app.frames - frames <= 3
