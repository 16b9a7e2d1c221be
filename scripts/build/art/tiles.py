"""Tiles: a bevelled face for each, and an edge that the game stacks up to give it thickness."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from hitblow.rules import DIGITS
from hitblow.ui.board.engraving import SPRITE_UNIT as UNIT
from hitblow.ui.board.layout import RESULT_WIDTH
from hitblow.ui.drawing.wording import BULLS_AND_COWS, HITS_AND_BLOWS
from scripts.build.art.icons import icon_mask
from scripts.build.art.paint import (
    Field,
    box,
    facing_light,
    grid,
    inside,
    lettering,
    lit,
    mix,
    picture,
    rgb,
    wood,
)

Sprites = Iterator[tuple[str, Image.Image]]
GAP = 0.1
CRISP = 1.6 / UNIT


class Material(NamedTuple):
    face: str
    edge: str
    ink: str


MATERIALS = {
    "ivory": Material("#f9f0da", "#d9c59c", "#22202e"),
    "blue": Material("#2a62c9", "#1c4496", "#ffffff"),
    "secret": Material("#a32445", "#741731", "#ffe9ec"),
    "gold": Material("#ffc53d", "#d38f17", "#35210a"),
    "slate": Material("#39425f", "#1b1f30", "#ffffff"),
    "unlit-gold": Material("#4a4129", "#302a1a", "#bcb08a"),
    "unlit-slate": Material("#20253a", "#1b1f30", "#8690b2"),
    "key": Material("#dde5ea", "#9fb0bd", "#1d2736"),
    "used": Material("#27403f", "#1a2d2d", "#a3bab6"),
    "coral": Material("#f58a6e", "#c25840", "#38120a"),
    "mint": Material("#48dcae", "#23a07b", "#06291f"),
}


def outline(width: float, height: float = 1) -> tuple[Field, Field]:
    x, y = grid(width, height, UNIT)
    return box(x, y, width - GAP, height - GAP, 0.17), y


def bevelled(colour: Field, distance: Field, y: Field) -> Image.Image:
    rim = (1 + distance / 0.085).clip(0, 1) ** 1.6
    facing = facing_light(distance)
    light = rim * np.where(facing > 0, 0.62, 0.3) * facing + 0.02 - 0.13 * y
    return picture(lit(colour, light), inside(distance, CRISP))


def _engraved(material: Material, mask: Field) -> Field:
    lip = (np.roll(mask, (3, 1), (0, 1)) - mask).clip(0, 1)
    dark_ink = rgb(material.ink).sum() < rgb(material.face).sum()
    surface = lit(rgb(material.face), lip * (0.6 if dark_ink else -0.5))
    return mix(surface, rgb(material.ink), mask)


def face(
    material: str, text: str, size: float = 0.7, width: float = 1, height: float = 1
) -> Image.Image:
    distance, y = outline(width, height)
    mask = lettering(y.shape, UNIT, text, size)
    return bevelled(_engraved(MATERIALS[material], mask), distance, y)


def _digit(shape: tuple[int, ...], digit: str, size: float, lift: float = 0) -> Field:
    """6 and 9 stand on a bar, since the board turns right round. `lift` makes room for it."""
    if digit not in "69":
        return lettering(shape, UNIT, digit, size)
    x, y = grid(shape[1] / UNIT, shape[0] / UNIT, UNIT)
    bar = inside(box(x, y + lift - 0.52 * size, 0.56 * size, 0.1 * size, 0.04 * size), CRISP)
    return np.maximum(lettering(shape, UNIT, digit, size - lift, (0, -lift)), bar)


def _digit_face(material: str, digit: str) -> Image.Image:
    distance, y = outline(1)
    return bevelled(_engraved(MATERIALS[material], _digit(y.shape, digit, 0.7, 0.045)), distance, y)


def edge(colour: Field, width: float = 1, height: float = 1) -> Image.Image:
    distance, _ = outline(width, height)
    across = np.gradient(distance, axis=1) * UNIT
    return picture(lit(colour, -0.06 - 0.2 * across), inside(distance, CRISP))


def _secret() -> Image.Image:
    distance, y = outline(1)
    border = 0.55 * inside(np.abs(distance + 0.115) - 0.008, CRISP)
    mask = np.maximum(lettering(y.shape, UNIT, "?", 0.58), border)
    return bevelled(_engraved(MATERIALS["secret"], mask), distance, y)


def _delete(width: int) -> Image.Image:
    distance, y = outline(width)
    icon = icon_mask("delete", round(UNIT * 0.625))
    mask = np.pad(
        icon, [((outer - inner) // 2,) for outer, inner in zip(y.shape, icon.shape, strict=True)]
    )
    return bevelled(_engraved(MATERIALS["coral"], mask), distance, y)


def _result_half(count: int | None, letter: str, left: bool) -> Image.Image:
    """A zero is unlit, and has no letter beside it to make it look like an O. None is blank."""
    distance, y = outline(RESULT_WIDTH)
    centre, material = (-0.44, "gold") if left else (0.44, "slate")
    if count:
        mask = lettering(y.shape, UNIT, str(count), 0.66, (centre - 0.15, 0))
        mask += lettering(y.shape, UNIT, letter, 0.36, (centre + 0.215, 0.11))
    else:
        mask = lettering(y.shape, UNIT, "" if count is None else "0", 0.54, (centre, 0))
        material = f"unlit-{material}"
    whole = bevelled(_engraved(MATERIALS[material], mask), distance, y)
    half = whole.width // 2
    return whole.crop((0, 0, half, UNIT) if left else (half, 0, whole.width, UNIT))


def _results() -> Sprites:
    for count in range(6):
        for wording in HITS_AND_BLOWS, BULLS_AND_COWS:
            for name, letter, left in zip(
                wording.sprites, wording.letters, (True, False), strict=True
            ):
                yield f"{name}-{count}", _result_half(count, letter, left)
    yield "blank-gold", _result_half(None, "", left=True)
    yield "blank-slate", _result_half(None, "", left=False)
    x, _ = grid(RESULT_WIDTH, 1, UNIT)
    for name, left_half in ("result", "gold"), ("no-hits", "unlit-gold"):
        halves = mix(rgb(MATERIALS["slate"].edge), rgb(MATERIALS[left_half].edge), inside(x, CRISP))
        yield f"edge-{name}", edge(halves, RESULT_WIDTH)


def _stand() -> Sprites:
    distance, y = outline(4.375, 1.375)
    yield "stand", bevelled(wood(y.shape, UNIT, seed=8), distance, y * 0.5)
    yield "edge-stand", edge(rgb("#5f3518"), 4.375, 1.375)


def _markings() -> Sprites:
    x, y = grid(2.5, 1.5, UNIT)
    ring = np.abs(box(x, y, 2.1, 1.06, 0.22))
    glow = 0.5 * np.exp(-ring * 14) * inside(ring - 0.16, 0.1)
    wash = 0.13 * inside(box(x, y, 2.1, 1.06, 0.22), CRISP)
    line = np.maximum(inside(ring - 0.018, CRISP), np.maximum(glow * 0.6, wash))
    yield "cursor", picture(rgb("#8ff5d4"), line)
    bold = np.maximum(inside(ring - 0.04, CRISP), np.maximum(1.6 * glow, 3 * wash))
    yield "cursor-last-chance", picture(rgb("#ff6a55"), bold)
    yield "shadow", picture(rgb("#010806"), 0.6 * inside(box(x, y, 2, 1, 0.25), 0.36))
    x, y = grid(1, 1, UNIT)
    yield "mark-out", picture(rgb("#0c3a33"), 0.76 * inside(outline(1)[0] - 0.005, CRISP))
    radius, green = np.hypot(x, y), rgb("#0aa571")
    ring = inside(np.abs(radius - 0.385) - 0.038, CRISP)
    yield "mark-in", picture(green, ring)
    yield "mark-here", picture(green, np.maximum(ring, 0.42 * inside(radius - 0.385, CRISP)))
    # A two-way arrow says "somewhere else", where a cross would say "out".
    across, down = np.abs(x - 0.22), y + 0.33
    shaft = box(across, down, 0.3, 0.06, 0.02)
    heads = np.maximum(0.09 - across, (across + np.abs(down) - 0.21) * 0.707)
    yield "mark-not-here", picture(rgb("#1660c8"), inside(np.minimum(shaft, heads), CRISP))
    edge_of_tile = outline(1)[0]
    wash = np.maximum(
        inside(np.abs(edge_of_tile + 0.04) - 0.045, CRISP), 0.16 * inside(edge_of_tile, CRISP)
    )
    yield "mark-named", picture(rgb("#2f8dff"), wash)
    x, y = grid(0.625, 0.625, UNIT)
    disc, (along, over) = inside(np.hypot(x, y) - 0.27, CRISP), ((x - y) * 0.707, (x + y) * 0.707)
    tick = np.minimum(
        box(along, over - 0.05, 0.32, 0.075, 0.03),
        box(along + 0.123, over + 0.01, 0.075, 0.19, 0.03),
    )
    cross = np.minimum(box(along, over, 0.34, 0.075, 0.03), box(along, over, 0.075, 0.34, 0.03))
    yield "check-fits", picture(mix(rgb("#48dcae"), rgb("#06291f"), inside(tick, CRISP)), disc)
    yield "check-breaks", picture(mix(rgb("#c22d18"), rgb("#ffffff"), inside(cross, CRISP)), disc)
    for digit in DIGITS:
        mask = _digit((UNIT // 2, UNIT * 7 // 32), digit, 0.32)
        yield f"numeral-{digit}", picture(rgb("#cfeee2"), mask)


def _frames() -> Sprites:
    """Trays as tall as a tile, whose rims fill the gaps between one row and its neighbours."""
    width, depth = 2.5, 1.25
    x, y = grid(width, depth, UNIT)
    outer = box(x, y, width - 0.02, depth - 0.11, 0.24)
    well = inside(box(x, y, width - 0.27, 0.93, 0.17), CRISP)
    for name, rim, side in (
        ("solved", "#ffd257", "#e0a01f"),
        ("lit", "#9cd0ff", "#5f9fdc"),
        ("spotlit", "#8ff5d4", "#3dbb94"),
    ):
        colour = mix(lit(rgb(rim), 0.15 * facing_light(outer)), rgb("#10131c"), well)
        yield name, picture(colour, inside(outer, CRISP))
        yield f"edge-{name}", picture(rgb(side), inside(outer, CRISP))


def _lights() -> Sprites:
    x, y = grid(2.75, 2.75, UNIT)
    beyond = box(x, y, 0.9, 0.9, 0.3)
    halo = (1 - beyond / 0.9).clip(0, 1) ** 2.2 * (1 - inside(beyond + 0.04, 0.12))
    yield "glow", picture(rgb("#ffd257"), 0.9 * halo)
    x, y = grid(0.5, 0.5, UNIT)
    star = np.sqrt(np.abs(x)) + np.sqrt(np.abs(y)) - 0.5
    yield "spark", picture(lit(rgb("#ffc53d"), -3 * star.clip(-1, 0)), inside(star, 0.05))


def _arrow(along: Field, across: Field, size: float) -> Field:
    """A triangle about the origin, which points the way that `along` grows."""
    return inside(np.maximum(-along - size / 2, (along + np.abs(across) - size / 2) * 0.7), CRISP)


def _blanks() -> Sprites:
    """The game engraves their words."""
    width, depth = 2, 0.875
    distance, y = outline(width, depth)
    x, _ = grid(width, depth, UNIT)
    walnut = lit(wood(y.shape, UNIT, seed=8), np.full_like(y, -0.4))
    arm = mix(walnut, rgb("#fff6e2"), _arrow(-x - 0.74, y - 0.18, 0.12))
    yield "owner", bevelled(arm, distance, y * 0.5)
    yield "edge-owner", edge(rgb("#5f3518"), width, depth)
    yield "submit", face("mint", "", width=2)
    for name in "gold", "slate":
        yield f"letter-{name}", face(name, "")


def tiles() -> Sprites:
    for material in "ivory", "blue", "key", "used":
        for digit in DIGITS:
            yield f"{material}-{digit}", _digit_face(material, digit)
    for name in "ivory", "blue", "secret", "key", "used", "coral", "mint", "gold", "slate":
        yield f"edge-{name}", edge(rgb(MATERIALS[name].edge))
    yield "secret", _secret()
    yield "delete-1", _delete(1)
    yield "delete-2", _delete(2)
    yield "enter", face("mint", "→", 0.7, 2)
    yield from _results()
    yield from _stand()
    yield from _markings()
    yield from _frames()
    yield from _lights()
    yield from _blanks()
