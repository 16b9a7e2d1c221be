"""Draws pieces as solids.

Under an orthographic camera every tile's top takes the same transform, so each sprite is turned
once for a camera and reused. A tile's sides are its edge sprite, stacked a pixel at a time.
"""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import chain
from math import ceil, degrees, hypot, log2

import pygame
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Rect, Surface
from pygame.transform import rotate, rotozoom, smoothscale

from hitblow.ui.board.camera import ANGLED, Lens
from hitblow.ui.board.engraving import SPRITE_UNIT, engraved
from hitblow.ui.board.piece import THICKNESS, Face, Piece
from hitblow.ui.drawing.caches import per_thread, sized_cache
from hitblow.ui.drawing.shapes import faded

_COARSEST_UNIT = 16
"""Below this a sprite could shrink to no pixels, and turning that crashes pygame."""
_SHADOW_MARGIN = 0.46
_DRAFT_SLACK = 1
"""Pixels that turning or scaling may put a corner of a draft's picture out of true."""
_FADE_STEPS = 16
"""So few that a fading picture can be kept and used again."""

Shape = tuple[Face, float, float]
"""Sprites side by side, and the width and depth to bring them to. 0 leaves one as drawn."""
Blit = tuple[Surface, Rect]

_sprite = per_thread(sized_cache(6))(engraved)


@cache
def _size(face: Face) -> tuple[float, float]:
    parts = [_sprite(name) for name in face]
    return sum(part.width for part in parts) / SPRITE_UNIT, parts[0].height / SPRITE_UNIT


