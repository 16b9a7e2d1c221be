"""A number as a row of tiles: the field that is typed into, and numbers that are only shown."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from hitblow.ui.board.scene import HIDDEN
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER, ease_out
from hitblow.ui.drawing.theme import HEADLINE, Ink
from hitblow.ui.widgets.base import Attention, Widget, split_evenly


def _draw_tile(canvas: Canvas, cell: FRect, digit: str, ink: Ink) -> None:
    canvas.keycap(cell, ink, lip=cell.h * 0.08)
    style = HEADLINE._replace(size=cell.h * (0.4 if digit == HIDDEN else 0.54))
    face = cell.move(0, -cell.h * 0.04)
    is_dark = ink in (Ink.BLUE, Ink.BUTTON)
    canvas.text(digit, face, style, Ink.TEXT if is_dark else Ink.DARK, "centre")


@dataclass
class Tile(Widget):
    """One digit on a tile. Without an ink, it is the empty place for one."""

    _: KW_ONLY
    text: str
    ink: Ink | None

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        _draw_tile(canvas, self.rect, self.text, self.ink or Ink.BUTTON)


@dataclass
class Tiles(Widget):
    """A number that is only shown, with an ink for each tile."""

    _: KW_ONLY
    text: str
    inks: tuple[Ink, ...]

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        cells = split_evenly(self.rect, len(self.text), gap=4)
        for cell, digit, ink in zip(cells, self.text, self.inks, strict=True):
            _draw_tile(canvas, cell, digit, ink)


@dataclass
class Field(Widget):
    """The number that is being typed. Enter calls its action."""

    _: KW_ONLY
    text: str
    length: int
    action: Callable[[], object]
    ink: Ink = Ink.IVORY
    typed_at: float = NEVER
    refused_at: float = NEVER
    closed: bool = False
    focusable = True

    def press(self, part: str) -> None:
        self.action()

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        row = self.rect.move(9 * canvas.motion.shake(self.refused_at), 0)
        focused = attention.focus in ("", self.id) and not self.closed
        for place, cell in enumerate(split_evenly(row, self.length)):
            canvas.box(cell, Ink.NIGHT)
            if place < len(self.text):
                if place == len(self.text) - 1:  # the newest tile drops in
                    cell.y -= 7 * (1 - ease_out(canvas.motion.progress(self.typed_at, 0.14)))
                _draw_tile(canvas, cell, self.text[place], self.ink)
            elif place == len(self.text) and focused:
                canvas.box(cell, Ink.MINT, stroke=2)
                caret = FRect(cell.centerx - 11, cell.bottom - 15, 22, 3)
                canvas.box(caret, Ink.MINT, radius=1)
            else:
                canvas.box(cell, Ink.LINE, stroke=1)
        if focused and len(self.text) == self.length:
            canvas.box(row.inflate(8, 8), Ink.MINT, radius=14, stroke=2)


@dataclass
class Typing(Widget):
    """An unseen field, which holds the focus and takes Enter."""

    _: KW_ONLY
    text: str
    action: Callable[[], object]
    focusable = True

    def press(self, part: str) -> None:
        self.action()

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        pass
