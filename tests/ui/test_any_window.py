"""No window shape, camera or text stops the game."""

import pygame
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from pygame import Vector2

from hitblow.ui.board.camera import Pose
from hitblow.ui.drawing import canvas

one_game_for_all = settings(
    max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
sides = st.integers(1, 400) | st.integers(320, 2600)
shares = st.floats(0, 1)


@one_game_for_all
@given(st.tuples(sides, sides), st.floats(0, 360), st.floats(28, 90), shares, shares, st.booleans())
@example((2560, 400), 16, 52, 0.001, 0.5, False)
@pytest.mark.painted
def test_the_board_stays_in_sight_in_any_window_at_any_camera(
    hotseat, size, yaw, pitch, across, down, at_rest
):
    game = hotseat
    game.app.window.minimum_size = 1, 1  # a tiling window manager pays it no heed
    game.resize(size)
    game.app.camera.glide(Pose(yaw, pitch), 0)
    area = game.app.canvas().pixels(game.board.rect)
    game.post(pygame.MOUSEMOTION, pos=(area.w * across, area.h * down))
    for _ in range(4):
        game.post(pygame.MOUSEWHEEL, x=0, y=3)
    game.step()
    game.step(5 if at_rest else 0.17)
    lens = game.board.lens
    reach = Vector2(lens.layout.width, lens.layout.depth) / 2
    grid = [(reach.x * x / 4, reach.y * y / 4) for x in range(-4, 5) for y in range(-4, 5)]
    assert min(size) < 100 or any(area.collidepoint(lens.project(*spot)) for spot in grid)


awkward = st.sampled_from("❤\ufe0f\u200d\u0301\u202e\0\n\t👩é :/.r[]%")
texts = st.text(awkward | st.characters(), max_size=12)
edits = st.lists(st.sampled_from(["home", "end", "delete", "backspace", "left"]), max_size=5)


@pytest.fixture
def narrow_game(launch, monkeypatch):
    monkeypatch.setattr("hitblow.ui.app.App.join", lambda *_: None)  # so that no host is called
    return launch(size=(480, 720))


@settings(one_game_for_all, max_examples=100)
@given(st.booleans(), texts, edits)
@example(False, "❤\ufe0f", ["home", "delete"])
def test_any_text_is_safe_in_any_box(narrow_game, server_box, text, keys):
    game = narrow_game
    game.app.player.change(server="")
    game.app.show_title()
    game.app.drafts.clear()
    game.click("Join a friend", *["Server…"] * server_box)
    game.post(pygame.TEXTINPUT, text=text)
    for key in "end", *keys:
        game.press(key)
    assert len(game.widget("text").text) <= len(text)
    game.press("return")
    assert game.title.endswith("Hit and Blow")


@pytest.mark.painted
def test_deleting_a_long_paste_keeps_a_bounded_amount_of_pictures(launch):
    game = launch(size=(1920, 1080))
    game.click("Join a friend")
    game.post(pygame.TEXTINPUT, text="".join(f"W{n}" for n in range(2000)))
    for _ in range(60):
        game.press("backspace")
    assert len(game.widget("text").text) == 940
    kept = sum(4 * image.width * image.height for image in canvas._lettering.cache.values())
    assert kept < 13_000_000
