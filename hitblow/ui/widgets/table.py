"""The "Guesses and results" table."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import FRect

from hitblow.rules import Row
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.widgets.base import Attention, Widget, cut_left, cut_top, split
from hitblow.ui.widgets.scroll import ScrollArea

ROW_HEIGHT = 28
_HEADER_HEIGHT = 22
_NUMBER_WIDTH = 26


@dataclass(frozen=True)
class Column:
    name: str
    ink: Ink
    rows: tuple[Row, ...]


@dataclass
class Table(ScrollArea):
    _: KW_ONLY
    columns: list[Column]

    def __post_init__(self) -> None:
        self._header = cut_top(self.rect, _HEADER_HEIGHT, 0)
        self.rect.h = max(1, self.rect.h // ROW_HEIGHT) * ROW_HEIGHT
        self._count = max(len(column.rows) for column in self.columns)
        at_latest = self.scroll.offset >= self.scroll.limit
        self.scroll.fit(self.rect.h, self._count * ROW_HEIGHT)
        if at_latest:
            self.scroll.move(self.scroll.limit)

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        super().draw(canvas, attention)
        for column, cell in zip(self.columns, self._cells(self._header), strict=True):
            canvas.text(column.name, cell.move(2, 0), CAPTION, column.ink)
        if not self._count:
            note = self.rect.move_to(h=ROW_HEIGHT)
            canvas.box(note, Ink.CARD, 7)
            canvas.text("No guesses yet", note, SMALL, Ink.MUTED, "centre")
        with canvas.clipped(self.rect):
            for index in range(self._count):
                top = self.rect.y + index * ROW_HEIGHT - self.scroll.offset
                line = self.rect.move_to(y=top, h=ROW_HEIGHT)
                if line.colliderect(self.rect):
                    shown = index, *((c.ink, c.rows[index : index + 1]) for c in self.columns)
                    canvas.stamp(shown, line, partial(self._draw_line, canvas, line, index))

    def _cells(self, line: FRect) -> list[FRect]:
        line = line.copy()
        cut_left(line, _NUMBER_WIDTH, 2)
        return split(line, *[1] * len(self.columns))

    def _draw_line(self, canvas: Canvas, line: FRect, index: int) -> None:
        if index % 2 == 0:
            canvas.box(line, Ink.CARD, 7)
        canvas.text(str(index + 1), line.move_to(w=_NUMBER_WIDTH), SMALL, Ink.MUTED, "centre")
        for column, cell in zip(self.columns, self._cells(line), strict=True):
            if index < len(column.rows):
                _draw_row(canvas, cell, column.rows[index], column.ink)


@dataclass
class ScoredGuess(Widget):
    _: KW_ONLY
    row: Row
    ink: Ink

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        _draw_row(canvas, self.rect, self.row, self.ink)


def _draw_row(canvas: Canvas, cell: FRect, row: Row, ink: Ink) -> None:
    cell = cell.move_to(w=min(cell.w, 15 * len(row.code) + 84))
    if row.solves:
        canvas.box(cell.inflate(6, 0).move(-2, 0), Ink.GOLD, 7, stroke=2)
    canvas.digits(row.code, cut_left(cell, cell.w - 80, 6), STRONG, ink)
    hits, blows = split(cell.inflate(-4, -8).move(-2, 0), 1, 1, gap=2)
    hit_text, blow_text = canvas.look.wording.halves(row.result)
    canvas.box(hits, Ink.GOLD, 5)
    canvas.text(hit_text, hits, CAPTION, Ink.DARK, "centre")
    canvas.box(blows, Ink.BUTTON, 5)
    canvas.text(blow_text, blows, CAPTION, Ink.TEXT, "centre")
