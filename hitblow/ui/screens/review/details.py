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


_FIGURE_COLUMNS = 1.1, 1, 1
_FIGURE_HEIGHT = 46
_CHART_HEIGHT = 190


class Details(Sheet):
    """The sheet of one guess's figures, over a chart of how the candidates fell."""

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
        self._analysis = analysis
        self._who = who
        self._on_select = on_select
        self._side, index = turn
        self._index = self._within(index)

    @property
    def caption(self) -> str:
        code = self._analysis.view.guesses[self._side][self._index].code
        return tr("Details of guess {number}: {code}", number=self._index + 1, code=code)

    def key(self, key: Key) -> bool:
        if key.name == "left":
            self._select(self._index - 1)
        elif key.name == "right":
            self._select(self._index + 1)
        elif key.name == "d":
            self.dismiss()
        else:
            return super().key(key)
        return True

    def fill(self, flow: Flow) -> None:
        figures = self._figures().items()
        cells = []
        for _ in range(len(figures) // len(_FIGURE_COLUMNS)):
            cells += split(flow.row(_FIGURE_HEIGHT), *_FIGURE_COLUMNS, gap=12)
        for cell, (name, value) in zip(cells, figures, strict=True):
            flow.label(cut_top(cell, 22, gap=0), name, SMALL, Ink.MUTED)
            flow.label(cell, value, STRONG)
        chart = flow.row(_CHART_HEIGHT, gap=12)
        series = self._series()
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
        return self._counted_figures() | self._searched_figures()

    def _counted_figures(self) -> dict[str, str]:
        """Those that come from counting candidates, and so are ready first."""
        names = tr("Candidates"), tr("Information"), tr("On average")
        if not self._analysis.facts:
            return dict.fromkeys(names, PENDING)
        facts = self._analysis.facts[self._side][self._index]
        values = (
            f"{facts.before:,} → {facts.after:,}",
            tr("{bits:.1f} bits", bits=facts.bits),
            tr("{bits:.1f} bits", bits=facts.expected_bits),
        )
        return dict(zip(names, values, strict=True))

    def _searched_figures(self) -> dict[str, str]:
        """Those that need a search for the best guess. A row that was given has none."""
        found = self._analysis.assessments.get((self._side, self._index))
        if not found:
            unknown = "–" if self._index < self._analysis.given else PENDING
            return dict.fromkeys((tr("Best guess"), tr("Guesses lost"), tr("Luck")), unknown)
        exact = found.verdict.exact
        best = tr("Best guess") if exact else tr("About the best")
        return {
            best: found.best,
            tr("Guesses lost"): _guesses(found.cost, exact),
            tr("Luck"): _guesses(found.verdict.luck, exact, sign="+"),
        }

    def _series(self) -> list[ChartSeries]:
        """A line for each side that guessed, starting with the side under review."""
        possible = self._analysis.possible
        series = []
        for side in self._side, 1 - self._side:
            if possible and self._analysis.view.guesses[side]:
                who = self._who[side]
                totals = [left.total for left in possible[side]]
                series.append(ChartSeries(tr(NAMES[who]), text_ink(who), totals))
        return series


def _guesses(amount: float, exact: bool, sign: str = "") -> str:
    """A number of guesses, to two decimals."""
    figure = f"{amount:{sign}z.2f}".replace("-", "−")  # "z" drops the sign of a negative zero.
    return figure if exact else tr("about {figure}", figure=figure)
