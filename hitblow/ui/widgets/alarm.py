"""A red glow at the edges of an area. It beats a few times, and then holds still."""

from dataclasses import KW_ONLY, dataclass
from math import pi, sin

from pygame import FRect

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget

_BEATS = 4
_BEAT_SECONDS = 0.8
_BANDS = 16
_BAND_WIDTH = 2


@dataclass
class Alarm(Widget):
    """The glow that warns of a last chance, or of time running out."""

    _: KW_ONLY
    since: float

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        beats = _BEATS * canvas.motion.progress(self.since, _BEATS * _BEAT_SECONDS)
        strength = min(1, 3 * beats) * (0.45 + 0.35 * sin(pi * beats) ** 2)
        if canvas.look.high_contrast:
            for side in _sides(self.rect, 5):
                canvas.fill(side, Ink.CORAL)
            return
        if not strength:
            return
        for band in range(_BANDS):
            ring = self.rect.inflate(-2 * band * _BAND_WIDTH, -2 * band * _BAND_WIDTH)
            for side in _sides(ring, _BAND_WIDTH):
                canvas.veil(side, Ink.ALARM, strength * (1 - band / _BANDS) ** 2)


def _sides(rect: FRect, width: float) -> list[FRect]:
    """Four strips that make a frame just inside `rect`: top, bottom, left and right."""
    top = rect.move_to(h=width)
    left = rect.inflate(0, -2 * width).move_to(w=width)
    return [top, top.move(0, rect.h - width), left, left.move(rect.w - width, 0)]
