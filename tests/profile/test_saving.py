"""The window, on a profile that is full, locked or shared."""

from contextlib import closing

import pygame
import pytest

from hitblow.play.modes.daily import daily_secret
from hitblow.profile.database import Database
from hitblow.profile.settings import load_settings
from hitblow.ui.drawing.theme import Ink
from tests.games import shows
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


def stored(game):
    game.app.player.database.wait_until_stored()


def close_the_window(game):
    """The system sends both events for one click."""
    game.post(pygame.WINDOWCLOSE)
    game.post(pygame.QUIT)
    game.step()


@pytest.mark.parametrize("first_launch", [True, False])
def test_saving_resumes_after_a_launch_on_a_full_disk(start, tmp_path, first_launch):
    before = [] if first_launch else fill_profile(tmp_path)
    with full_disk():
        game = start()
        win(game)
        game.press("m")
        game.wait_for(lambda: game.signs)
        game.pass_time(120)
        said = game.signs
        shown = len(game.app.player.games.past(0, 99))
    assert "cannot save" in said
    assert shown == 1 + sum(bool(saved.outcome) for saved in before)
    game.wait_for(lambda: not game.signs)
    assert len(stored_games(tmp_path)) == len(before) + 1
    with closing(Database(tmp_path)) as database:
        assert not load_settings(database).sound


@pytest.mark.painted
def test_the_sign_is_under_every_screen_and_clear_of_its_controls(launch, tmp_path):
    game = launch(size=(480, 720), folder=tmp_path)
    stored(game)
    with write_lock(tmp_path):
        game.press("m")
        game.wait_for(lambda: game.signs)
        for name in "arcade", "start", "settings":
            game.click(name)
            picture, canvas = game.picture(), game.app.canvas()
            for y in canvas.surface.height, 719:
                assert picture.get_at((1, y)) == pygame.Color(Ink.CORAL.value)
            controls = [widget for widget in game.widgets if widget.focusable and not widget.clip]
            assert all(canvas.rect.contains(control.rect) for control in controls)


def test_quitting_asks_first_even_if_the_failure_is_not_known_yet(start, tmp_path):
    game = start("solo")
    stored(game)
    with write_lock(tmp_path):
        game.enter("0123")
        close_the_window(game)
        shows(game, "Quit without saving?")
        close_the_window(game)
        game.press("return")
        assert game.app.running
        assert game.title.startswith("Your turn")
        close_the_window(game)
        game.choose("Quit anyway")
        assert not game.app.running


def test_the_question_says_so_when_saving_works_again(start, tmp_path):
    game = start("solo")
    stored(game)
    with write_lock(tmp_path):
        game.enter("0123")
        close_the_window(game)
        shows(game, "Quit without saving?")
    shows(game, "nothing will be lost")
    game.choose("Quit")
    game.wait_for(lambda: not game.app.running)


def test_a_notice_stays_until_the_player_has_had_time_and_moves_on(start, tmp_path):
    fill_profile(tmp_path)
    (tmp_path / "profile.sqlite3").unlink()
    game = start()
    game.click("solo")
    game.pass_time(120)
    assert "Your profile was missing" in game.signs
    game.click("settings")
    assert not game.signs


def test_a_move_made_under_a_lock_is_stored_when_the_lock_goes(start, tmp_path):
    game = start("solo")
    game.enter("0123")
    stored(game)
    with write_lock(tmp_path):
        game.enter("4567")
        game.app.show_title()
        game.step()
        assert game.widget("Continue").note == "Solo · 2 guesses made"
    game.wait_for(lambda: game.app.player.database.all_stored)
    game.step()
    assert len(stored_games(tmp_path)[0].guesses[0]) == 2


def test_quitting_stores_what_was_waiting_in_order(start, tmp_path):
    game = start("solo")
    stored(game)
    with write_lock(tmp_path):
        game.enter("0123")
        game.enter("4567")
    game.close()
    (saved,) = stored_games(tmp_path)
    assert [row.code for row in saved.guesses[0]] == ["0123", "4567"]


@pytest.mark.parametrize("first_gives_up", [True, False])
def test_a_day_whose_answer_was_shown_in_one_window_cannot_be_won(start, first_gives_up):
    one, two = start("daily"), start("daily")
    assert COUNTS in one.text
    assert PRACTICE in two.text
    peeker, other = (one, two) if first_gives_up else (two, one)
    peeker.click("Give up and show the answer", "Give up")
    shows(other, PRACTICE if first_gives_up else "this game is now practice")
    other.enter(daily_secret(DAY))
    assert "Practice does not count." in other.text
    assert other.app.player.games.daily_streaks(DAY) == (0, 0)
    assert not any(tally.wins for _, tally in other.app.player.games.tallies())


def test_leaving_the_daily_number_untouched_keeps_the_days_try(start):
    one = start("daily")
    one.app.start_named("daily")
    assert COUNTS in one.text
    two = start("daily")
    assert PRACTICE in two.text
    two.enter("0123")
    two.close()
    one.app.show_title()
    stored(one)
    one.step()
    assert COUNTS in start("daily").text
