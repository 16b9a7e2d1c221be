"""Buttons that carry an icon as well as their label."""

from pygame import FRect

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import SMALL, Ink
from hitblow.ui.widgets.base import Attention, cut_left, square
from hitblow.ui.widgets.button import Button


class Card(Button):
    """The icon stands left of the label, and the note, if there is one, goes under the label."""

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        aside, size = _quieter(ink), self.style.size
        canvas.picture(f"icon-{self.icon}", square(cut_left(face, 44, 4).center, size + 6), aside)
        canvas.text(self.text, face.move(0, -10 if self.note else 0), self.style, ink)
        if self.note:
            canvas.text(self.note, face.move(0, 3 + size / 2), SMALL, aside)


class ListItem(Card):
    """One of several on a shared panel. It has no cap of its own until the pointer is over it."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        if self.id in (attention.hover, attention.held):
            canvas.box(self.rect, Ink.NIGHT if attention.held == self.id else Ink.BUTTON)
        if canvas.look.high_contrast:
            canvas.box(self.rect, Ink.LINE, stroke=1.5)
        self._draw_face(canvas, self.rect.move_to(w=self.rect.w - 6), Ink.TEXT)
        self.draw_focus(canvas, attention)


class IconButton(Button):
    """The icon stands above the label."""

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        canvas.picture(f"icon-{self.icon}", square(face.move(0, -10).center, 20), _quieter(ink))
        canvas.text(self.text, face.move(0, 13), self.style, ink, "centre")


def _quieter(ink: Ink) -> Ink:
    return Ink.MUTED if ink is Ink.TEXT else ink
