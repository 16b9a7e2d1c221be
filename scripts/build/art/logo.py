"""The game's name spelt in tiles, its icon, and the pictures that are made of those."""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageFilter

from hitblow.ui.board.engraving import SPRITE_UNIT as UNIT
from scripts.build.art.paint import grid, lettering, mix, picture, rgb
from scripts.build.art.tiles import MATERIALS, edge, face


def _place(sheet: Image.Image, material: str, letter: str, at: tuple[int, int], tilt: int) -> None:
    top, side = (
        flat.rotate(tilt, Image.Resampling.BICUBIC)
        for flat in (
            tile.crop((-32, -32, UNIT + 32, UNIT + 32))
            for tile in (face(material, letter), edge(rgb(MATERIALS[material].edge)))
        )
    )
    shadow = Image.new("RGBA", side.size, "#03050c")
    shadow.putalpha(
        side.getchannel("A").filter(ImageFilter.GaussianBlur(9)).point(lambda a: a * 0.6)
    )
    x, y = at
    sheet.alpha_composite(shadow, (x + 3, y + 38))
    for depth in range(26, 0, -1):
        sheet.alpha_composite(side, (x, y + depth))
    sheet.alpha_composite(top, at)


def _logo() -> Image.Image:
    sheet = Image.new("RGBA", (1640, 290))
    for index, (letter, tilt) in enumerate(zip("HITBLOW", (5, -3, 3, -4, 3, -2, 5), strict=True)):
        x = index * 186 - 14 + (index >= 3) * 296
        _place(sheet, "gold" if index < 3 else "blue", letter, (x, -8 + tilt * -2), tilt)
    word = picture(rgb("#f9f0da"), lettering((200, 290), UNIT, "and", 0.66))
    sheet.alpha_composite(word, (581, 28))
    return sheet


def app_icon(size: int) -> Image.Image:
    """Two letters are a smudge at the smallest sizes, so those have one tile, seen from above."""
    sheet = face("gold", "H", 0.82)
    if size > 24:
        sheet = Image.new("RGBA", (356, 356))
        _place(sheet, "blue", "B", (110, 78), -9)
        _place(sheet, "gold", "H", (-8, -18), 8)
    return sheet.resize((size, size), Image.Resampling.LANCZOS)


def _night(width: int, height: int) -> Image.Image:
    x, y = grid(width / height, 1, height)
    glow = np.exp(-3 * (x * x * height / width + y * y))
    return picture(mix(rgb("#0b0e1b"), rgb("#25335e"), glow), np.ones_like(glow))


def installer_picture() -> Image.Image:
    sheet = _night(328, 628)
    sheet.alpha_composite(app_icon(256), (36, 180))
    return sheet.convert("RGB")


def _link_preview() -> Image.Image:
    """What a chat shows beside a room's link."""
    sheet, tiles = _night(1200, 630), Image.new("RGBA", (900, 300))
    for index, (sign, tilt) in enumerate(zip("5?8?", (4, -3, 2, -4), strict=True)):
        _place(tiles, "secret" if sign == "?" else "ivory", sign, (14 + index * 205, 0), tilt)
    sheet.alpha_composite(_logo().resize((1025, 181), Image.Resampling.LANCZOS), (88, 80))
    sheet.alpha_composite(tiles, (150, 290))
    return sheet.convert("RGB")


def logos() -> Iterator[tuple[str, Image.Image]]:
    yield "logo", (logo := _logo())
    yield "logo-small", logo.reduce(2)
    yield "window-icon", app_icon(128)
    yield "link-preview", _link_preview()
