"""A card of news that floats over whatever is there, with a few buttons."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hitblow.language import sentences
from hitblow.ui.drawing.canvas import Align, Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, Ink, Style
from hitblow.ui.widgets.base import GAP, Widget, cut_bottom, cut_right, cut_top
from hitblow.ui.widgets.button import close_button
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Label, Paragraph

_WIDEST = 700
_NARROWEST_WITH_BUTTONS = 310
_SIDE_MARGINS = 52
_SIDE_PADDING = 32
_CLOSE_WIDTH = 40
_HEADING_GAP = 4


class _Sizes(NamedTuple):
    style: Style
    button_height: float
    bottom_margin: float
    upright_padding: float


_NARROW = _Sizes(BODY, button_height=32, bottom_margin=14, upright_padding=18)
_WIDE = _Sizes(BODY._replace(size=17), button_height=38, bottom_margin=28, upright_padding=24)


class News(NamedTuple):
    """What a banner says, with its buttons and what its Close button does."""

    text: str
    """Its lines are kept apart where there is room."""
    choices: tuple[Choice, ...] = ()
    close: Callable[[], object] | None = None
    heading: str = ""


def banner(canvas: Canvas, area: FRect, news: News | None) -> list[Widget]:
    """The widgets of a banner at the foot of `area`. There are none if there is no news."""
    if not news or not news.text:
        return []
    sizes = _NARROW if canvas.narrow else _WIDE
    style = sizes.style
    text = sentences(*news.text.splitlines()) if canvas.narrow else news.text
    has_buttons = bool(news.choices or news.close)
    width = min(area.w - _SIDE_MARGINS, _WIDEST, _wanted_width(canvas, news, style))
    height = len(canvas.wrap(text, style, width)) * canvas.line_height(style)
    if has_buttons:
        height += sizes.button_height + GAP
    if news.heading:
        height += canvas.line_height(CAPTION) + _HEADING_GAP
    inside = FRect(0, 0, width, height)
    inside.midbottom = area.centerx, area.bottom - sizes.bottom_margin
    card = inside.inflate(_SIDE_PADDING, sizes.upright_padding)
    widgets: list[Widget] = [
        Box(card, ink=Ink.NIGHT, radius=14),
        Box(card, ink=Ink.SKY, radius=14, stroke=1.5),
    ]
    align: Align = "left" if news.heading or "\n" in news.text else "centre"
    if news.heading:
        strip = cut_top(inside, canvas.line_height(CAPTION), _HEADING_GAP)
        widgets.append(Label(strip, text=news.heading, style=CAPTION, ink=Ink.SKY))
    buttons = _buttons(cut_bottom(inside, sizes.button_height), news) if has_buttons else []
    return [*widgets, Paragraph(inside, "banner", text=text, style=style, align=align), *buttons]


def _wanted_width(canvas: Canvas, news: News, style: Style) -> float:
    if news.close:
        return _WIDEST
    one_line = canvas.measure(news.text, style) + 2
    return max(one_line, _NARROWEST_WITH_BUTTONS) if news.choices else one_line


def _buttons(strip: FRect, news: News) -> list[Widget]:
    if not news.close:
        return button_row(strip, *news.choices, style=CAPTION)
    close = close_button(cut_right(strip, _CLOSE_WIDTH), "close-news", news.close)
    return [*button_row(strip, *news.choices, style=CAPTION), close]
