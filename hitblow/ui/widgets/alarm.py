"""A red glow at the edges of an area. It beats a few times, and then holds still."""

from dataclasses import KW_ONLY, dataclass
from math import pi, sin

from pygame import FRect

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget

_BEATS, _BEAT_SECONDS = 4, 0.8
_BANDS, _BAND_WIDTH = 16, 2


@dataclass
class Alarm(Widget):
    _: KW_ONLY
    since: float

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        beats = _BEATS * canvas.motion.progress(self.since, _BEATS * _BEAT_SECONDS)
        strength = min(1, 3 * beats) * (0.45 + 0.35 * sin(pi * beats) ** 2)
        if canvas.look.high_contrast:
            for side in _sides(self.rect, 5):
                canvas.fill(side, Ink.CORAL)
            return
        for band in range(_BANDS if strength else 0):
            ring = self.rect.inflate(-2 * band * _BAND_WIDTH, -2 * band * _BAND_WIDTH)
            for side in _sides(ring, _BAND_WIDTH):
                canvas.veil(side, Ink.ALARM, strength * (1 - band / _BANDS) ** 2)


def _sides(rect: FRect, width: float) -> list[FRect]:
    across, upright = rect.move_to(h=width), rect.inflate(0, -2 * width).move_to(w=width)
    return [across, across.move(0, rect.h - width), upright, upright.move(rect.w - width, 0)]
