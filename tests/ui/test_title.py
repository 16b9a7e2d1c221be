from datetime import date, timedelta
from itertools import combinations

import pytest

from hitblow import __version__
from hitblow.play.modes.daily import daily_secret
from hitblow.ui.widgets.button import Button
from tests.profile.profiles import fill_profile

DAY = date(2026, 3, 1)


def rows_on_the_board(game):
    return sum(map(len, game.board.scene.view.guesses))


def focus(game):
    return game.app.focused(game.widgets).id


def test_the_board_plays_a_game_guess_by_guess_and_then_rests(launch):
    game, seen = launch(size=(480, 720)), set()
    for _ in range(20):
        game.step(0.3)
        seen.add(rows_on_the_board(game))
    assert seen == set(range(9))
    assert game.board.scene.view.outcome
    game.settle()
    frames = game.app.frames
    game.settle()
    assert game.app.frames == frames


def test_with_reduced_motion_the_game_is_already_over(launch):
    game = launch()
    game.app.player.change(reduced_motion=True)
    game.step()
    assert game.board.scene.view.outcome


def test_the_daily_card_shows_the_date_and_the_streak(launch):
    game = launch()
    for day in DAY - timedelta(1), DAY:
        game.app.player.today = lambda day=day: day
        game.click("daily")
        game.enter(daily_secret(day))
        game.click("Change mode")
    assert game.widget("daily").note == "1 Mar · Streak: 2 days"


def test_the_arcade_card_shows_the_best_score_and_a_waiting_run(launch, monkeypatch):
    game = launch()
    assert game.widget("Arcade").note == "Race the clock"
    monkeypatch.setattr(game.app.player.arcade, "best_score", lambda version: 12400)
    monkeypatch.setattr(game.app.player.arcade, "unfinished", lambda: True)
    game.app.show_title()
    assert game.widget("Arcade").note == "A run is waiting · Best 12,400"


def test_the_arrows_walk_the_menu_and_one_line_explains_the_focus(launch):
    game, path = launch(), []
    for key in "up", "up", "up", "up", "up", "up", "left", "up":
        game.press(key)
        path.append(focus(game))
    assert path == ["friend", "hotseat", "solo", "medium", "second", "calendar", "daily", "arcade"]
    assert "against the clock" in game.widget("about").text


@pytest.mark.parametrize("size", [(480, 720), (1024, 600), (1280, 800)])
def test_every_button_fits_with_continue_showing_at_the_largest_text(launch, tmp_path, size):
    fill_profile(tmp_path)
    game = launch(size=size, folder=tmp_path)
    game.app.player.change(text_size=130)
    buttons = [widget for widget in game.widgets if isinstance(widget, Button)]
    assert {"continue", "other", "arcade", "daily", "learn"} <= {button.id for button in buttons}
    assert all(game.app.canvas().rect.contains(button.rect) for button in buttons)
    assert not any(one.rect.colliderect(other.rect) for one, other in combinations(buttons, 2))


def test_about_shows_the_version_the_profile_and_each_licence(launch, tmp_path):
    game = launch(folder=tmp_path)
    game.press("s")
    game.choose("About")
    assert f"Hit and Blow {__version__}" in game.text
    assert str(tmp_path) in game.text
    game.choose("Inter")
    assert "SIL OPEN FONT LICENSE" in game.text
