"""The figures behind the review's words."""

from collections.abc import Callable

from hitblow.language import marked, tr
from hitblow.play.analysis import Analysis, Turn
from hitblow.play.match import Who
from hitblow.rules import Pair
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import SMALL, STRONG, Ink, text_ink
from hitblow.ui.drawing.wording import NAMES
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.review.words import PENDING
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_top, split
from hitblow.ui.widgets.chart import ChartSeries, FallChart
from hitblow.ui.widgets.flow import Flow

_GRADE = marked(
    "Grade {letter}: after the opening, {lost} guesses were lost per guess. That counts "
    "nothing for a sweep, and no worse than Fair for a guess that fits every row."
)
_TERMS = marked(
    "A candidate is a number that fits every row, and each bit halves the candidates. Guesses lost "
    "are how many more this guess needs, on average, than the best. Luck is how many its result "
    "saved. Left and Right choose another guess."
)


class Details(Sheet):
    width = 520

    def __init__(
        self,
        app: Context,
        analysis: Analysis,
        who: Pair[Who],
        turn: Turn,
        on_select: Callable[[int], object],
    ) -> None:
        super().__init__(app)
        self._analysis, self._who, self._on_select = analysis, who, on_select
        self._side = turn[0]
        self._index = self._within(turn[1])

    @property
    def caption(self) -> str:
        code = self._analysis.view.guesses[self._side][self._index].code
        return tr("Details of guess {number}: {code}", number=self._index + 1, code=code)

    def key(self, key: Key) -> bool:
        if key.name in ("left", "right"):
            self._select(self._index + (1 if key.name == "right" else -1))
        elif key.name == "d":
            self.dismiss()
        else:
            return super().key(key)
        return True

    def fill(self, flow: Flow) -> None:
        figures = list(self._figures().items())
        for first in 0, 3:
            cells = split(flow.row(46), 1.1, 1, 1, gap=12)
            for cell, (name, value) in zip(cells, figures[first:], strict=False):
                flow.label(cut_top(cell, 22, 0), name, SMALL, Ink.MUTED)
                flow.label(cell, value, STRONG)
        chart, series = flow.row(190, gap=12), self._series()
        flow.add(FallChart(chart, series=series, selected=self._index, on_select=self._select))
        if grade := self._analysis.grades.get(self._side):
            lost = _guesses(grade.lost_per_guess, grade.exact)
            flow.text(tr(_GRADE, letter=grade.letter, lost=lost), SMALL, gap=12)
        flow.footnote(tr(_TERMS), gap=10)

    def _select(self, index: int) -> None:
        self._index = self._within(index)
        self._on_select(self._index)

    def _within(self, index: int) -> int:
        return max(0, min(index, len(self._analysis.view.guesses[self._side]) - 1))

    def _figures(self) -> dict[str, str]:
        known = self._analysis.facts
        facts = known[self._side][self._index] if known else None
        found = self._analysis.assessments.get((self._side, self._index))
        exact = not found or found.verdict.exact
        unknown = "–" if self._index < self._analysis.given else PENDING
        return {
            tr("Candidates"): f"{facts.before:,} → {facts.after:,}" if facts else PENDING,
            tr("Information"): tr("{bits:.1f} bits", bits=facts.bits) if facts else PENDING,
            tr("On average"): tr("{bits:.1f} bits", bits=facts.expected_bits) if facts else PENDING,
            tr("Best guess") if exact else tr("About the best"): found.best if found else unknown,
            tr("Guesses lost"): _guesses(found.cost, exact) if found else unknown,
            tr("Luck"): _guesses(found.verdict.luck, exact, "+") if found else unknown,
        }

    def _series(self) -> list[ChartSeries]:
        known, who = self._analysis.possible, self._who
        return [
            ChartSeries(
                tr(NAMES[who[side]]), text_ink(who[side]), [left.total for left in known[side]]
            )
            for side in (self._side, 1 - self._side)
            if known and self._analysis.view.guesses[side]
        ]


def _guesses(amount: float, exact: bool, sign: str = "") -> str:
    figure = f"{round(amount, 2) + 0:{sign}.2f}".replace("-", "−")
    return figure if exact else tr("about {figure}", figure=figure)