def _stretched(image: Surface, width: int) -> Surface:
    """Lengthen or shorten the middle, so that the corners keep their shape."""
    end, height = min(image.width // 2 - 1, image.height // 2, width // 2), image.height
    middle = smoothscale(
        image.subsurface(end, 0, image.width - 2 * end, height), (width - 2 * end, height)
    )
    return _side_by_side(
        [
            image.subsurface(0, 0, end, height),
            middle,
            image.subsurface(image.width - end, 0, end, height),
        ]
    )


def _side_by_side(parts: list[Surface]) -> Surface:
    joined = Surface((sum(part.width for part in parts), parts[0].height), SRCALPHA)
    x = 0
    for part in parts:
        joined.blit(part, (x, 0), special_flags=pygame.BLEND_RGBA_ADD)
        x += part.width
    return joined


def _flat(shape: Shape, unit: float) -> Surface:
    face, width, depth = shape
    image = _side_by_side([_sprite(name) for name in face])
    if width:
        image = _stretched(image, round(width * SPRITE_UNIT))
    depth = depth or image.height / SPRITE_UNIT
    size = round(image.width * unit / SPRITE_UNIT), round(depth * unit)
    return image if size == image.size else smoothscale(image, size)


_draft_flat = lru_cache(maxsize=128)(_flat)  # a board at rest needs each just once


@dataclass(eq=False, slots=True)
class Placed:
    """A piece as pictures. It stays the same object for as long as the piece lies still."""

    piece: Piece
    blits: list[Blit]


def in_order(pieces: list[Placed]) -> list[Blit]:
    """Their pictures, from the lowest to the highest."""
    blits: list[Blit] = []
    # Within a storey no side can hide a top, so shadows go first, then sides, then tops.
    for upstairs in False, True:
        storey = [one.blits for one in pieces if (one.piece.z > THICKNESS / 2) is upstairs]
        markings = [parts[0] for parts in storey if len(parts) == 1]
        solids = [parts for parts in storey if len(parts) > 1]
        solids.sort(key=lambda parts: parts[0][1].y)
        blits += chain(markings, *zip(*solids, strict=True))
    return blits


class TilePainter:
    """Holds the pictures for one lens."""

    def __init__(self, lens: Lens) -> None:
        self.lens = lens
        self._unit = _unit_for(2 * lens.scale)
        self._tops: dict[tuple[Shape, float], Surface] = {}
        self._sides: dict[tuple[Shape, float, int], Surface] = {}
        self._solids: dict[tuple[Shape, str, int, float], tuple[Surface, Surface, Surface]] = {}
        self._placed: dict[tuple[Face, float, float], Placed] = {}
        self._faded = sized_cache(4)(faded)

    def arrange(self, pieces: list[Piece]) -> list[Placed]:
        known, self._placed, arranged = self._placed, {}, []
        for piece in pieces:
            key = piece.face, piece.x, piece.y  # much quicker to hash than the whole piece
            placed = known.get(key)
            if placed is None or placed.piece != piece:
                placed = Placed(piece, self._place(piece))
            self._placed[key] = placed
            arranged.append(placed)
        return arranged

    def _place(self, piece: Piece) -> list[Blit]:
        """A marking's one picture, or a solid's shadow, sides and top."""
        lens, opacity, shape = self.lens, piece.opacity, (piece.face, piece.width, 0)
        x, y = lens.project(piece.x, piece.y, piece.z)
        if not piece.edge:
            return [self._centred(self._top(shape, piece.flatness), x, y, opacity)]
        height, y = int(piece.thickness * lens.rise + 0.5), (y + 0.5) // 1
        key = shape, piece.edge, height, 1 if piece.flatness == 1 else round(piece.flatness, 1)
        if (solid := self._solids.get(key)) is None:
            solid = self._solids[key] = self._solid(*key)
        shadow, sides, top = solid
        aloft = piece.z - piece.floor
        reach = piece.thickness + aloft
        cast = lens.project(piece.x + 0.16 * reach, piece.y + 0.26 * reach, piece.floor)
        return [
            self._centred(shadow, *cast, opacity / (1 + 2 * aloft)),
            self._centred(sides, x, y - height / 2, opacity),
            self._centred(top, x, y - height, opacity),
        ]

    def _solid(
        self, shape: Shape, edge: str, height: int, flatness: float
    ) -> tuple[Surface, Surface, Surface]:
        width, depth = _size(shape[0])
        width = shape[1] or width
        return (
            self._top((("shadow",), width + _SHADOW_MARGIN, depth + _SHADOW_MARGIN), 1),
            self._stack(((edge,), width, depth), flatness, height),
            self._top(shape, flatness),
        )

    def _centred(self, image: Surface, x: float, y: float, opacity: float) -> Blit:
        if opacity < 1:
            image = self._faded(image, round(opacity * _FADE_STEPS) / _FADE_STEPS)
        width, height = image.size
        return image, Rect((x - width / 2 + 0.5) // 1, (y - height / 2 + 0.5) // 1, width, height)

    def _stack(self, shape: Shape, flatness: float, height: int) -> Surface:
        key = shape, round(flatness, 1), height
        if key not in self._sides:
            self._sides[key] = _stacked(self._top(shape, flatness), height)
        return self._sides[key]

    def _top(self, shape: Shape, flatness: float) -> Surface:
        key = shape, 1 if flatness == 1 else round(flatness, 1)
        if key not in self._tops:
            self._tops[key] = self._turned(*key)
        return self._tops[key]

    def _turned(self, shape: Shape, flatness: float) -> Surface:
        flat, lens = _tilted(_flat(shape, self._unit), flatness), self.lens
        turned = rotozoom(flat, -lens.pose.yaw, 1) if lens.pose.yaw else flat
        return _resized(turned, lens.scale / self._unit, lens.scale * lens.squash / self._unit)


class DraftPainter(TilePainter):
    """For a camera in motion. It rounds the lens, so that a picture can serve for a few frames."""

    def __init__(self, lens: Lens) -> None:
        super().__init__(lens)
        # The board's scale changes as it turns, but the flat pictures need not.
        usual = replace(lens, pose=replace(ANGLED, zoom=lens.pose.zoom))
        self._unit = _unit_for(usual.scale)

    def _turned(self, shape: Shape, flatness: float) -> Surface:
        lens, (step, turn) = self.lens, _steps(shape, self._unit)
        yaw = _nearest(lens.pose.yaw, turn)
        across, down = _nearest(lens.scale, step), _nearest(lens.scale * lens.squash, step)
        return _drafted(shape, self._unit, flatness, yaw, across, down)

    def _stack(self, shape: Shape, flatness: float, height: int) -> Surface:
        return _drafted_stack(self._top(shape, flatness), height)


@lru_cache(maxsize=256)
def _steps(shape: Shape, unit: float) -> tuple[float, float]:
    """What to round the scale and the yaw to. The smaller the shape, the coarser they may be."""
    width, depth = _size(shape[0])
    step = 4 * _DRAFT_SLACK / hypot(shape[1] or width, shape[2] or depth)
    if shape[0] == ("shadow",):  # which has no edge to give it away
        step *= 3
    return step, 90 / ceil(90 / degrees(step / unit))


@lru_cache(maxsize=128)
def _drafted(
    shape: Shape, unit: float, flatness: float, yaw: float, across: float, down: float
) -> Surface:
    flat = _tilted(_draft_flat(shape, unit), flatness)
    return _resized(rotate(flat, -yaw), across / unit, down / unit)


@lru_cache(maxsize=32)
def _drafted_stack(outline: Surface, height: int) -> Surface:
    return _stacked(outline, height)


def _nearest(value: float, step: float) -> float:
    return step * ((value / step + 0.5) // 1)


def _unit_for(pixels: float) -> float:
    """In steps, so that the same flat pictures serve for many lenses."""
    return min(2.0 ** (ceil(log2(max(_COARSEST_UNIT, pixels)) * 4) / 4), SPRITE_UNIT)


def _tilted(flat: Surface, flatness: float) -> Surface:
    return smoothscale(flat, (flat.width, ceil(flat.height * flatness))) if flatness < 1 else flat


def _resized(image: Surface, across: float, down: float) -> Surface:
    """Even sizes put every picture's centre on a pixel corner, so tops sit true on their sides."""
    size = image.width * across, image.height * down
    return smoothscale(image, [2 * max(1, round(length / 2)) for length in size])


def _stacked(outline: Surface, height: int) -> Surface:
    solid = Surface((outline.width, outline.height + height), SRCALPHA)
    bands = min(height, 2 + height // 3)
    for band in range(bands):
        shade = round(255 * (0.66 + 0.34 * (band + 1) / bands))
        layer = _multiplied(outline, (shade, shade, shade, 255))
        for level in range(height * band // bands, height * (band + 1) // bands):
            solid.blit(layer, (0, height - level), special_flags=BLEND_PREMULTIPLIED)
    return solid


def _multiplied(image: Surface, colour: tuple[int, int, int, int]) -> Surface:
    result = Surface(image.size, SRCALPHA)
    result.fill(colour)
    result.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return result
