"""How the player's notes show on a digit, in the table and on the keys."""

from pygame import FRect, Vector2

from hitblow.play.notes import DigitNote, Pencil
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink, Style


def draw_marked_digit(
    canvas: Canvas, digit: str, spot: FRect, note: DigitNote, style: Style, ink: Ink
) -> None:
    """Out is dim, in is ringed, and in this very place is a filled ring. An arrow is not here."""
    if note.anywhere is Pencil.OUT:
        ink = Ink.DIM
    elif note.here is Pencil.IN:
        canvas.box(spot, Ink.MINT, spot.w / 2)
        ink = Ink.DARK
    elif note.anywhere is Pencil.IN:
        canvas.box(spot, Ink.MINT, spot.w / 2, stroke=1.8)
    canvas.text(digit, spot, style, ink, "centre")
    if note.here is Pencil.OUT and note.anywhere is not Pencil.OUT:
        _draw_two_way_arrow(canvas, Vector2(spot.right - 3, spot.top + 2))


def _draw_two_way_arrow(canvas: Canvas, centre: Vector2) -> None:
    """It says "somewhere else", where a cross would say "out"."""
    for direction in -1, 1:
        tip = centre + Vector2(4.5 * direction, 0)
        canvas.line(centre, tip, Ink.SKY, 1.4)
        for rise in -2.4, 2.4:
            canvas.line(tip, tip + Vector2(-2.4 * direction, rise), Ink.SKY, 1.4)
