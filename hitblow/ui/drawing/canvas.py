"""Drawing in layout units, which a Canvas turns into however many pixels the display has.

A Canvas only lists strokes, for a Repainter to paint. Nothing may paint on its surface directly.
"""

from bisect import bisect
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.transform import smoothscale

from hitblow.ui.drawing import lettering
from hitblow.ui.drawing.assets import load_sprite
from hitblow.ui.drawing.caches import sized_cache
from hitblow.ui.drawing.motion import Motion
from hitblow.ui.drawing.phrases import may_break, phrases
from hitblow.ui.drawing.shapes import Rgb, keycap, rounded
from hitblow.ui.drawing.strokes import (
    Area,
    Stroke,
    joined,
    paint_box,
    paint_outline,
    paint_picture,
    paint_veil,
)
from hitblow.ui.drawing.theme import HIGH_CONTRAST, SMALLEST_TYPE, Ink, Look, Style

Align = Literal["left", "centre", "right"]
# In layout units: the least room that each layout needs, and the most that it has a use for.
_SMALLEST_WIDE = 880, 620
_SMALLEST_NARROW = 480, 720
_ROOMY_WIDE = 1280, 800
_ROOMY_NARROW = 600, 900
_NARROWEST = 0.72
"""The least share of its width that a line of text is squeezed to."""
_CAPITAL_HEIGHT = 0.727
"""As a share of the size of the type."""
_LINE_SPACING = 1.4
_TYPICAL_TYPE = 14
"""When the type grows alone, every style gains as much as this size would."""
_LARGE_BOX = 40_000
"""In pixels. A larger one is not worth keeping a picture of."""


_rounded = sized_cache(12)(rounded)
_keycap = sized_cache(8)(keycap)


@lru_cache(maxsize=256)
def _stamp(*key: Hashable) -> list[Stroke]:
    """The place for what is drawn under a key. It is empty until `Canvas.stamp` fills it."""
    return []


@lru_cache(maxsize=1024)
def _size_that_fits(text: str, file: str, size: int, smallest: int, room: int) -> int:
    """The largest size of type, down to `smallest`, at which the text fits `room` pixels.

    It is 0 for a lone accent or joiner, which pygame refuses to draw.
    """
    while size > max(1, smallest) and lettering.width(text, file, size) > room + 1:
        size -= 1
    return size if lettering.width(text, file, size) else 0


@sized_cache(4)
def _lettering(text: str, file: str, pixels: int, colour: Rgb, alpha: int) -> Surface:
    image = lettering.render(text, file, pixels, colour)
    image.set_alpha(alpha)
    return image


@sized_cache(1)
def _narrowed(image: Surface, width: int) -> Surface:
    return smoothscale(image, (width, image.height))


@sized_cache(8)
def _picture(name: str, size: tuple[int, int], tint: Rgb | None) -> Surface:
    picture = smoothscale(load_sprite(name), size)
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@cache
def _rgb(ink: Ink, high_contrast: bool, lighten: float) -> Rgb:
    colour = HIGH_CONTRAST.get(ink, ink.value) if high_contrast else ink.value
    mixed = pygame.Color(colour).lerp("white", lighten)
    return mixed.r, mixed.g, mixed.b


@lru_cache(maxsize=1024)
def _pixels(left: float, top: float, right: float, bottom: float, scale: float) -> Area:
    x, y = round(left * scale), round(top * scale)
    return x, y, max(0, round(right * scale) - x), max(0, round(bottom * scale) - y)


def _alpha(opacity: float) -> int:
    return 255 if opacity >= 1 else max(0, round(255 * opacity))


def _fit(size: tuple[float, float], into: tuple[int, int]) -> float:
    """The greatest scale at which `size` fits `into`."""
    return min(into[0] / size[0], into[1] / size[1])


def _broken(word: str, fits: Callable[[str], bool]) -> list[str]:
    """Cut a word into parts that fit, since an address may be longer than a whole line."""
    if len(word) < 2 or fits(word):
        return [word]
    # A binary search for the most letters that fit.
    fitting = bisect(range(1, len(word)), False, key=lambda length: not fits(word[:length]))
    most = max(1, fitting)
    cut = next((at for at in range(most, 0, -1) if may_break(word, at)), most)
    return [word[:cut], *_broken(word[cut:], fits)]


