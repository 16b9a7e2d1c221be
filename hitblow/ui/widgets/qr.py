"""A QR code."""

from dataclasses import KW_ONLY, dataclass
from functools import lru_cache

import pygame
import segno

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget

_BLACK = bytes((0, 0, 0))
_WHITE = bytes((255, 255, 255))


@lru_cache(maxsize=2)
def _picture(link: str, pixels: int) -> pygame.Surface:
    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=3)]
    colours = b"".join(_BLACK if dark else _WHITE for row in rows for dark in row)
    modules = pygame.image.frombytes(colours, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale_by(modules, max(1, pixels // len(rows)))  # whole pixels scan best


@dataclass
class QrCode(Widget):
    """A link, for a phone's camera to read."""

    _: KW_ONLY
    link: str

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.box(self.rect, Ink.WHITE, radius=7)
        area = canvas.pixels(self.rect.inflate(-4, -4))
        picture = _picture(self.link, area.w)
        canvas.image(picture, picture.get_rect(center=area.center).topleft)
