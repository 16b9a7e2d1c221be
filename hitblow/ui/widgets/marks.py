"""How the player's notes show on a digit, in the table and on the keys."""

from pygame import FRect, Vector2

from hitblow.play.notes import DigitNote, Pencil
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink, Style


def draw_marked_digit(
    canvas: Canvas, digit: str, spot: FRect, note: DigitNote, style: Style, ink: Ink
) -> None:
    """Out is dim, in is ringed, and in this very place is a filled ring. A cross means not here."""
    if note.anywhere is Pencil.OUT:
        ink = Ink.DIM
    elif note.here is Pencil.IN:
        canvas.box(spot, Ink.MINT, spot.w / 2)
        ink = Ink.DARK
    elif note.anywhere is Pencil.IN:
        canvas.box(spot, Ink.MINT, spot.w / 2, stroke=1.8)
    canvas.text(digit, spot, style, ink, "centre")
    if note.here is Pencil.OUT and note.anywhere is not Pencil.OUT:
        corner = Vector2(spot.right - 3, spot.top + 3)
        for arm in Vector2(2.6, 2.6), Vector2(2.6, -2.6):
            canvas.line(corner - arm, corner + arm, Ink.CORAL, 1.8)
