"""The part of the window that holds the board, and the controls that float over it."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from hitblow.language import labels, marked, tr
from hitblow.profile.settings import Settings
from hitblow.ui.board.camera import ANGLED, TOP_DOWN, Camera, Pose
from hitblow.ui.desktop.keys import ARROWS, Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.static import Box, Label, Picture

LOGO_SHAPE = 1640 / 290
_SMALL_LOGO_PIXELS = 820
_PANEL_WIDTH = 384
_BUTTON_SIZE = 38
_BUTTON_GAP = 5
_LOGO_WIDTH = 190
_BADGE_HEIGHT = 24
_BADGE_ROOM = 28

# Below the board, the panel grows with the text and takes a share of a taller window.
_PANEL_GROWTH_WITH_TEXT = 50
_USUAL_HEIGHT = 720
_PANEL_SHARE_OF_EXTRA_HEIGHT = 0.3
_WIDEST_PANEL_CONTENTS = 600

_ZOOM_PER_KEY = 1.15
_YAW_PER_KEY = 10
_PITCH_PER_KEY = 6


class _Sizes(NamedTuple):
    """Margins, for one shape of window."""

    panel_side: int
    panel_top: int
    board_side: int
    board_top: int
    board_bottom: int
    toolbar_side: int
    toolbar_top: int


_WIDE = _Sizes(
    panel_side=22,
    panel_top=18,
    board_side=18,
    board_top=62,
    board_bottom=36,
    toolbar_side=20,
    toolbar_top=16,
)
_NARROW = _Sizes(
    panel_side=14,
    panel_top=10,
    board_side=8,
    board_top=50,
    board_bottom=6,
    toolbar_side=10,
    toolbar_top=8,
)


class _CameraButton(NamedTuple):
    id: str
    text: str
    pose: Pose
    width: int


_CAMERA_BUTTONS = (
    _CameraButton("top-down", marked("Top-down"), TOP_DOWN, width=88),
    _CameraButton("angled", marked("Angled"), ANGLED, width=74),
)


def logo_in(canvas: Canvas, rect: FRect) -> Picture:
    """The large picture takes four times as long to load, so it is kept for dense displays."""
    needs_large = canvas.pixels(rect).w > _SMALL_LOGO_PIXELS
    return Picture(rect, sprite="logo" if needs_large else "logo-small")


class Frame(NamedTuple):
    """The window, divided between the board and the panel."""

    board: FRect
    fit: FRect
    """Where the board lies clear of the controls."""
    panel: FRect
    inside: FRect
    """The panel within its margins."""


def divide(canvas: Canvas, badged: bool, panel_height: float = 390) -> Frame:
    """The panel goes right of the board, or below it when the window is narrow."""
    sizes = _NARROW if canvas.narrow else _WIDE
    board = canvas.rect.copy()
    if canvas.narrow:
        panel_height += _PANEL_GROWTH_WITH_TEXT * (canvas.look.text_scale - 1)
        panel_height += (board.h - _USUAL_HEIGHT) * _PANEL_SHARE_OF_EXTRA_HEIGHT
        panel = cut_bottom(board, panel_height, gap=0)
    else:
        panel = cut_right(board, _PANEL_WIDTH, gap=0)
    side_margins = max(2 * sizes.panel_side, panel.w - _WIDEST_PANEL_CONTENTS)
    inside = panel.inflate(-side_margins, -2 * sizes.panel_top)
    fit = FRect(
        sizes.board_side,
        sizes.board_top,
        board.w - 2 * sizes.board_side,
        board.h - sizes.board_top - sizes.board_bottom,
    )
    if badged:
        cut_top(fit, _BADGE_ROOM, gap=0)
    return Frame(board, fit, panel, inside)


def panel_backing(canvas: Canvas, frame: Frame) -> list[Widget]:
    seam = frame.panel.move_to(h=1) if canvas.narrow else frame.panel.move_to(w=1)
    return [Box(frame.panel, ink=Ink.PANEL), Box(seam, ink=Ink.BUTTON)]


def toolbar(
    app: Context, canvas: Canvas, frame: Frame, house: str, hint: bool = True
) -> list[Widget]:
    """The logo and the buttons over the board. `house` names any house rules, for a badge."""
    sizes = _NARROW if canvas.narrow else _WIDE
    area = frame.board.inflate(-2 * sizes.toolbar_side, -2 * sizes.toolbar_top)
    bar = cut_top(area, _BUTTON_SIZE)
    camera_buttons = _camera_buttons(app.camera, bar)
    cut_right(bar, 4, gap=0)  # sets the two groups of buttons apart
    widgets = corner_buttons(app, bar) + camera_buttons
    logo = cut_left(bar, min(bar.w, _LOGO_WIDTH))
    logo.inflate_ip(0, logo.w / LOGO_SHAPE - bar.h)
    widgets.append(logo_in(canvas, logo))
    if house:
        widgets += _house_rules_badge(canvas, cut_top(area, _BADGE_HEIGHT), house)
    zoomed_in = app.camera.target.zoom > 1
    if hint and not canvas.narrow and not zoomed_in:
        advice = _advice(app.player.settings)
        widgets.append(Label(cut_bottom(area, 16), text=advice, style=SMALL, ink=Ink.MUTED))
    return widgets


def _advice(settings: Settings) -> str:
    """The line under the board. Advice on the camera goes once it has been followed."""
    parts = []
    if not settings.knows_of_turning:
        parts.append(tr("Drag to rotate"))
    if not settings.knows_of_zooming:
        parts.append(tr("Wheel to zoom"))
    return labels(*parts, tr("F1 for rules and keys"))


def _camera_buttons(camera: Camera, bar: FRect) -> list[Widget]:
    """Cut from the right of `bar`, and listed from left to right."""
    chosen = TOP_DOWN if camera.top_down else ANGLED
    buttons: list[Widget] = []
    for name, text, pose, width in _CAMERA_BUTTONS:
        cell = cut_right(bar, width, _BUTTON_GAP)
        tone = Tone.CHOSEN if pose is chosen else Tone.PLAIN
        action = partial(camera.glide, pose)
        buttons.append(Button(cell, name, text=tr(text), action=action, tone=tone, style=CAPTION))
    return buttons[::-1]


def _house_rules_badge(canvas: Canvas, line: FRect, house: str) -> list[Widget]:
    text = tr("House rules: {rules}", rules=house)
    width = min(line.w, canvas.measure(text, CAPTION) + 24)
    badge = line.move_to(w=width).move(0, -3)
    return [
        Box(badge, ink=Ink.BUTTON, radius=13),
        Box(badge, ink=Ink.LINE, radius=13, stroke=1),
        Label(badge.inflate(-12, 0), text=text, style=CAPTION, ink=Ink.TEXT, align="centre"),
    ]


def corner_buttons(app: Context, bar: FRect) -> list[Widget]:
    """Help, Sound and Settings, cut from the right of `bar`."""
    settings = cut_right(bar, _BUTTON_SIZE, _BUTTON_GAP)
    sound = cut_right(bar, _BUTTON_SIZE, _BUTTON_GAP)
    help_ = cut_right(bar, _BUTTON_SIZE, _BUTTON_GAP)
    speaker = "sound" if app.player.settings.sound else "muted"
    return [
        Button(help_, "help", text=tr("Help"), icon="help", action=app.show_help),
        Button(sound, "sound", text=tr("Sound"), icon=speaker, action=app.toggle_sound),
        Button(
            settings, "settings", text=tr("Settings"), icon="settings", action=app.show_settings
        ),
    ]


def steer(camera: Camera, key: Key) -> bool:
    """Moves the camera, and returns True, if this is one of its keys."""
    if key.name == "v":
        camera.glide(ANGLED if camera.top_down else TOP_DOWN)
    elif key.name == "+":
        camera.zoom(_ZOOM_PER_KEY)
    elif key.name == "-":
        camera.zoom(1 / _ZOOM_PER_KEY)
    elif key.name in ARROWS and key.shift:
        across, down = ARROWS[key.name]
        camera.turn(-_YAW_PER_KEY * across, _PITCH_PER_KEY * down, seconds=0.2)
    else:
        return False
    return True
