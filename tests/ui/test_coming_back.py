from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from hitblow import Rules
from hitblow.play.modes.daily import daily_secret
from hitblow.play.notes import Pencil
from hitblow.ui.board.camera import TOP_DOWN
from tests.desktop import RealWindow, display, until
from tests.games import both, join, play_out, shows

DAY = date(2026, 3, 1)


@pytest.fixture
def start(launch, tmp_path):
    """Launch on one profile, as often as the test likes."""
    return lambda *mode, **options: launch(*mode, folder=tmp_path, **options)


@pytest.mark.parametrize("mode", ["easy", "medium", "hard", "expert", "second"])
def test_a_continued_game_goes_on_exactly_as_it_would_have(launch, start, mode):
    games = [launch(mode), start(mode)]
    for game in games:
        game.enter("0271")
        game.wait_for(lambda game=game: game.match.wants_guess)
        game.press("n", "3", "n")
        game.enter("9876")
    games[1].close()
    games[1] = start(seed=99)
    games[1].press("return")
    assert games[1].widget("3").pencil.anywhere is Pencil.OUT
    unbroken, continued = (play_out(game, game.enter) for game in games)
    assert continued == unbroken
    games[1].click("Change mode")
    assert "Continue" not in games[1].text


def test_shared_secrets_stay_hidden_after_continue(start):
    game = start("hotseat")
    game.press("e", *"4271", "return", "e")
    game.close()
    game = start()
    game.click("Continue")
    game.press("5")
    assert game.title.startswith("Set your number, Player 2")
    assert game.match.view.secrets == (None, None)
    assert game.widget("field").text == "●"


def test_a_new_game_does_not_throw_away_the_saved_one_but_discard_does(start):
    game = start("solo")
    game.enter("0123")
    game.click("Change mode", "Leave", "Easy", "Resign", "Resign", "Change mode")
    assert game.widget("Continue").note == "Solo · 1 guess made"
    game.click("Discard", "Discard")
    assert "Continue" not in game.text


def test_an_older_saved_game_can_be_reached(start):
    game = start("solo")
    game.enter("0123")
    game.click("Change mode", "Leave", "Easy")
    game.enter("0123")
    game.click("Change mode", "Leave", "other", "Continue")
    assert game.match.view.solo


def test_two_windows_never_share_a_game_or_undo_each_others_settings(start):
    one = start("solo")
    one.enter("0123")
    one.app.player.database.wait_until_stored()
    two, three = start(), start()
    assert "Continue" not in two.text
    two.app.player.change(volume=25)
    one.press("m")
    one.close()
    two.press("f1", "escape")
    (offered,) = three.app.player.games.resumable()
    two.click("Continue")
    three.app.resume(offered)  # its title has yet to notice
    assert len(two.match.view.guesses[0]) == 1
    assert "another window" in three.app.toast_text
    two.app.player.database.wait_until_stored()
    settings = start().app.player.settings
    assert (settings.volume, settings.sound) == (25, False)


def test_the_host_continues_a_friend_game_and_its_server_comes_back(launch, start):
    host = start("friend")
    shows(host, "Waiting for your friend")
    friend = join(launch, host.widget("link").text)
    both(host, friend, "Set your number")
    host.enter("0271")
    friend.enter("5082")
    shows(host, "Your turn")
    host.press("n", "3", "n")
    connection = host.match.connection
    host.close()
    connection.thread.join(10)
    shows(friend, "Reconnecting")

    host = start()
    host.click("Continue")
    shows(host, "Your turn")
    assert host.widget("3").pencil.anywhere is Pencil.OUT
    host.enter("5082")
    shows(friend, "last chance")
    friend.enter("0123")
    shows(host, "You win!")
    host.press("r")
    shows(host, "Your grade")
    ((category, tally),) = host.app.player.games.tallies()
    assert (category.kind, tally.wins) == ("friend", 1)


def test_after_kill_9_a_real_window_continues_at_its_last_size(tmp_path):
    with display() as env:
        with RealWindow(env, "--mode=solo", f"--data-dir={tmp_path}") as game:
            game.await_title("Your turn")
            game.xdotool("windowsize", "--sync", game.id, "700", "750")
            game.keys(*"0123", "Return")
            title = game.await_title("0123")
        with RealWindow(env, f"--data-dir={tmp_path}") as game:
            until(lambda: "700x750" in game.xdotool("getwindowgeometry", game.id))
            game.keys("Return")
            game.await_title(title)


def test_records_count_assisted_games_apart_and_open_past_games(start):
    game = start("solo")
    guesses = len(play_out(game, game.enter).guesses[0])
    game.press("return", "h", "return")
    game.click("Give up and show the answer", "Give up", "Change mode", "Records")
    assert game.widget("table").rows == [
        ("Solo · assisted", "", ["1", "0", "0", "1", "0", "–"]),
        ("Solo", "", ["1", "1", "0", "0", "1", f"{guesses}.00"]),
    ]
    game.press("end")
    assert f"{guesses}.00 guesses on average, over 1 number solved." in game.text
    game.choose("Past games")
    game.choose("game 1")
    shows(game, "Your grade")
    game.press("escape")
    assert "You gave up" in game.text


def test_the_daily_number_never_changes():
    days = [date(2026, 1, 1), date(2026, 12, 25), date(2040, 2, 29)]
    assert [daily_secret(day) for day in days] == ["3608", "5086", "6738"]


def play_daily(game, day, solve=True):
    game.app.player.today = lambda: day
    game.app.start_named("daily")
    game.step()
    if solve:
        game.enter(daily_secret(day))
    else:
        game.click("Give up and show the answer", "Give up")


