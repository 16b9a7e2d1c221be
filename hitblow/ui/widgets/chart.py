"""Charts: candidates falling through a game, a histogram of guesses, and grades over time."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise
from math import ceil, log10
from statistics import fmean
from typing import NamedTuple

from pygame import FRect, Vector2

from hitblow.language import tr
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.widgets.base import (
    Attention,
    Widget,
    cut_bottom,
    cut_left,
    cut_top,
    split_evenly,
    square,
)

_TICKS = SMALL._replace(size=11)
_TREND_GAMES = 5
_KEY_WIDTH = 96
"""The room for each series in a legend."""
_MOST_LABELS = 12
_BARS = 12
"""The last bar of a histogram counts this many guesses or more."""


class ChartSeries(NamedTuple):
    """One line of a FallChart."""

    name: str
    ink: Ink
    counts: list[int]
    """Before the first guess, then after each."""


@dataclass
class FallChart(Widget):
    """The candidates left after each guess, as a line for each player.

    The scale is logarithmic, so equal steps down are equal information. The first series is the one
    whose guess is selected.
    """

    _: KW_ONLY
    series: list[ChartSeries]
    selected: int
    on_select: Callable[[int], object]

    def __post_init__(self) -> None:
        self._steps = max([1, *(len(series.counts) - 1 for series in self.series)])
        self._top = log10(max([10, *(series.counts[0] for series in self.series)]))

    @property
    def _plot(self) -> FRect:
        """Follows `rect`, which a sheet moves after the chart is made."""
        return FRect(self.rect.x + 62, self.rect.y + 38, self.rect.w - 82, self.rect.h - 66)

    def part_at(self, point: Vector2) -> str:
        return f"chart {round((point.x - self._plot.x) / self._plot.w * self._steps)}"

    def press(self, part: str) -> None:
        step = int(part.removeprefix("chart "))
        self.on_select(step - 1)  # step 0 comes before the first guess

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.box(self.rect, Ink.CARD, radius=12)
        legend = self.rect.inflate(-24, -16).move_to(h=18)
        caption = cut_left(legend, legend.w - _KEY_WIDTH * len(self.series))
        canvas.text(tr("Candidates left"), caption, SMALL, Ink.MUTED)
        self._draw_axes(canvas)
        for index, series in reversed(list(enumerate(self.series))):  # so the first lies on top
            key = FRect(legend.x + _KEY_WIDTH * index, legend.y, _KEY_WIDTH - 6, legend.h)
            self._draw_series(canvas, series, key, is_first=index == 0)

    def _draw_axes(self, canvas: Canvas) -> None:
        plot = self._plot
        for power in range(int(self._top) + 1):
            y = self._point(0, 10**power).y
            canvas.fill(FRect(plot.x, y, plot.w, 1), Ink.BUTTON)
            label = FRect(plot.x - 58, y - 8, 50, 16)
            canvas.text(f"{10**power:,}", label, _TICKS, Ink.MUTED, "right")
        for step in range(1, self._steps + 1, ceil(self._steps / _MOST_LABELS)):
            label = square((self._point(step, 1).x, plot.bottom + 14), 24)
            canvas.text(str(step), label, _TICKS, Ink.MUTED, "centre")

    def _draw_series(self, canvas: Canvas, series: ChartSeries, key: FRect, is_first: bool) -> None:
        """Its line and dots, and its entry in the legend at `key`."""
        points = [self._point(step, count) for step, count in enumerate(series.counts)]
        for start, end in pairwise(points):
            canvas.line(start, end, series.ink, width=3 if is_first else 1.5)
        # Round or square, for those who see no colour.
        radius = 5 if series.ink is Ink.IVORY else 1
        key_dot = Vector2(cut_left(key, 10, gap=4).center)
        for point in *points, key_dot:
            canvas.box(square((point.x, point.y), 8), series.ink, radius)
        canvas.text(series.name, key, SMALL, series.ink)
        if is_first and self.selected + 1 < len(points):
            ring = points[self.selected + 1]
            canvas.box(square((ring.x, ring.y), 18), Ink.TEXT, radius=9, stroke=2)

    def _point(self, step: int, count: int) -> Vector2:
        plot = self._plot
        return Vector2(
            plot.x + plot.w * step / self._steps, plot.bottom - plot.h * log10(count) / self._top
        )


@dataclass
class Histogram(Widget):
    """How many games were solved in each number of guesses, beside the best average."""

    _: KW_ONLY
    solved_in: dict[int, int]
    best_average: float
    best_label: str

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.box(self.rect, Ink.CARD, radius=12)
        plot = self.rect.inflate(-28, -16)
        caption = cut_top(plot, 20, gap=20)
        labels = cut_bottom(plot, 16, gap=4)
        cells = split_evenly(plot, _BARS, gap=5)
        x = cells[0].centerx + (self.best_average - 1) * (cells[1].x - cells[0].x)
        self._draw_best_average(canvas, x, caption, plot)
        self._draw_bars(canvas, cells, labels)

    def _draw_best_average(self, canvas: Canvas, x: float, caption: FRect, plot: FRect) -> None:
        """A dashed line at `x`, with its label."""
        canvas.fill(FRect(x - 1, caption.y + 2, 2, 18), Ink.TEXT)
        for y in range(int(plot.y), int(plot.bottom), 8):
            canvas.fill(FRect(x - 1, y, 2, 4), Ink.TEXT)
        cut_left(caption, x - caption.x)
        canvas.text(self.best_label, caption, SMALL, Ink.TEXT)

    def _draw_bars(self, canvas: Canvas, cells: list[FRect], labels: FRect) -> None:
        counts = [self.solved_in.get(guesses, 0) for guesses in range(1, _BARS)]
        counts.append(sum(games for guesses, games in self.solved_in.items() if guesses >= _BARS))
        tallest = max(1, *counts)
        for guesses, (cell, games) in enumerate(zip(cells, counts, strict=True), 1):
            bar = cut_bottom(cell, max(2, cell.h * games / tallest), gap=2)
            canvas.box(bar, Ink.MINT if games else Ink.BUTTON, radius=4)
            if games:
                canvas.text(str(games), cut_bottom(cell, 14), _TICKS, Ink.TEXT, "centre")
            name = f"{guesses}+" if guesses == _BARS else str(guesses)
            canvas.text(name, labels.move_to(x=bar.x, w=bar.w), _TICKS, Ink.MUTED, "centre")


@dataclass
class GradeChart(Widget):
    """A dot for each game's grade, and a line through their running average."""

    _: KW_ONLY
    scale: dict[str, Ink]
    """The grades, best first."""
    letters: list[str | None]
    """Oldest first. None keeps the place of a game that is still being graded."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.box(self.rect, Ink.CARD, radius=12)
        plot = self.rect.inflate(-28, -16)
        legend = cut_top(plot, 22, gap=2)
        axis = cut_bottom(plot, 16, gap=0)
        names = cut_left(plot, 26, gap=6)
        band = plot.h / len(self.scale)
        canvas.fill(cut_left(legend, 18, gap=6).move_to(y=legend.centery - 1, h=2), Ink.TEXT)
        trend = tr("Average of the last {count} games", count=_TREND_GAMES)
        canvas.text(trend, legend, SMALL, Ink.MUTED)
        axis = axis.move_to(x=plot.x, w=plot.w)
        canvas.text(tr("Earlier"), axis, _TICKS, Ink.MUTED)
        canvas.text(tr("Latest"), axis, _TICKS, Ink.MUTED, "right")
        for step, (letter, ink) in enumerate(self.scale.items()):
            strip = names.move_to(y=plot.y + step * band, h=band)
            canvas.text(letter, strip, CAPTION, ink)
            canvas.fill(FRect(plot.x, strip.centery, plot.w, 1), Ink.BUTTON)
        self._draw_games(canvas, plot, band)

    def _draw_games(self, canvas: Canvas, plot: FRect, band: float) -> None:
        """`band` is the height of each grade, and a step is a grade's distance from the best."""

        def point(game: int, step: float) -> Vector2:
            across = (game + 0.5) / len(self.letters)
            return Vector2(plot.x + plot.w * across, plot.y + band * (step + 0.5))

        graded = {game: letter for game, letter in enumerate(self.letters) if letter}
        steps = [list(self.scale).index(letter) for letter in graded.values()]
        averages = [fmean(steps[: n + 1][-_TREND_GAMES:]) for n in range(len(steps))]
        for start, end in pairwise(map(point, graded, averages)):
            canvas.line(start, end, Ink.TEXT, 2)
        for (game, letter), step in zip(graded.items(), steps, strict=True):
            x, y = point(game, step)
            canvas.box(square((x, y), 10), self.scale[letter], 5)
