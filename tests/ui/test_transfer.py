"""Carrying records to another computer, in the window."""

from threading import Event

import pygame
import pytest

from hitblow.play.modes.daily import daily_secret
from hitblow.profile import transfer
from tests.games import shows
from tests.profile.profiles import DAY
from tests.ui.tours.offline import saved_copy


@pytest.fixture
def copy(launch):
    """The file from a computer on which Solo and a daily number were won."""
    game = launch("solo")
    game.enter(game.match._game.secrets[1])
    game.app.player.today = lambda: DAY
    game.app.start_named("daily")
    game.enter(daily_secret(DAY))
    return saved_copy(game)


def test_saving_says_where_until_it_is_closed_and_a_double_press_makes_one_file(launch):
    game = launch()
    game.press("s")
    game.choose("Save a copy of my records")
    game.hurry("return")
    shows(game, "other computer")
    game.pass_time(120)
    (file,) = game.documents.iterdir()
    assert file.name in game.text
    assert str(game.documents) in game.text
    game.press("return")
    assert game.title.startswith("Settings")


def test_a_copy_that_cannot_be_written_says_why(launch):
    game = launch()
    game.documents.rmdir()
    game.documents.touch()
    game.click("Settings")
    game.choose("Save a copy of my records")
    shows(game, "The copy could not be saved (")


def test_a_dropped_copy_is_added_after_a_question_and_only_once(launch, copy):
    game = launch()
    game.app.player.today = lambda: DAY
    game.click("Records")
    game.drop(copy)
    shows(game, "2 games · 0 Arcade scores")
    game.press("escape")
    assert game.app.player.games.past(0, 9) == []

    game.drop(copy)
    shows(game, "Add these records to yours?")
    game.press("return", "return")
    shows(game, "2 new games")
    game.press("return")
    shows(game, "Past games")  # Records was open all along
    game.press("escape")
    assert "Streak: 1 day" in game.widget("daily").note

    game.drop(copy)
    shows(game, "Add them")
    game.press("return")
    shows(game, "You already have all of these records.")
    assert len(game.app.player.games.past(0, 9)) == 2


def test_files_dropped_together_share_a_question_and_a_game_goes_on(launch, copy, tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear friend")
    game = launch("solo")
    game.press("0", "1")
    game.drop(letter, copy, copy, tmp_path / "gone")
    shows(game, "Add them")
    assert "letter.txt\nThat file does not hold Hit and Blow records." in game.text
    assert "gone\nThat file could not be read" in game.text
    game.enter("23")  # meant for the game
    assert "Add them" in game.text
    game.press("return")
    shows(game, "2 new games")
    game.press("escape")
    assert game.widget("field").text == "01"


def test_a_drop_stops_arcades_clock(launch, copy):
    game = launch("arcade")
    game.wait_for(lambda: game.match.view.running)
    game.drop(copy)
    assert game.match.view.paused


def test_a_file_can_be_named_with_the_keyboard_alone(launch, copy):
    game = launch()
    game.press("s")
    game.choose("Add records from a file")
    pygame.scrap.put_text(f'"{copy}"')
    game.press("v", mod=pygame.KMOD_CTRL)
    game.press("return")
    shows(game, "Add them")
    game.press("return")
    shows(game, "2 new games")


def test_the_question_outlasts_the_screen_under_it(launch, copy):
    game = launch()
    game.drop(copy)
    game.app.start_named("solo")  # as a lobby gives way when the friend joins
    shows(game, "Add them")


def test_closing_and_quitting_wait_for_a_merge(launch, copy, monkeypatch):
    slow_disk = Event()

    def merge_slowly(folder, records):
        slow_disk.wait(20)
        return transfer.merge_copy(folder, records)

    monkeypatch.setattr("hitblow.ui.screens.menus.transfer.merge_copy", merge_slowly)
    game = launch()
    game.drop(copy)
    shows(game, "Add them")
    game.press("return", "escape")
    game.post(pygame.QUIT)
    game.pass_time(3)
    assert game.app.running
    slow_disk.set()
    game.wait_for(lambda: not game.app.running)
    assert "2 new games" in game.text
