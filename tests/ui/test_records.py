import pytest
from pygame import Vector2

from tests.profile.profiles import fill_profile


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
