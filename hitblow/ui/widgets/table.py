"""The "Guesses and results" table."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from functools import partial

from pygame import FRect, Vector2

from hitblow.language import tr
from hitblow.play.notes import Notes, Pencil
from hitblow.rules import Row
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.widgets.base import Attention, Widget, cut_left, cut_top, split, square
from hitblow.ui.widgets.marks import draw_marked_digit
from hitblow.ui.widgets.scroll import Scroll, ScrollArea

ROW_HEIGHT = 28
_HEADER_HEIGHT = 22
_NUMBER_WIDTH = 22
_DIGIT_WIDTH = 21
_RESULT_WIDTH = 62
_CHECK_WIDTH = 16
_RESULT_INKS = (Ink.GOLD, Ink.DARK), (Ink.BUTTON, Ink.TEXT)


@dataclass(frozen=True)
class Column:
    name: str
    ink: Ink
    rows: tuple[Row, ...]
    notes: Notes = field(default_factory=Notes)
    lit: tuple[int, ...] = ()
    """The rows that a hint points at."""
    on_mark: Callable[[str], object] | None = None
    named: str = ""
    """The digits that the hint names."""
    checks: tuple[bool, ...] | None = None
    """For each row, whether what is typed can fit it. None leaves no room for saying so."""


@dataclass
class TableScroll(Scroll):
    wanted_row: int | None = None
    """One to bring into sight. Only the table knows which line it lies on."""


@dataclass
class GuessTable(ScrollArea):
    """A line holds one round of a duel. A lone column runs on into the table's right half."""

    _: KW_ONLY
    scroll: TableScroll
    columns: list[Column]

    def __post_init__(self) -> None:
        self._solo = len(self.columns) == 1
        self._header = cut_top(self.rect, 0 if self._solo else _HEADER_HEIGHT, 0)
        self._room = max(1, int(self.rect.h // ROW_HEIGHT))
        self.rect.h = self._room * ROW_HEIGHT
        rounds = max(len(column.rows) for column in self.columns)
        self._folded = self._solo and rounds > self._room
        self._lines = max((self._place(index)[0] + 1 for index in range(rounds)), default=0)
        at_latest = self.scroll.offset >= self.scroll.limit
        self.scroll.fit(self.rect.h, self._lines * ROW_HEIGHT)
        if at_latest:
            self.scroll.move(self.scroll.limit)
        if (wanted := self.scroll.wanted_row) is not None:
            self.scroll.move(self._place(wanted)[0] * ROW_HEIGHT - self.scroll.offset)
            self.scroll.wanted_row = None

    def mark(self, point: Vector2) -> bool:
        for line, cell, column, index in self._entries():
            if column.on_mark and line.collidepoint(point):
                code = column.rows[index].code
                for digit, spot in zip(code, _digit_spots(cell, len(code)), strict=True):
                    if spot.left <= point.x < spot.right:
                        column.on_mark(digit)
                        return True
        return False

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        super().draw(canvas, attention)
        if not self._solo:
            for column, cell in zip(self.columns, self._cells(self._header), strict=True):
                canvas.text(column.name, cell.move(4, 0), CAPTION, column.ink)
        if not self._lines:
            note = self.rect.move_to(h=ROW_HEIGHT)
            canvas.box(note, Ink.CARD, 7)
            canvas.text(tr("No guesses yet"), note, SMALL, Ink.MUTED, "centre")
        with canvas.clipped(self.rect):
            for number, line in self._strips():
                shown = tuple(
                    (c.ink, c.rows[number : number + 1], c.notes, c.lit, c.named, c.checks)
                    for c in self.columns
                )
                canvas.stamp(
                    (number, self._stripe(number), shown),
                    line,
                    partial(self._draw_strip, canvas, line, number),
                )

    def _place(self, index: int) -> tuple[int, int]:
        """A round's line and half. Halves fill a screenful at a time, to keep neighbours close."""
        if not self._folded:
            return index, 0
        screenful, within = divmod(index, 2 * self._room)
        half, line = divmod(within, self._room)
        return screenful * self._room + line, half

    def _stripe(self, index: int) -> bool:
        return self._place(index)[0] % 2 == 0

    def _strips(self) -> Iterator[tuple[int, FRect]]:
        """Each visible round's index, and where it lies."""
        for index in range(max(len(column.rows) for column in self.columns)):
            line, half = self._place(index)
            top = self.rect.y + line * ROW_HEIGHT - self.scroll.offset
            strip = self.rect.move_to(y=top, h=ROW_HEIGHT)
            if strip.colliderect(self.rect):
                yield index, split(strip, 1, 1, gap=4)[half] if self._folded else strip

    def _entries(self) -> Iterator[tuple[FRect, FRect, Column, int]]:
        for index, strip in self._strips():
            for column, cell in zip(self.columns, self._cells(strip), strict=True):
                if index < len(column.rows):
                    yield strip, cell, column, index

    def _cells(self, strip: FRect) -> list[FRect]:
        strip = strip.copy()
        cut_left(strip, _NUMBER_WIDTH, 2)
        cells = split(strip, *[1] * len(self.columns), gap=6)
        for cell, column in zip(cells, self.columns, strict=True):
            cell.w -= _CHECK_WIDTH * (column.checks is not None)
        return cells

    def _draw_strip(self, canvas: Canvas, strip: FRect, index: int) -> None:
        if self._stripe(index):
            canvas.box(strip, Ink.CARD, 7)
        canvas.text(str(index + 1), strip.move_to(w=_NUMBER_WIDTH), SMALL, Ink.MUTED, "centre")
        for column, cell in zip(self.columns, self._cells(strip), strict=True):
            if index < len(column.rows):
                lit, row = index in column.lit, column.rows[index]
                named = column.named if lit or not column.lit else ""
                end = _draw_row(canvas, cell, row, column.ink, column.notes, lit, named)
                for fits in (column.checks or ())[index : index + 1]:
                    spot = square((end + 12, cell.centery), 19)
                    canvas.picture("check-fits" if fits else "check-breaks", spot)


@dataclass
class ScoredGuess(Widget):
    _: KW_ONLY
    row: Row
    ink: Ink

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        _draw_row(canvas, self.rect, self.row, self.ink, Notes())


def _digit_spots(cell: FRect, digits: int) -> list[FRect]:
    width = min(_DIGIT_WIDTH, (cell.w - _RESULT_WIDTH - 6) / digits)
    spot = FRect(0, 0, width, min(cell.h - 6, 22)).move_to(midleft=(cell.x + 2, cell.centery))
    return [spot.move(place * width, 0) for place in range(digits)]


def _draw_row(
    canvas: Canvas,
    cell: FRect,
    row: Row,
    ink: Ink,
    notes: Notes,
    lit: bool = False,
    named: str = "",
) -> float:
    """Returns where it ends on the right."""
    spots = _digit_spots(cell, len(row.code))
    result = FRect(spots[-1].right + 4, cell.y + 4, _RESULT_WIDTH - 3, cell.h - 8)
    if row.solves or lit:
        frame = cell.move_to(x=cell.x - 1, w=result.right - cell.x + 4)
        canvas.box(frame, Ink.GOLD if row.solves else Ink.SKY, 7, stroke=2)
    for place, (digit, spot) in enumerate(zip(row.code, spots, strict=True), 1):
        note = notes.about(digit, place)
        if digit in named:
            out = note.anywhere is Pencil.OUT  # and so too dim to read on blue
            canvas.box(spot.inflate(-2, -2), Ink.SKY if out else Ink.BLUE, 5, stroke=out)
        draw_marked_digit(canvas, digit, spot, note, STRONG, ink)
    halves = split(result, 1, 1, gap=2), row.result, canvas.look.wording.halves(row.result)
    for half, count, text, (fill, lettering) in zip(*halves, _RESULT_INKS, strict=True):
        if count:
            canvas.box(half, fill, 5)
            canvas.text(text, half, CAPTION, lettering, "centre")
        else:  # beside a letter, a zero would read as an O
            canvas.box(half, Ink.NIGHT, 5)
            canvas.text("0", half, SMALL, Ink.FADED, "centre")
    return result.right
