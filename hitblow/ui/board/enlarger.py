"""Enlarges a draft's pictures a whole number of times."""

from pygame import Surface
from pygame.transform import scale


class Enlarger:
    """Widens a picture, and then copies each row several times, which is quicker than scaling."""

    def __init__(self, like: Surface, times: int, at: tuple[int, int] = (0, 0)) -> None:
        self._wide = Surface((like.width * times, like.height), 0, like)
        rows = [self._wide.subsurface(0, y, self._wide.width, 1) for y in range(like.height)]
        left, top = at
        self._blits = [(rows[y // times], (left, top + y)) for y in range(like.height * times)]

    def draw(self, picture: Surface, target: Surface) -> None:
        """The picture must have the size and format of `like`."""
        scale(picture, self._wide.size, self._wide)
        target.fblits(self._blits)
