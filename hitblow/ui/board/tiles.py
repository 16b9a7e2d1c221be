"""Draws pieces as solids.

Under an orthographic camera every tile's top takes the same transform, so each sprite is turned
once for a camera and reused. A tile's sides are its edge sprite, stacked a pixel at a time.
"""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from math import ceil, degrees, floor, hypot, log2
from typing import NamedTuple

import pygame
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Rect, Surface, Vector2
from pygame.transform import rotate, rotozoom, smoothscale

from hitblow.ui.board.camera import ANGLED, Lens
from hitblow.ui.board.engraving import SPRITE_UNIT, engraved
from hitblow.ui.board.piece import THICKNESS, Face, Piece
from hitblow.ui.drawing.caches import per_thread, sized_cache
from hitblow.ui.drawing.shapes import faded

_COARSEST_UNIT = 16
"""Below this a sprite could shrink to no pixels, and turning that crashes pygame."""
_SHADOW_MARGIN = 0.46
_DRAFT_SLACK = 2
"""Pixels that turning or scaling may put a corner of a draft's picture out of true."""
_DRAFT_BANDS = 3
"""Shades in the sides of a draft's tile."""
_FADE_STEPS = 16
"""So few that a fading picture can be kept and used again."""
_UPSTAIRS = THICKNESS / 2
"""A piece above this height is painted after all those below it."""

_SHADOW: Face = ("shadow",)
_SHADOW_SLANT = 0.16, 0.26
"""How far a shadow falls, for each tile of height."""

Blit = tuple[Surface, Rect]


class Shape(NamedTuple):
    """Sprites side by side, and the size to bring them to, in tiles. 0 leaves them as drawn."""

    face: Face
    width: float = 0
    depth: float = 0


_Solid = tuple[Blit, Blit, Blit]
"""A piece's shadow, sides and top, each placed as if it lay at the pixel (0, 0)."""

_sprite = per_thread(sized_cache(6))(engraved)


@cache
def _size(face: Face) -> tuple[float, float]:
    """A face's width and depth as it is drawn, in tiles."""
    parts = [_sprite(name) for name in face]
    return sum(part.width for part in parts) / SPRITE_UNIT, parts[0].height / SPRITE_UNIT


