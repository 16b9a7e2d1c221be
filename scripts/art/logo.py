"""The game's name spelt in tiles, and the window's icon."""

from collections.abc import Iterator

from PIL import Image, ImageFilter

from hitblow.ui.board.tiles import SPRITE_UNIT as UNIT
from scripts.art.paint import lettering, picture, rgb
from scripts.art.tiles import MATERIALS, edge, face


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


def _window_icon() -> Image.Image:
    sheet = Image.new("RGBA", (330, 330))
    _place(sheet, "blue", "B", (96, 72), -9)
    _place(sheet, "gold", "H", (-22, -24), 8)
    return sheet.resize((128, 128), Image.Resampling.LANCZOS)


def logos() -> Iterator[tuple[str, Image.Image]]:
    yield "logo", (logo := _logo())
    yield "logo-small", logo.reduce(2)
    yield "window-icon", _window_icon()
