"""Stacks widgets down a column, each as tall as it needs to be."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, STRONG, Ink, Style
from hitblow.ui.widgets.base import GAP, Widget, split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.static import Label, Paragraph


class Choice(NamedTuple):
    id: str
    text: str
    action: Callable[[], object]
    tone: Tone = Tone.PLAIN
    enabled: bool = True
    stepper: bool = False


def button_row(rect: FRect, *choices: Choice, style: Style = STRONG) -> list[Widget]:
    cells = split(rect, *(len(choice.text) + 10 for choice in choices))
    return [
        Button(cell, style=style, **choice._asdict())
        for cell, choice in zip(cells, choices, strict=True)
    ]


class Flow:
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

    def heading(self, text: str) -> None:
        self.add(Label(self.row(24, gap=18), text=text, style=STRONG, ink=Ink.SKY))

    def text(self, text: str, style: Style = BODY, ink: Ink = Ink.TEXT, gap: float = 6) -> None:
        height = len(self.canvas.wrap(text, style, self.width)) * self.canvas.line_height(style)
        self.add(Paragraph(self.row(height, gap), text=text, style=style, ink=ink))

    def buttons(self, *choices: Choice, gap: float = GAP) -> None:
        self.add(*button_row(self.row(46, gap), *choices))
