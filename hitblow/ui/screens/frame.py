"""The part of the window that holds the board, and the controls that float over it."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from hitblow.language import marked, tr
from hitblow.ui.board.camera import ANGLED, TOP_DOWN, Camera
from hitblow.ui.desktop.keys import ARROWS, Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.static import Box, Label, Picture

LOGO_SHAPE = 1640 / 290
_SMALL_LOGO = 820
_PANEL_WIDTH = 384
_HINT = marked("Drag to rotate  ·  Wheel to zoom  ·  F1 for rules and keys")
_VIEWS = ("top-down", marked("Top-down"), TOP_DOWN, 88), ("angled", marked("Angled"), ANGLED, 74)


def logo_in(canvas: Canvas, rect: FRect) -> Picture:
    """The large picture takes four times as long to load, so it is kept for dense displays."""
    return Picture(rect, sprite="logo" if canvas.pixels(rect).w > _SMALL_LOGO else "logo-small")


class Frame(NamedTuple):
    board: FRect
    fit: FRect
    """Where the board lies clear of the controls."""
    panel: FRect
    inside: FRect
    """The panel within its margins."""


def divide(canvas: Canvas, badged: bool, panel_height: float = 390) -> Frame:
    """The panel goes right of the board, or below it when the window is narrow."""
    board = canvas.rect.copy()
    if canvas.narrow:
        panel = cut_bottom(
            board, panel_height + 50 * (canvas.look.text_scale - 1) + (board.h - 720) * 0.3, 0
        )
        inside = panel.inflate(-max(28, panel.w - 600), -20)
        fit = FRect(8, 50, board.w - 16, board.h - 56)
    else:
        panel = cut_right(board, _PANEL_WIDTH, 0)
        inside = panel.inflate(-44, -36)
        fit = FRect(18, 62, board.w - 36, board.h - 98)
    if badged:
        cut_top(fit, 28, 0)
    return Frame(board, fit, panel, inside)


def panel_backing(canvas: Canvas, frame: Frame) -> list[Widget]:
    seam = frame.panel.move_to(h=1) if canvas.narrow else frame.panel.move_to(w=1)
    return [Box(frame.panel, ink=Ink.PANEL), Box(seam, ink=Ink.BUTTON)]


def toolbar(
    app: Context, canvas: Canvas, frame: Frame, house: str, hint: bool = True
) -> list[Widget]:
    area = frame.board.inflate(-20, -16) if canvas.narrow else frame.board.inflate(-40, -32)
    bar = cut_top(area, 38)
    camera, buttons = app.camera, []
    for name, text, pose, width in _VIEWS:
        tone = Tone.CHOSEN if camera.top_down == (pose is TOP_DOWN) else Tone.PLAIN
        action = partial(camera.glide, pose)
        cell = cut_right(bar, width, 5)
        buttons.append(Button(cell, name, text=tr(text), action=action, tone=tone, style=CAPTION))
    cut_right(bar, 4, 0)
    widgets: list[Widget] = [*corner_buttons(app, bar), *reversed(buttons)]
    logo = cut_left(bar, min(bar.w, 190))
    logo.inflate_ip(0, logo.w / LOGO_SHAPE - bar.h)
    widgets.append(logo_in(canvas, logo))
    if house:
        text = tr("House rules: {rules}", rules=house)
        length = min(area.w, canvas.measure(text, CAPTION) + 24)
        badge = cut_top(area, 24).move_to(w=length).move(0, -3)
        widgets += [
            Box(badge, ink=Ink.BUTTON, radius=13),
            Box(badge, ink=Ink.LINE, radius=13, stroke=1),
            Label(badge.inflate(-12, 0), text=text, style=CAPTION, ink=Ink.TEXT, align="centre"),
        ]
    if hint and not canvas.narrow and camera.target.zoom <= 1:
        widgets.append(Label(cut_bottom(area, 16), text=tr(_HINT), style=SMALL, ink=Ink.MUTED))
    return widgets


def corner_buttons(app: Context, bar: FRect) -> list[Widget]:
    """Cut from the right of `bar`."""
    buttons = (
        ("settings", tr("Settings"), "settings", app.show_settings),
        ("sound", tr("Sound"), "sound" if app.player.settings.sound else "muted", app.toggle_sound),
        ("help", tr("Help"), "help", app.show_help),
    )
    widgets: list[Widget] = [
        Button(cut_right(bar, 38, 5), name, text=text, icon=icon, action=action)
        for name, text, icon, action in buttons
    ]
    return widgets[::-1]


def steer(camera: Camera, key: Key) -> bool:
    """True if this is one of the camera's keys."""
    if key.name == "v":
        camera.glide(ANGLED if camera.top_down else TOP_DOWN)
    elif key.name in ("+", "-"):
        camera.zoom(1.15 if key.name == "+" else 1 / 1.15)
    elif key.name in ARROWS and key.shift:
        across, down = ARROWS[key.name]
        camera.turn(-10 * across, 6 * down, seconds=0.2)
    else:
        return False
    return True
