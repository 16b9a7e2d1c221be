"""Tiles: a bevelled face for each, and an edge that the game stacks up to give it thickness."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from hitblow.rules import DIGITS
from hitblow.ui.board.layout import RESULT_WIDTH
from hitblow.ui.board.tiles import SPRITE_UNIT as UNIT
from hitblow.ui.drawing.wording import BULLS_AND_COWS, HITS_AND_BLOWS
from scripts.art.icons import icon_mask
from scripts.art.paint import (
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
    "secret": Material("#a32445", "#741731", "#ffdf8e"),
    "gold": Material("#ffc53d", "#d38f17", "#35210a"),
    "slate": Material("#2a3046", "#1b1f30", "#ffffff"),
    "key": Material("#dde5ea", "#9fb0bd", "#1d2736"),
    "used": Material("#27403f", "#1a2d2d", "#a3bab6"),
    "coral": Material("#f58a6e", "#c25840", "#38120a"),
    "mint": Material("#48dcae", "#23a07b", "#06291f"),
}


def _outline(width: float, height: float = 1) -> tuple[Field, Field]:
    x, y = grid(width, height, UNIT)
    return box(x, y, width - GAP, height - GAP, 0.17), y


def _bevelled(colour: Field, distance: Field, y: Field) -> Image.Image:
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
    distance, y = _outline(width, height)
    mask = lettering(y.shape, UNIT, text, size)
    return _bevelled(_engraved(MATERIALS[material], mask), distance, y)


def edge(colour: Field, width: float = 1, height: float = 1) -> Image.Image:
    distance, _ = _outline(width, height)
    across = np.gradient(distance, axis=1) * UNIT
    return picture(lit(colour, -0.06 - 0.2 * across), inside(distance, CRISP))


def _secret() -> Image.Image:
    distance, y = _outline(1)
    border = 0.55 * inside(np.abs(distance + 0.115) - 0.008, CRISP)
    mask = np.maximum(lettering(y.shape, UNIT, "?", 0.58), border)
    return _bevelled(_engraved(MATERIALS["secret"], mask), distance, y)


def _delete(width: int) -> Image.Image:
    distance, y = _outline(width)
    icon = icon_mask("delete", round(UNIT * 0.625))
    mask = np.pad(
        icon, [((outer - inner) // 2,) for outer, inner in zip(y.shape, icon.shape, strict=True)]
    )
    return _bevelled(_engraved(MATERIALS["coral"], mask), distance, y)


def _result_half(count: int, letter: str, left: bool) -> Image.Image:
    distance, y = _outline(RESULT_WIDTH)
    centre = -0.44 if left else 0.44
    mask = lettering(y.shape, UNIT, str(count), 0.66, (centre - 0.15, 0))
    mask += lettering(y.shape, UNIT, letter, 0.36, (centre + 0.215, 0.11))
    whole = _bevelled(_engraved(MATERIALS["gold" if left else "slate"], mask), distance, y)
    half = whole.width // 2
    return whole.crop((0, 0, half, UNIT) if left else (half, 0, whole.width, UNIT))


def _results() -> Sprites:
    for count in range(6):
        for wording in HITS_AND_BLOWS, BULLS_AND_COWS:
            for name, letter, left in zip(
                wording.sprites, wording.letters, (True, False), strict=True
            ):
                yield f"{name}-{count}", _result_half(count, letter, left)
    x, _ = grid(RESULT_WIDTH, 1, UNIT)
    halves = mix(rgb(MATERIALS["slate"].edge), rgb(MATERIALS["gold"].edge), inside(x, CRISP))
    yield "edge-result", edge(halves, RESULT_WIDTH)


def _stand() -> Sprites:
    distance, y = _outline(4.375, 1.375)
    yield "stand", _bevelled(wood(y.shape, UNIT, seed=8), distance, y * 0.5)
    yield "edge-stand", edge(rgb("#5f3518"), 4.375, 1.375)


def _markings() -> Sprites:
    x, y = grid(2.5, 1.5, UNIT)
    ring = np.abs(box(x, y, 2.1, 1.06, 0.22))
    glow = 0.5 * np.exp(-ring * 14) * inside(ring - 0.16, 0.1)
    band = inside(ring - 0.055, CRISP)
    gold = lit(rgb("#ffc53d"), band * (0.5 - ring * 11))
    yield "solved", picture(gold, np.maximum(band, glow))
    yield "lit", picture(rgb("#9cd0ff"), np.maximum(inside(ring - 0.035, CRISP), 1.5 * glow))
    wash = 0.13 * inside(box(x, y, 2.1, 1.06, 0.22), CRISP)
    line = np.maximum(inside(ring - 0.018, CRISP), np.maximum(glow * 0.6, wash))
    yield "cursor", picture(rgb("#8ff5d4"), line)
    yield "shadow", picture(rgb("#010806"), 0.6 * inside(box(x, y, 2, 1, 0.25), 0.36))
    x, y = grid(1, 1, UNIT)
    yield "mark-out", picture(rgb("#0c3a33"), 0.76 * inside(_outline(1)[0] - 0.005, CRISP))
    radius, green = np.hypot(x, y), rgb("#0aa571")
    ring = inside(np.abs(radius - 0.385) - 0.038, CRISP)
    yield "mark-in", picture(green, ring)
    yield "mark-here", picture(green, np.maximum(ring, 0.42 * inside(radius - 0.385, CRISP)))
    across, down = x - 0.29, y + 0.29
    turned = (across - down) * 0.707, (across + down) * 0.707
    cross = np.minimum(box(*turned, 0.3, 0.085, 0.04), box(*turned, 0.085, 0.3, 0.04))
    yield "mark-not-here", picture(rgb("#d3341c"), inside(cross, CRISP))
    for digit in DIGITS:
        mask = lettering((UNIT // 2, UNIT * 7 // 32), UNIT, digit, 0.32)
        yield f"numeral-{digit}", picture(rgb("#cfeee2"), mask)


def _nameplates() -> Sprites:
    names = {"ivory": ("You", "Player 1"), "blue": ("Computer", "Friend", "Player 2")}
    for material, texts in names.items():
        for text in texts:
            name = text.lower().replace(" ", "-")
            yield f"name-{name}", face(material, text, 0.31, 1.75, 0.75)


def tiles() -> Sprites:
    for material in "ivory", "blue", "key", "used":
        for digit in DIGITS:
            yield f"{material}-{digit}", face(material, digit)
    for name in "ivory", "blue", "secret", "key", "used", "coral", "mint":
        yield f"edge-{name}", edge(rgb(MATERIALS[name].edge))
    yield "secret", _secret()
    yield "delete-1", _delete(1)
    yield "delete-2", _delete(2)
    yield "submit", face("mint", "Submit", 0.44, 2)
    yield from _results()
    yield from _stand()
    yield from _markings()
    yield from _nameplates()
