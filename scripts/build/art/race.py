"""The table that a race is run on: a slab of walnut, and felt under a lamp."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from scripts.build.art.paint import grid, lit, mix, noise, picture, rgb, wood

WIDTH = 16
HEIGHT = 9
UNIT = 100


def race_table() -> Iterator[tuple[str, Image.Image]]:
    x, y = grid(WIDTH, HEIGHT, UNIT)
    opaque = np.ones_like(x)
    lamp = np.exp(-((x / WIDTH / 0.55) ** 2 + ((y / HEIGHT + 0.1) / 0.65) ** 2))
    # It is darker than a board's frame, since words are written on it.
    walnut = lit(wood(x.shape, UNIT, seed=3), 0.22 * lamp - 0.55)
    yield "race-wood", picture(walnut, opaque).convert("RGB")
    fibres = 0.03 * noise(x.shape, 1.8, 1.8, 1) + 0.01 * noise(x.shape, 9, 9, 2)
    felt = mix(rgb("#072e2c"), rgb("#156a59"), lamp) * (1 + fibres[..., None])
    yield "race-felt", picture(felt, opaque).convert("RGB")
