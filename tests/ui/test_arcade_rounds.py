"""Locks, doors and hints, and what the board and the title show of them."""

from random import Random
from threading import current_thread, main_thread

import pytest
from msgspec.structs import replace

from hitblow.play.arcade.challenge import new_code, puzzles
from hitblow.play.arcade.machine import Arcade, SavedRun
from hitblow.rules.marks import Mark
from hitblow.ui.board import stage
from hitblow.ui.screens.arcade import backdrop
from tests.sweeps import sweep
from tests.ui.tours.arcade import crack, next_puzzle, played_run, wrong_answer


def faces(game, kind):
    return [piece.face[0] for name, piece in game.board.scene.pieces().items() if name[0] == kind]


def key_marks(game, digit):
    return [name[2] for name in game.board.scene.pieces() if name[:2] == ("mark", digit)]


def test_a_double_tap_spends_one_hint(start_run):
    game = start_run()
    crack(game, 8)
    game.press("h")
    game.hurry("h")
    assert game.match._run.hints == 1


def test_each_puzzle_starts_with_no_notes(start_run):
    game = start_run()
    game.press("n", "3", "n")
    assert game.match.notebook.notes.stored
    crack(game)
    assert not game.match.notebook.notes.stored
    game.press("n")
    assert "Restore" not in game.text


def test_the_keys_show_the_marks_of_the_place_that_is_typed_next(start_run):
    game = start_run()
    game.press("n", "down", "5", "escape")
    assert "mark-not-here" in key_marks(game, "5")
    game.press("1")
    assert not key_marks(game, "5")


def test_the_title_has_the_round_the_score_and_the_rows_but_not_the_clock(start_run):
    game = start_run()
    for count, name in (1, "Puzzle 2"), (2, "Puzzle 4 · door"):
        crack(game, count)
        run = game.match.view
        rows = ", ".join(f"{row.code} {row.hits}H {row.blows}B" for row in run.rows)
        for _ in range(2):
            assert game.title == f"{name} · {run.score:,} points · {rows} · Hit and Blow"
            game.pass_time(7)


@pytest.mark.parametrize("size", [(1280, 800), (480, 720)])
@pytest.mark.parametrize("views", sweep([0, 1]))
def test_a_vault_is_played_by_clicking_the_boards_own_tiles(start_run, size, views):
    game = start_run(size=size)
    game.click(*["view"] * views)
    game.settle()
    for _ in range(5):
        game.click(*(f"tile {key}" for key in (*game.match._run.puzzle.answer, "submit")))
        assert game.match.view.attempts[-1].cracked
        next_puzzle(game)
    assert game.widget("vault").text == "Jade Vault"
    assert game.board.lens.layout.skin.name == "jade"


def test_a_wrong_answer_lights_a_row_that_it_breaks_and_loses_no_row(start_run):
    game = start_run()
    given = game.match.view.rows
    for count in 1, 2:
        game.enter(wrong := wrong_answer(game))
        (lit,) = game.board.scene.lit
        assert not given[lit].fits(wrong)
        assert f"If the number were {wrong}, row {lit + 1} would" in game.text
        game.press("1")
        assert len(faces(game, "result")) == len(given) + count
        game.press("backspace")


def test_a_hint_must_be_earned_and_turns_over_one_digit(start_run):
    game = start_run()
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


def test_a_door_is_not_skipped_and_its_hint_fills_in_a_number_that_fits(start_run):
    game = start_run()
    crack(game, 3)
    game.press("k")
    assert "cannot be skipped" in game.text
    game.press("h")
    typed = game.widget("field").text
    assert len(typed) == 3
    assert all(row.fits(typed) for row in game.match.view.rows)
    game.press("return")
    assert (game.match.view.rows[-1].code, game.match.view.hints) == (typed, 0)


def test_a_door_charges_only_for_guesses_beyond_those_it_allows(start_run):
    game = start_run()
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
def test_the_next_board_and_the_door_are_never_drawn_on_the_windows_thread(start_run, monkeypatch):
    game, threads = start_run(), []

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


def test_with_reduced_motion_nothing_is_drawn_between_ticks(start_run):
    game = start_run()
    game.app.player.change(reduced_motion=True)
    crack(game, 3)
    game.settle()
    frames = game.app.frames
    for _ in range(120):
        game.step()
    assert game.app.frames - frames <= 3
