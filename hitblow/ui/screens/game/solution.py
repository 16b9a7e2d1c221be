"""A puzzle's rows, and the steps that lead from them to its answer."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from hitblow.language import tr
from hitblow.play.job import Job
from hitblow.rules import Row, Rules, history_of
from hitblow.ui.drawing.theme import BODY, CAPTION, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Box, Label, Paragraph
from hitblow.ui.widgets.table import ROW_HEIGHT, ScoredGuess

if TYPE_CHECKING:
    from hitblow.solver.reasoning import Step


class Solution(Sheet):
    width = 600

    def __init__(
        self, app: Context, name: Callable[[], str], rows: tuple[Row, ...], answer: str
    ) -> None:
        super().__init__(app)
        self._name, self._rows, self._answer = name, rows, answer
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
        card = flow.row(ROW_HEIGHT * max(3, len(self._rows)) + 16)
        flow.add(Box(card, ink=Ink.CARD, radius=12))
        rows, answer = split(card.inflate(-20, -16), 1, 1)
        for number, row in enumerate(self._rows, 1):
            line = cut_top(rows, ROW_HEIGHT, 0)
            flow.add(Label(cut_left(line, 20), text=str(number), style=CAPTION, ink=Ink.MUTED))
            flow.add(ScoredGuess(line, row=row, ink=Ink.IVORY))
        answer = cut_right(answer, min(answer.w, 46 * len(self._answer)))
        flow.add(Label(cut_top(answer, 24, 4), text=tr("The answer"), style=CAPTION, ink=Ink.MUTED))
        flow.add(
            Tiles(cut_top(answer, 46), text=self._answer, inks=(Ink.BLUE,) * len(self._answer))
        )
        if not self._steps:
            flow.text(tr("Working it out…"), ink=Ink.MUTED, gap=12)
        for number, step in enumerate(self._steps, 1):
            from hitblow.words.steps import sentence  # which loads numpy

            canvas, text = flow.canvas, sentence(step)
            height = canvas.line_height(BODY)
            line = flow.row(len(canvas.wrap(text, BODY, flow.width - 32)) * height, 12)
            label = cut_left(line, 24).move_to(h=height)
            flow.add(
                Label(label, text=str(number), style=STRONG, ink=Ink.MINT),
                Paragraph(line, text=text),
            )


def _all_steps(rows: tuple[Row, ...], cancel: Event) -> list["Step"]:
    from hitblow.solver.reasoning import steps

    return steps(history_of(rows), rules=Rules(digits=len(rows[0].code)), cancel=cancel)
