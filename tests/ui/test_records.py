import pygame
import pytest
from pygame import Vector2

from tests.profile.profiles import fill_profile, played


@pytest.fixture
def records(launch, tmp_path):
    fill_profile(tmp_path)
    game = launch(size=(1024, 600), folder=tmp_path)
    game.click("Records")
    game.settle()
    return game


def test_the_arrows_reach_every_row_and_the_histogram_follows(records):
    tallies = records.app.player.games.tallies()
    assert records.widget("table").scroll.limit > 0
    for row, (_, tally) in enumerate(tallies):
        records.press("down")
        table = records.widget("table")
        assert table.chosen == row
        assert table.rows[row].figures[:2] == [str(tally.games), str(tally.wins)]
        assert table.rows[row].name in records.title
        assert records.widget("histogram").solved_in == tally.solved_in
    assert table.scroll.offset == table.scroll.limit
    records.press("home", "up")
    assert table.scroll.offset == 0
    assert records.app.focused(records.widgets).id in ("totals", "past")


def test_a_click_chooses_the_row_under_it_after_scrolling(records):
    records.press("end")
    table = records.widget("table")
    records.look()
    records.drag((Vector2(table.rect.midbottom) - (0, 60)) * records.app.canvas().scale)
    assert records.widget("table").chosen == len(table.rows) - 2


def test_a_loss_ends_the_streak_and_the_best_is_remembered(launch):
    game = launch()
    for seed, ending in enumerate(["solved", "solved", "resigned", "solved"]):
        game.app.player.games.keep(played("solo", 2, ending, seed))
    game.click("Records")
    assert "3 won, 0 drawn, 1 lost. Streak: 1 win (best 2)." in game.text


def test_two_full_pages_of_past_games_show_each_once_and_offer_no_third(launch):
    game = launch(size=(1280, 800))
    for guesses in range(2, 14):
        game.app.player.games.keep(played("solo", guesses, "resigned"))
    game.click("Records", "Past games")
    for latest in 13, 7:
        for index in range(6):
            assert f"· {latest - index} guesses" in game.widget(f"game {index}").note
        assert game.widget("older").enabled is (latest == 13)
        game.click("older")


def test_the_wheel_scrolls_the_table_down_and_back(records):
    records.post(pygame.MOUSEMOTION, pos=records.point_of("table"))
    for ticks, scrolled in (-1, True), (1, False):
        records.post(pygame.MOUSEWHEEL, x=0, y=ticks)
        records.step()
        assert (records.widget("table").scroll.offset > 0) is scrolled
