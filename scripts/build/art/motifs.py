"""The pattern of each vault. It lines the walls, the door and the board.

A motif takes points in cells, and repeats after `AROUND` cells across so that it can go round.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from scripts.build.art.paint import Field, box, inside

AROUND = 28


class Relief(NamedTuple):
    tone: Field
    """From 0 in the shade to 1 in the light."""
    glow: Field
    """Where the vault's own light comes through."""


def _chance(column: Field, row: Field, seed: int) -> Field:
    """A number from 0 to 1 for each cell."""
    table = np.random.default_rng(seed).random((AROUND, 97))
    return np.asarray(table[column.astype(int) % AROUND, row.astype(int) % 97])


def _riveted_plates(u: Field, v: Field) -> Relief:
    row = np.floor(v)
    u = (u + row % 2) / 2
    x, y = (u % 1 - 0.5) * 2, v % 1 - 0.5
    plate = box(x, y, 1.94, 0.94, 0.07)
    from_rivet = np.hypot(np.abs(x) - 0.8, np.abs(y) - 0.3)
    tone = (
        0.3 + 0.35 * _chance(2 * np.floor(u), row, 1) + 0.3 * y - 0.25 * inside(-plate - 0.05, 0.1)
    )
    tone += 0.6 * inside(from_rivet - 0.05, 0.04) - 0.25 * inside(from_rivet - 0.08, 0.04)
    return Relief(tone * inside(plate, 0.03), np.exp(-(((v + 1.5) % 3 - 1.5) ** 2) * 500))


def _waves(u: Field, v: Field) -> Relief:
    """Overlapping fans of rings."""
    radius, own = np.ones_like(u), np.zeros_like(u)
    for behind in -1, 0, 1, 2:
        row = np.floor(v * 2) + behind
        across = (u + row % 2) / 2
        reach = np.hypot((across % 1 - 0.5) * 2, v - row / 2)
        own = np.where(reach < 1, _chance(2 * np.floor(across), row, 2), own)
        radius = np.where(reach < 1, reach, radius)
    rings = inside(np.abs((radius * 4) % 1 - 0.5) - 0.36, 0.14)
    return Relief(
        (0.1 + 0.55 * radius + 0.2 * own) * (0.5 + 0.5 * rings) * inside(radius - 0.97, 0.06),
        np.exp(-(((radius - 0.95) / 0.026) ** 2)),
    )


def _cells(u: Field, v: Field, seed: int) -> tuple[Field, Field, Field]:
    """To the nearest of some scattered points: its number, its slope, and the gap to the next."""
    near, next_near, own, slope = np.full_like(u, 9), np.full_like(u, 9), u, u
    for across, down in product((-1, 0, 1), repeat=2):
        column, row = np.floor(u) + across, np.floor(v) + down
        x, y = column + _chance(column, row, seed) - u, row + _chance(column, row, seed + 1) - v
        reach, number = np.hypot(x, y), _chance(column, row, seed + 2)
        own = np.where(reach < near, number, own)
        slope = np.where(reach < near, x * np.cos(40 * number) + y * np.sin(40 * number), slope)
        near, next_near = np.minimum(near, reach), np.minimum(next_near, np.maximum(near, reach))
    return own, slope, next_near - near


def _crystals(u: Field, v: Field) -> Relief:
    """Long facets, two to a cell."""
    across, down = u + v / 4, u - v / 4
    x, y = across % 1, down % 1
    own = _chance(np.floor(across), np.floor(across) - np.floor(down), 3)
    edge = np.minimum(np.minimum(x, 1 - x), np.minimum(y, 1 - y))
    return Relief(
        0.25 + 0.45 * own + 0.25 * (x + y > 1) + 0.25 * (x - y), 0.8 * inside(edge - 0.012, 0.025)
    )


def _lava(u: Field, v: Field) -> Relief:
    own, slope, gap = _cells(u, v, 4)
    tone = (0.25 + 0.3 * own + 0.35 * slope) * inside(0.06 - gap, 0.1)
    return Relief(tone, np.exp(-gap * 22) + 0.3 * np.exp(-gap * 6))


def _stars(u: Field, v: Field) -> Relief:
    glow = np.zeros_like(u)
    for fineness in 1, 3:
        column, row = np.floor(u * fineness), np.floor(v * fineness)
        x = np.abs(u * fineness - column - 0.3 - 0.4 * _chance(column, row, 5))
        y = np.abs(v * fineness - row - 0.3 - 0.4 * _chance(column, row, 6))
        size = 0.5 * _chance(column, row, 7 + fineness) ** 1.5
        glow += inside(np.sqrt(x) + np.sqrt(y) - size, 0.16) * size * 2.6
    arms = np.cos(2 * np.pi * (3 * u / AROUND + v / 5))
    return Relief(0.3 + 0.3 * arms + 0.05 * np.cos(2 * np.pi * (9 * u / AROUND + v / 1.5)), glow)


MOTIFS: dict[str, Callable[[Field, Field], Relief]] = {
    "copper": _riveted_plates,
    "jade": _waves,
    "frost": _crystals,
    "ember": _lava,
    "star": _stars,
}
