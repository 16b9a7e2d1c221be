"""A setting: its name, and its few values side by side."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2

from hitblow.language import tr
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.phrases import columns
from hitblow.ui.drawing.theme import BODY, CAPTION, Ink
from hitblow.ui.widgets.base import Attention, Widget, split


@dataclass
class Option(Widget):
    """One setting with its values. Left and Right choose a neighbour, and Enter goes round."""

    _: KW_ONLY
    name: str
    values: list[str]
    chosen: int
    on_choose: Callable[[int], object]
    focusable = True

    @property
    def text(self) -> str:
        return tr("{name}: {value}", name=self.name, value=self.values[self.chosen])

    def part_at(self, point: Vector2) -> str:
        cells = zip(self._parts, self.cells, strict=True)
        return next((part for part, cell in cells if cell.collidepoint(point)), "")

    def press(self, part: str) -> None:
        if part == self.id:  # Space or Enter
            self.on_choose((self.chosen + 1) % len(self.values))
        else:
            self.on_choose(self._parts.index(part))

    def repeats(self, part: str) -> bool:
        return True

    def step(self, by: int) -> bool:
        self.on_choose(max(0, min(self.chosen + by, len(self.values) - 1)))
        return True

    @property
    def cells(self) -> list[FRect]:
        weights = [columns(value) + 4 for value in self.values]
        return split(self._track.inflate(-6, -6), *weights, gap=2)

    @property
    def _parts(self) -> list[str]:
        return [f"{self.id} {index}" for index in range(len(self.values))]

    @property
    def _track(self) -> FRect:
        """The hollow at the right, in which the values lie."""
        is_wordy = sum(map(columns, self.values)) > 30
        share = 0.62 if is_wordy else 0.54
        return self.rect.move_to(w=self.rect.w * share).move_to(right=self.rect.right)

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        name = self.rect.move_to(w=self.rect.w - self._track.w - 14).move(6, 0)
        canvas.text(self.name, name, BODY, Ink.TEXT)
        canvas.well(self._track)
        for index, (value, cell) in enumerate(zip(self.values, self.cells, strict=True)):
            if index == self.chosen:
                canvas.box(cell, Ink.IVORY, radius=8)
            elif attention.hover == self._parts[index]:
                canvas.box(cell, Ink.CARD, radius=8)
            ink = Ink.DARK if index == self.chosen else Ink.MUTED
            canvas.text(value, cell.inflate(-6, 0), CAPTION, ink, "centre")
        self.draw_focus(canvas, attention)
