"""A vault's walls, and the door that slides across the whole window between two vaults."""

from dataclasses import KW_ONLY, dataclass
from functools import lru_cache, partial

from pygame import FRect, Surface

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.ui.board.skins import VAULTS
from hitblow.ui.drawing.ahead import PendingPicture
from hitblow.ui.drawing.assets import cover
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import Motion
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.widgets.base import Attention, Widget

_CLOSING_SECONDS = 0.25
_SHUT_SECONDS = 0.3
_OPENING_SECONDS = 0.6
DOOR_OPEN_AFTER = _SHUT_SECONDS + _OPENING_SECONDS

_coming: PendingPicture[Surface] = PendingPicture()
"""The door's picture, which a worker makes before it is needed."""


def _made(name: str, size: tuple[int, int]) -> Surface:
    """A piece of art, scaled to fill `size`."""
    return cover(name, Surface(size, 0, 32))


@lru_cache(maxsize=1)
def _picture(name: str, size: tuple[int, int]) -> Surface:
    return _coming.take((name, size)) or _made(name, size)


@dataclass
class Backdrop(Widget):
    """A vault's wall, behind Arcade's front."""

    _: KW_ONLY
    vault: int

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        area = canvas.pixels(self.rect)
        if canvas.look.high_contrast:
            canvas.fill(self.rect, Ink.NIGHT)
        else:
            canvas.image(_picture(f"backdrop-{VAULTS[self.vault].name}", area.size), area.topleft)


@dataclass
class Door(Widget):
    """Closes over the window after a vault's last round, and opens on the next vault."""

    _: KW_ONLY
    run: RunView

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        run = self.run
        area = canvas.pixels(self.rect)
        if run.paused or canvas.motion.reduced:
            return
        # During a vault's card the run has moved on, but the door is still the last vault's.
        vault = run.vault - 1 if run.beat is Beat.VAULT_CARD else run.vault
        name = f"door-{VAULTS[vault].name}"
        gap = self._gap(canvas.motion)
        if gap < 1:
            picture = _picture(name, area.size)
            left = self.rect.move_to(w=self.rect.w / 2)
            right = left.move(left.w, 0)
            self._draw_half(canvas, picture, left, slid=-gap * left.w)
            self._draw_half(canvas, picture, right, slid=gap * right.w)
        elif run.beat is not Beat.ANSWER:
            _picture.cache_clear()  # it is as large as the window
        elif self._leads_on:
            _coming.prepare((name, area.size), partial(_made, name, area.size))

    def _draw_half(self, canvas: Canvas, picture: Surface, half: FRect, slid: float) -> None:
        with canvas.clipped(half.move(slid, 0)):
            canvas.image(picture, canvas.pixels(self.rect.move(slid, 0)).topleft)

    @property
    def _leads_on(self) -> bool:
        """The next round is the first of another vault."""
        following = self.run.round + 1
        return following % tuning.ROUNDS_PER_VAULT == 0 and following < tuning.ROUNDS

    def _gap(self, motion: Motion) -> float:
        """From 0 when it is shut to 1 when it is out of sight."""
        beat = self.run.beat
        ends = motion.now + self.run.beat_seconds
        if beat is Beat.ANSWER and self._leads_on:
            return 1 - motion.progress(ends - _CLOSING_SECONDS, _CLOSING_SECONDS) ** 2
        if beat is Beat.COUNTDOWN:
            opens_at = ends - _OPENING_SECONDS
        elif beat is Beat.VAULT_CARD:
            opens_at = ends - tuning.VAULT_CARD_SECONDS + _SHUT_SECONDS
        else:
            return 1
        return motion.progress(opens_at, _OPENING_SECONDS) ** 2
