"""Painting with arrays: shapes are distance fields, and colours are floats from 0 to 1."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

Field = NDArray[np.float64]
ROOT = Path(__file__).parents[3]
FONT = ROOT / "fonts" / "InterDisplay-ExtraBold.otf"
LIGHT = (-0.55, -0.83)
"""Towards the lamp, which hangs over the far left corner."""


def rgb(colour: str) -> Field:
    return np.array(ImageColor.getrgb(colour), dtype=np.float64) / 255


def grid(width: float, height: float, unit: int) -> tuple[Field, Field]:
    """Each pixel's x and y, in tiles from the centre."""
    columns, rows = round(width * unit), round(height * unit)
    x, y = np.meshgrid(np.arange(columns) + 0.5 - columns / 2, np.arange(rows) + 0.5 - rows / 2)
    return x / unit, y / unit


def box(x: Field, y: Field, width: float, height: float, radius: float) -> Field:
    """Distance to a rounded box: negative inside."""
    across, down = np.abs(x) - width / 2 + radius, np.abs(y) - height / 2 + radius
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return np.asarray(outside + np.minimum(np.maximum(across, down), 0) - radius)


def inside(distance: Field, softness: float) -> Field:
    """1 inside a shape and 0 outside, with an edge `softness` wide."""
    t = np.clip(0.5 - distance / softness, 0, 1)
    return t * t * (3 - 2 * t)


def facing_light(distance: Field) -> Field:
    """From 1 where the nearest edge faces the lamp to -1 where it faces away."""
    down, across = np.gradient(distance)
    return np.asarray((across * LIGHT[0] + down * LIGHT[1]) / (np.hypot(across, down) + 1e-9))


def mix(under: Field, over: Field, amount: Field) -> Field:
    return under + (over - under) * amount[..., None]


def lit(colour: Field, light: Field) -> Field:
    """Lighten where `light` is positive and darken where it is negative."""
    return mix(mix(colour, rgb("#fffaf0"), light.clip(0, 1)), rgb("#0a0612"), (-light).clip(0, 1))


def noise(shape: tuple[int, ...], across: float, down: float, seed: int) -> Field:
    """Smooth noise of unit spread, with features about this many pixels wide and tall."""
    white = np.random.default_rng(seed).standard_normal(shape)
    fy, fx = np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1])
    kept = np.exp(-((fx * across * 2) ** 2 + (fy * down * 2) ** 2))
    smooth = np.fft.irfft2(np.fft.rfft2(white) * kept, shape)
    return np.asarray((smooth - smooth.mean()) / smooth.std())


def wood(shape: tuple[int, ...], unit: int, seed: int) -> Field:
    """Walnut, with its grain running across."""
    drift = noise(shape, unit * 3.5, unit * 0.45, seed)
    rings = (np.arange(shape[0])[:, None] / unit * 7 + drift * 0.9) % 1
    streaks = noise(shape, unit * 2.2, unit * 0.03, seed + 1)
    pores = noise(shape, unit * 0.16, unit * 0.008, seed + 2)
    darkness = 0.3 + 0.3 * rings**2.5 + 0.12 * streaks + 0.06 * pores + 0.07 * drift
    return mix(rgb("#a8693a"), rgb("#47240f"), darkness.clip(0, 1))


def lettering(
    shape: tuple[int, ...], unit: int, text: str, size: float, at: tuple[float, float] = (0, 0)
) -> Field:
    """A mask of `text`, its capitals centred `at` tiles from the middle."""
    mask = Image.new("L", (shape[1], shape[0]))
    font = ImageFont.truetype(FONT, size * unit)
    cap_height = -font.getbbox("H", anchor="ls")[1]
    origin = shape[1] / 2 + at[0] * unit, shape[0] / 2 + at[1] * unit + cap_height / 2
    ImageDraw.Draw(mask).text(origin, text, 255, font, anchor="ms")
    return np.asarray(mask, dtype=np.float64) / 255


def picture(colour: Field, alpha: Field) -> Image.Image:
    layers = np.dstack([np.broadcast_to(colour, (*alpha.shape, 3)), alpha])
    return Image.fromarray((layers.clip(0, 1) * 255).round().astype(np.uint8))
