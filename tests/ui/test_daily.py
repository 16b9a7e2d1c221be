from datetime import date, datetime, timedelta
from unittest.mock import Mock

import pytest

from hitblow.play.modes.daily import daily_par, daily_secret, minutes_to_next_number

DAY = date(2026, 3, 1)


@pytest.fixture
def daily(launch):
    game = launch()
    game.app.player.today = lambda: DAY
    game.click("daily")
    game.wait_for(lambda: game.match.par)
    return game


def test_par_is_the_same_for_everyone():
    assert [daily_par(DAY + timedelta(days)) for days in range(6)] == [5, 6, 6, 6, 5, 5]


def test_the_wait_is_rounded_up_to_a_minute():
    assert minutes_to_next_number(datetime(2026, 1, 14, 18, 47, 30)) == 5 * 60 + 13
    assert minutes_to_next_number(datetime(2026, 1, 14, 23, 59, 59)) == 1


@pytest.mark.parametrize(
    ("over", "verdict"), [(-2, "2 under par"), (0, "level with par"), (1, "1 over par")]
)
def test_the_ending_measures_the_player_against_par(daily, over, verdict):
    par = daily.match.par
    assert f"1 Mar · Par {par}" in daily.text
    for miss in range(par + over - 1):
        daily.enter("012345678901"[miss : miss + 4])
    daily.enter(daily_secret(DAY))
    assert f"{par + over} guesses, {verdict}." in daily.text
    assert daily.app.focused(daily.widgets).text == "Copy result"


def test_the_wait_for_the_next_number_is_drawn_once_a_minute(daily, monkeypatch):
    clock = Mock(now=lambda: now)
    monkeypatch.setattr("hitblow.ui.screens.game.daily.datetime", clock)
    now = datetime(2026, 3, 1, 18, 47, 10)
    daily.enter(daily_secret(DAY))
    daily.settle()
    assert "Next number in 5 h 13 min." in " ".join(daily.text.split())
    frames = daily.app.frames
    for _ in range(120):
        now += timedelta(seconds=1)
        daily.step(1)
    assert daily.app.frames == frames + 2

    daily.app.player.today = lambda: DAY + timedelta(1)
    daily.step()
    assert "A new number is ready." in daily.text
    daily.click("Today’s number")
    assert (daily.match.day, daily.match.practice) == (DAY + timedelta(1), False)