def test_only_the_first_try_of_a_day_counts_towards_the_streak(start):
    game = start()
    play_daily(game, DAY - timedelta(1))
    play_daily(game, DAY)
    assert "Streak: 2 days" in game.text
    play_daily(game, DAY, solve=False)
    assert game.app.player.games.daily_streaks(DAY + timedelta(1)) == (2, 2)
    assert game.app.player.games.daily_streaks(DAY + timedelta(2)) == (0, 2)
    play_daily(game, DAY + timedelta(1), solve=False)
    play_daily(game, DAY + timedelta(1))
    assert game.app.player.games.daily_streaks(DAY + timedelta(1)) == (0, 2)
    assert game.app.player.games.tallies()[0][1].games == 3


def test_the_daily_result_gives_no_digit_away(start):
    game = start()
    game.app.player.change(rules=Rules(digits=3))
    game.app.player.today = lambda: DAY
    secret = daily_secret(DAY)
    game.click("Daily number")
    game.enter(secret[1::-1] + secret[2:])
    game.click("Change mode", "Leave", "Daily number")
    game.enter(secret)
    game.click("Change mode", "Daily number ✓")
    game.wait_for(lambda: game.match.par)
    game.press("return")
    assert pygame.scrap.get_text().splitlines() == [
        f"Hit and Blow 2026-03-01: 2/30, par {game.match.par}",
        "🟨🟨🔵🔵",
        "🟨🟨🟨🟨",
    ]


def test_the_title_follows_the_date_past_midnight(start):
    game = start()
    play_daily(game, DAY)
    game.click("Change mode")
    assert "Daily number ✓" in game.text
    game.app.player.today = lambda: DAY + timedelta(1)
    game.step()
    assert "✓" not in game.text


def test_the_focus_stays_on_house_rules_when_one_is_changed(start):
    game = start()
    game.choose("House rules")
    game.press("right", "escape")
    assert game.app.focused(game.widgets).text == "House rules: on"


def test_settings_by_keyboard_are_remembered(start):
    game = start("solo")
    game.press("v", "s", "space", "down", "space", "down", "left", "down", "down", "right")
    for _ in range(5):
        game.press("down", "right")
    chosen = game.app.player.settings
    game.close()
    game = start()
    assert game.app.player.settings == chosen
    assert not chosen.music
    assert (chosen.sound, chosen.volume, chosen.text_size, chosen.warn_of_contradictions) == (
        False,
        50,
        115,
        True,
    )
    assert game.app.camera.pose == TOP_DOWN
    assert game.app.motion.reduced


def test_bulls_and_cows_reach_the_title_the_board_and_the_help(hotseat):
    hotseat.app.player.change(bulls_and_cows=True)
    hotseat.enter("5820")
    hotseat.enter("0123")
    assert "5820 1B 3C" in hotseat.title
    assert hotseat.board.scene.pieces()["result", 0, 0].face == ("bulls-1", "cows-3")
    hotseat.press("f1")
    assert "1 bull, 2 cows" in hotseat.text
    assert "blow" not in hotseat.text


@pytest.mark.parametrize("mode", ["expert", "solo", "hotseat"])
@pytest.mark.parametrize(
    "rules",
    [Rules(digits=3, equal_turns=False), Rules(digits=5, leading_zero=False, coin_toss=True)],
)
def test_a_whole_game_under_house_rules(start, mode, rules):
    game = start()
    game.app.player.change(rules=rules)
    game.app.start_named(mode)
    game.press("0")
    assert len(game.widget("field").text) == rules.leading_zero
    assert f"House rules: {rules.digits} digits" in game.text
    game.press("backspace")
    view = play_out(game, game.enter)
    assert view.rules == rules
    assert view.outcome.reason.endswith("solved")
    game.press("r")
    game.wait_for(lambda: "grade: " in game.title)


def test_a_coin_toss_lets_either_side_open(start):
    game = start()
    game.click("House rules")
    game.choose("Who starts")
    game.app.start_named("hard")
    assert game.match.view.you == 1
    game.click("Change mode", "house-rules")
    game.choose("Who starts")
    assert game.app.player.settings.rules == replace(Rules(), coin_toss=True)
    headlines = set()
    for _ in range(10):
        game.app.start_named("hotseat")
        headlines.add(game.widget("headline").text)
    assert headlines == {"Player 1: set your number", "Player 2: set your number"}


def test_a_friend_sees_the_house_rules_before_taking_the_side(launch):
    maker = launch()
    maker.app.player.change(rules=Rules(digits=3))
    maker.app.start_named("friend")
    shows(maker, "House rules: 3 digits")
    friend = join(launch, maker.widget("link").text)
    shows(friend, "This room has house rules")
    assert "3 digits" in friend.text
    maker.step()
    assert "Waiting for your friend" in maker.text
    friend.press("return")
    both(maker, friend, "Choose 3 different digits")


def test_an_assisted_game_is_still_assisted_after_continue(start):
    game = start("solo")
    game.enter("0123")
    game.press("h", "return")
    game.close()
    game = start()
    game.click("Continue")
    game.enter(game.match._game.secrets[1])
    ((category, _),) = game.app.player.games.tallies()
    assert category.assisted


def test_the_arrows_stop_at_the_ends_of_a_setting(start):
    game = start("solo")
    game.press("s", "down", "down")
    for arrow, volume in ("right", 100), ("left", 25):
        game.press(*[arrow] * 5)
        assert game.app.player.settings.volume == volume
