"""The window, on a profile that is full, locked or shared."""

from contextlib import closing

import pytest

from hitblow.play.modes.daily import daily_secret
from hitblow.profile.database import Database
from hitblow.profile.settings import load_settings
from tests.profile.profiles import DAY, fill_profile, full_disk, stored_games, write_lock

COUNTS, PRACTICE = "Your first try counts", "Practice"


@pytest.fixture
def start(launch, tmp_path):
    def on_the_day(mode=None):
        game = launch(folder=tmp_path)
        game.app.player.today = lambda: DAY
        if mode:
            game.app.start_named(mode)
            game.step()
        return game

    return on_the_day


def win(game):
    game.app.start_named("solo")
    game.step()
    game.enter(game.match._game.secrets[1])


@pytest.mark.parametrize("first_launch", [True, False])
def test_saving_resumes_after_a_launch_on_a_full_disk(start, tmp_path, first_launch):
    before = [] if first_launch else fill_profile(tmp_path)
    with full_disk():
        game = start()
        said = game.app.toast_text
        win(game)
        game.press("m")
        shown = len(game.app.player.games.past(0, 99))
    assert "cannot save" in said
    assert shown == 1 + sum(bool(saved.outcome) for saved in before)
    game.wait_for(lambda: game.app.player.database.saving)
    assert len(stored_games(tmp_path)) == len(before) + 1
    win(game)
    assert len(stored_games(tmp_path)) == len(before) + 2
    with closing(Database(tmp_path)) as database:
        assert not load_settings(database).sound


def test_a_move_made_under_a_lock_is_stored_when_the_lock_goes(start, tmp_path):
    game = start("solo")
    assert game.app.player.database.read("PRAGMA busy_timeout") == [(0,)]
    game.enter("0123")
    with write_lock(tmp_path):
        game.enter("4567")
        game.app.show_title()
        game.step()
        assert game.widget("Continue").note == "Solo · 2 guesses made"
        assert stored_games(tmp_path) == []  # no other window may go on from the first guess
    game.wait_for(lambda: stored_games(tmp_path))
    assert len(stored_games(tmp_path)[0].guesses[0]) == 2
    assert not game.app.toast_text


def test_quitting_stores_what_was_waiting_in_order(start, tmp_path):
    game = start("solo")
    with write_lock(tmp_path):
        game.enter("0123")
        game.enter("4567")
    game.close()
    (saved,) = stored_games(tmp_path)
    assert [row.code for row in saved.guesses[0]] == ["0123", "4567"]


def test_the_daily_number_in_a_second_window_is_practice_even_if_it_moves_first(start):
    one, two = start("daily"), start("daily")
    assert COUNTS in one.text
    assert PRACTICE in two.text
    two.click("Give up and show the answer", "Give up")
    one.enter(daily_secret(DAY))
    assert "Streak: 1 day" in one.text
    ((_, tally),) = one.app.player.games.tallies()
    assert (tally.wins, tally.losses) == (1, 0)


def test_leaving_the_daily_number_untouched_keeps_the_days_try(start):
    one = start("daily")
    one.app.start_named("daily")
    assert COUNTS in one.text
    two = start("daily")
    assert PRACTICE in two.text
    two.enter("0123")
    one.app.show_title()
    two.close()
    three = start()
    three.click("Continue")
    three.enter(daily_secret(DAY))
    assert "Solved!" in three.text
    assert "Streak" not in three.text
    assert COUNTS in start("daily").text
