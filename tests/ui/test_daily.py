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


def pass_midnight(game):
    game.app.player.today = lambda: DAY + timedelta(1)
    game.step()


def test_left_untouched_past_midnight_it_offers_todays(daily):
    pass_midnight(daily)
    assert "same number today" not in daily.text
    assert daily.title == "A new day · Hit and Blow"
    daily.press("return")
    assert (daily.match.day, daily.match.practice) == (DAY + timedelta(1), False)
    assert daily.app.player.games.first_try(DAY) is None


def test_a_number_first_touched_after_its_midnight_is_late(daily):
    pass_midnight(daily)
    daily.choose("Play it late")
    daily.enter(daily_secret(DAY))
    assert "Played late" in daily.text
    assert daily.app.player.games.daily_streaks(DAY + timedelta(1)) == (0, 0)


def test_a_number_begun_before_midnight_goes_by_its_date(daily):
    daily.press("n", "3", "escape")
    pass_midnight(daily)
    assert "This is the number of 1 Mar. You began it in time" in daily.text
    daily.click("Change mode", "Leave")
    assert daily.widget("continue").note == "Daily, 1 Mar · 0 guesses made"


def test_rubbing_out_the_only_note_keeps_the_days_try(daily):
    daily.press("n", "3")
    assert daily.match.begun
    daily.choose("Undo")
    daily.press("escape")
    assert not daily.match.notebooks[0].notes.stored
    daily.enter(daily_secret(DAY))
    assert "Streak: 1 day" in daily.text


def test_discarding_a_first_try_says_its_cost_and_the_calendar_agrees(daily):
    daily.enter("0123")
    daily.click("Change mode", "Leave", "discard")
    assert "uses up your try for 1 March" in daily.text
    daily.click("confirm")
    assert daily.widget("daily").note == "1 Mar · practice only"
    daily.click("Calendar")
    assert daily.widget("about").text == "1 March · Used up, but you can practise it"
    daily.click(str(DAY))
    daily.enter("0123")
    assert "· practice" in daily.text
    daily.click("Change mode", "Leave", "discard")
    assert "uses up" not in daily.text
