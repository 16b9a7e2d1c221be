"""A run outlasts a quit or a crash, and belongs to one window."""

import sqlite3
from contextlib import closing

import pytest

from hitblow.play.arcade.machine import Arcade
from hitblow.profile.files import FILE_NAME
from tests.ui.tours.arcade import crack, wrong_answer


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


@pytest.mark.parametrize("crash", [False, True])
def test_a_run_survives_a_quit_or_a_crash_paused_with_no_time_won(start_run, monkeypatch, crash):
    game = start_run()
    crack(game)
    game.enter(wrong_answer(game))
    game.press("n", "3", "escape")
    game.pass_time(12.7)
    before, match = game.match._run, game.match
    if crash:
        monkeypatch.setattr(match, "close", lambda: game.app.player.arcade.release(match.id))
    game.close()
    game = start_run(seed=9)
    game.step(60)
    after = game.match._run
    assert (after.paused, after.code, after.score) == (True, before.code, before.score)
    assert (after.attempts[-1].wrong, after.bonus <= before.bonus) == (
        before.attempts[-1].wrong,
        True,
    )
    assert before.seconds - 1 <= after.seconds <= before.seconds
    assert game.match.notebook.notes == match.notebook.notes


def test_two_windows_never_share_a_run(start_run):
    one = start_run()
    assert start_run(seed=2).match.id != one.match.id


def test_a_run_that_cannot_be_read_gives_way_to_a_new_one(start_run, tmp_path):
    start_run().close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute("""UPDATE runs SET run = replace(run, '"wrong":[]', '"wrong":["11"]')""")
    game = start_run(seed=2)
    assert game.match._run.running
    assert "could not be read" in game.signs


def test_the_same_seed_deals_the_same_run_and_the_second_is_a_replay(start_run):
    for replayed in False, True:
        game = start_run(seed=3)
        assert game.match.replayed is replayed
        game.press("escape")
        game.click("End this run", "End the run")
        game.close()
