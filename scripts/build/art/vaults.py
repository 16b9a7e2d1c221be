"""Arcade's five vaults: the tunnel behind each, its door, its board, and what lies on that."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from hitblow.ui.board.engraving import SPRITE_UNIT as UNIT
from hitblow.ui.board.ground import VAULT_UNIT
from hitblow.ui.board.layout import CORNER, RIM
from hitblow.ui.board.skins import VAULTS, Skin
from scripts.build.art.motifs import AROUND, MOTIFS, Relief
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
)
from scripts.build.art.tiles import CRISP, MATERIALS, Sprites, bevelled, edge, face, outline

_WALL = 1.6, 1, 1080
_LARGEST_BOARD = 12, 16


def _opaque(colour: Field) -> Image.Image:
    return picture(colour, np.ones(colour.shape[:2])).convert("RGB")


def _metal(skin: Skin, tone: Field) -> Field:
    return mix(rgb(skin.dark), rgb(skin.lit), tone.clip(0, 1.25))


def _lining(skin: Skin, relief: Relief, light: Field, glow: Field) -> Field:
    shine = (relief.glow * glow)[..., None] * rgb(skin.line.value)
    return _metal(skin, relief.tone) * light[..., None] + shine


def _round_about(skin: Skin, x: Field, y: Field) -> Relief:
    """The motif in rings that shrink towards the middle, as the walls of a tunnel do."""
    cells = AROUND / (2 * np.pi)
    return MOTIFS[skin.name](np.arctan2(x, y) * cells, -np.log(np.hypot(x, y)) * cells)


def _tube(distance: Field, width: float) -> Field:
    """A line of light, and its halo."""
    return np.asarray(
        inside(np.abs(distance) - width, width) + 0.45 * np.exp(-np.abs(distance) / (5 * width))
    )


def _backdrop(skin: Skin) -> Image.Image:
    x, y = grid(*_WALL)
    radius = np.hypot(x, y)
    light = 0.08 + 0.7 * np.exp(-(((radius - 0.68) / 0.26) ** 2))
    colour = _lining(skin, _round_about(skin, x, y), light, 0.7 * light)
    rings = 0.8 * _tube(radius - 0.62, 0.0035) + 0.35 * _tube(radius - 0.39, 0.002)
    return _opaque(colour + rings[..., None] * rgb(skin.line.value))


def _raised(under: Field, colour: Field, shape: Field, bevel: float) -> Field:
    """A part that stands proud of what is under it, and casts a shadow there."""
    shadow = inside(np.roll(shape, (9, 5), (0, 1)) - 0.004, 0.03)
    rim = (1 + shape / bevel).clip(0, 1) * facing_light(shape)
    return mix(lit(under, -0.6 * shadow), lit(colour, 0.5 * rim), inside(shape, 0.0018))


def _door(skin: Skin) -> Image.Image:
    x, y = grid(*_WALL)
    radius, angle = np.hypot(x, y), np.arctan2(y, x)

    def spokes(count: int, reach: float, length: float, width: float) -> Field:
        turn = (angle * count / (2 * np.pi) % 1 - 0.5) * 2 * np.pi / count
        along, across = radius * np.cos(turn) - reach, radius * np.sin(turn)
        return box(along, across, length, width, 0.45 * min(length, width))

    light = 0.75 * np.exp(-((radius / 0.85) ** 2))
    colour = _lining(skin, MOTIFS[skin.name](x * 8, y * 8), light, 0.5 * light)
    turned = 0.62 + 0.3 * np.cos(2 * angle - 2) + 0.04 * np.sin(radius * 900)
    metal, steel = _metal(skin, turned), mix(rgb("#55607a"), rgb("#eef3fa"), turned)
    colour = _raised(colour, metal * 0.45, radius - 0.49, 0.012)
    colour = _raised(colour, steel, spokes(12, 0.41, 0.1, 0.07), 0.012)
    colour = _raised(colour, metal, radius - 0.395, 0.014)
    colour = _raised(colour, steel, spokes(24, 0.362, 0.02, 0.02), 0.008)
    lining = _lining(skin, _round_about(skin, x, y), np.full_like(x, 0.6), np.full_like(x, 0.5))
    colour = mix(colour, lining, inside(radius - 0.325, 0.002))
    colour += 0.8 * _tube(radius - 0.325, 0.003)[..., None] * rgb(skin.line.value)
    wheel = np.minimum(np.abs(radius - 0.2) - 0.017, spokes(4, 0.12, 0.18, 0.036))
    colour = _raised(_raised(colour, steel, wheel, 0.016), metal, radius - 0.085, 0.014)
    return _opaque(lit(colour, -0.85 * inside(np.abs(x) - 0.0015, 0.002)))


def _board(skin: Skin) -> Image.Image:
    """Nothing changes along the frame, and the field is symmetrical, so it can be cut anywhere."""
    width, depth = _LARGEST_BOARD
    x, y = grid(width, depth, VAULT_UNIT)
    outer = box(x, y, width, depth, CORNER)
    inner = box(x, y, width - 2 * RIM, depth - 2 * RIM, 0.24)
    relief = MOTIFS[skin.name](np.abs(x) * 1.1, np.abs(y) * 1.1)
    spill = np.exp(inner.clip(None, 0) * 1.6)
    field = _lining(skin, relief, 0.2 + 0.22 * spill, 0.07 + 0.25 * spill) + 0.012
    groove = np.exp(-(((outer + 0.27) / 0.03) ** 2))
    bevel = (1 + outer / 0.14).clip(0, 1) * facing_light(outer)
    frame = _metal(skin, 0.7 + 0.25 * np.cos(outer * 9) + 0.03 * noise(x.shape, 2, 2, 1))
    frame = lit(frame, 0.4 * bevel + 0.1 * (1 + outer / 0.05).clip(0, 1) - 0.4 * groove)
    bolt = np.hypot(np.abs(x) - width / 2 + 0.36, np.abs(y) - depth / 2 + 0.36) - 0.12
    frame = mix(
        frame, lit(rgb("#c9d2df"), 0.5 * facing_light(bolt) * (1 + bolt / 0.12)), inside(bolt, 0.02)
    )
    colour = mix(frame, field, inside(inner, 0.02))
    return _opaque(colour + _tube(inner - 0.035, 0.028)[..., None] * rgb(skin.line.value))


def _stand(skin: Skin) -> Sprites:
    distance, y = outline(2, 1.375)
    brushed = _metal(skin, 0.8 + 0.04 * np.sin(130 * y) * np.sin(47 * y))
    yield f"stand-{skin.name}", bevelled(brushed, distance, y * 0.5)
    yield f"edge-stand-{skin.name}", edge((rgb(skin.dark) + rgb(skin.lit)) / 2, 2, 1.375)


def _fittings() -> Sprites:
    x, y = grid(2, 1, UNIT)
    slot = box(x, y, 1.82, 0.82, 0.15)
    rim = inside(np.abs(slot) - 0.012, CRISP)
    yield (
        "slot",
        picture(
            mix(rgb("#000000"), rgb("#ffffff"), rim),
            0.45 * inside(slot, CRISP) * (1 - rim) + 0.2 * rim,
        ),
    )
    yield "enter-1", face("mint", "→", 0.7)

    (distance, y), (x, _) = outline(1.125, 0.875), grid(1.125, 0.875, UNIT)
    keyhole = np.minimum(np.hypot(x, y + 0.08) - 0.11, box(x, y - 0.08, 0.1, 0.3, 0.03))
    gold = MATERIALS["gold"]
    yield (
        "padlock",
        bevelled(mix(rgb(gold.face), rgb(gold.ink), inside(keyhole, CRISP)), distance, y),
    )
    x, y = grid(1, 1, UNIT)
    from_bar = np.abs(np.hypot(x, np.minimum(y + 0.08, 0)) - 0.28)
    long_enough = inside(y - np.where(x > 0, 0.48, 0.22), CRISP)
    steel = mix(rgb("#f4f8fc"), rgb("#66748c"), (from_bar / 0.085).clip(0, 1) ** 2)
    yield "shackle", picture(steel, inside(from_bar - 0.085, CRISP) * long_enough)

    x, y = grid(1.5, 1.375, UNIT)
    yield (
        "doorway",
        picture(
            lit(rgb("#ffd257"), 0.9 - 2.5 * np.abs(x).clip(0, 0.36)),
            inside(box(x, y, 1.2, 1.1, 0.1), CRISP),
        ),
    )
    distance, y = outline(0.75, 1.375)
    for name, side in ("leaf-left", -1), ("leaf-right", 1):
        x = grid(0.75, 1.375, UNIT)[0] + 0.33 * side
        radius, slant = np.hypot(x, y), np.abs(np.abs(x) - np.abs(y)) * 0.707
        wheel = np.minimum(np.abs(radius - 0.36) - 0.05, np.maximum(slant - 0.04, radius - 0.52))
        mask = inside(np.minimum(wheel, radius - 0.14), CRISP)
        yield name, bevelled(mix(rgb(MATERIALS["key"].face), rgb("#39425f"), mask), distance, y)


def vaults() -> Iterator[tuple[str, Image.Image]]:
    yield from _fittings()
    for skin in VAULTS:
        yield f"backdrop-{skin.name}", _backdrop(skin)
        yield f"door-{skin.name}", _door(skin)
        yield f"board-{skin.name}", _board(skin)
        yield from _stand(skin)
