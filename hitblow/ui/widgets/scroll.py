"""Scrolling, for the table and for sheets."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2
from pygame.math import clamp

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget

_PAGE = 0.8
"""The share of what is visible that Page Up and Page Down move by."""
_UNITS_PER_TICK = 40
_SHORTEST_BAR = 16


@dataclass
class Scroll:
    """How far something is scrolled. A screen keeps it, since widgets last only one frame."""

    offset: float = 0
    visible: float = 0
    total: float = 0

    @property
    def limit(self) -> float:
        return max(0, self.total - self.visible)

    def fit(self, visible: float, total: float) -> None:
        self.visible = visible
        self.total = total
        self.move(0)

    def move(self, by: float) -> None:
        self.offset = clamp(self.offset + by, 0, self.limit)

    def page(self, key: str) -> bool:
        """Scroll, and return True, if the key is Page Up or Page Down."""
        if key not in ("pageup", "pagedown"):
            return False
        distance = self.visible * _PAGE
        self.move(distance if key == "pagedown" else -distance)
        return True


@dataclass
class ScrollArea(Widget):
    """Takes the wheel and drags for what lies in it, and draws the bar just to its right."""

    _: KW_ONLY
    scroll: Scroll

    def wheel(self, ticks: float, point: Vector2) -> bool:
        self.scroll.move(-ticks * _UNITS_PER_TICK)
        return True

    def drag(self, by: Vector2) -> bool:
        self.scroll.move(-by.y)
        return self.scroll.limit > 0

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        scroll = self.scroll
        rect = self.rect
        if scroll.limit > 0:
            length = max(_SHORTEST_BAR, rect.h * scroll.visible / scroll.total)
            top = rect.y + (rect.h - length) * scroll.offset / scroll.limit
            canvas.box(FRect(rect.right + 5, top, 4, length), Ink.MUTED, radius=2)
