"""The "Guesses and results" table."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import partial

from pygame import FRect, Vector2

from hitblow.language import tr
from hitblow.play.coach import Checks
from hitblow.play.notes import Notes, Pencil
from hitblow.rules import Row
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.widgets.base import Attention, Widget, cut_left, cut_top, split_evenly, square
from hitblow.ui.widgets.marks import draw_marked_digit
from hitblow.ui.widgets.scroll import Scroll, ScrollArea

ROW_HEIGHT = 28
_HEADER_HEIGHT = 22
_NUMBER_WIDTH = 22
_DIGIT_WIDTH = 21
_RESULT_WIDTH = 62
_CHECK_WIDTH = 16


@dataclass(frozen=True)
class Column:
    """One side's rows in a GuessTable, with what the notes and a hint say about them."""

    name: str
    ink: Ink
    rows: tuple[Row, ...]
    notes: Notes = field(default_factory=Notes)
    lit: tuple[int, ...] = ()
    """The rows that a hint points at."""
    on_mark: Callable[[str], object] | None = None
    named: str = ""
    """The digits that the hint names."""
    checks: Checks | None = None
    """None leaves no room for them."""

    def appearance(self, index: int) -> object:
        """Everything that decides how one row looks."""
        row = self.rows[index] if index < len(self.rows) else None
        return self.ink, row, self.notes, self.lit, self.named, self.checks


@dataclass
class TableScroll(Scroll):
    wanted_row: int | None = None
    """One to bring into sight. Only the table knows which line it lies on."""


