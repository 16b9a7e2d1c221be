"""How the player's notes show on a digit, in the table and on the keys."""

from pygame import FRect

from hitblow.play.notes import DigitNote, Pencil
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink, Style
from hitblow.ui.widgets.base import square

# As shares of the digit's width. All of it stays inside a ring.
_RISE = 0.08
_ARROW_DROP = 0.31
_ARROW_WIDTH = 0.6


def draw_marked_digit(
    canvas: Canvas, digit: str, spot: FRect, note: DigitNote, style: Style, ink: Ink
) -> None:
    """Out is dim, in is ringed, and in this very place is a filled ring. An arrow is not here."""
    ring = square(spot.center, spot.w - 1)
    if note.anywhere is Pencil.OUT:
        ink = Ink.DIM
    elif note.here is Pencil.IN:
        canvas.box(ring, Ink.MINT, ring.w / 2)
        ink = Ink.DARK
    elif note.anywhere is Pencil.IN:
        canvas.box(ring, Ink.MINT, ring.w / 2, stroke=1.6)
    belongs_elsewhere = note.here is Pencil.OUT and note.anywhere is not Pencil.OUT
    if not belongs_elsewhere:
        canvas.text(digit, spot, style, ink, "centre")
        return
    # A two-way arrow says "somewhere else", where a cross would say "out".
    canvas.text(digit, spot.move(0, -_RISE * spot.w), style, ink, "centre")
    under_digit = spot.move(0, _ARROW_DROP * spot.w).center
    canvas.picture("icon-elsewhere", square(under_digit, _ARROW_WIDTH * spot.w), Ink.SKY)
