"""A line of news that floats over whatever is there, with at most one button."""

from pygame import FRect

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, Ink
from hitblow.ui.widgets.base import Widget, cut_bottom
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Paragraph


def banner(canvas: Canvas, area: FRect, text: str, choice: Choice | None = None) -> list[Widget]:
    """At the foot of `area`."""
    if not text:
        return []
    width = min(area.w - 60, 560, max(canvas.measure(text, BODY) + 2, 310 if choice else 0))
    height = len(canvas.wrap(text, BODY, width)) * canvas.line_height(BODY) + (46 if choice else 0)
    inside = FRect(0, 0, width, height).move_to(
        midbottom=(area.centerx, area.bottom - (14 if canvas.narrow else 24))
    )
    card = inside.inflate(36, 20)
    button = button_row(cut_bottom(inside, 38), choice, style=CAPTION) if choice else []
    return [
        Box(card, ink=Ink.NIGHT, radius=14),
        Box(card, ink=Ink.GOLD, radius=14, stroke=1.5),
        Paragraph(inside, "banner", text=text, align="centre"),
        *button,
    ]
