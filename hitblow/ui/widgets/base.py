"""What every widget can do, and helpers for placing them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect, Vector2

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink

GAP = 8


class Attention(NamedTuple):
    """The ids of what the pointer is over, what is held down, and what has the keyboard."""

    hover: str = ""
    held: str = ""
    focus: str = ""


@dataclass
class Widget:
    """A rectangle of a screen that draws itself and may take input.

    A screen builds its widgets afresh for each frame, so they keep no state of their own.
    """

    rect: FRect
    id: str = ""
    clip: FRect | None = None
    rebuild: "Callable[[], Widget] | None" = field(default=None, kw_only=True, compare=False)
    """Builds it again while the board is dragged. Only what follows the camera needs this."""
    types_a_digit = False
    drags_alone = False
    """While it is dragged, no other widget is built or drawn again unless it has a `rebuild`."""

    @property
    def focusable(self) -> bool:
        return False

    @property
    def hidden(self) -> bool:
        """Whether it is clipped away altogether."""
        return self.clip is not None and not self.clip

    def covers(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and (
            self.clip is None or self.clip.collidepoint(point)
        )

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        raise NotImplementedError

    def part_at(self, point: Vector2) -> str:
        """The id of what a click here would press, if anything."""
        return ""

    def press(self, part: str) -> None:
        """Act on a click on this part, or on Enter, for which the part is the widget's id."""

    def repeats(self, part: str) -> bool:
        """Whether two quick presses are both meant, rather than being one double click."""
        return False

    def mark(self, point: Vector2) -> bool:
        """Take a right click or a long press, and return True, if a row's digit is there."""
        return False

    def step(self, by: int) -> bool:
        """Take Left or Right, and return True, if this widget has a use for them."""
        return False

    def drag(self, by: Vector2) -> bool:
        """Follow the pointer, and return True, if this widget can be dragged."""
        return False

    def wheel(self, ticks: float, point: Vector2) -> bool:
        """Take the wheel or a pinch, and return True, if this widget has a use for them."""
        return False

    def draw_focus(self, canvas: Canvas, attention: Attention) -> None:
        if self.focusable and attention.focus == self.id:
            ink = Ink.MINT if canvas.look.high_contrast else Ink.TEXT
            stroke = 4 if canvas.look.high_contrast else 2
            ring = self.rect.inflate(3 + 2 * stroke, 3 + 2 * stroke)
            canvas.box(ring, ink, radius=11 + stroke, stroke=stroke)


class FocusRest(Widget):
    """An unseen place for the keyboard, on a screen where no button should have it at first."""

    @property
    def focusable(self) -> bool:
        return True

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        pass


def split(rect: FRect, *weights: float, gap: float = GAP) -> list[FRect]:
    """Divide `rect` into cells side by side, with widths in these proportions."""
    share = (rect.w - gap * (len(weights) - 1)) / sum(weights)
    cells = []
    x = rect.x
    for weight in weights:
        cells.append(FRect(x, rect.y, weight * share, rect.h))
        x += weight * share + gap
    return cells


def split_evenly(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    """Divide `rect` into equal cells side by side."""
    weights = [1] * count
    return split(rect, *weights, gap=gap)


def cut_top(rect: FRect, height: float, gap: float = GAP) -> FRect:
    """Take a strip off `rect`, which shrinks."""
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.y += height + gap
    rect.h -= height + gap
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = GAP) -> FRect:
    rect.h -= height + gap
    return FRect(rect.x, rect.bottom + gap, rect.w, height)


def cut_left(rect: FRect, width: float, gap: float = GAP) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.x += width + gap
    rect.w -= width + gap
    return strip


def cut_right(rect: FRect, width: float, gap: float = GAP) -> FRect:
    rect.w -= width + gap
    return FRect(rect.right + gap, rect.y, width, rect.h)


def square(centre: tuple[float, float], side: float) -> FRect:
    return FRect(0, 0, side, side).move_to(center=centre)
