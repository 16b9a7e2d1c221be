"""The board under a moving camera: a shade softer, and never much above a bounded size."""

from dataclasses import replace
from math import sqrt

from pygame import BLEND_PREMULTIPLIED, Rect, Surface
from pygame.transform import scale

from hitblow.ui.board.camera import Lens
from hitblow.ui.board.ground import draw_ground
from hitblow.ui.board.piece import Piece
from hitblow.ui.board.tiles import DraftPainter, in_order
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.strokes import Area

_PIXELS = 800_000
"""A draft has about this many, and is enlarged a whole number of times."""


class Draft:
    """Draws the board for a Stage while the camera moves, afresh for each frame."""

    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._small = Surface((0, 0))

    def draw(self, canvas: Canvas, area: Rect, lens: Lens, pieces: list[Piece]) -> None:
        self._pieces = pieces
        canvas.stale.append(area)  # once and whole, however many things change over it
        shrink = max(1, round(sqrt(area.w * area.h / _PIXELS)))
        lens = replace(lens, shrink=shrink, draft=True)
        canvas.stroke(area, self._paint, tuple(area), lens, canvas.look.high_contrast)

    def _paint(self, window: Surface, area: Area, lens: Lens, high_contrast: bool) -> None:
        # A draft cannot be clipped, so for a part of it the whole is painted aside and copied in.
        whole = window.get_clip().contains(area)
        target = window.subsurface(area) if whole else Surface(lens.size, 0, window)
        target.set_clip(None)
        if lens.shrink > 1 and self._small.size != lens.picture_size:
            self._small = Surface(lens.picture_size, 0, window)
        picture = self._small if lens.shrink > 1 else target
        draw_ground(picture, lens, high_contrast)
        picture.fblits(in_order(DraftPainter(lens).arrange(self._pieces)), BLEND_PREMULTIPLIED)
        if lens.shrink > 1:
            scale(picture, lens.size, target)
        if not whole:
            window.blit(target, area)
