"""Rounded boxes with smooth corners, which pygame's own lack. Alpha is premultiplied."""

from functools import lru_cache

import pygame
from pygame import SRCALPHA, Rect, Surface
from pygame.transform import smoothscale

from hitblow.ui.drawing.caches import per_thread

Rgb = tuple[int, int, int]


@per_thread(lru_cache(maxsize=128))
def disc(radius: int, colour: Rgb, stroke: int) -> Surface:
    """A circle, or a ring if `stroke` is not 0. It is drawn large and scaled down."""
    large = Surface((8 * radius, 8 * radius), SRCALPHA)
    pygame.draw.circle(large, colour, (4 * radius, 4 * radius), 4 * radius, 4 * stroke)
    return smoothscale(large, (2 * radius, 2 * radius))


def corners(box: Rect, radius: int) -> list[tuple[tuple[int, int], Rect]]:
    """For each corner of a box: where it starts, and which quarter of a `disc` belongs there."""
    right = box.right - radius
    bottom = box.bottom - radius
    return [
        ((box.left, box.top), Rect(0, 0, radius, radius)),
        ((right, box.top), Rect(radius, 0, radius, radius)),
        ((box.left, bottom), Rect(0, radius, radius, radius)),
        ((right, bottom), Rect(radius, radius, radius, radius)),
    ]


def rounded(size: tuple[int, int], radius: int, colour: Rgb, stroke: int = 0) -> Surface:
    """Filled, or only an outline `stroke` pixels wide."""
    box = Surface(size, SRCALPHA)
    pygame.draw.rect(box, colour, box.get_rect(), stroke)
    radius = min(radius, size[0] // 2, size[1] // 2)
    if radius > 0:
        for at, quarter in corners(box.get_rect(), radius):
            box.fill((0, 0, 0, 0), (at, (radius, radius)))
            box.blit(disc(radius, colour, stroke), at, quarter, pygame.BLEND_RGBA_ADD)
    return box


def keycap(size: tuple[int, int], radius: int, colour: Rgb, lip: int) -> Surface:
    """A box lit from above, which stands on a darker lip."""
    face = pygame.Color(colour)
    cap = rounded(size, radius, _rgb(face.lerp("black", 0.42)))
    top = rounded((size[0], max(0, size[1] - lip)), radius, (255, 255, 255))
    shades = Surface((1, 3), SRCALPHA)
    for y, shade in enumerate((face.lerp("white", 0.07), face, face.lerp("black", 0.05))):
        shades.set_at((0, y), shade)
    top.blit(smoothscale(shades, top.size), special_flags=pygame.BLEND_RGBA_MULT)
    cap.blit(top, special_flags=pygame.BLEND_PREMULTIPLIED)
    return cap


def faded(image: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return image
    result = Surface(image.size, SRCALPHA)
    result.fill([round(255 * max(0, opacity))] * 4)
    result.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _rgb(colour: pygame.Color) -> Rgb:
    return colour.r, colour.g, colour.b
