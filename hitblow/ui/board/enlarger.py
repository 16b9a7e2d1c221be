"""Enlarges a draft's pictures a whole number of times."""

from math import ceil

from pygame import Surface
from pygame.transform import scale

_ALIGNMENT = 4
"""SDL copies rows over twice as fast when each starts on a multiple of this many pixels."""


class Enlarger:
    """Widens a picture, and then copies each row several times, which is quicker than scaling."""

    def __init__(self, like: Surface, times: int, at: tuple[int, int] = (0, 0)) -> None:
        width = like.width * times
        padded = Surface((_ALIGNMENT * ceil(width / _ALIGNMENT), like.height), 0, like)
        self._wide = padded.subsurface(0, 0, width, like.height)
        rows = [self._wide.subsurface(0, y, width, 1) for y in range(like.height)]
        left, top = at
        self._blits = [(rows[y // times], (left, top + y)) for y in range(like.height * times)]

    def draw(self, picture: Surface, target: Surface) -> None:
        """The picture must have the size and format of `like`."""
        scale(picture, self._wide.size, self._wide)
        target.fblits(self._blits)
