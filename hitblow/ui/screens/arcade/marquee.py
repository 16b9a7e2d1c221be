"""The sign at the top of the cabinet: a word in tiles, in a ring of bulbs."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from itertools import cycle

from pygame import FRect

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import arch
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget, split_evenly, square
from hitblow.ui.widgets.number import Tile

_INKS = Ink.GOLD, Ink.CORAL, Ink.MINT, Ink.SKY
_BULBS_APART = 22
_HOP_SECONDS = 0.3
_HOP_HEIGHT = 9
_SECONDS_BETWEEN_HOPS = 0.07


@dataclass
class Marquee(Widget):
    """The lit sign that spells Arcade's name on its front."""

    _: KW_ONLY
    text: str
    lit_at: float
    """The tiles hop one after another from this time, and then rest."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.box(self.rect, Ink.CARD, 18)
        canvas.box(self.rect, Ink.GOLD, 18, stroke=2)
        for bulb in _around(self.rect.inflate(-26, -26)):
            canvas.box(square(bulb, 14), Ink.GOLD, 7, opacity=0.2)
            canvas.box(square(bulb, 6), Ink.IVORY, 3)
        inside = self.rect.inflate(-64, -56)
        row = inside.move_to(w=min(inside.w, (inside.h + 4) * len(self.text)))
        cells = split_evenly(row.move_to(center=inside.center), len(self.text), gap=6)
        for index, (cell, letter, ink) in enumerate(zip(cells, self.text, cycle(_INKS))):
            hops_at = self.lit_at + _SECONDS_BETWEEN_HOPS * index
            hop = arch(canvas.motion.progress(hops_at, _HOP_SECONDS))
            Tile(cell.move(0, -_HOP_HEIGHT * hop), text=letter, ink=ink).draw(canvas, attention)


def _around(rect: FRect) -> Iterator[tuple[float, float]]:
    """Evenly spaced points on the edge of `rect`."""
    across = round(rect.w / _BULBS_APART)
    down = round(rect.h / _BULBS_APART)
    for column in range(across + 1):
        at_a_side = column in (0, across)
        rows = range(down + 1) if at_a_side else (0, down)
        for row in rows:
            yield rect.x + rect.w * column / across, rect.y + rect.h * row / down
