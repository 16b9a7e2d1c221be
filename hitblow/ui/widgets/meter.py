"""How near the computer is to the player's number."""

from dataclasses import KW_ONLY, dataclass

from hitblow.language import marked, tr
from hitblow.play.ladder import CLOSING_IN
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER, ease_out, lerp
from hitblow.ui.drawing.theme import CAPTION, Ink
from hitblow.ui.widgets.base import Attention, Widget, cut_right, split_evenly

_SEGMENTS = 8
_ALARMING = 0.75
_WORDS = (
    (1, marked("Computer can work it out")),
    (_ALARMING, marked("Computer is very close")),
    (CLOSING_IN, marked("Computer is closing in")),
    (0.25, marked("Computer is getting warm")),
    (0, marked("Computer is far off")),
)


@dataclass(frozen=True)
class Reading:
    """A meter's level, and the level that it has been moving from since a given time."""

    level: float = 0
    """From 0 to 1."""
    before: float = 0
    since: float = NEVER


@dataclass
class Meter(Widget):
    """A bar that fills as the computer closes in, with words that say the same."""

    _: KW_ONLY
    reading: Reading

    @property
    def text(self) -> str:
        return next(tr(words) for least, words in _WORDS if self.reading.level >= least)

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        reading = self.reading
        label = self.rect.copy()
        bar = cut_right(label, self.rect.w * 0.38)
        bar.inflate_ip(0, 10 - bar.h)
        ink = Ink.CORAL if reading.level >= _ALARMING else Ink.SKY
        canvas.text(self.text, label, CAPTION, ink)
        t = ease_out(canvas.motion.progress(reading.since, 0.6))
        filled = lerp(reading.before, reading.level, t) * _SEGMENTS
        for index, segment in enumerate(split_evenly(bar, _SEGMENTS, gap=3)):
            canvas.box(segment, Ink.BUTTON, radius=3)
            if canvas.look.high_contrast:
                canvas.box(segment, Ink.FADED, radius=3, stroke=1)
            with canvas.clipped(segment.move_to(w=segment.w * max(0, filled - index))):
                canvas.box(segment, ink, radius=3)
