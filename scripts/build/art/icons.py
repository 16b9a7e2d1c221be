"""Line icons, as white masks that the game tints."""

from collections.abc import Iterator
from math import cos, pi, sin

import numpy as np
from PIL import Image, ImageDraw

from scripts.build.art.paint import Field, picture, rgb

Stroke = list[tuple[float, float]]


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Stroke:
    turns = np.radians(np.linspace(start, end, 40))
    return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]


_SPEAKER: Stroke = [(3, 9.5), (7, 9.5), (12, 5), (12, 19), (7, 14.5), (3, 14.5), (3, 9.5)]
_EYE: list[Stroke] = [
    [(2 + 20 * t, 12 + side * 6.5 * sin(pi * t)) for t in np.linspace(0, 1, 30)] for side in (1, -1)
] + [_arc(12, 12, 2.6)]

STROKES: dict[str, list[Stroke]] = {
    "delete": [
        [(2, 12), (8, 5), (22, 5), (22, 19), (8, 19), (2, 12)],
        [(11.5, 9), (17.5, 15)],
        [(17.5, 9), (11.5, 15)],
    ],
    "undo": [[(8, 4), (3, 9), (8, 14)], [(3, 9), *_arc(15, 14.5, 5.5, -90, 90), (9, 20)]],
    "sound": [_SPEAKER, _arc(12, 12, 4.5, -42, 42), _arc(12, 12, 9, -45, 45)],
    "muted": [_SPEAKER, [(16, 9.5), (21, 14.5)], [(21, 9.5), (16, 14.5)]],
    "eye": _EYE,
    "eye-shut": [*_EYE, [(4, 21), (20, 3)]],
    "help": [[*_arc(12, 8, 4.5, 190, 420), (12, 13.4), (12, 15)], _arc(12, 20, 0.3)],
    "close": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    # It is drawn very small, so its shaft is doubled and its heads are filled.
    "elsewhere": [
        [(3, 11.5), (21, 11.5), (21, 12.5), (3, 12.5)],
        [(1.2, 12), (6, 8), (6, 16), (1.2, 12), (4.5, 10.5), (4.5, 13.5)],
        [(22.8, 12), (18, 8), (18, 16), (22.8, 12), (19.5, 10.5), (19.5, 13.5)],
    ],
    "settings": [
        [(3, 7), (12.5, 7)],
        [(17.5, 7), (21, 7)],
        [(3, 17), (6.5, 17)],
        [(11.5, 17), (21, 17)],
        _arc(15, 7, 2.6),
        _arc(9, 17, 2.6),
    ],
    "learn": [
        [(2, 9.5), (12, 4.5), (22, 9.5), (12, 14.5), (2, 9.5)],
        [(6, 12), (6, 17), (12, 19.5), (18, 17), (18, 12)],
        [(22, 9.5), (22, 15)],
    ],
    "play": [[(7, 4), (20, 12), (7, 20), (7, 4)]],
    "arcade": [
        _arc(10, 6, 3.2),
        [(10, 9.5), (10, 16)],
        [(3, 16), (21, 16), (21, 21), (3, 21), (3, 16)],
        [(16, 13.4), (18, 13.4)],
    ],
    "trophy": [
        [(7, 3.5), (17, 3.5), *_arc(12, 10, 5, 0, 180), (7, 3.5)],
        [(7, 6), *_arc(7, 7.5, 4.2, 200, 90)],
        [(17, 6), *_arc(17, 7.5, 4.2, -20, 90)],
        [(12, 15), (12, 20.5)],
        [(8, 20.5), (16, 20.5)],
    ],
    "race": [
        [(4, 22), (4, 3), (21, 3), (21, 15), (4, 15)],
        *([(4, y), (12.5, y)] for y in (4.5, 6.3, 8)),
        *([(12.5, y), (21, y)] for y in (10, 11.7, 13.5)),
    ],
    "lock": [
        [(5, 11), (19, 11), (19, 21), (5, 21), (5, 11)],
        [(8, 11), *_arc(12, 7, 4, 180, 360), (16, 11)],
        [(12, 15), (12, 17)],
    ],
    "calendar": [
        [(4, 6), (20, 6), (20, 21), (4, 21), (4, 6)],
        [(4, 11), (20, 11)],
        [(8.5, 3), (8.5, 7)],
        [(15.5, 3), (15.5, 7)],
    ],
    "month": [
        [(3, 4), (21, 4), (21, 21), (3, 21), (3, 4)],
        [(3, 6.5), (21, 6.5)],
        *(_arc(x, y, 0.3) for x in (7.5, 12, 16.5) for y in (11.5, 16.5)),
    ],
    "chart": [[(3, 3), (3, 21), (21, 21)], [(7, 6), (11.5, 13), (15.5, 12), (20.5, 17)]],
    "computer": [
        [(3, 4), (21, 4), (21, 16), (3, 16), (3, 4)],
        [(12, 16), (12, 20)],
        [(7.5, 20), (16.5, 20)],
    ],
    "link": [
        [(12, 7), *_arc(16.5, 7.5, 4, 225, 405), (17, 12.7)],
        [(12, 17), *_arc(7.5, 16.5, 4, 45, 225), (7, 11.3)],
        [(9, 15), (15, 9)],
    ],
    "person": [_arc(12, 7.5, 4), _arc(12, 22, 7.5, 190, 350)],
    "people": [
        _arc(8.5, 8, 3.4),
        _arc(8.5, 21, 6.2, 190, 350),
        _arc(15.5, 8, 3.4, -75, 75),
        _arc(15.8, 21, 6.2, 285, 350),
    ],
}
"""On a grid of 24."""


def icon_mask(name: str, pixels: int) -> Field:
    scale = pixels * 4 / 24
    mask = Image.new("L", (pixels * 4, pixels * 4))
    pen = ImageDraw.Draw(mask)
    for stroke in STROKES[name]:
        points = [(x * scale, y * scale) for x, y in stroke]
        pen.line(points, 255, round(2.1 * scale))
        for point in points:
            pen.circle(point, 1.05 * scale, 255)
    return np.asarray(mask.reduce(4), dtype=np.float64) / 255


def icons() -> Iterator[tuple[str, Image.Image]]:
    for name in STROKES:
        yield f"icon-{name}", picture(rgb("#fff"), icon_mask(name, 96))
