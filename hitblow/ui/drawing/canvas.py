"""Drawing in layout units, which a Canvas turns into however many pixels the display has."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from typing import Any, Literal

import pygame
from cachetools import LRUCache, cached
from pygame import BLEND_PREMULTIPLIED, SRCALPHA, FRect, Rect, Surface, Vector2
from pygame.transform import smoothscale

from hitblow.paths import ASSETS
from hitblow.ui.drawing.assets import load_sprite
from hitblow.ui.drawing.motion import Motion
from hitblow.ui.drawing.shapes import Rgb, faded, keycap, rounded
from hitblow.ui.drawing.theme import HIGH_CONTRAST, Ink, Look, Style

Align = Literal["left", "centre", "right"]
_SMALLEST_WIDE, _SMALLEST_NARROW = (880, 620), (480, 720)
_ROOMY_WIDE, _ROOMY_NARROW = (1280, 800), (600, 900)


def _pictures(megabytes: int) -> LRUCache[Any, Surface]:
    """Bounded by bytes, since one picture may be a digit or a whole sheet at 4K."""
    return LRUCache(megabytes << 20, lambda picture: 4 * picture.width * picture.height + 512)


_rounded = cached(_pictures(32))(rounded)
_keycap = cached(_pictures(12))(keycap)
_stamps = _pictures(8)


@lru_cache(maxsize=48)
def _font(file: str, pixels: int) -> pygame.Font:
    return pygame.Font(ASSETS / "fonts" / file, pixels)


@lru_cache(maxsize=2048)
def _width(text: str, file: str, pixels: int) -> int:
    return _font(file, pixels).size(text)[0]


@cached(_pictures(12))
def _lettering(text: str, file: str, pixels: int, colour: Rgb) -> Surface:
    return _font(file, pixels).render(text, True, colour)


@cached(_pictures(8))
def _picture(name: str, size: tuple[int, int], tint: Rgb | None) -> Surface:
    picture = smoothscale(load_sprite(name), size)
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cache
def _rgb(colour: str, lighten: float) -> Rgb:
    mixed = pygame.Color(colour).lerp("white", lighten)
    return mixed.r, mixed.g, mixed.b


def _fit(size: tuple[float, float], into: tuple[int, int]) -> float:
    return min(into[0] / size[0], into[1] / size[1])


class Canvas:
    def __init__(self, surface: Surface, density: float, motion: Motion, look: Look) -> None:
        self.look = look
        self.surface = surface
        self.motion = motion
        wide, narrow = _fit(_SMALLEST_WIDE, surface.size), _fit(_SMALLEST_NARROW, surface.size)
        self.narrow = narrow > wide
        roomy = _fit(_ROOMY_NARROW if self.narrow else _ROOMY_WIDE, surface.size)
        # Grow with a large window, keep the display's own size in between, shrink only to fit.
        natural = min(max(roomy, density), max(wide, narrow))
        # Larger text enlarges everything while there is room, and after that the type alone.
        self.scale = min(natural * look.text_scale, max(wide, narrow))
        self._type_boost = 14 * (natural * look.text_scale / self.scale - 1)
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        right, bottom = round(rect.right * self.scale), round(rect.bottom * self.scale)
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def rgb(self, ink: Ink, lighten: float = 0) -> Rgb:
        colour = HIGH_CONTRAST.get(ink, ink.value) if self.look.high_contrast else ink.value
        return _rgb(colour, lighten)

    @contextmanager
    def clipped(self, rect: FRect | None) -> Iterator[None]:
        outer = self.surface.get_clip()
        if rect is not None:
            self.surface.set_clip(self.pixels(rect).clip(outer))
        yield
        self.surface.set_clip(outer)

    def stamp(self, key: Hashable, rect: FRect, draw: Callable[[], None]) -> None:
        """Call `draw`, or copy the pixels that it left in `rect` when `key` was last the same."""
        area = self.pixels(rect)
        key = key, area.size, self.scale, self.look
        if key in _stamps:
            self.surface.blit(_stamps[key], area)
            return
        draw()
        if self.surface.get_clip().contains(area):
            with suppress(ValueError):  # too large to keep
                _stamps[key] = self.surface.subsurface(area).copy()

    def fill(self, rect: FRect, ink: Ink) -> None:
        self.surface.fill(self.rgb(ink), self.pixels(rect).clip(self.surface.get_rect()))

    def veil(self, rect: FRect, ink: Ink, opacity: float) -> None:
        """A translucent rectangle."""
        if opacity > 0:
            area = self.pixels(rect)
            strip = Surface((area.w, 64), SRCALPHA)
            strip.fill((*self.rgb(ink), round(255 * min(1, opacity))))
            with self.clipped(rect):
                self.surface.fblits((strip, (area.x, y)) for y in range(area.y, area.bottom, 64))

    def polygon(self, points: Sequence[Vector2], ink: Ink) -> None:
        corners = [point * self.scale for point in points]
        pygame.draw.polygon(self.surface, self.rgb(ink), corners)
        pygame.draw.aalines(self.surface, self.rgb(ink), True, corners)

    def image(self, image: Surface, at: tuple[int, int]) -> None:
        """An opaque picture, pixel for pixel. It must never be painted on afterwards."""
        self.surface.blit(image, at)

    def box(
        self, rect: FRect, ink: Ink, radius: float = 10, stroke: float = 0, opacity: float = 1
    ) -> None:
        area = self.pixels(rect)
        line = max(1, self._length(stroke)) if stroke else 0
        self._blit(_rounded(area.size, self._length(radius), self.rgb(ink), line), area, opacity)

    def well(self, rect: FRect) -> None:
        """A hollow. In high contrast it is as black as its panel, so it needs an edge."""
        self.box(rect, Ink.NIGHT)
        if self.look.high_contrast:
            self.box(rect, Ink.FADED, stroke=1)

    def keycap(self, rect: FRect, ink: Ink, lip: float = 4, lighten: float = 0) -> None:
        area = self.pixels(rect)
        colour = self.rgb(ink, lighten)
        self._blit(_keycap(area.size, self._length(10), colour, self._length(lip)), area)
        if self.look.high_contrast:
            self.box(rect, Ink.LINE, stroke=1.5)

    def line(self, start: Vector2, end: Vector2, ink: Ink, width: float) -> None:
        ends = start * self.scale, end * self.scale
        pygame.draw.aaline(self.surface, self.rgb(ink), *ends, max(1, self._length(width)))

    def picture(self, name: str, rect: FRect, tint: Ink | None = None, opacity: float = 1) -> None:
        area = self.pixels(rect)
        self._blit(_picture(name, area.size, self.rgb(tint) if tint else None), area, opacity)

    def text(
        self,
        text: str,
        rect: FRect,
        style: Style,
        ink: Ink,
        align: Align = "left",
        opacity: float = 1,
    ) -> None:
        """One line, centred on the height of its capitals, and made smaller if it would not fit."""
        area, size = self.pixels(rect), self._pixels_of(style)
        smallest = self._length(9)
        while size > max(1, smallest) and _width(text, style.file, size) > area.w + 1:
            size -= 1
        if not _width(text, style.file, size):  # pygame refuses to draw a lone accent or joiner
            return
        image = _lettering(text, style.file, size, self.rgb(ink))
        if opacity < 1:
            image = image.copy()
            image.set_alpha(round(255 * max(0, opacity)))
        spare = area.w - image.width
        x = area.x + {"left": 0, "centre": spare // 2, "right": spare}[align]
        baseline = area.y + round((area.h + size * 0.727) / 2)
        top = baseline - _font(style.file, size).get_ascent()
        self.letter(text, image, (max(x, area.x), top), area.w + 1)

    def letter(self, text: str, image: Surface, at: tuple[int, int], width: int) -> None:
        """Every line of text reaches the screen through here, which lets a test watch them."""
        self.surface.blit(image, at, (0, 0, width, image.height))

    def digits(self, code: str, rect: FRect, style: Style, ink: Ink) -> None:
        """In cells of one width, since the font's own digits differ."""
        cell = rect.w / len(code)
        for place, digit in enumerate(code):
            self.text(
                digit, FRect(rect.x + place * cell, rect.y, cell, rect.h), style, ink, "centre"
            )

    def line_height(self, style: Style) -> float:
        return (style.size + self._type_boost) * 1.4

    def measure(self, text: str, style: Style) -> float:
        return _width(text, style.file, self._pixels_of(style)) / self.scale

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and self.measure(f"{lines[-1]} {word}", style) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        if len(lines) > 1 and " " not in lines[-1] and lines[-2].count(" ") > 1:
            kept, _, moved = lines[-2].rpartition(" ")  # so that no word is left alone on a line
            if self.measure(f"{moved} {lines[-1]}", style) <= width:
                lines[-2:] = kept, f"{moved} {lines[-1]}"
        return lines

    def _pixels_of(self, style: Style) -> int:
        return max(1, self._length(style.size + self._type_boost))

    def _length(self, units: float) -> int:
        return round(units * self.scale)

    def _blit(self, image: Surface, area: Rect, opacity: float = 1) -> None:
        self.surface.blit(faded(image, opacity), area, special_flags=BLEND_PREMULTIPLIED)
