"""What the review's screens are put together from."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from hitblow.language import tr
from hitblow.play.analysis import Analysis, Turn
from hitblow.rules import DIGITS, Row, Rules
from hitblow.rules.marks import Mark
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.screens.review.conclusion import allows
from hitblow.ui.screens.review.words import rating
from hitblow.ui.widgets.base import (
    Attention,
    Widget,
    cut_left,
    cut_top,
    split_evenly,
    square,
)
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.number import Tile
from hitblow.ui.widgets.scroll import Scroll, ScrollArea
from hitblow.ui.widgets.static import Box, Label
from hitblow.ui.widgets.table import ScoredGuess

PADDING = 14
PANEL_HEIGHT = 464
BUTTON_HEIGHT = 38
_ALL_THE_WAY = 999
STEP_KEYS = {"left": -1, "right": 1, "home": -_ALL_THE_WAY, "end": _ALL_THE_WAY}
"""How many pages each key turns."""


def card_flow(canvas: Canvas, area: FRect) -> Flow:
    return Flow(canvas, area.w - 2 * PADDING)


def card(area: FRect, flow: Flow, scroll: Scroll) -> list[Widget]:
    """A card that holds `flow`, cut from the top of `area`. It scrolls if `flow` is too tall."""
    rect = cut_top(area, min(area.h, flow.height + 2 * PADDING))
    body = rect.inflate(-2 * PADDING, -2 * PADDING)
    flow.place(body, scroll, PADDING)
    return [Box(rect, ink=Ink.CARD, radius=14), ScrollArea(body, scroll=scroll), *flow.widgets]


def numbered_row(line: FRect, index: int, row: Row, ink: Ink) -> list[Widget]:
    number = cut_left(line, 28, 6)
    return [
        Label(number, text=str(index + 1), style=SMALL, ink=Ink.MUTED, align="centre"),
        ScoredGuess(line, row=row, ink=ink),
    ]


def rating_chip(rect: FRect, analysis: Analysis, turn: Turn) -> list[Widget]:
    word, ink, filled = rating(analysis, turn)
    text_ink = Ink.DARK if filled else ink
    return [
        Box(rect, ink=ink, radius=rect.h / 2, stroke=0 if filled else 1.5),
        Label(rect.inflate(-8, 0), text=word, style=CAPTION, ink=text_ink, align="centre"),
    ]


def list_numbers(flow: Flow, numbers: Sequence[str], chosen: str = "") -> None:
    """As chips, several to a line. The `chosen` one stands out."""
    chip_width = flow.canvas.measure("0" * len(numbers[0]), CAPTION) + 19
    cells = flow.grid(len(numbers), across=int(flow.width // chip_width), height=24, gap=5)
    for cell, code in zip(cells, numbers, strict=True):
        fill = Ink.IVORY if code == chosen else Ink.BUTTON
        ink = Ink.DARK if code == chosen else Ink.TEXT
        flow.add(Box(cell, ink=fill, radius=6))
        flow.label(cell, code, CAPTION, ink, "centre")


def steps(turn_by: Callable[[int], None], leave: Callable[[], None], last: bool) -> list[Choice]:
    """The buttons Back, Previous and Next. On the `last` page, Next is Done."""
    following = Choice("next", tr("Next →"), lambda: turn_by(1), Tone.GO, stepper=True)
    return [
        Choice("back", tr("Back"), leave, Tone.QUIET),
        Choice("previous", tr("← Previous"), lambda: turn_by(-1), stepper=True),
        Choice("next", tr("Done"), leave, Tone.GO) if last else following,
    ]


def outlined(line: FRect, ink: Ink) -> list[Widget]:
    return [
        Box(line.copy(), ink=Ink.CARD, radius=8),
        Box(line.copy(), ink=ink, radius=8, stroke=1.5),
    ]


def spell_out(flow: Flow, code: str) -> None:
    line = flow.row(52, gap=10)
    flow.add(*(Tile(cut_left(line, 48), text=digit, ink=Ink.GOLD) for digit in code))


@dataclass
class PlaceGrid(Widget):
    """For each place, the digits that the marks still allow there."""

    _: KW_ONLY
    rules: Rules
    marks: Sequence[Mark]

    LINE = 25

    def allows(self, digit: str, place: int) -> bool:
        return allows(self.marks, digit, place, self.rules)

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        area = self.rect.copy()
        for place in range(1, self.rules.digits + 1):
            line = cut_top(area, self.LINE, 0)
            canvas.text(tr("Place {place}", place=place), cut_left(line, 62), SMALL, Ink.MUTED)
            for digit, cell in zip(DIGITS, split_evenly(line, len(DIGITS), gap=3), strict=True):
                if not self.allows(digit, place):
                    canvas.box(square(cell.center, 4), Ink.BUTTON, 2)
                    continue
                settled = Mark(digit, place, holds=True) in self.marks
                known_in = Mark(digit, place=None, holds=True) in self.marks
                chip = cell.inflate(0, -3)
                canvas.box(chip, Ink.GOLD if settled else Ink.BUTTON, 5)
                if known_in and not settled:
                    canvas.box(chip, Ink.MINT, 5, stroke=1.5)
                canvas.text(digit, cell, CAPTION, Ink.DARK if settled else Ink.TEXT, "centre")
