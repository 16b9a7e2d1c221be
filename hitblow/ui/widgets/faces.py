"""The opponents' faces and stars: on a level's button, and at the board."""

from dataclasses import KW_ONLY, dataclass
from math import pi, sin

from pygame import FRect

from hitblow.play.ladder import STARS_AT, Mood
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER, arch
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, square
from hitblow.ui.widgets.button import Button

_HOPS = {Mood.WON: 3, Mood.CLOSE: 1}
_HOP_SECONDS = 0.36


def face_sprite(level: str, mood: Mood = Mood.CALM) -> str:
    return f"face-{level}-{mood}"


def _star_spots(strip: FRect) -> list[FRect]:
    steps = (index - (len(STARS_AT) - 1) / 2 for index in range(len(STARS_AT)))
    return [square(strip.move(step * strip.h * 1.15, 0).center, strip.h) for step in steps]


@dataclass
class LevelButton(Button):
    """A button with an opponent's face and the stars won against it. Its id is the level."""

    _: KW_ONLY
    stars: int

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        super().draw(canvas, attention)
        lift = 0 if self.id == attention.held else 3
        area = self.rect.inflate(0, -11).move(0, -lift)
        unlit = Ink.DIM if canvas.look.high_contrast else Ink.PANEL
        for index, spot in enumerate(_star_spots(cut_bottom(area, 11, gap=19))):
            canvas.picture("icon-star", spot, Ink.GOLD if index < self.stars else unlit)
        mood = Mood.WON if self.id in (attention.hover, attention.focus) else Mood.CALM
        canvas.picture(face_sprite(self.id, mood), square(area.center, area.h))

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        label = face.move_to(y=face.bottom - 35, h=18)
        canvas.text(self.text, label, canvas.at_most(self.style, 15), ink, "centre")


@dataclass
class Portrait(Widget):
    """An opponent's face beside the board. It hops when it is pleased."""

    _: KW_ONLY
    level: str
    mood: Mood
    since: float = NEVER
    """When the mood came."""
    stars: int = 0
    """Shown only when the last of them has just been earned."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        rect = self.rect
        rise = 0.0
        if hops := _HOPS.get(self.mood):
            t = canvas.motion.progress(self.since, hops * _HOP_SECONDS)
            rise = 0.1 * rect.h * abs(sin(pi * hops * t))
        canvas.picture(face_sprite(self.level, self.mood), rect.move(0, -rise))
        if not self.stars:
            return
        strip = square(rect.midbottom, 0.22 * rect.h).move(0, -0.08 * rect.h)
        canvas.box(strip.inflate(2.9 * strip.h, 6), Ink.NIGHT, strip.h / 2 + 3)
        for index, spot in enumerate(_star_spots(strip)):
            if index == self.stars - 1:
                spot.y -= 2 * spot.h * arch(canvas.motion.progress(self.since, 0.7))
            canvas.picture("icon-star", spot, Ink.GOLD if index < self.stars else Ink.DIM)
