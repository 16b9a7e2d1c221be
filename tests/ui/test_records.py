import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from hitblow.play.skill import own_attempt
from tests.games import shows
from tests.profile.profiles import fill_profile, played, solo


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
    assert records.app.focused(records.widgets).id in ("totals", "skill", "past")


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
    assert "over 3 numbers solved. It leaves out 1 unsolved." in game.text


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


def test_skill_charts_the_last_30_games_that_count_and_grades_no_others(launch):
    game = launch()
    player = game.app.player
    too_old, repeats = solo("0132", "0123 0132"), solo("4567", "0123 0123 4567")
    assisted = solo("1023", "0123 1023")
    assisted = replace(assisted, category=replace(assisted.category, assisted=True))
    stored = [too_old, *[repeats] * 29, assisted, played("hotseat", 4, "solved")]
    for number, saved in enumerate([*stored, solo("4567", "0123 4567")]):
        player.games.keep(replace(saved, id=str(number)))
    game.click("Records", "Skill")
    shows(game, "The average of your last 30 graded games")
    assert game.widget("grades").letters == [*"E" * 29, "A+"]
    assert "Playing the same guess again. It happened in 29 games." in game.text
    assert "leaves out 2 games" in game.text
    assert not any(player.reviews.of(own_attempt(saved)) for saved in (too_old, assisted))


def test_leaving_records_cancels_the_grading(launch, monkeypatch):
    searches = []

    def search(*_, cancel, **__):
        searches.append(cancel)
        cancel.wait(20)

    monkeypatch.setattr("hitblow.solver.grading.assess", search)
    game = launch()
    game.app.player.games.keep(solo("4567", "0123 4567"))
    game.click("Records")
    assert not searches
    game.click("Past games")
    game.wait_for(lambda: searches)
    game.press("escape")
    assert [cancel.is_set() for cancel in searches] == [True]
