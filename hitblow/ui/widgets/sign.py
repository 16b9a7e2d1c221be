"""Words that stay across the foot of the window, in a strip that no screen draws on."""

from typing import NamedTuple

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, Ink
from hitblow.ui.widgets.base import Widget, cut_bottom
from hitblow.ui.widgets.static import Box, Paragraph

_SIDE_MARGIN = 10
_MARGIN = 4


class Sign(NamedTuple):
    text: str
    ink: Ink
    """The colour of its strip."""


def strips(canvas: Canvas, signs: list[Sign]) -> list[Widget]:
    """The first sign is the lowest, and each is as tall as its words need."""
    area = canvas.rect.copy()
    widgets: list[Widget] = []
    for text, ink in signs:
        lines = canvas.wrap(text, CAPTION, area.w - 2 * _SIDE_MARGIN)
        height = len(lines) * canvas.line_height(CAPTION) + 2 * _MARGIN
        strip = cut_bottom(area, height, 0)
        inside = strip.inflate(-2 * _SIDE_MARGIN, -2 * _MARGIN)
        widgets.append(Box(strip, ink=ink))
        widgets.append(Paragraph(inside, text=text, style=CAPTION, ink=Ink.DARK, align="centre"))
    return widgets
