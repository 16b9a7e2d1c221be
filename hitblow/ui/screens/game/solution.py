"""A puzzle's rows, and the steps that lead from them to its answer."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from pygame import FRect

from hitblow.language import tr
from hitblow.play.job import Job
from hitblow.rules import Row, Rules, history_of
from hitblow.ui.drawing.theme import BODY, CAPTION, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import GAP, cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Box, Paragraph
from hitblow.ui.widgets.table import ROW_HEIGHT, ScoredGuess

if TYPE_CHECKING:
    from hitblow.solver.reasoning import Step

_LEAST_CARD_ROWS = 3
_CARD_PADDING = 16
_ROW_NUMBER_WIDTH = 20
_TILE_SIDE = 46
_STEP_NUMBER_WIDTH = 24


class Solution(Sheet):
    """The sheet behind Reasoning, after a puzzle or a round of Arcade."""

    width = 600

    def __init__(
        self, app: Context, name: Callable[[], str], rows: tuple[Row, ...], answer: str
    ) -> None:
        """`name` is a function, so that the caption follows a change of language."""
        super().__init__(app)
        self._name = name
        self._rows = rows
        self._answer = answer
        self._working = Job(partial(_all_steps, rows))
        self._steps: Sequence[Step] = ()

    @property
    def caption(self) -> str:
        return self._name()

    def poll(self) -> bool:
        if done := self._working.done:
            self._steps = self._working.take()
        return done

    def close(self) -> None:
        self._working.cancel()

    def fill(self, flow: Flow) -> None:
        card = flow.row(ROW_HEIGHT * max(_LEAST_CARD_ROWS, len(self._rows)) + _CARD_PADDING)
        flow.add(Box(card, ink=Ink.CARD, radius=12))
        left, right = split(card.inflate(-20, -_CARD_PADDING), 1, 1)
        self._add_rows(flow, left)
        self._add_answer(flow, right)
        if not self._steps:
            flow.text(tr("Working it out…"), ink=Ink.MUTED, gap=12)
        for number, step in enumerate(self._steps, 1):
            _add_step(flow, number, step)

    def _add_rows(self, flow: Flow, area: FRect) -> None:
        for number, row in enumerate(self._rows, 1):
            line = cut_top(area, ROW_HEIGHT, gap=0)
            flow.label(cut_left(line, _ROW_NUMBER_WIDTH), str(number), CAPTION, Ink.MUTED)
            flow.add(ScoredGuess(line, row=row, ink=Ink.IVORY))

    def _add_answer(self, flow: Flow, area: FRect) -> None:
        length = len(self._answer)
        column = cut_right(area, min(area.w, _TILE_SIDE * length))
        flow.label(cut_top(column, 24, gap=4), tr("The answer"), CAPTION, Ink.MUTED)
        flow.add(Tiles(cut_top(column, _TILE_SIDE), text=self._answer, inks=(Ink.BLUE,) * length))


def _add_step(flow: Flow, number: int, step: "Step") -> None:
    from hitblow.words.findings import page  # here, since it loads numpy

    text = page(step)
    line_height = flow.canvas.line_height(BODY)
    lines = flow.canvas.wrap(text, BODY, flow.width - _STEP_NUMBER_WIDTH - GAP)
    row = flow.row(len(lines) * line_height, gap=12)
    beside_first_line = cut_left(row, _STEP_NUMBER_WIDTH).move_to(h=line_height)
    flow.label(beside_first_line, str(number), STRONG, Ink.MINT)
    flow.add(Paragraph(row, text=text))


def _all_steps(rows: tuple[Row, ...], cancel: Event) -> list["Step"]:
    from hitblow.solver.reasoning import steps

    return steps(history_of(rows), rules=Rules(digits=len(rows[0].code)), cancel=cancel)
