import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

from hitblow.rules import DIGITS
from hitblow.ui.board.camera import ANGLED, TOP_DOWN, Lens, Pose
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.piece import THICKNESS
from hitblow.ui.board.stage import key_at
from hitblow.ui.widgets.table import GuessTable

pytestmark = pytest.mark.painted


def faces(game, *name):
    pieces = game.board.scene.pieces()
    return [piece.face[0] for key, piece in pieces.items() if key[: len(name)] == name]


@given(
    st.floats(0, 360), st.floats(28, 90), st.floats(0.6, 2.4), st.integers(3, 5), st.integers(1, 2)
)
def test_every_input_tile_is_found_at_any_angle_and_zoom(yaw, pitch, zoom, digits, columns):
    lens = Lens(Pose(yaw, pitch, zoom), Layout(digits, columns), (900, 700), (10, 50, 880, 600))
    for key, spot in lens.layout.keys.items():
        assert key_at(lens, Vector2(lens.project(spot.x + 0.4, spot.y - 0.4, THICKNESS))) == key
    assert key_at(lens, Vector2(lens.project(0, 0))) is None


@pytest.mark.parametrize("size", [(480, 720), (2560, 1440)])
def test_every_tile_takes_its_click_after_a_resize(hotseat, size):
    hotseat.resize(size)
    for digit in DIGITS:
        hotseat.click("tile delete", f"tile {digit}")
        assert hotseat.widget("field").text == digit
    hotseat.click("tile submit")
    assert "needs 4 digits" in hotseat.text


class DoubleDensity:
    """A window with two pixels to the point, which SDL's test driver cannot make."""

    def __init__(self, window):
        self._window = window
        self.size = window.size[0] // 2, window.size[1] // 2
        self.title = ""

    def __getattr__(self, name):
        return getattr(self._window, name)


def test_a_200_percent_display_draws_at_full_density_and_clicks_land(launch):
    game = launch("solo", size=(1800, 1280))
    game.app.window = DoubleDensity(game.app.window)
    assert game.app.canvas().scale == 2
    game.click("tile 0", "tile 9", "3", "tile 5", "tile submit")
    assert game.match.view.guesses[0][0].code == "0935"


def test_a_drag_rotates_and_presses_nothing(hotseat):
    start = hotseat.point_of("tile 5")
    hotseat.drag(start, start + Vector2(60, 0), start + Vector2(10, 0))
    assert hotseat.app.camera.target.yaw != ANGLED.yaw
    assert hotseat.widget("field").text == ""


@pytest.mark.parametrize(("target", "zooms"), [("tile 5", True), ("Resign", False)])
def test_the_wheel_zooms_or_does_nothing(hotseat, target, zooms):
    point = hotseat.point_of(target)
    hotseat.post(pygame.MOUSEBUTTONDOWN, pos=point, button=4)
    hotseat.post(pygame.MOUSEBUTTONUP, pos=point, button=4)
    hotseat.post(pygame.MOUSEWHEEL, x=0, y=1)
    hotseat.step()
    assert (hotseat.app.camera.target.zoom > 1) is zooms
    assert hotseat.widget("field").text == ""


def test_a_pinch_zooms_and_presses_nothing(hotseat):
    point = hotseat.point_of("tile 5")
    hotseat.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
    hotseat.post(pygame.MULTIGESTURE, pinched=0.05)
    hotseat.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
    hotseat.step()
    assert hotseat.app.camera.target.zoom > 1
    assert hotseat.widget("field").text == ""


def test_keys_steer_the_camera_and_a_view_button_reframes(hotseat):
    camera = hotseat.app.camera
    hotseat.press("v")
    assert camera.target == TOP_DOWN
    assert camera.pose != TOP_DOWN
    hotseat.press("left", "up", mod=pygame.KMOD_SHIFT)
    hotseat.press("=")
    assert camera.target == Pose(10, 84, 1.15)
    hotseat.click("Angled")
    hotseat.settle()
    assert camera.pose == ANGLED


def test_the_board_holds_eight_rows_and_the_table_keeps_them_all(hotseat):
    for index in range(20):
        hotseat.enter((DIGITS * 2)[index // 2 :][:4])
    assert len(faces(hotseat, "result", 0)) == 8
    assert faces(hotseat, "guess", 0)[:4] == [f"ivory-{digit}" for digit in "2345"]
    hotseat.step(1)
    table = next(widget for widget in hotseat.widgets if isinstance(widget, GuessTable))
    assert [len(column.rows) for column in table.columns] == [10, 10]
    assert table.scroll.offset == table.scroll.limit > 0
    hotseat.press(*["page up"] * 4)
    assert table.scroll.offset == 0


def test_your_column_is_on_the_left_even_when_you_go_second(launch):
    game = launch("second")
    game.enter("0271")
    game.wait_for(lambda: game.match.wants_guess)
    assert [face.text for face in faces(game, "owner")] == ["Computer’s\nnumber", "Your\nnumber"]
    assert faces(game, "secret", 0) == ["secret"] * 4
    assert faces(game, "secret", 1) == [f"ivory-{digit}" for digit in "0271"]
    assert (len(faces(game, "guess", 0)), len(faces(game, "guess", 1))) == (0, 4)


def test_shared_secrets_lie_face_down_until_the_end(hotseat):
    hotseat.enter("5082")
    assert faces(hotseat, "secret") == ["secret"] * 8
    assert faces(hotseat, "solved") == ["solved"]
    hotseat.enter("0123")
    assert "".join(face[-1] for face in faces(hotseat, "secret")) == "50824271"
