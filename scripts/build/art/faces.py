"""The five opponents, each in every mood, built up from pieces of the board's own materials."""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise

import numpy as np
from PIL import Image

from hitblow.play.ladder import Mood
from hitblow.ui.widgets.faces import face_sprite
from scripts.build.art.paint import Field, box, grid, inside, lit, mix, picture, rgb, wood
from scripts.build.art.tiles import MATERIALS, Sprites

Point = tuple[float, float]
UNIT = 128
CRISP = 1.7 / UNIT
X, Y = grid(2, 2, UNIT)
SIDES = -1, 1
IVORY, BRASS, CORAL, MINT = (rgb(MATERIALS[m].face) for m in ("ivory", "gold", "coral", "mint"))
BLUE, SLATE, FELT, RUBY = rgb("#3b7bea"), rgb("#8391c0"), rgb("#14946f"), rgb("#a32445")
INK, WHITE, SKY = rgb("#22202e"), rgb("#ffffff"), rgb("#9cd0ff")
WALNUT = lit(wood(X.shape, UNIT, seed=8), np.full_like(X, 0.04)) * 1.2


def oval(x: float, y: float, across: float, down: float = 0, tilt: float = 0) -> Field:
    down, cos, sin = down or across, np.cos(np.radians(tilt)), np.sin(np.radians(tilt))
    u, v = (X - x) * cos + (Y - y) * sin, (Y - y) * cos - (X - x) * sin
    reach = np.hypot(u / across, v / down) + 1e-9
    return np.asarray(reach * (reach - 1) / (np.hypot(u / across**2, v / down**2) + 1e-9))


def slab(x: float, y: float, width: float, height: float, radius: float) -> Field:
    return box(X - x, Y - y, width, height, radius)


def line(radius: float, *points: Point) -> Field:
    def segment(a: Point, b: Point) -> Field:
        dx, dy = b[0] - a[0], b[1] - a[1]
        t = (((X - a[0]) * dx + (Y - a[1]) * dy) / (dx * dx + dy * dy)).clip(0, 1)
        return np.asarray(np.hypot(X - a[0] - t * dx, Y - a[1] - t * dy))

    return union(*(segment(a, b) for a, b in pairwise(points))) - radius


def polygon(rounding: float, *corners: Point) -> Field:
    within = np.zeros(X.shape, bool)
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        within ^= ((ay > Y) != (by > Y)) & ((bx - ax) * (Y - ay) / (by - ay + 1e-9) + ax > X)
    return np.where(within, -1, 1) * line(0, *corners, corners[0]) - rounding


def curve(x: float, y: float, half: float, sag: float, radius: float = 0.03) -> Field:
    """A smile, or with a negative `sag` a frown."""
    return line(radius, *((x + half * t, y + sag * (1 - t * t)) for t in np.linspace(-1, 1, 11)))


