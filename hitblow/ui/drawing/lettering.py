"""A line of text as a picture. The digits of a number are drawn in it as small tiles.

pygame has no fallback from one font to another, so Japanese is set in runs of its own.
"""

import re
from functools import lru_cache
from unicodedata import normalize

import pygame
from pygame import SRCALPHA, Surface

from hitblow.language import TILES, plain
from hitblow.system.paths import asset
from hitblow.ui.drawing.phrases import is_wide
from hitblow.ui.drawing.shapes import Rgb
from hitblow.ui.drawing.theme import BODY, HEADLINE, STRONG, Ink

JAPANESE = {
    BODY.file: "Mplus1-Medium.otf",
    STRONG.file: "Mplus1-Bold.otf",
    HEADLINE.file: "Mplus1-Bold.otf",
}
"""The Japanese font that goes with each Latin one."""
_NOT_IN_THE_FONT = "(?:(?![！（）：＝？])[！-ﾟ])+"
"""Full-width Latin and half-width kana, as a folder's name may have. Their usual forms serve."""
_TILE_WIDTH = 1.08
"""With the gap between two, in the size of the type."""
_OVERSAMPLING = 4
_SMALL_TYPE = 22
"""In pixels. Up to this size, letters that each start on a whole pixel look unevenly spaced."""


def _runs(text: str) -> list[str]:
    """Split text into parts that are drawn in one go: each tile, and the letters of one font."""
    if text.isascii():
        return [text] if text else []
    if max(text) >= "！":
        text = re.sub(_NOT_IN_THE_FONT, lambda found: normalize("NFKC", found[0]), text)
    runs: list[str] = []
    for sign in text:
        if runs and _same_run(runs[-1][-1], sign):
            runs[-1] += sign
        else:
            runs.append(sign)
    return runs


def _same_run(sign: str, following: str) -> bool:
    if sign in TILES or following in TILES:
        return False
    return is_wide(sign) == is_wide(following)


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
    main_font = font(file, pixels)
    line = Surface((width(text, file, pixels), main_font.get_height()), SRCALPHA)
    x = 0
    for run in _runs(text):
        run_width = width(run, file, pixels)
        if run in TILES:
            line.blit(_tile(plain(run), pixels, (run_width, line.height)), (x, 0))
        elif run_width and pixels <= _SMALL_TYPE and not is_wide(run[0]):
            line.blit(_evenly_spaced(run, file, pixels, colour), (x, 0))
        elif run_width:
            run_font = font_for(run, file, pixels)
            top = main_font.get_ascent() - run_font.get_ascent()  # so that the baselines meet
            line.blit(run_font.render(run, True, colour), (x, top))
        x += run_width
    return line


def _evenly_spaced(run: str, file: str, pixels: int, colour: Rgb) -> Surface:
    """Small letters, drawn large and scaled down so that they can start between two pixels."""
    small_font = font(file, pixels)
    large_font = font(file, pixels * _OVERSAMPLING)
    letters = large_font.render(run, True, colour)
    height = small_font.get_height()
    large = Surface((letters.width, height * _OVERSAMPLING), SRCALPHA)
    large.fill((*colour, 0))
    top = small_font.get_ascent() * _OVERSAMPLING - large_font.get_ascent()
    large.blit(letters, (0, top), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(large, (width(run, file, pixels), height))


@lru_cache(maxsize=64)
def _tile(digit: str, pixels: int, size: tuple[int, int]) -> Surface:
    """A digit on a small tile. It is drawn large and scaled down, to smooth its corners."""
    unit = pixels * _OVERSAMPLING
    colour = Ink.IVORY.value if digit.isdigit() else Ink.LINE.value
    large = Surface((size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING), SRCALPHA)
    large.fill((*pygame.Color(colour)[:3], 0))
    cap = large.get_rect().inflate(-0.12 * unit, -0.04 * unit)
    pygame.draw.rect(large, colour, cap, border_radius=unit // 5)
    tile = pygame.transform.smoothscale(large, size)
    if digit.isdigit():
        figure = font(STRONG.file, round(pixels * 0.94)).render(digit, True, Ink.DARK.value)
        tile.blit(figure, figure.get_rect(center=tile.get_rect().center))
    return tile