def _stretched(image: Surface, width: int) -> Surface:
    """Lengthen or shorten the middle, so that the corners keep their shape."""
    height = image.height
    end = min(image.width // 2 - 1, height // 2, width // 2)
    left = image.subsurface(0, 0, end, height)
    middle = image.subsurface(end, 0, image.width - 2 * end, height)
    right = image.subsurface(image.width - end, 0, end, height)
    return _side_by_side([left, smoothscale(middle, (width - 2 * end, height)), right])


def _side_by_side(parts: list[Surface]) -> Surface:
    joined = Surface((sum(part.width for part in parts), parts[0].height), SRCALPHA)
    x = 0
    for part in parts:
        joined.blit(part, (x, 0), special_flags=pygame.BLEND_RGBA_ADD)
        x += part.width
    return joined


def _flat(shape: Shape, unit: float) -> Surface:
    """A shape seen from straight above, at `unit` pixels to a tile."""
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
    """A marking's one picture, or a solid's shadow, sides and top."""


def in_order(pieces: list[Placed]) -> list[Blit]:
    """The pieces' pictures in the order of painting, from the lowest to the highest."""
    blits: list[Blit] = []
    downstairs = [one for one in pieces if one.piece.z <= _UPSTAIRS]
    upstairs = [one for one in pieces if one.piece.z > _UPSTAIRS]
    # Within a storey no side can hide a top, so shadows go first, then sides, then tops.
    for storey in downstairs, upstairs:
        blits += [one.blits[0] for one in storey if not one.piece.edge]
        solids = sorted([one.blits for one in storey if one.piece.edge], key=_top_of_shadow)
        for layer in zip(*solids, strict=True):
            blits += layer
    return blits


def _top_of_shadow(solid: list[Blit]) -> int:
    _, shadow_rect = solid[0]
    return shadow_rect.y


class TilePainter:
    """Turns pieces into pictures for one lens, and keeps those for the next frame."""

    def __init__(self, lens: Lens) -> None:
        self.lens = lens
        self._unit = _unit_for(2 * lens.scale)
        self._slant = tuple(Vector2(lens.project(*_SHADOW_SLANT)) - lens.centre)
        self._tops: dict[tuple[Shape, float], Blit] = {}
        self._bases: dict[tuple[str, float, float, int, float], tuple[Blit, Blit]] = {}
        self._solids: dict[tuple[Face, float, str, int, float], _Solid] = {}
        self._placed: dict[tuple[Face, float, float], Placed] = {}
        self._faded = sized_cache(4)(faded)

    def arrange(self, pieces: list[Piece]) -> list[Placed]:
        """Place each piece, reusing the last frame's work for those that have not changed."""
        known = self._placed
        self._placed = {}
        arranged = []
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
        lens = self.lens
        x, y = lens.project(piece.x, piece.y, piece.z)
        at = floor(x + 0.5), floor(y + 0.5)
        flatness = piece.flatness
        if flatness < 1:
            flatness = round(flatness, 1)  # so that a flip needs only a few pictures
        if not piece.edge:
            marking, rect = self._top(Shape(piece.face, piece.width), flatness)
            return [(self._dimmed(marking, piece.opacity), rect.move(at))]
        height = floor(piece.thickness * lens.rise + 0.5)
        key = piece.face, piece.width, piece.edge, height, flatness
        if (solid := self._solids.get(key)) is None:
            solid = self._solids[key] = self._solid(piece, height, flatness)
        (shadow, shadow_rect), (sides, sides_rect), (top, top_rect) = solid
        aloft = piece.z - piece.floor
        if aloft or piece.opacity < 1:
            shadow = self._dimmed(shadow, piece.opacity / (1 + 2 * aloft))
            sides = self._dimmed(sides, piece.opacity)
            top = self._dimmed(top, piece.opacity)
            y += aloft * lens.rise
        reach = piece.thickness + aloft
        slant_x, slant_y = self._slant
        shadow_at = floor(x + reach * slant_x + 0.5), floor(y + reach * slant_y + 0.5)
        return [
            (shadow, shadow_rect.move(shadow_at)),
            (sides, sides_rect.move(at)),
            (top, top_rect.move(at)),
        ]

    def _solid(self, piece: Piece, height: int, flatness: float) -> _Solid:
        width, depth = _size(piece.face)
        key = piece.edge, piece.width or width, depth, height, flatness
        if key not in self._bases:
            self._bases[key] = self._base(*key)
        top, rect = self._top(Shape(piece.face, piece.width), flatness)
        return *self._bases[key], (top, rect.move(0, -height))

    def _base(
        self, edge: str, width: float, depth: float, height: int, flatness: float
    ) -> tuple[Blit, Blit]:
        """A solid's shadow and its sides, which are the same whatever its face shows."""
        shadow = Shape(_SHADOW, width + _SHADOW_MARGIN, depth + _SHADOW_MARGIN)
        outline, rect = self._top(Shape((edge,), width, depth), flatness)
        sides = self._stack(outline, height)
        return self._top(shadow, flatness=1), (sides, sides.get_rect(bottomleft=rect.bottomleft))

    def _dimmed(self, image: Surface, opacity: float) -> Surface:
        if opacity >= 1:
            return image
        return self._faded(image, round(opacity * _FADE_STEPS) / _FADE_STEPS)

    def _stack(self, outline: Surface, height: int) -> Surface:
        return _stacked(outline, height, bands=2 + height // 3)

    def _top(self, shape: Shape, flatness: float) -> Blit:
        key = shape, flatness
        if key not in self._tops:
            self._tops[key] = self._turned(*key)
        return self._tops[key]

    def _turned(self, shape: Shape, flatness: float) -> Blit:
        lens = self.lens
        flat = _tilted(_flat(shape, self._unit), flatness)
        turned = rotozoom(flat, -lens.pose.yaw, 1) if lens.pose.yaw else flat
        across = lens.scale / self._unit
        down = lens.scale * lens.squash / self._unit
        return _trimmed(_resized(turned, across, down))


class DraftPainter(TilePainter):
    """A painter for a moving camera.

    It rounds the lens, so that a picture can serve for a few frames.
    """

    def __init__(self, lens: Lens) -> None:
        super().__init__(lens)
        # The board's scale changes as it turns, but the flat pictures need not.
        usual = replace(lens, pose=replace(ANGLED, zoom=lens.pose.zoom))
        self._unit = _unit_for(usual.scale)
        self._rounded: dict[tuple[float, float], tuple[float, float, float]] = {}

    def arrange(self, pieces: list[Piece]) -> list[Placed]:
        """A draft has no last frame to reuse."""
        return [Placed(piece, self._place(piece)) for piece in pieces]

    def _turned(self, shape: Shape, flatness: float) -> Blit:
        steps = _steps(shape, self._unit)
        if steps not in self._rounded:
            self._rounded[steps] = self._round(*steps)
        return _drafted(shape, self._unit, flatness, *self._rounded[steps])

    def _round(self, scale_step: float, yaw_step: float) -> tuple[float, float, float]:
        """The yaw, and the scales across and down."""
        lens = self.lens
        yaw = _nearest(lens.pose.yaw, yaw_step)
        across = _nearest(lens.scale, scale_step)
        down = _nearest(lens.scale * lens.squash, scale_step)
        return yaw, across, down

    def _stack(self, outline: Surface, height: int) -> Surface:
        return _drafted_stack(outline, height)


@lru_cache(maxsize=256)
def _steps(shape: Shape, unit: float) -> tuple[float, float]:
    """What to round the scale and the yaw to. The smaller the shape, the coarser they may be."""
    width, depth = _size(shape.face)
    scale_step = 4 * _DRAFT_SLACK / hypot(shape.width or width, shape.depth or depth)
    if shape.face == _SHADOW:  # which has no edge to give it away
        scale_step *= 3
    steps_in_a_right_angle = ceil(90 / degrees(scale_step / unit))
    return scale_step, 90 / steps_in_a_right_angle


@lru_cache(maxsize=128)
def _drafted(
    shape: Shape, unit: float, flatness: float, yaw: float, across: float, down: float
) -> Blit:
    is_base = bool(shape.depth)  # a shadow or an outline, which is plain and serves many pieces
    if is_base:
        unit = max(_COARSEST_UNIT, unit / 2)
    flat = _tilted(_draft_flat(shape, unit), flatness)
    image = _resized(rotate(flat, -yaw), across / unit, down / unit)
    # A face is blended too few times to repay the search for its margins.
    return _trimmed(image) if is_base else (image, image.get_rect(center=(0, 0)))


@lru_cache(maxsize=32)
def _drafted_stack(outline: Surface, height: int) -> Surface:
    return _stacked(outline, height, _DRAFT_BANDS)


def _trimmed(image: Surface) -> Blit:
    """The picture without its clear margins, placed as if its middle lay at the pixel (0, 0).

    A third of a turned picture is margin, and blending that costs as much as the rest.
    """
    inked = image.get_bounding_rect()
    return image.subsurface(inked).copy(), inked.move(-image.width // 2, -image.height // 2)


def _nearest(value: float, step: float) -> float:
    return step * ((value / step + 0.5) // 1)


def _unit_for(pixels: float) -> float:
    """Pixels to a tile for flat pictures. It goes up in steps, so that they serve many lenses."""
    quarter_doublings = ceil(log2(max(_COARSEST_UNIT, pixels)) * 4)
    return min(2.0 ** (quarter_doublings / 4), SPRITE_UNIT)


def _tilted(flat: Surface, flatness: float) -> Surface:
    """A flat picture, shortened as it is in the middle of a flip."""
    return smoothscale(flat, (flat.width, ceil(flat.height * flatness))) if flatness < 1 else flat


def _resized(image: Surface, across: float, down: float) -> Surface:
    """Scale to an even size.

    That puts the centre on a pixel corner, so tops sit true on their sides.
    """
    size = image.width * across, image.height * down
    return smoothscale(image, [2 * max(1, round(length / 2)) for length in size])


def _stacked(outline: Surface, height: int, bands: int) -> Surface:
    """A tile's sides: its outline, repeated for `height` pixels and lighter towards the top."""
    solid = Surface((outline.width, outline.height + height), SRCALPHA)
    bands = min(height, bands)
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
