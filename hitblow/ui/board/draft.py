"""The board under a moving camera: a shade softer, and never much above a bounded size."""

from dataclasses import replace
from functools import lru_cache
from math import remainder, sqrt

from pygame import BLEND_PREMULTIPLIED, Rect, Surface

from hitblow.ui.board.camera import Lens
from hitblow.ui.board.enlarger import Enlarger
from hitblow.ui.board.ground import draw_ground, draw_rim
from hitblow.ui.board.piece import Piece
from hitblow.ui.board.tiles import DraftPainter, in_order
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.strokes import Area

_PIXELS = 456_000
"""A draft has about this many, and is enlarged a whole number of times."""
_GROUND_SHRINK = 2
"""The ground has little detail, so it is drawn smaller again than the pieces."""
_SPIN_DEGREES = 2.5
"""A board that turns further than this in one frame is spinning, too fast for detail to show."""
_SPIN_SHARE = 0.3
"""Of the pixels, from then until the board comes to rest."""


class Draft:
    """Draws the board for a Stage while the camera moves, afresh for each frame."""

    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._small = Surface((0, 0))
        self._enlarger: Enlarger | None = None
        self._enlarged_to: tuple[Area, int] | None = None
        self._yaw: float | None = None
        self._pixels: float = _PIXELS

    def draw(self, canvas: Canvas, area: Rect, lens: Lens, pieces: list[Piece]) -> None:
        self._pieces = pieces
        canvas.stale.append(area)  # once and whole, however many things change over it
        yaw = lens.pose.yaw
        if self._yaw is not None and abs(remainder(yaw - self._yaw, 360)) > _SPIN_DEGREES:
            self._pixels = _PIXELS * _SPIN_SHARE
        self._yaw = yaw
        shrink = max(1, round(sqrt(area.w * area.h / self._pixels)))
        lens = replace(lens, shrink=shrink, draft=True)
        canvas.stroke(area, self._paint, tuple(area), lens, canvas.look.high_contrast)

    def _paint(self, window: Surface, area: Area, lens: Lens, high_contrast: bool) -> None:
        if lens.shrink == 1 and window.get_clip().contains(area):
            self._paint_whole(window.subsurface(area), lens, high_contrast)
            return
        # A draft cannot be clipped, so for a part of it too the whole is painted aside.
        if self._enlarger is None or self._enlarged_to != (area, lens.shrink):
            self._enlarged_to = area, lens.shrink
            self._small = Surface(lens.picture_size, 0, window)
            self._enlarger = Enlarger(self._small, lens.shrink, at=area[:2])
        self._paint_whole(self._small, lens, high_contrast)
        self._enlarger.draw(self._small, window)

    def _paint_whole(self, picture: Surface, lens: Lens, high_contrast: bool) -> None:
        picture.set_clip(None)
        ground_lens = replace(lens, shrink=lens.shrink * _GROUND_SHRINK)
        ground, enlarger = _ground_picture(ground_lens.picture_size)
        draw_ground(ground, ground_lens, high_contrast)
        enlarger.draw(ground, picture)
        draw_rim(picture, lens)
        picture.fblits(in_order(DraftPainter(lens).arrange(self._pieces)), BLEND_PREMULTIPLIED)


@lru_cache(maxsize=1)
def _ground_picture(size: tuple[int, int]) -> tuple[Surface, Enlarger]:
    picture = Surface(size, 0, 32)
    return picture, Enlarger(picture, _GROUND_SHRINK)
