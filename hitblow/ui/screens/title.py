"""The title screen: a game laid out on the board, and the ways to play."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from hitblow.play.modes import LEVELS
from hitblow.rules import Game
from hitblow.ui.board.camera import Camera, Pose
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.canvas import Canvas
from hitblow.ui.keys import Key
from hitblow.ui.screens.base import Screen
from hitblow.ui.screens.frame import LOGO_SHAPE, corner_buttons, steer
from hitblow.ui.theme import BODY, CAPTION, SMALL, STRONG, Ink
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split, square
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.static import Box, Label, Picture, Veil

if TYPE_CHECKING:
    from hitblow.ui.app import App

_MENU_WIDTH = 420
_TAGLINE = "Crack their secret number before they crack yours."


def _showpiece() -> Scene:
    game = Game().set_secret(0, "4271").set_secret(1, "5082")
    for mine, theirs in ("0123", "3860"), ("4567", "9214"), ("1508", "7409"), ("2805", "4172"):
        game = game.guess(0, mine).guess(1, theirs)
    return Scene(game.guess(0, "5082").view(0), ("You", "Computer"), stagger=0.13)


class TitleScreen(Screen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._stage = Stage(app.motion, Camera(app.motion, Pose(yaw=-14, pitch=55)))
        self._scene = _showpiece()
        self._shown_at: float | None = None

    @property
    def home(self) -> str:
        return "Medium"

    def key(self, key: Key) -> bool:
        return steer(self._stage.camera, key)

    def build(self, canvas: Canvas) -> list[Widget]:
        area = canvas.rect.inflate(-28, -24) if canvas.narrow else canvas.rect.inflate(-56, -40)
        flow = Flow(canvas, min(area.w, 520) if canvas.narrow else _MENU_WIDTH)
        bar = area.move_to(h=38)
        corner = corner_buttons(self.app, bar)
        if canvas.narrow:
            logo = cut_top(area, 50, 0).move_to(w=50 * LOGO_SHAPE)
            header: list[Widget] = [Picture(logo, sprite="logo")]
            self._menu(flow, compact=True)
            menu = cut_bottom(area, flow.height).inflate(flow.width - area.w, 0)
        else:
            header = []
            flow.add(Picture(flow.row(flow.width / LOGO_SHAPE), sprite="logo"))
            flow.add(
                Label(flow.row(24, 2), text=_TAGLINE, style=BODY, ink=Ink.MUTED, align="centre")
            )
            flow.row(0, 0 if area.h < 680 else 14)
            self._menu(flow, compact=area.h < 680)
            cut_left(area, max(0, area.w - 1100) / 8, 0)
            menu = cut_left(area, flow.width, 28).inflate(0, flow.height - area.h)
        for widget in flow.widgets:
            widget.rect = widget.rect.move(menu.topleft)
        return [*self._background(canvas, area), *header, *flow.widgets, *corner]

    def _background(self, canvas: Canvas, frame: FRect) -> list[Widget]:
        if not self.app.frames:  # at launch the menu shows at once, and the board's art follows
            canvas.motion.busy = True
            return [Box(canvas.rect, ink=Ink.NIGHT)]
        if self._shown_at is None:
            self._shown_at = canvas.motion.now
        board = Board(canvas.rect, canvas=canvas, stage=self._stage, scene=self._scene, frame=frame)
        dark = 1 - canvas.motion.progress(self._shown_at, 0.35)
        return [board, Veil(canvas.rect, strength=dark)]

    def _starter(self, name: str) -> Callable[[], None]:
        return partial(self.app.start_named, name)

    def _menu(self, flow: Flow, compact: bool) -> None:
        self._computer_card(flow, compact)
        for text, note, icon, action in (
            (
                "Solo (guess the computer's number)",
                "No opponent. How few guesses do you need?",
                "person",
                self._starter("solo"),
            ),
            (
                "2 players on this device",
                "Share the keyboard, and take turns.",
                "people",
                self._starter("hotseat"),
            ),
        ):
            row = flow.row(56 if compact else 66)
            flow.add(Button(row, text=text, note=note, icon=icon, action=action, tone=Tone.QUIET))
        row = flow.row(56 if compact else 66)
        join = cut_right(row, 112)
        flow.add(
            Button(
                row,
                text="Play a friend (send a link)",
                note="They need only a browser.",
                icon="link",
                action=self._starter("friend"),
                tone=Tone.QUIET,
            ),
            Button(
                join,
                text="Join a friend",
                action=self.app.ask_for_link,
                tone=Tone.QUIET,
                style=CAPTION,
            ),
        )

    def _computer_card(self, flow: Flow, compact: bool) -> None:
        card = flow.row(148 if compact else 168)
        flow.add(Box(card, ink=Ink.CARD, radius=12))
        inside = card.inflate(-24, -16 if compact else -24)
        header = cut_top(inside, 42, 6 if compact else 10)
        icon = square(cut_left(header, 32, 10).center, 26)
        flow.add(
            Picture(icon, sprite="icon-computer", tint=Ink.GOLD),
            Label(header.move(0, -10), text="Play vs computer", style=STRONG),
            Label(header.move(0, 11), text=self._level_note(), style=SMALL, ink=Ink.MUTED),
        )
        cells = split(cut_top(inside, 44 if compact else 48), *[1] * len(LEVELS))
        for level, cell in zip(LEVELS, cells, strict=True):
            flow.add(Button(cell, text=level.title(), action=self._starter(level), tone=Tone.GO))
        second: FRect = inside
        flow.add(Button(second, text=_SECOND, action=self._starter("second"), style=CAPTION))

    def _level_note(self) -> str:
        pointed = self.app.pointer.hover if self.app.pointer.hover in _NOTES else self.focus
        return _NOTES.get(pointed, "A race: the first to find the other’s number wins.")


_SECOND = "Play second · Medium"
_NOTES = {
    "Easy": "Easy forgets things. It needs about 9 guesses.",
    "Medium": "Medium never slips. It needs 5 or 6 guesses.",
    "Hard": "Hard has the best average that is possible.",
    "Expert": "Expert watches the race. It beats Hard, by a hair.",
    _SECOND: "The computer opens, and you get the last word.",
}
