"""Two bursts of confetti. Where each scrap is depends only on the time."""

from dataclasses import KW_ONLY, dataclass
from math import cos, exp
from random import Random

from pygame import Vector2

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget

_SECONDS = 2.6
_SCRAPS = 130
_DRAG = 3.2
_GRAVITY = 0.11
_INKS = Ink.GOLD, Ink.GOLD, Ink.MINT, Ink.IVORY, Ink.SKY, Ink.CORAL


@dataclass
class Confetti(Widget):
    """Scraps that are thrown from the two lower corners of `rect` after a win."""

    _: KW_ONLY
    since: float
    amount: float = 1
    """Scales the number of scraps. Less than 1 is also thrown less far."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        progress = canvas.motion.progress(self.since, _SECONDS)
        if not 0 < progress < 1:
            return
        seconds = progress * _SECONDS
        rng = Random(self.since)  # the same scraps in every frame
        full_size = min(6, self.rect.h / 90)  # a small board stays readable
        size = full_size * min(1, 5 * (1 - progress))
        with canvas.clipped(self.rect):
            for index in range(round(_SCRAPS * self.amount)):
                centre = self._centre(rng, seconds, from_left=index % 2 == 1)
                canvas.polygon(_corners(rng, seconds, centre, size), rng.choice(_INKS))

    def _centre(self, rng: Random, seconds: float, from_left: bool) -> Vector2:
        """Where a scrap has flown to. The flight is worked out in shares of `rect`."""
        distance = rng.uniform(0.45, 1.35)
        lean = rng.uniform(8, 52)
        throw = Vector2(0, -distance).rotate(lean if from_left else -lean)
        throw *= min(1, 0.5 + self.amount / 2)
        falling = 0 if from_left else 1, 0.9 + _GRAVITY * seconds * seconds
        at = throw * (1 - exp(-_DRAG * seconds)) + falling
        return at.elementwise() * Vector2(self.rect.size) + self.rect.topleft


def _corners(rng: Random, seconds: float, centre: Vector2, size: float) -> list[Vector2]:
    """A scrap spins, and seems to narrow and widen as it tumbles."""
    along = Vector2(size, 0).rotate(rng.uniform(0, 360) + rng.uniform(-300, 300) * seconds)
    across = along.rotate(90) * 0.6 * cos(rng.uniform(5, 13) * seconds)
    one_end = [centre + (along + across), centre + (along - across)]
    other_end = [2 * centre - corner for corner in one_end]
    return one_end + other_end
