"""Words on a tile. They are drawn on a blank sprite while the game runs, so any language serves."""

from typing import NamedTuple

from pygame import BLEND_PREMULTIPLIED, Color, Surface
from pygame.transform import smoothscale

from hitblow.ui.drawing import lettering
from hitblow.ui.drawing.assets import load_sprite
from hitblow.ui.drawing.theme import HEADLINE

SPRITE_UNIT = 192
"""Pixels to a tile in the sprite files."""
_NARROWEST = 0.7
"""A long line is narrowed this far before it is made lower too."""
_LINE_SPACING = 1.12


class Engraving(NamedTuple):
    """A blank sprite, and the words to put on it. Lengths are in tiles."""

    sprite: str
    text: str
    ink: str
    size: float
    room: float
    """The greatest width of a line."""
    shift: float = 0
    """To the right of the middle."""


def engraved(face: str | Engraving) -> Surface:
    """The picture of a sprite, with its words if it has any."""
    if isinstance(face, str):
        return load_sprite(face)
    tile = load_sprite(face.sprite)
    lines = face.text.splitlines()
    ink = Color(face.ink)
    pixels = round(face.size * SPRITE_UNIT)
    for index, line in enumerate(lines):
        words = lettering.render(line, HEADLINE.file, pixels, (ink.r, ink.g, ink.b)).premul_alpha()
        across = min(1, face.room * SPRITE_UNIT / max(1, words.width))
        down = min(1, across / _NARROWEST)
        words = smoothscale(words, (words.width * across, words.height * down))
        lines_below_middle = index - (len(lines) - 1) / 2
        x = tile.width / 2 + face.shift * SPRITE_UNIT
        y = tile.height / 2 + lines_below_middle * _LINE_SPACING * pixels
        tile.blit(words, words.get_rect(center=(x, y)), None, BLEND_PREMULTIPLIED)
    return tile
