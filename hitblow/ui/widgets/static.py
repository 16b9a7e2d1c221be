"""Widgets that only show something."""

from dataclasses import KW_ONLY, dataclass

from hitblow.ui.drawing.canvas import Align, Canvas
from hitblow.ui.drawing.theme import BODY, SMALLEST_TYPE, Ink, Style
from hitblow.ui.widgets.base import Attention, Widget


@dataclass
class Label(Widget):
    """One line of text."""

    _: KW_ONLY
    text: str
    style: Style = BODY
    ink: Ink = Ink.TEXT
    align: Align = "left"

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        looks: object = type(self), self.text, self.style, self.ink, self.align
        canvas.stamp(looks, self.rect, lambda: self._write(canvas))

    def _write(self, canvas: Canvas) -> None:
        canvas.text(self.text, self.rect, self.style, self.ink, self.align)


class Paragraph(Label):
    """Text that wraps from the top, in smaller type if it would not fit."""

    def _write(self, canvas: Canvas) -> None:
        style = self.style
        lines = canvas.wrap(self.text, style, self.rect.w)
        while style.size > SMALLEST_TYPE:
            if len(lines) * canvas.line_height(style) <= self.rect.h + 1:
                break
            style = style._replace(size=style.size - 0.5)
            lines = canvas.wrap(self.text, style, self.rect.w)
        height = canvas.line_height(style)
        for index, line in enumerate(lines):
            strip = self.rect.move_to(y=self.rect.y + index * height, h=height)
            canvas.text(line, strip, style, self.ink, self.align)


@dataclass
class Box(Widget):
    """A patch of colour, which may have round corners or be only an outline."""

    _: KW_ONLY
    ink: Ink
    radius: float = 0
    stroke: float = 0

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        if self.radius:
            canvas.box(self.rect, self.ink, self.radius, self.stroke)
        else:
            canvas.fill(self.rect, self.ink)


@dataclass
class Picture(Widget):
    """A sprite."""

    _: KW_ONLY
    sprite: str
    tint: Ink | None = None

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.picture(self.sprite, self.rect, self.tint)


@dataclass
class Veil(Widget):
    """Darkens what lies behind it."""

    _: KW_ONLY
    strength: float

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.veil(self.rect, Ink.NIGHT, self.strength)
