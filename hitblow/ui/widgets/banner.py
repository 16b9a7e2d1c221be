"""A card of news that floats over whatever is there, with a few buttons."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, Ink
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_right
from hitblow.ui.widgets.button import close_button
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Paragraph


class News(NamedTuple):
    text: str
    choices: tuple[Choice, ...] = ()
    close: Callable[[], object] | None = None


def banner(canvas: Canvas, area: FRect, news: News | None) -> list[Widget]:
    """At the foot of `area`."""
    if not news or not news.text:
        return []
    text, choices, close = news
    style = BODY if canvas.narrow else BODY._replace(size=17)
    wanted = 620 if close else max(canvas.measure(text, style) + 2, 310 * bool(choices))
    width = min(area.w - 52, 620, wanted)
    buttons = 32 if canvas.narrow else 38
    height = len(canvas.wrap(text, style, width)) * canvas.line_height(style)
    inside = FRect(0, 0, width, height + (buttons + 8) * bool(choices or close))
    inside.midbottom = area.centerx, area.bottom - (14 if canvas.narrow else 28)
    card = inside.inflate(32, 18 if canvas.narrow else 24)
    widgets: list[Widget] = []
    if choices or close:
        row = cut_bottom(inside, buttons)
        corner = [close_button(cut_right(row, 40), "close-news", close)] if close else []
        widgets = [*button_row(row, *choices, style=CAPTION), *corner]
    return [
        Box(card, ink=Ink.NIGHT, radius=14),
        Box(card, ink=Ink.SKY, radius=14, stroke=1.5),
        Paragraph(inside, "banner", text=text, style=style, align="centre"),
        *widgets,
    ]
