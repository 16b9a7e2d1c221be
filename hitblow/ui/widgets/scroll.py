"""Scrolling, for the table and for sheets."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2
from pygame.math import clamp

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget


@dataclass
class Scroll:
    """Outlives the widgets that it moves."""

    offset: float = 0
    visible: float = 0
    total: float = 0

    @property
    def limit(self) -> float:
        return max(0, self.total - self.visible)

    def fit(self, visible: float, total: float) -> None:
        self.visible, self.total = visible, total
        self.move(0)

    def move(self, by: float) -> None:
        self.offset = clamp(self.offset + by, 0, self.limit)

    def page(self, key: str) -> bool:
        if key in ("pageup", "pagedown"):
            self.move(self.visible * (0.8 if key == "pagedown" else -0.8))
        return key in ("pageup", "pagedown")


@dataclass
class ScrollArea(Widget):
    """Takes the wheel and drags for what lies in it, and draws the bar just to its right."""

    _: KW_ONLY
    scroll: Scroll

    def wheel(self, ticks: float, point: Vector2) -> bool:
        self.scroll.move(-ticks * 40)
        return True

    def drag(self, by: Vector2) -> bool:
        self.scroll.move(-by.y)
        return self.scroll.limit > 0

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        scroll, rect = self.scroll, self.rect
        if scroll.limit > 0:
            length = max(16, rect.h * scroll.visible / scroll.total)
            top = rect.y + (rect.h - length) * scroll.offset / scroll.limit
            canvas.box(FRect(rect.right + 5, top, 4, length), Ink.MUTED, 2)
