"""A racer's badge on its tile. The page draws the same badges.

Shape and emblem tell all hundred apart, so nobody needs the colour.
"""

import pygame
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Color, Surface, Vector2
from pygame.transform import smoothscale

from hitblow.ui.drawing.caches import sized_cache
from hitblow.ui.drawing.shapes import Rgb, keycap
from hitblow.ui.drawing.theme import Ink

Points = list[tuple[float, float]]
"""From -1 to 1 across the badge, and from -1 to 1 down it."""

_COLOURS = (
    "#ff6b5e", "#ffb238", "#ffe066", "#6fdc6f", "#35d6c3",
    "#5ab8ff", "#8f8cff", "#d98bff", "#ff8ac2", "#f2ead8",
)  # fmt: skip
_OUTLINE = 0.13
_DRAWN_PIXELS = 160
"""A small badge is drawn at this size and scaled down, to smooth its edges."""


def _point(degrees: float, radius: float, x: float = 0, y: float = 0) -> tuple[float, float]:
    """The point at this angle, clockwise from the top, on a circle round `x` and `y`."""
    offset = Vector2(0, -radius).rotate(degrees)
    return x + offset.x, y + offset.y


def _arc(start: int, end: int, radius: float, x: float = 0, y: float = 0) -> Points:
    step = 5 if end > start else -5
    return [_point(degrees, radius, x, y) for degrees in range(start, end + step, step)]


def _cross(arm: float, reach: float) -> Points:
    one_arm = Vector2(-arm, -reach), Vector2(arm, -reach), Vector2(arm, -arm)
    turned = (corner.rotate(turn) for turn in (0, 90, 180, 270) for corner in one_arm)
    return [(corner.x, corner.y) for corner in turned]


_SHAPES: dict[str, Points] = {
    "circle": _arc(0, 360, 0.92),
    "square": [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    "triangle": [(0, -1), (1, 0.75), (-1, 0.75)],
    "diamond": [(0, -1), (1, 0), (0, 1), (-1, 0)],
    "star": [_point(36 * k, 0.58 if k % 2 else 1.05, y=0.06) for k in range(10)],
    "heart": [*_arc(-135, 60, 0.52, -0.45, -0.35), *_arc(-60, 135, 0.52, 0.45, -0.35), (0, 0.95)],
    "hexagon": [_point(30 + 60 * k, 1) for k in range(6)],
    "cross": _cross(0.42, 0.95),
    "moon": [*_arc(75, 375, 0.95), *_arc(340, 110, 0.5, 0.55, -0.5)],
    "bolt": [(-0.25, -1), (0.7, -1), (0.42, -0.38), (0.92, -0.38), (-0.35, 1.05),
             (-0.22, 0.38), (-0.82, 0.38)],
}  # fmt: skip
_OFF_CENTRE = {"triangle": Vector2(0, 0.2), "moon": Vector2(-0.22, 0.24)}
"""Where the emblem goes on a shape whose weight is not in the middle."""

# Each emblem is the width of a pen, and the strokes that it makes. One point makes a dot.
_EMBLEMS: dict[str, tuple[float, list[Points]]] = {
    "none": (0, []),
    "dot": (0.46, [[(0, 0)]]),
    "ring": (0.15, [_arc(0, 360, 0.27)]),
    "horizontal bar": (0.22, [[(-0.28, 0), (0.28, 0)]]),
    "vertical bar": (0.22, [[(0, -0.28), (0, 0.28)]]),
    "two dots": (0.3, [[(-0.22, 0)], [(0.22, 0)]]),
    "slash": (0.22, [[(-0.22, 0.22), (0.22, -0.22)]]),
    "chevron": (0.19, [[(-0.27, 0.14), (0, -0.16), (0.27, 0.14)]]),
    "plus": (0.17, [[(-0.28, 0), (0.28, 0)], [(0, -0.28), (0, 0.28)]]),
    "three dots": (0.26, [[_point(120 * k, 0.24)] for k in range(3)]),
}


def badge_colour(badge: int) -> Rgb:
    colour = Color(_COLOURS[(badge + badge // 10) % 10])
    return colour.r, colour.g, colour.b


@sized_cache(16)
def badge_tile(badge: int, pixels: int, face: Rgb) -> Surface:
    """A square tile with the badge inlaid. Its alpha is premultiplied."""
    lip = round(pixels * 0.1)
    tile = keycap((pixels, pixels), round(pixels * 0.2), face, lip)
    side = round(pixels * 0.82)
    inlay = smoothscale(_badge(badge, max(_DRAWN_PIXELS, 2 * side)), (side, side))
    at = (pixels - side) // 2, (pixels - lip - side) // 2
    tile.blit(inlay, at, None, BLEND_PREMULTIPLIED)
    return tile


def _badge(badge: int, pixels: int) -> Surface:
    shape = list(_SHAPES)[badge % 10]
    pen, strokes = list(_EMBLEMS.values())[badge // 10]
    picture = Surface((pixels, pixels), SRCALPHA)
    unit = pixels / 2 / (1.05 + _OUTLINE / 2)
    middle = Vector2(pixels / 2)
    corners = [middle + unit * Vector2(point) for point in _SHAPES[shape]]
    pygame.draw.polygon(picture, badge_colour(badge), corners)
    _trace(picture, [*corners, corners[0]], unit * _OUTLINE)
    middle += unit * _OFF_CENTRE.get(shape, Vector2())
    for stroke in strokes:
        _trace(picture, [middle + unit * Vector2(point) for point in stroke], unit * pen)
    return picture


def _trace(picture: Surface, points: list[Vector2], width: float) -> None:
    """A dark line with round joints, and as wide at every angle, which pygame's own are not."""
    previous = points[0]
    for point in points:
        pygame.draw.circle(picture, Ink.DARK.value, point, width / 2)
        if point != previous:
            side = (point - previous).normalize().rotate(90) * width / 2
            band = previous + side, point + side, point - side, previous - side
            pygame.draw.polygon(picture, Ink.DARK.value, band)
        previous = point
