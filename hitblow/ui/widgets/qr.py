"""A QR code."""

from dataclasses import KW_ONLY, dataclass
from functools import lru_cache

import pygame
import segno

from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget


@lru_cache(maxsize=2)
def _picture(link: str, pixels: int) -> pygame.Surface:
    rows = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=3)]
    levels = bytes(level for row in rows for dark in row for level in [0 if dark else 255] * 3)
    modules = pygame.image.frombytes(levels, (len(rows), len(rows)), "RGB")
    return pygame.transform.scale_by(modules, max(1, pixels // len(rows)))  # whole pixels scan best


@dataclass
class QrCode(Widget):
    _: KW_ONLY
    link: str

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        canvas.box(self.rect, Ink.WHITE, 7)
        area = canvas.pixels(self.rect.inflate(-4, -4))
        picture = _picture(self.link, area.w)
        canvas.image(picture, picture.get_rect(center=area.center).topleft)
