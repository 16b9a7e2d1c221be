from datetime import date, timedelta

import pygame

from hitblow.play.modes.daily import daily_secret

DAY = date(2026, 3, 18)


def on(game, day):
    game.app.player.today = lambda: day
    game.step()


def solve_on_time(game, *days):
    for day in days:
        on(game, day)
        game.click("daily")
        game.enter(daily_secret(day))
        game.click("Change mode")


def test_it_shows_results_and_misses_but_no_miss_before_the_first_game(launch):
    game = launch()
    solve_on_time(game, DAY - timedelta(2))
    on(game, DAY)
    game.click("Calendar")
    notes = [game.widget(f"2026-03-{day}").note for day in (15, 16, 17, 18)]
    assert notes == ["", "✓ 1", "missed", "today"]
    assert "2026-03-19" not in [widget.id for widget in game.widgets]
    assert not game.widget("later").enabled


def test_a_late_day_is_saved_marked_and_mends_no_streak(launch, tmp_path):
    game, missed = launch(folder=tmp_path), DAY - timedelta(1)
    solve_on_time(game, DAY - timedelta(2), DAY)
    game.choose("Calendar")
    game.press("left", "return")
    assert (game.match.day, game.match.practice) == (missed, False)
    game.enter("0123")
    game.close()

    game = launch(folder=tmp_path)
    on(game, DAY)
    assert "17 Mar · late" in game.widget("continue").note
    game.click("continue")
    assert "· late" in game.text
    game.enter(daily_secret(missed))
    game.click("Copy result")
    assert "(late)" in pygame.scrap.get_text()
    assert game.app.player.games.daily_streaks(DAY) == (1, 1)
    game.click("Calendar")
    assert game.widget("about").text == "17 March · Solved in 2 guesses · late"
    game.click("2026-03-16")
    assert game.match.view.outcome
    assert "new number" not in game.text
    game.click("Today’s number")
    assert (game.match.day, game.match.practice) == (DAY, False)


def test_a_game_that_runs_past_midnight_is_not_late(launch):
    game, tomorrow = launch(), DAY + timedelta(1)
    on(game, DAY)
    game.click("daily")
    game.enter("0123")
    game.click("Change mode", "Leave")
    on(game, tomorrow)
    game.click("Calendar")
    assert game.widget(str(DAY)).note == "begun"
    game.click(str(DAY))
    game.enter(daily_secret(DAY))
    assert not game.match.late
    assert game.app.player.games.daily_streaks(tomorrow) == (1, 1)


def test_the_page_keys_turn_months_and_never_reach_the_future(launch):
    game = launch()
    on(game, date(2026, 3, 31))
    game.click("Calendar")
    game.press("pageup")
    assert "28 February" in game.title
    game.press("pageup", "pageup")
    assert "December 2025" in game.text
    game.press(*["pagedown"] * 6)
    assert "March 2026" in game.text


def test_a_day_that_was_given_up_is_crossed_and_days_stand_under_their_weekdays(launch):
    game = launch()
    on(game, DAY)
    game.click("daily")
    game.enter("0123")
    game.click("Give up and show the answer", "confirm", "Calendar")
    day = game.widget(str(DAY))
    assert day.note == "✗"
    (weekday,) = [label for label in game.widgets if getattr(label, "text", "") == "Wed"]
    assert weekday.rect.centerx == day.rect.centerx
