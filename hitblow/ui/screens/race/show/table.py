"""The table that every phase is laid on, and how its top is divided."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, BLEND_RGBA_SUB, FRect, Rect, Surface

from hitblow.ui.drawing.assets import cover
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.shapes import corners, disc
from hitblow.ui.drawing.strokes import paint_box, paint_picture
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget, cut_bottom, cut_right, cut_top

_CORNER = 16
_BRASS_LINE = 3
_SHADOW_DEPTH = 7
"""In widths of the brass line."""


class Places(NamedTuple):
    """The parts of the table."""

    narrow: bool
    header: FRect
    felt: FRect
    inside: FRect
    """The felt, less a margin. The three below divide it."""
    main: FRect
    side: FRect
    corner: FRect
    """For the QR code."""


def places(area: FRect, with_corner: bool) -> Places:
    narrow = area.w < 1.15 * area.h
    margin = 0.022 * min(area.size)
    felt = area.inflate(-2 * margin, -2 * margin)
    header = cut_top(felt, (0.15 if narrow else 0.135) * area.h, margin)
    inside = felt.inflate(-2 * margin, -2 * margin)
    main = inside.copy()
    corner = FRect()
    if narrow:
        side = cut_bottom(main, 0.25 * inside.h, margin)
        if with_corner:
            corner = cut_right(side, min(0.84 * side.h, 0.4 * side.w), margin)
    else:
        side = cut_right(main, 0.235 * inside.w, 1.5 * margin)
        if with_corner:
            corner = cut_bottom(side, 0.42 * inside.h, margin)
    return Places(narrow, header, felt, inside, main, side, corner)


class TablePicture:
    """Keeps the table's picture, which is as large as the window, for as long as its Show lasts."""

    def __init__(self) -> None:
        self._made_for: object = None
        self._picture = Surface((0, 0))

    def get(self, canvas: Canvas, size: tuple[int, int], felt: Rect) -> Surface:
        if self._made_for != (size, felt):
            self._made_for = size, felt
            self._picture = _painted(canvas, size, felt)
        return self._picture


def _painted(canvas: Canvas, size: tuple[int, int], felt: Rect) -> Surface:
    table = cover("race-wood", Surface(size, 0, 32))
    radius = min(round(_CORNER * canvas.scale), felt.w // 4, felt.h // 4)
    line = max(1, round(_BRASS_LINE * canvas.scale))
    wooden_corners = [
        (at, quarter, table.subsurface(at, quarter.size).convert_alpha())
        for at, quarter in corners(felt, radius)
    ]
    table.blit(cover("race-felt", Surface(felt.size, 0, 32)), felt)
    _shade_edges(table, felt, _SHADOW_DEPTH * line)
    for at, quarter, wood in wooden_corners:
        wood.blit(disc(radius, (255, 255, 255), 0), (0, 0), quarter, BLEND_RGBA_SUB)
        paint_picture(table, wood, at, 1)
    paint_box(table, (felt.x, felt.y, felt.w, felt.h), radius, canvas.rgb(Ink.BRASS), line)
    return table


def _shade_edges(table: Surface, felt: Rect, reach: int) -> None:
    """The frame's shadow, along the top and the left."""
    for depth in range(1, reach):
        shade = [round(130 + 125 * depth / reach)] * 3
        table.fill(shade, felt.move_to(y=felt.y + depth, h=1), BLEND_RGB_MULT)
        table.fill(shade, felt.move_to(x=felt.x + depth, w=1), BLEND_RGB_MULT)


@dataclass
class Table(Widget):
    """Walnut, with felt set into it inside a brass line."""

    _: KW_ONLY
    felt: FRect
    picture: TablePicture

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        if canvas.look.high_contrast:
            canvas.fill(self.rect, Ink.NIGHT)
            canvas.box(self.felt, Ink.LINE, _CORNER, stroke=2)
            return
        area = canvas.pixels(self.rect)
        felt = canvas.pixels(self.felt).move(-area.x, -area.y)
        canvas.image(self.picture.get(canvas, area.size, felt), area.topleft)
