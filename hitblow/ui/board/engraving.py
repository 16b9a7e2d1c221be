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


class Engraving(NamedTuple):
    sprite: str
    text: str
    ink: str
    size: float
    """Like `room` and `shift`, in tiles."""
    room: float
    shift: float = 0
    """To the right of the middle."""


def engraved(face: str | Engraving) -> Surface:
    if isinstance(face, str):
        return load_sprite(face)
    tile, lines, ink = load_sprite(face.sprite), face.text.splitlines(), Color(face.ink)
    pixels = round(face.size * SPRITE_UNIT)
    for index, line in enumerate(lines):
        words = lettering.render(line, HEADLINE.file, pixels, (ink.r, ink.g, ink.b)).premul_alpha()
        across = min(1, face.room * SPRITE_UNIT / max(1, words.width))
        words = smoothscale(
            words, (words.width * across, words.height * min(1, across / _NARROWEST))
        )
        x = tile.width / 2 + face.shift * SPRITE_UNIT
        y = tile.height / 2 + (index - (len(lines) - 1) / 2) * 1.12 * pixels
        tile.blit(words, words.get_rect(center=(x, y)), None, BLEND_PREMULTIPLIED)
    return tile
