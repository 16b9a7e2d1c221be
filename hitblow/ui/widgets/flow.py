"""Stacks widgets down a column, each as tall as it needs to be."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hitblow.ui.drawing.canvas import Align, Canvas
from hitblow.ui.drawing.phrases import columns
from hitblow.ui.drawing.theme import BODY, CAPTION, SMALL, STRONG, Ink, Style
from hitblow.ui.widgets.base import GAP, Widget, split, split_evenly
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.scroll import Scroll
from hitblow.ui.widgets.static import Label, Paragraph

_ICON_WEIGHT = 6
_PADDING_WEIGHT = 10
"""A row's width is shared out by weight, and each letter of a label weighs 1."""
_BUTTON_HEIGHT = 46


class Choice(NamedTuple):
    """What is needed to make a Button, apart from where it goes."""

    id: str
    text: str
    action: Callable[[], object]
    tone: Tone = Tone.PLAIN
    enabled: bool = True
    stepper: bool = False
    icon: str = ""
    picture: str = ""


def button_row(rect: FRect, *choices: Choice, style: Style = STRONG) -> list[Widget]:
    """Buttons side by side, each as wide as its label calls for."""
    if not choices:
        return []
    cells = split(rect, *map(_weight, choices))
    return [
        Button(cell, style=style, **choice._asdict())
        for cell, choice in zip(cells, choices, strict=True)
    ]


def _weight(choice: Choice) -> int:
    return _ICON_WEIGHT if choice.icon else columns(choice.text) + _PADDING_WEIGHT


class Flow:
    """A column of widgets that a sheet builds from the top down, and then places."""

    def __init__(self, canvas: Canvas, width: float) -> None:
        self.canvas = canvas
        self.width = width
        self.height = 0.0
        self.widgets: list[Widget] = []

    def row(self, height: float, gap: float = GAP) -> FRect:
        """Room for the caller's own widgets, `gap` below what came before."""
        top = self.height + gap if self.height else 0
        self.height = top + height
        return FRect(0, top, self.width, height)

    def add(self, *widgets: Widget) -> None:
        self.widgets += widgets

    def grid(self, count: int, across: int, height: float, gap: float) -> list[FRect]:
        """Room for `count` equal cells, with `across` in each row."""
        cells: list[FRect] = []
        while len(cells) < count:
            cells += split_evenly(self.row(height, gap), across, gap)
        return cells[:count]

    def label(
        self,
        rect: FRect,
        text: str,
        style: Style = BODY,
        ink: Ink = Ink.TEXT,
        align: Align = "left",
    ) -> None:
        self.add(Label(rect, text=text, style=style, ink=ink, align=align))

    def button(self, rect: FRect, choice: Choice, style: Style = CAPTION) -> None:
        self.add(*button_row(rect, choice, style=style))

    def heading(self, text: str) -> None:
        self.label(self.row(24, gap=18), text, STRONG, Ink.SKY)

    def aside(self, text: str, gap: float = 6) -> None:
        self.text(text, BODY, Ink.MUTED, gap)

    def footnote(self, text: str, gap: float = 6) -> None:
        self.text(text, SMALL, Ink.MUTED, gap)

    def text(self, text: str, style: Style = BODY, ink: Ink = Ink.TEXT, gap: float = 6) -> None:
        height = len(self.canvas.wrap(text, style, self.width)) * self.canvas.line_height(style)
        self.add(Paragraph(self.row(height, gap), text=text, style=style, ink=ink))

    def buttons(self, *choices: Choice, gap: float = GAP) -> None:
        self.add(*button_row(self.row(_BUTTON_HEIGHT, gap), *choices))

    def place(self, body: FRect, scroll: Scroll, margin: float) -> None:
        """Move the widgets into `body`, where they scroll if they are too tall for it."""
        too_tall = self.height > body.h + 1
        scroll.fit(visible=body.h, total=self.height if too_tall else 0)
        for widget in self.widgets:
            widget.rect = widget.rect.move(body.x, body.y - scroll.offset)
            widget.clip = body.inflate(margin, margin)
