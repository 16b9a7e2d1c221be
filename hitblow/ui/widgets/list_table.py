"""A scrolling table of named rows of figures, one of which is chosen."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pygame import FRect, Vector2

from hitblow.ui.drawing.canvas import Align, Canvas
from hitblow.ui.drawing.phrases import columns, phrases
from hitblow.ui.drawing.theme import BODY, SMALL, STRONG, Ink
from hitblow.ui.widgets.base import Attention, cut_right
from hitblow.ui.widgets.scroll import Scroll, ScrollArea

_ROW_HEIGHT = 40
_HEADER_HEIGHT = 38
_NOTE = SMALL._replace(size=11)


class ListRow(NamedTuple):
    name: str
    note: str
    figures: list[str]


@dataclass
class ListTable(ScrollArea):
    """A table in which a click or the arrows choose one row."""

    _: KW_ONLY
    headings: list[str]
    """Over the names, then over each figure. A second word goes on a second line."""
    rows: list[ListRow]
    chosen: int
    on_choose: Callable[[int], object]
    focusable = True

    def __post_init__(self) -> None:
        self.scroll.fit(self._body.h, len(self.rows) * _ROW_HEIGHT)

    @staticmethod
    def height_for(rows: float) -> float:
        return _HEADER_HEIGHT + rows * _ROW_HEIGHT

    @staticmethod
    def reveal(scroll: Scroll, index: int) -> None:
        """Scroll just far enough to bring a row into sight."""
        scroll.move(min(0, index * _ROW_HEIGHT - scroll.offset))
        scroll.move(max(0, (index + 1) * _ROW_HEIGHT - scroll.offset - scroll.visible))

    @property
    def _body(self) -> FRect:
        bar = 10 if self.scroll.limit else 0
        return FRect(
            self.rect.x,
            self.rect.y + _HEADER_HEIGHT,
            self.rect.w - bar,
            self.rect.h - _HEADER_HEIGHT,
        )

    def part_at(self, point: Vector2) -> str:
        index = int((point.y - self._body.y + self.scroll.offset) // _ROW_HEIGHT)
        return f"row {index}" if point.y >= self._body.y and index < len(self.rows) else ""

    def press(self, part: str) -> None:
        if part != self.id:  # Enter has nothing to add, since the arrows choose
            self.on_choose(int(part.removeprefix("row ")))

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        body = self._body
        cells = self._cells(body.move_to(y=body.y - 21, h=16))
        for column, (cell, heading) in enumerate(zip(cells, self.headings, strict=True)):
            for line, word in enumerate(reversed(heading.split())):
                align: Align = "right" if column else "left"
                canvas.text(word, cell.move(0, -17 * line), SMALL, Ink.MUTED, align)
        with canvas.clipped(body):
            for index, row in enumerate(self.rows):
                top = body.y + index * _ROW_HEIGHT - self.scroll.offset
                strip = body.move_to(y=top, h=_ROW_HEIGHT)
                if strip.colliderect(body):
                    self._draw_backing(canvas, strip, index, attention)
                    self._draw_row(canvas, strip, row, index == self.chosen)
        ScrollArea(body, scroll=self.scroll).draw(canvas, attention)

    def _draw_backing(self, canvas: Canvas, strip: FRect, index: int, attention: Attention) -> None:
        if index == self.chosen:
            focused = attention.focus == self.id
            canvas.box(strip, Ink.BUTTON, radius=8)
            if focused and canvas.look.high_contrast:
                canvas.box(strip, Ink.MINT, radius=8, stroke=3)
            elif focused:
                canvas.box(strip, Ink.TEXT, radius=8, stroke=2)
            elif canvas.look.high_contrast:
                canvas.box(strip, Ink.LINE, radius=8, stroke=1.5)
        elif attention.hover == f"row {index}":
            canvas.box(strip, Ink.CARD, radius=8)
        else:
            canvas.fill(strip.inflate(-16, 0).move_to(y=strip.bottom - 1, h=1), Ink.CARD)

    def _draw_row(self, canvas: Canvas, strip: FRect, row: ListRow, chosen: bool) -> None:
        name, *cells = self._cells(strip)
        style = STRONG._replace(size=BODY.size) if chosen else BODY
        canvas.text(row.name, name.move(0, -9 if row.note else 0), style, Ink.TEXT)
        if row.note:
            note = _shortened(canvas, row.note, name.w)
            canvas.text(note, name.move(0, 9), _NOTE, Ink.MUTED)
        for cell, figure in zip(cells, row.figures, strict=True):
            canvas.text(figure, cell, style, Ink.TEXT, "right")

    def _cells(self, strip: FRect) -> list[FRect]:
        """Divide a row into a cell for the name and one for each figure."""
        name = strip.inflate(-24, 0)
        from_the_right = reversed(self.headings[1:])
        figures = [cut_right(name, _width_under(heading), gap=10) for heading in from_the_right]
        return [name, *reversed(figures)]


def _width_under(heading: str) -> float:
    return 22 + 7 * max(columns(phrase.strip()) for phrase in phrases(heading))


def _shortened(canvas: Canvas, note: str, width: float) -> str:
    """As much of a note as fits on one line, with an ellipsis if that is not all."""
    first, *rest = canvas.wrap(note, _NOTE, width)
    return f"{first.rstrip(',、')}…" if rest else first