class Canvas:
    """What widgets draw on. It lists one frame's strokes, and sets the scale of the layout."""

    def __init__(self, surface: Surface, density: float, motion: Motion, look: Look) -> None:
        self.look = look
        self.surface = surface
        self.motion = motion
        self.strokes: list[Stroke] = []
        self.stale: list[Rect] = []
        """Where to paint again even if the strokes are the same as in the last frame."""
        wide = _fit(_SMALLEST_WIDE, surface.size)
        narrow = _fit(_SMALLEST_NARROW, surface.size)
        largest = max(wide, narrow)
        self.narrow = narrow > wide
        roomy = _fit(_ROOMY_NARROW if self.narrow else _ROOMY_WIDE, surface.size)
        # Grow with a large window, keep the display's own size in between, shrink only to fit.
        natural = min(max(roomy, density), largest)
        # Larger text enlarges everything while there is room, and after that the type alone.
        wanted = natural * look.text_scale
        self.scale = min(wanted, largest)
        self._type_boost = _TYPICAL_TYPE * (wanted / self.scale - 1)
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)

    def pixels(self, rect: FRect) -> Rect:
        return Rect(_pixels(rect.x, rect.y, rect.right, rect.bottom, self.scale))

    def rgb(self, ink: Ink, lighten: float = 0) -> Rgb:
        return _rgb(ink, self.look.high_contrast, lighten)

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        """Keep what is drawn in the `with` block inside `rect`."""
        outer = self.surface.get_clip()
        self.surface.set_clip(self.pixels(rect).clip(outer))
        try:
            yield
        finally:
            self.surface.set_clip(outer)

    def stroke(self, area: Rect, paint: Callable[..., object], *arguments: Hashable) -> None:
        """Have `paint(surface, *arguments)` called whenever these pixels need painting."""
        if area := area.clip(self.surface.get_clip()):
            self.strokes.append(Stroke((area.x, area.y, area.w, area.h), paint, arguments))

    def stamp(self, key: Hashable, rect: FRect, draw: Callable[[], None]) -> None:
        """Call `draw`, or repeat what it drew in `rect` when `key` was last the same."""
        kept = _stamp(key, *rect, *self.surface.get_clip(), self.scale, self.look)
        if not kept:
            first = len(self.strokes)
            draw()
            if drawn := self.strokes[first:]:
                kept.append(joined(drawn))
                del self.strokes[first:]
        self.strokes += kept

    def fill(self, rect: FRect, ink: Ink) -> None:
        self.stroke(self.pixels(rect), Surface.fill, self.rgb(ink))

    def veil(self, rect: FRect, ink: Ink, opacity: float) -> None:
        """A translucent rectangle."""
        if alpha := _alpha(opacity):
            self.stroke(self.pixels(rect), paint_veil, self.rgb(ink), alpha)

    def polygon(self, points: Sequence[Vector2], ink: Ink) -> None:
        self._outline(points, ink, 0)

    def image(self, image: Surface, at: tuple[int, int]) -> None:
        """A picture, pixel for pixel. It must never be painted on afterwards."""
        self.stroke(Rect(at, image.size), Surface.blit, image, at)

    def cutout(self, image: Surface, area: Rect, opacity: float = 1) -> None:
        """Like `image`, for a picture with premultiplied alpha."""
        if opacity > 0:
            self.stroke(area, paint_picture, image, area.topleft, opacity)

    def box(
        self, rect: FRect, ink: Ink, radius: float = 10, stroke: float = 0, opacity: float = 1
    ) -> None:
        """A rounded box: filled, or an outline if `stroke` gives it a width."""
        area = self.pixels(rect)
        line = max(1, self._length(stroke)) if stroke else 0
        corner = min(self._length(radius), area.w // 2, area.h // 2)
        colour = self.rgb(ink)
        if opacity >= 1 and area.w * area.h > _LARGE_BOX:
            self.stroke(area, paint_box, tuple(area), corner, colour, line)
        else:
            self.cutout(_rounded(area.size, corner, colour, line), area, opacity)

    def well(self, rect: FRect) -> None:
        """A hollow, as for a field.

        In high contrast it is as black as its panel, so it gets an edge.
        """
        self.box(rect, Ink.NIGHT)
        if self.look.high_contrast:
            self.box(rect, Ink.FADED, stroke=1)

    def keycap(
        self, rect: FRect, ink: Ink, lip: float = 4, lighten: float = 0, radius: float = 10
    ) -> None:
        area = self.pixels(rect)
        colour = self.rgb(ink, lighten)
        self.cutout(_keycap(area.size, self._length(radius), colour, self._length(lip)), area)
        if self.look.high_contrast:
            self.box(rect, Ink.LINE, radius, stroke=1.5)

    def line(self, start: Vector2, end: Vector2, ink: Ink, width: float) -> None:
        self._outline((start, end), ink, max(1, self._length(width)))

    def picture(self, name: str, rect: FRect, tint: Ink | None = None, opacity: float = 1) -> None:
        """A sprite, scaled to fill `rect`."""
        area = self.pixels(rect)
        self.cutout(_picture(name, area.size, self.rgb(tint) if tint else None), area, opacity)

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
        area = self.pixels(rect)
        smallest = self._length(SMALLEST_TYPE)
        size = _size_that_fits(text, style.file, self._pixels_of(style), smallest, area.w)
        if not size:
            return
        image = _lettering(text, style.file, size, self.rgb(ink), _alpha(opacity))
        if image.width > area.w + 1:
            image = self.narrowed(text, image, area.w)
        spare = max(0, area.w - image.width)
        x = area.x
        if align == "right":
            x += spare
        elif align == "centre":
            x += spare // 2
        baseline = area.y + round((area.h + size * _CAPITAL_HEIGHT) / 2)
        top = baseline - lettering.font(style.file, size).get_ascent()
        self.letter(text, image, (x, top), area.w + 1)

    def narrowed(self, text: str, image: Surface, width: int) -> Surface:
        """Squeeze a line of text that is too wide even in the smallest type."""
        return _narrowed(image, max(width, round(image.width * _NARROWEST)))

    def letter(self, text: str, image: Surface, at: tuple[int, int], width: int) -> None:
        """Put a drawn line of text on screen.

        Every line comes this way, so a test can watch them.
        """
        self.stroke(Rect(at, (min(width, image.width), image.height)), Surface.blit, image, at)

    def line_height(self, style: Style) -> float:
        return (style.size + self._type_boost) * _LINE_SPACING

    def at_most(self, style: Style, size: float) -> Style:
        """The style, made no larger than `size` whatever text size the player has chosen."""
        return style._replace(size=min(style.size, size - self._type_boost))

    def measure(self, text: str, style: Style) -> float:
        """The width of a line of text, in layout units."""
        return lettering.width(text, style.file, self._pixels_of(style)) / self.scale

    def wrap(self, text: str, style: Style, width: float) -> list[str]:
        """Break text into lines that fit, and avoid leaving one word alone on the last."""
        if "\n" in text:
            return [line for part in text.splitlines() for line in self.wrap(part, style, width)]
        lines: list[list[str]] = []

        def fits(*parts: str) -> bool:
            return self.measure("".join(parts).rstrip(" "), style) <= width

        for phrase in phrases(text):
            if lines and fits(*lines[-1], phrase):
                lines[-1].append(phrase)
            else:
                lines += ([part] for part in _broken(phrase, fits))
        if len(lines) > 1:
            previous, last = lines[-2:]
            if len(last) == 1 and len(previous) > 2 and fits(previous[-1], *last):
                last.insert(0, previous.pop())
        return ["".join(line).rstrip(" ") for line in lines] or [""]

    def two_lines(self, text: str, style: Style, width: float) -> list[str]:
        """Break text in two at most. The first line fits, and the second has all the rest."""
        first = self.wrap(text, style, width)[0]
        rest = text[len(first) :].lstrip(" ")
        return [first, rest] if rest else [first]

    def _pixels_of(self, style: Style) -> int:
        return max(1, self._length(style.size + self._type_boost))

    def _length(self, units: float) -> int:
        return round(units * self.scale)

    def _outline(self, points: Sequence[Vector2], ink: Ink, width: int) -> None:
        corners = tuple((x * self.scale, y * self.scale) for x, y in points)
        xs, ys = zip(*corners, strict=True)
        area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        area = area.inflate(2 * width + 8, 2 * width + 8).clip(self.surface.get_rect())
        self.stroke(area, paint_outline, tuple(area), corners, self.rgb(ink), width)