def star(x: float, y: float, size: float) -> Field:
    turns = np.arange(10) * np.pi / 5
    reach = size * np.tile([0.86, 0.42], 5)
    corners = zip(x + reach * np.sin(turns), y - reach * np.cos(turns), strict=True)
    return polygon(0.12 * size, *corners)


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def _blurred(mask: Field, spread: float) -> Field:
    reach = np.arange(-3 * spread * UNIT // 1, 3 * spread * UNIT // 1 + 2)
    bell = np.exp(-((reach / (spread * UNIT)) ** 2) / 2)
    for axis in 0, 1:
        mask = np.apply_along_axis(np.convolve, axis, mask, bell / bell.sum(), "same")
    return mask


class Figure:
    def __init__(self, mood: Mood) -> None:
        self.mood = mood
        self._colour, self._alpha = np.zeros((*X.shape, 3)), np.zeros_like(X)

    def paint(self, shape: Field, colour: Field, opacity: float = 1, soft: float = CRISP) -> None:
        cover = opacity * inside(shape, soft)
        self._alpha = cover + self._alpha * (1 - cover)
        self._colour = mix(self._colour, colour, cover / (self._alpha + 1e-9))

    def piece(self, shape: Field, colour: Field, bevel: float = 0.05, lift: float = 0.035) -> None:
        """Rounded at the edge and `lift` thick, with a shadow on whatever lies under it."""
        mask, drop = inside(shape, CRISP), round(lift * UNIT)
        shadow = _blurred(np.roll(mask, drop + 3, 0), 0.025)
        self._colour = lit(self._colour, -0.3 * shadow)
        for depth in range(drop, 0, -2):
            self.paint(np.roll(shape, depth, 0), colour * (0.72, 0.64, 0.6))
        down, across = np.gradient(_blurred(mask, bevel))
        light = (0.5 * across + 0.85 * down) * bevel * UNIT
        self.paint(shape, lit(colour, light * np.where(light > 0, 1.5, 0.55) - 0.05 * Y))

    def eyes(self, apart: float, y: float, size: float, lid: Field, ink: Field = INK) -> None:
        mood = self.mood
        for side in SIDES:
            x = side * apart
            if mood is Mood.WON:
                self.paint(curve(x, y + 0.4 * size, size, -0.85 * size, 0.042), ink)
                continue
            x, at = (x + 0.05, y - 0.06) if mood is Mood.THINKING else (x, y)
            eye = oval(x, at, size * 0.88, size * 1.08)
            slant = {Mood.CLOSE: -0.2, Mood.LOST: 0.42}.get(mood, 0)
            brow = at - size * (0.55 if mood is Mood.CLOSE else 0.62)
            if slant:
                eye = np.maximum(eye, brow + slant * side * (X - x) - Y)
            self.paint(eye, ink)
            glint = (0.3, -0.5) if mood is Mood.THINKING else (-0.28, 0 if slant else -0.38)
            self.paint(oval(x + glint[0] * size, at + glint[1] * size, 0.3 * size), lid)
            self.paint(oval(x + 0.3 * size, at + 0.5 * size, 0.13 * size), lid, 0.7)
            if slant:
                ends = ((x + t * size, brow + slant * side * t * size) for t in (-1.15, 1.15))
                self.paint(line(0.028, *ends), ink)
        if mood is Mood.LOST:
            x, top = apart + 0.07, y + size + 0.03
            drop = polygon(0.01, (x, top), (x + 0.06, top + 0.13), (x - 0.06, top + 0.13))
            self.piece(union(drop, oval(x, top + 0.17, 0.08)), SKY, 0.02, 0.01)

    def mouth(self, y: float, half: float, ink: Field = INK) -> None:
        if self.mood is Mood.WON:
            grin = np.maximum(oval(0, y, half * 1.15, half * 1.3), y - 0.01 - Y)
            self.paint(grin, ink)
            self.paint(np.maximum(grin + 0.02, oval(0, y + half * 1.25, half * 0.75)), CORAL)
        elif self.mood is Mood.THINKING:
            self.paint(line(0.03, (-0.3 * half, y + 0.07), (0.7 * half, y + 0.04)), ink)
        elif self.mood is Mood.CLOSE:
            smirk = [
                (half * t, y + 0.06 - 0.07 * t * t - 0.045 * t) for t in np.linspace(-0.8, 1.2, 9)
            ]
            self.paint(line(0.03, *smirk), ink)
        elif self.mood is Mood.LOST:
            self.paint(curve(0, y + 0.11, half * 0.7, -0.07), ink)
        else:
            self.paint(curve(0, y + 0.01, half, 0.09), ink)

    def cheeks(self, apart: float, y: float) -> None:
        for side in SIDES:
            self.paint(oval(side * apart, y, 0.12, 0.085), CORAL, 0.7, 0.07)

    def beak(self, y: float, half: float, depth: float) -> None:
        orange = rgb("#ffa826")
        if self.mood is Mood.WON:
            self.piece(oval(0, y + 0.11, half + 0.045, 0.14), orange, 0.02, 0.01)
            self.paint(oval(0, y + 0.1, half + 0.005, 0.1), RUBY)
            depth *= 0.4
        beak = polygon(0.045, (-half, y), (0, y - 0.04), (half, y), (0, y + depth))
        self.piece(beak, orange, 0.03, 0.02)

    @property
    def perk(self) -> float:
        """How high ears and wings are held, from -1 to 1."""
        return {Mood.WON: 1, Mood.CLOSE: 0.45, Mood.LOST: -1}.get(self.mood, 0)

    def finished(self) -> Image.Image:
        if self.mood is Mood.THINKING:
            for x, y, size in (0.6, -0.66, 0.05), (0.72, -0.77, 0.07), (0.88, -0.87, 0.095):
                self.paint(oval(x, y, size + 0.022), INK)
                self.paint(oval(x, y, size), WHITE)
        return _with_a_palette(picture(self._colour, self._alpha))


def _with_a_palette(whole: Image.Image) -> Image.Image:
    """Pillow's good quantiser cannot keep alpha, so the soft outline has colours of its own."""
    solid, outline = whole.convert("RGB").quantize(128, kmeans=2), whole.quantize(128)
    opaque = np.asarray(whole)[..., 3] == 255
    small = Image.fromarray(np.where(opaque, np.asarray(solid), np.asarray(outline) + 128))
    colours = bytes(solid.getpalette("RGBA") or ()).ljust(512, b"\0")
    small.putpalette(colours + bytes(outline.getpalette("RGBA") or ()), "RGBA")
    return small


def _chick(f: Figure) -> None:
    for side in SIDES:
        f.piece(oval(side * 0.27, 0.86, 0.17, 0.08), rgb("#ffa826"), 0.03, 0.02)
        wing = oval(side * 0.69, 0.36 - 0.36 * f.perk, 0.13, 0.28, side * (-90 * f.perk - 45))
        f.piece(wing if f.perk >= 0 else oval(side * 0.68, 0.5, 0.13, 0.26), IVORY * 0.94)
    droop = 35 * min(0, f.perk)
    for x, y, tilt in (-0.16, -0.58, -38), (0.17, -0.58, 40), (0, -0.66, 3):
        f.piece(oval(x, y - droop / 500, 0.085, 0.21, tilt - droop), BRASS, 0.03, 0.02)
    f.piece(slab(0, 0.16, 1.36, 1.34, 0.62), IVORY, 0.09, 0.05)
    f.cheeks(0.44, 0.32)
    f.eyes(0.29, 0.08, 0.135, WHITE)
    f.beak(0.25, 0.095, 0.1)


def _hound(f: Figure) -> None:
    f.piece(slab(0, 0.72, 0.9, 0.26, 0.12), FELT, 0.03)
    f.piece(slab(0, 0.04, 1.26, 1.3, 0.5), rgb("#e3ae6c"), 0.08, 0.04)
    f.piece(oval(0, 0.85, 0.1), BRASS, 0.03, 0.02)
    f.paint(np.maximum(oval(0, -0.1, 0.1, 0.6), -0.59 - Y), IVORY)
    f.piece(oval(0, 0.37, 0.4, 0.3), IVORY, 0.05, 0.015)
    for side in SIDES:
        perk = f.perk if f.mood is not Mood.THINKING else 0.7 * (side < 0)
        x, y = side * (0.69 + 0.01 * perk), -0.1 - 0.17 * perk
        f.piece(oval(x, y, 0.21, 0.46 - 0.06 * perk, -side * (17 + 16 * perk)), WALNUT)
    f.eyes(0.27, -0.08, 0.135, WHITE)
    if f.mood is Mood.CALM:
        f.piece(slab(0.03, 0.56, 0.17, 0.21, 0.08), CORAL, 0.02, 0.01)
    f.paint(line(0.022, (0, 0.25), (0, 0.4)), INK)
    f.mouth(0.39, 0.19)
    f.piece(oval(0, 0.21, 0.135, 0.09), INK, 0.03, 0.01)


def _robot(f: Figure) -> None:
    x, y = (0.26, -0.68) if f.mood is Mood.LOST else (0, -0.82)
    f.piece(line(0.035, (0, -0.4), (0.01, -0.68), (x, y)), BRASS, 0.02, 0.01)
    f.piece(oval(x, y, 0.125), CORAL if f.mood is Mood.CLOSE else BRASS, 0.04, 0.02)
    f.piece(slab(0, 0.8, 0.7, 0.22, 0.08), SLATE, 0.03)
    for side in SIDES:
        f.piece(slab(side * 0.77, 0.14, 0.28, 0.48, 0.1), BRASS, 0.04)
    f.piece(slab(0, 0.12, 1.48, 1.22, 0.26), BLUE, 0.05, 0.07)
    screen = slab(0, 0.12, 1.16, 0.9, 0.2)
    f.paint(screen - 0.03, BRASS)
    f.paint(screen, rgb("#101a33"))
    f.paint(np.maximum(screen + 0.03, Y + 0.35 * X + 0.14), WHITE, 0.07)
    glow = rgb("#8ff5d4")
    f.eyes(0.27, 0, 0.135, WHITE, glow)
    f.mouth(0.29, 0.18, glow)


def _owl(f: Figure) -> None:
    for side in SIDES:
        tip = (side * 0.88, -0.62) if f.mood is Mood.LOST else (side * 0.76, -0.84)
        f.piece(polygon(0.05, (side * 0.1, -0.52), tip, (side * 0.62, -0.3)), SLATE * 0.85)
    f.piece(slab(0, 0.1, 1.46, 1.5, 0.62), SLATE, 0.09, 0.04)
    f.paint(oval(0, 0.55, 0.42, 0.29), IVORY)
    for x, y in (-0.2, 0.52), (0, 0.64), (0.2, 0.52):
        f.paint(curve(x, y, 0.06, 0.05, 0.022), SLATE)
    for side in SIDES:
        x, y, tilt = (0.76, 0.3, 48) if f.mood is Mood.WON else (0.65, 0.42, 16)
        f.piece(oval(side * x, y, 0.16, 0.31 - 0.05 * max(0, f.perk), side * tilt), SLATE * 0.8)
        f.piece(oval(side * 0.24, 0.87, 0.14, 0.07), BRASS, 0.02, 0.02)
    f.piece(line(0.03, (-0.1, -0.18), (0.1, -0.18)), BRASS, 0.02, 0.01)
    for side in SIDES:
        lens = oval(side * 0.37, -0.14, 0.32)
        f.paint(lens, IVORY)
        f.piece(np.abs(lens) - 0.038, BRASS, 0.02, 0.02)
    f.eyes(0.35, -0.13, 0.17, WHITE)
    f.beak(0.14, 0.07, 0.14)


def _lion(f: Figure) -> None:
    turns = np.arange(12) * np.pi / 6 + np.pi / 12
    locks = [oval(0.68 * np.sin(turn), 0.12 + 0.6 * np.cos(turn), 0.245) for turn in turns]
    f.piece(union(oval(0, 0.12, 0.66), *locks), WALNUT, 0.05, 0.03)
    coat = rgb("#f7c04e")
    for side in SIDES:
        f.piece(oval(side * 0.46, -0.28 - 0.04 * f.perk, 0.16), coat, 0.04, 0.02)
        f.paint(oval(side * 0.47, -0.29 - 0.04 * f.perk, 0.08), rgb("#8a4a1c"))
    f.piece(slab(0, 0.18, 1.14, 1.08, 0.48), coat, 0.07, 0.03)
    f.piece(oval(0, 0.46, 0.33, 0.23), IVORY, 0.04, 0.01)
    f.eyes(0.26, 0.05, 0.125, WHITE)
    f.paint(line(0.02, (0, 0.33), (0, 0.47)), INK)
    f.mouth(0.46, 0.15)
    f.piece(polygon(0.04, (-0.08, 0.26), (0.08, 0.26), (0, 0.34)), rgb("#5a2c14"), 0.02, 0.01)
    slip = np.exp(0.35j) if f.mood is Mood.LOST else 1
    outline = -0.27 - 0.4j, -0.36 - 0.8j, -0.16 - 0.63j, -0.88j, 0.16 - 0.63j, 0.36 - 0.8j
    crown = [(at.real, at.imag) for at in np.array([*outline, 0.27 - 0.4j]) * slip]
    tips = (oval(x, y, 0.065) for x, y in crown[1:6:2])
    f.piece(union(polygon(0.025, *crown), *tips), rgb("#ffd95e"), 0.025)
    jewel = -0.53j * slip
    f.piece(oval(jewel.real, jewel.imag, 0.07), RUBY * 1.3, 0.02, 0.01)


CHARACTERS: dict[str, Callable[[Figure], None]] = {
    "easy": _chick,
    "casual": _hound,
    "medium": _robot,
    "hard": _owl,
    "expert": _lion,
}


def faces() -> Sprites:
    for level, draw in CHARACTERS.items():
        for mood in Mood:
            figure = Figure(mood)
            draw(figure)
            yield face_sprite(level, mood), figure.finished()
    yield "icon-star", picture(WHITE, inside(star(0, 0.08, 1), CRISP)).reduce(2)
