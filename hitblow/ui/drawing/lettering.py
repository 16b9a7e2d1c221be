"""A line of text as a picture. The digits of a number are drawn in it as small tiles.

pygame has no fallback from one font to another, so Japanese is set in runs of its own.
"""

import re
from functools import lru_cache
from itertools import groupby
from unicodedata import normalize

import pygame
from pygame import SRCALPHA, Surface

from hitblow.language import TILES, plain
from hitblow.system.paths import asset
from hitblow.ui.drawing.phrases import is_wide
from hitblow.ui.drawing.shapes import Rgb
from hitblow.ui.drawing.theme import BODY, HEADLINE, STRONG, Ink

JAPANESE = {BODY.file: "Mplus1-Medium.otf"} | dict.fromkeys(
    (STRONG.file, HEADLINE.file), "Mplus1-Bold.otf"
)
_NOT_IN_THE_FONT = "(?:(?![！（）：＝？])[！-ﾟ])+"
"""Full-width Latin and half-width kana, as a folder's name may have. Their usual forms serve."""
_TILE_WIDTH = 1.08
"""With the gap between two, in the size of the type."""
_FINER = 4


def _runs(text: str) -> list[str]:
    """Each tile by itself, and the letters between them by their font."""
    if text.isascii():
        return [text] if text else []
    if max(text) >= "！":
        text = re.sub(_NOT_IN_THE_FONT, lambda found: normalize("NFKC", found[0]), text)
    kinds = groupby(enumerate(text), lambda at: (at[0],) if at[1] in TILES else is_wide(at[1]))
    return ["".join(sign for _, sign in run) for _, run in kinds]


@lru_cache(maxsize=48)
def font(file: str, pixels: int) -> pygame.Font:
    return pygame.Font(asset("fonts", file), pixels)


def font_for(run: str, file: str, pixels: int) -> pygame.Font:
    return font(JAPANESE[file] if is_wide(run[0]) else file, pixels)


@lru_cache(maxsize=2048)
def width(text: str, file: str, pixels: int) -> int:
    return sum(
        round(pixels * _TILE_WIDTH) if run in TILES else font_for(run, file, pixels).size(run)[0]
        for run in _runs(text)
    )


def render(text: str, file: str, pixels: int, colour: Rgb) -> Surface:
    face, x = font(file, pixels), 0
    line = Surface((width(text, file, pixels), face.get_height()), SRCALPHA)
    for run in _runs(text):
        across, own = width(run, file, pixels), font_for(run, file, pixels)
        if run in TILES:
            line.blit(_tile(plain(run), pixels, (across, line.height)), (x, 0))
        elif across:
            line.blit(own.render(run, True, colour), (x, face.get_ascent() - own.get_ascent()))
        x += across
    return line


@lru_cache(maxsize=64)
def _tile(digit: str, pixels: int, size: tuple[int, int]) -> Surface:
    """Drawn large and scaled down, to smooth its corners."""
    unit, colour = pixels * _FINER, Ink.IVORY.value if digit.isdigit() else Ink.LINE.value
    large = Surface((size[0] * _FINER, size[1] * _FINER), SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    cap = large.get_rect().inflate(-0.12 * unit, -0.04 * unit)
    pygame.draw.rect(large, colour, cap, border_radius=unit // 5)
    tile = pygame.transform.smoothscale(large, size)
    if digit.isdigit():
        figure = font(STRONG.file, round(pixels * 0.94)).render(digit, True, Ink.DARK.value)
        tile.blit(figure, figure.get_rect(center=tile.get_rect().center))
    return tile
