"""A frame as a list of strokes, of which only those that differ from the last frame's are painted.

A stroke must leave the same pixels however it is clipped, and a picture that it holds must never
change, since pictures are compared by identity.
"""

from collections.abc import Callable, Hashable, Sequence
from itertools import chain, compress, filterfalse, zip_longest
from operator import ne
from typing import TypeVar

import pygame
from msgspec import Struct
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, Rect, Surface

from hitblow.ui.drawing.shapes import Rgb, corners, disc, faded

Area = tuple[int, int, int, int]
Points = tuple[tuple[float, float], ...]
_Drawn = TypeVar("_Drawn", bound=Hashable)
_FEW = 6
_VEIL_STRIP = 32


class Stroke(Struct, frozen=True, cache_hash=True):
    """One call that paints. Two strokes are equal if they would paint the same pixels.

    Most last for many frames and are hashed in each, so the hash is kept.
    """

    area: Area
    """It is clipped to these pixels."""
    paint: Callable[..., object]
    """Takes the surface, and then the arguments."""
    arguments: tuple[Hashable, ...]


class Repainter:
    """Remembers what the window shows, so that the Shell paints only what has changed."""

    def __init__(self) -> None:
        self._shown: list[Stroke] = []
        self._size = 0, 0

    def forget(self) -> None:
        """The surface may have lost its pixels."""
        self._size = 0, 0

    def paint(self, surface: Surface, strokes: list[Stroke], stale: list[Rect]) -> list[Rect]:
        """Bring the surface up to date, and return the parts that had to be painted.

        `stale` is where a stroke that looks the same will nevertheless paint something new.
        """
        if surface.size == self._size:
            changed = {stroke.area for stroke in differences(self._shown, strokes)}
            damage = _merged([*map(Rect, changed), *stale])
        else:
            damage = [surface.get_rect()]
        self._shown = strokes
        self._size = surface.size
        areas = [stroke.area for stroke in strokes]
        for part in damage:
            surface.set_clip(part)
            _paint_each(surface, strokes, areas)
        surface.set_clip(None)
        return damage


def joined(strokes: list[Stroke]) -> Stroke:
    """One stroke that paints all of these, so that a frame has fewer to compare."""
    areas = tuple(stroke.area for stroke in strokes)
    bounds = Rect(areas[0]).unionall(areas)
    return Stroke((bounds.x, bounds.y, bounds.w, bounds.h), _paint_each, (tuple(strokes), areas))


def _paint_each(surface: Surface, strokes: Sequence[Stroke], areas: Sequence[Area]) -> None:
    """Paint the strokes that reach into the surface's clip. `areas` has the area of each."""
    part = surface.get_clip()
    for index in part.collidelistall(areas):
        stroke = strokes[index]
        surface.set_clip(part.clip(stroke.area))
        stroke.paint(surface, *stroke.arguments)


def differences(old: list[_Drawn], new: list[_Drawn]) -> set[_Drawn]:
    """What has come, gone, or changed its place in the order."""
    if len(old) == len(new):
        unlike = list(compress(zip(old, new, strict=True), map(ne, old, new)))
        if len(unlike) <= _FEW:  # as in most frames, and quicker than hashing them all
            return set(chain(*unlike))
    changed = set(old).symmetric_difference(new)
    old_order = list(filterfalse(changed.__contains__, old))
    new_order = list(filterfalse(changed.__contains__, new))
    if old_order != new_order:
        for before, after in zip_longest(old_order, new_order):
            if before != after:
                changed.update(filter(None, (before, after)))
    return changed


def _merged(areas: list[Rect]) -> list[Rect]:
    """Rectangles that cover the areas and do not overlap, so that no pixel is painted twice."""
    merged: list[Rect] = []
    for area in filter(None, areas):
        while (index := area.collidelist(merged)) >= 0:
            area = area.union(merged.pop(index))
        merged.append(area)
    return merged


def paint_picture(surface: Surface, image: Surface, at: tuple[int, int], opacity: float) -> None:
    """For a picture with premultiplied alpha."""
    seen = surface.get_clip().clip(at, image.size)
    if opacity < 1 and seen:
        image = faded(image.subsurface(seen.move(-at[0], -at[1])), opacity)
        at = seen.topleft
    surface.blit(image, at, None, BLEND_PREMULTIPLIED)


def paint_box(surface: Surface, area: Area, radius: int, colour: Rgb, line: int) -> None:
    """Filled, or only an outline `line` pixels wide."""
    box = Rect(area)
    top = box.inflate(-2 * radius, 0).move_to(h=line or radius)
    bottom = top.move_to(bottom=box.bottom)
    between = box.inflate(0, -2 * radius)
    if line:
        left = between.move_to(w=line)
        parts = [top, bottom, left, left.move_to(right=box.right)]
    else:
        parts = [top, bottom, between]
    for part in parts:
        surface.fill(colour, part.clip(surface.get_clip()))
    if radius:
        for at, quarter in corners(box, radius):
            surface.blit(disc(radius, colour, line), at, quarter, BLEND_PREMULTIPLIED)


def paint_veil(surface: Surface, colour: Rgb, alpha: int) -> None:
    """Tint all that the clip allows. One thin strip is repeated, to save a large surface."""
    area = surface.get_clip()
    strip = Surface((area.w, _VEIL_STRIP), SRCALPHA)
    strip.fill(pygame.Color(*colour, alpha).premul_alpha())
    rows = range(area.y, area.bottom, _VEIL_STRIP)
    surface.fblits([(strip, (area.x, y)) for y in rows], BLEND_PREMULTIPLIED)


def paint_outline(surface: Surface, bounds: Area, points: Points, colour: Rgb, width: int) -> None:
    """A line of this width, or else a filled polygon.

    pygame moves a line's pixels when it clips it, so this draws on a copy of all of `bounds`.
    """
    patch = surface.subsurface(bounds).copy()
    patch.set_clip(None)
    moved = [(x - bounds[0], y - bounds[1]) for x, y in points]
    if width:
        pygame.draw.aaline(patch, colour, moved[0], moved[1], width)
    else:
        pygame.draw.polygon(patch, colour, moved)
        pygame.draw.aalines(patch, colour, True, moved)
    surface.blit(patch, bounds)