@dataclass
class GuessTable(ScrollArea):
    """Every guess with its result. A line holds one guess of each side.

    A lone column that grows too long is folded, and runs on into the table's right half.
    """

    _: KW_ONLY
    scroll: TableScroll
    columns: list[Column]

    def __post_init__(self) -> None:
        self._solo = len(self.columns) == 1
        self._header = cut_top(self.rect, 0 if self._solo else _HEADER_HEIGHT, 0)
        self._room = max(1, int(self.rect.h // ROW_HEIGHT))
        self.rect.h = self._room * ROW_HEIGHT
        longest = max(len(column.rows) for column in self.columns)
        self._folded = self._solo and longest > self._room
        self._lines = max((self._line(index) + 1 for index in range(longest)), default=0)
        self._fit_scroll()

    def _fit_scroll(self) -> None:
        """Keep up with the latest guess, unless the player or a hint has scrolled elsewhere."""
        at_latest = self.scroll.offset >= self.scroll.limit
        self.scroll.fit(self.rect.h, self._lines * ROW_HEIGHT)
        if at_latest:
            self.scroll.move(self.scroll.limit)
        if (wanted := self.scroll.wanted_row) is not None:
            self.scroll.move(self._line(wanted) * ROW_HEIGHT - self.scroll.offset)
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
            canvas.box(note, Ink.CARD, radius=7)
            canvas.text(tr("No guesses yet"), note, SMALL, Ink.MUTED, "centre")
        columns = tuple(replace(column, on_mark=None) for column in self.columns)
        canvas.stamp((columns, self.scroll.offset), self.rect, partial(self._draw_strips, canvas))

    def _draw_strips(self, canvas: Canvas) -> None:
        with canvas.clipped(self.rect):
            for index, strip in self._strips():
                shown = tuple(column.appearance(index) for column in self.columns)
                looks = index, self._is_striped(index), shown
                canvas.stamp(looks, strip, partial(self._draw_strip, canvas, strip, index))

    def _position(self, index: int) -> tuple[int, int]:
        """The line and the half of the table in which the guess with this index lies.

        Halves fill a screenful at a time, to keep neighbours close.
        """
        if not self._folded:
            return index, 0
        screenful, within = divmod(index, 2 * self._room)
        half, line = divmod(within, self._room)
        return screenful * self._room + line, half

    def _line(self, index: int) -> int:
        line, _ = self._position(index)
        return line

    def _is_striped(self, index: int) -> bool:
        return self._line(index) % 2 == 0

    def _strips(self) -> Iterator[tuple[int, FRect]]:
        """The index of each visible guess, and where its strip lies."""
        for index in range(max(len(column.rows) for column in self.columns)):
            line, half = self._position(index)
            top = self.rect.y + line * ROW_HEIGHT - self.scroll.offset
            strip = self.rect.move_to(y=top, h=ROW_HEIGHT)
            if not strip.colliderect(self.rect):
                continue
            if self._folded:
                strip = split_evenly(strip, 2, gap=4)[half]
            yield index, strip

    def _entries(self) -> Iterator[tuple[FRect, FRect, Column, int]]:
        """For each visible row: its strip, its cell, its column and its index."""
        for index, strip in self._strips():
            for column, cell in zip(self.columns, self._cells(strip), strict=True):
                if index < len(column.rows):
                    yield strip, cell, column, index

    def _cells(self, strip: FRect) -> list[FRect]:
        strip = strip.copy()
        cut_left(strip, _NUMBER_WIDTH, 2)
        cells = split_evenly(strip, len(self.columns), gap=6)
        for cell, column in zip(cells, self.columns, strict=True):
            if column.checks is not None:
                cell.w -= _CHECK_WIDTH
        return cells

    def _draw_strip(self, canvas: Canvas, strip: FRect, index: int) -> None:
        if self._is_striped(index):
            canvas.box(strip, Ink.CARD, radius=7)
        canvas.text(str(index + 1), strip.move_to(w=_NUMBER_WIDTH), SMALL, Ink.MUTED, "centre")
        for column, cell in zip(self.columns, self._cells(strip), strict=True):
            if index >= len(column.rows):
                continue
            lit = index in column.lit
            named = column.named if lit or not column.lit else ""
            end = _draw_row(canvas, cell, column.rows[index], column.ink, column.notes, lit, named)
            if column.checks and index < len(column.checks) and column.checks[index] is not None:
                sprite = "check-fits" if column.checks[index] else "check-breaks"
                canvas.picture(sprite, square((end + 12, cell.centery), 19))


@dataclass
class ScoredGuess(Widget):
    """One row by itself, drawn as it is in the table."""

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
    """Draw a guess and its result, and return where it ends on the right."""
    spots = _digit_spots(cell, len(row.code))
    result = FRect(spots[-1].right + 4, cell.y + 4, _RESULT_WIDTH - 3, cell.h - 8)
    if row.solves or lit:
        frame = cell.move_to(x=cell.x - 1, w=result.right - cell.x + 4)
        canvas.box(frame, Ink.GOLD if row.solves else Ink.SKY, radius=7, stroke=2)
    for place, (digit, spot) in enumerate(zip(row.code, spots, strict=True), 1):
        note = notes.about(digit, place)
        if digit in named:
            highlight = spot.inflate(-2, -2)
            if note.anywhere is Pencil.OUT:  # and so too dim to read on blue
                canvas.box(highlight, Ink.SKY, radius=5, stroke=1)
            else:
                canvas.box(highlight, Ink.BLUE, radius=5)
        draw_marked_digit(canvas, digit, spot, note, STRONG, ink)
    hits_half, blows_half = split_evenly(result, 2, gap=2)
    hits_text, blows_text = canvas.look.wording.halves(row.result)
    _draw_count(canvas, hits_half, row.hits, hits_text, fill=Ink.GOLD, ink=Ink.DARK)
    _draw_count(canvas, blows_half, row.blows, blows_text, fill=Ink.BUTTON, ink=Ink.TEXT)
    return result.right


def _draw_count(canvas: Canvas, half: FRect, count: int, text: str, fill: Ink, ink: Ink) -> None:
    if count:
        canvas.box(half, fill, radius=5)
        canvas.text(text, half, CAPTION, ink, "centre")
    else:  # beside a letter, a zero would read as an O
        canvas.box(half, Ink.NIGHT, radius=5)
        canvas.text("0", half, SMALL, Ink.FADED, "centre")
