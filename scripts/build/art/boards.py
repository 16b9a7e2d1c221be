"""The top of each board: a walnut frame, a brass line, and felt pressed with a place per tile."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from hitblow.ui.board.layout import CORNER, RIM, ROWS, Layout
from scripts.build.art.paint import (
    Field,
    box,
    facing_light,
    grid,
    inside,
    lit,
    mix,
    noise,
    picture,
    rgb,
    wood,
)

UNIT = 112
CRISP = 2 / UNIT


def _hollows(layout: Layout, x: Field, y: Field) -> Field:
    """Distance to the nearest hollow in the felt."""
    keys = layout.keys.values()
    near, far = max(key.y for key in keys), min(key.y for key in keys)
    tray_width = sum(key.width for key in keys if key.y == near)
    distance = box(x, y - (near + far) / 2, tray_width + 0.2, near - far + 1.2, 0.26)
    row_y = np.array([layout.row(0, row).y for row in range(ROWS)])
    from_row = np.abs(y[:, :1] - row_y).min(axis=1, keepdims=True)
    for column in range(layout.columns):
        tiles = [layout.tile(column, 0, place) for place in range(layout.digits)]
        for spot in *tiles, layout.result(column, 0):
            distance = np.minimum(
                distance, box(x - spot.x, from_row, spot.width - 0.18, 0.82, 0.15)
            )
    return distance


def _felt(layout: Layout, x: Field, y: Field) -> Field:
    pool = np.exp(
        -(((x / layout.width + 0.08) / 0.52) ** 2 + ((y / layout.depth + 0.1) / 0.55) ** 2)
    )
    colour = mix(rgb("#0a3a37"), rgb("#17705e"), pool)
    fibres = 0.035 * noise(x.shape, 1.8, 1.8, 1) + 0.012 * noise(x.shape, 9, 9, 2)
    hollows = _hollows(layout, x, y)
    wall = np.exp(-((hollows / 0.035) ** 2)) * facing_light(hollows)
    sunk = lit(colour, -0.2 * inside(hollows, 0.04) - np.where(wall > 0, 0.3, 0.08) * wall)
    return sunk * (1 + fibres[..., None])


def _frame(layout: Layout, x: Field, y: Field, outer: Field, inner: Field) -> Field:
    past_mitre = (np.abs(y) - layout.depth / 2) - (np.abs(x) - layout.width / 2)
    upright = wood(x.shape[::-1], UNIT, seed=11).transpose(1, 0, 2)
    colour = mix(wood(x.shape, UNIT, seed=3), upright, inside(past_mitre, CRISP))
    outer_bevel = (1 + outer / 0.12).clip(0, 1) ** 1.5 * (facing_light(outer) * 0.3 + 0.14)
    sheen = 0.07 * np.cos((x + y * 0.8) * 0.5 + 2.2) - 0.012 * y - 0.03
    joint = -0.35 * inside(np.abs(past_mitre) - 0.006, CRISP)
    colour = lit(colour, outer_bevel + sheen + joint)
    brass = lit(rgb("#d9a94c"), 0.2 * np.cos((x - y) * 0.9) - 0.18 * facing_light(inner))
    colour = lit(colour, -0.45 * inside(inner - 0.085, CRISP))
    return mix(colour, brass, inside(inner - 0.06, CRISP))


def _board(layout: Layout) -> Image.Image:
    x, y = grid(layout.width, layout.depth, UNIT)
    outer = box(x, y, layout.width, layout.depth, CORNER)
    felt_size = layout.width - 2 * RIM, layout.depth - 2 * RIM
    inner = box(x, y, *felt_size, 0.24)
    frame_shadow = 1 - inside(box(x - 0.06, y - 0.1, *felt_size, 0.3) + 0.06, 0.42)
    felt = lit(_felt(layout, x, y), -0.6 * frame_shadow)
    colour = mix(_frame(layout, x, y, outer, inner), felt, inside(inner, CRISP))
    return picture(colour, np.ones_like(x)).convert("RGB")


def _backdrop() -> Image.Image:
    x, y = grid(1, 1, 512)
    glow = np.exp(-((x / 0.5) ** 2 + ((y + 0.04) / 0.46) ** 2))
    dither = noise(x.shape, 0, 0, 5)[..., None] / 300  # or the dark gradient shows bands
    return picture(mix(rgb("#090c18"), rgb("#27355a"), glow) + dither, np.ones_like(x))


def boards() -> Iterator[tuple[str, Image.Image]]:
    for columns in 1, 2:
        for digits in 3, 4, 5:
            layout = Layout(digits, columns)
            yield layout.sprite, _board(layout)
    yield "backdrop", _backdrop()
