"""The widgets that the show is made of. Each takes its size from its rectangle alone."""

from dataclasses import KW_ONLY, dataclass

from pygame import FRect, Vector2

from hitblow.race_protocol import TrackRacer
from hitblow.ui.drawing.badges import badge_tile
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER, ease_out, fall
from hitblow.ui.drawing.theme import HEADLINE, SMALLEST_TYPE, Ink, Style
from hitblow.ui.widgets.base import Attention, Widget, square
from hitblow.ui.widgets.static import Label

DROP_SECONDS = 0.45
_TYPE_SHARE = 0.8
_SMALLEST_NAME = 0.72
"""A long name shrinks to this share of its type, and is then cut."""
_AWAY_OPACITY = 0.4
_BURST_SECONDS = 1.0
_SPARKS = 10


def part(rect: FRect, x: float = 0, y: float = 0, w: float = 1, h: float = 1) -> FRect:
    """A piece of `rect`, given in shares of it."""
    return FRect(rect.x + x * rect.w, rect.y + y * rect.h, w * rect.w, h * rect.h)


def band(rect: FRect, height: float) -> FRect:
    """A strip across the middle of `rect`."""
    return FRect(rect.x, rect.centery - height / 2, rect.w, height)


def dropping(canvas: Canvas, rect: FRect, since: float, height: float = 0.5) -> FRect:
    """Where something is as it drops into `rect`, from `height` times its own."""
    return rect.move(0, -height * rect.h * fall(canvas.motion.progress(since, DROP_SECONDS)))


def _display_type(canvas: Canvas, size: float) -> Style:
    size = max(SMALLEST_TYPE, round(size))
    return canvas.at_most(HEADLINE._replace(size=size), size)


class Words(Label):
    """One line, in type as tall as its rectangle allows."""

    def _write(self, canvas: Canvas) -> None:
        style = _display_type(canvas, _TYPE_SHARE * self.rect.h)
        canvas.text(self.text, self.rect, style, self.ink, self.align)


class Name(Label):
    """A racer's name, cut with an ellipsis if it is too long."""

    def _write(self, canvas: Canvas) -> None:
        size = _TYPE_SHARE * self.rect.h
        smallest = _display_type(canvas, _SMALLEST_NAME * size)
        kept = shown = self.text
        while kept and canvas.measure(shown, smallest) > self.rect.w:
            kept = kept[:-1].rstrip()
            shown = f"{kept}…"
        style = _display_type(canvas, size) if shown == self.text else smallest
        canvas.text(shown, self.rect, style, self.ink, self.align)


def name_of(racer: TrackRacer, rect: FRect, ink: Ink = Ink.TEXT) -> Name:
    """It is dimmed while the racer is away."""
    return Name(rect, text=racer.name, ink=ink if racer.connected else Ink.FADED)


@dataclass
class RacerTile(Widget):
    """A racer's playing piece. It is dimmed while they are away."""

    _: KW_ONLY
    racer: TrackRacer
    face: Ink = Ink.IVORY

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        area = canvas.pixels(self.rect)
        # Rounded apart from its position, so that one picture serves all along a move.
        area.w = area.h = max(1, round(self.rect.w * canvas.scale))
        picture = badge_tile(self.racer.badge, area.w, canvas.rgb(self.face))
        canvas.cutout(picture, area, 1 if self.racer.connected else _AWAY_OPACITY)


@dataclass
class Slab(Widget):
    """A blank tile or plaque."""

    _: KW_ONLY
    ink: Ink

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        side = min(self.rect.size)
        canvas.keycap(self.rect, self.ink, lip=0.08 * side, radius=0.17 * side)


def lettered(rect: FRect, text: str, ink: Ink = Ink.IVORY) -> list[Widget]:
    """A slab with dark words on it."""
    face = part(rect, x=0.06, w=0.88, y=0.02, h=0.88)
    return [Slab(rect, ink=ink), Words(face, text=text, ink=Ink.DARK, align="centre")]


@dataclass
class Hollow(Widget):
    """A place pressed into the felt."""

    _: KW_ONLY
    radius: float = 12
    depth: float = 0.4

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        if canvas.look.high_contrast:
            canvas.box(self.rect, Ink.DIM, self.radius, stroke=1)
        else:
            canvas.box(self.rect, Ink.NIGHT, self.radius, opacity=self.depth)


@dataclass
class Burst(Widget):
    """Sparks that fly once from the tile at `rect`."""

    _: KW_ONLY
    since: float = NEVER

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        progress = canvas.motion.progress(self.since, _BURST_SECONDS)
        if not 0 < progress < 1:
            return
        reach = self.rect.w * (0.5 + 1.1 * ease_out(progress))
        for index in range(_SPARKS):
            is_long = index % 2
            flight = Vector2(reach * (1 if is_long else 0.75), 0).rotate(360 * index / _SPARKS)
            spark = square((flight.x, flight.y), 0.75 * self.rect.w).move(self.rect.center)
            # On whole pixels, so that every spark is the same picture.
            spark = FRect([round(side * canvas.scale) / canvas.scale for side in spark])
            canvas.picture("spark", spark, Ink.IVORY if is_long else None, 1 - progress**3)
