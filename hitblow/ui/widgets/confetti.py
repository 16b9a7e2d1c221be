"""Two bursts of confetti. Where each scrap is depends only on the time."""

from dataclasses import KW_ONLY, dataclass
from math import cos, exp
from random import Random

from pygame import Vector2

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget

_SECONDS = 2.6
_INKS = Ink.GOLD, Ink.GOLD, Ink.MINT, Ink.IVORY, Ink.SKY, Ink.CORAL


@dataclass
class Confetti(Widget):
    _: KW_ONLY
    since: float
    amount: float = 1
    """Scales the number of scraps. Less than 1 is also thrown less far."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        progress = canvas.motion.progress(self.since, _SECONDS)
        if not 0 < progress < 1:
            return
        t, area, rng = progress * _SECONDS, self.rect, Random(self.since)
        size = min(6, area.h / 90) * min(1, 5 * (1 - progress))  # a small board stays readable
        with canvas.clipped(self.rect):
            for index in range(round(130 * self.amount)):
                side = 1 if index % 2 else -1
                throw = Vector2(0, -rng.uniform(0.45, 1.35)).rotate(side * rng.uniform(8, 52))
                throw *= min(1, 0.5 + self.amount / 2)
                at = throw * (1 - exp(-3.2 * t)) + (0.5 - side / 2, 0.9 + 0.11 * t * t)
                centre = at.elementwise() * Vector2(area.size) + area.topleft
                along = Vector2(size, 0).rotate(rng.uniform(0, 360) + rng.uniform(-300, 300) * t)
                across = along.rotate(90) * 0.6 * cos(rng.uniform(5, 13) * t)
                corners = [centre + c for c in (along + across, along - across)]
                corners += [2 * centre - corner for corner in corners]
                canvas.polygon(corners, rng.choice(_INKS))
