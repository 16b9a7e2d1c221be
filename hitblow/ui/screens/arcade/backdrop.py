"""A vault's walls, and the door that slides across the whole window between two vaults."""

from dataclasses import KW_ONLY, dataclass
from functools import lru_cache, partial

from pygame import Surface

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

_CLOSING_SECONDS, _SHUT_SECONDS, _OPENING_SECONDS = 0.25, 0.3, 0.6
DOOR_OPEN_AFTER = _SHUT_SECONDS + _OPENING_SECONDS

_coming: PendingPicture[Surface] = PendingPicture()


def _made(name: str, size: tuple[int, int]) -> Surface:
    return cover(name, Surface(size, 0, 32))


@lru_cache(maxsize=1)
def _picture(name: str, size: tuple[int, int]) -> Surface:
    return _coming.take((name, size)) or _made(name, size)


@dataclass
class Backdrop(Widget):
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
    _: KW_ONLY
    run: RunView

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        run, area = self.run, canvas.pixels(self.rect)
        if run.paused or canvas.motion.reduced:
            return
        key = f"door-{VAULTS[run.vault - (run.beat is Beat.VAULT_CARD)].name}", area.size
        if (gap := self._gap(canvas.motion)) < 1:
            left, right = self.rect.move_to(w=self.rect.w / 2), self.rect.w / 2
            for half, side in (left, -1), (left.move(right, 0), 1):
                slid = side * gap * half.w
                with canvas.clipped(half.move(slid, 0)):
                    canvas.image(_picture(*key), canvas.pixels(self.rect.move(slid, 0)).topleft)
        elif run.beat is not Beat.ANSWER:
            _picture.cache_clear()  # it is as large as the window
        elif run.beat is Beat.ANSWER and self._leads_on:
            _coming.prepare(key, partial(_made, *key))

    @property
    def _leads_on(self) -> bool:
        following = self.run.round + 1
        return following % tuning.ROUNDS_PER_VAULT == 0 and following < tuning.ROUNDS

    def _gap(self, motion: Motion) -> float:
        """From 0 when it is shut to 1 when it is out of sight."""
        beat, ends = self.run.beat, motion.now + self.run.beat_seconds
        if beat is Beat.ANSWER and self._leads_on:
            return 1 - motion.progress(ends - _CLOSING_SECONDS, _CLOSING_SECONDS) ** 2
        opens = {
            Beat.COUNTDOWN: ends - _OPENING_SECONDS,
            Beat.VAULT_CARD: ends - tuning.VAULT_CARD_SECONDS + _SHUT_SECONDS,
        }
        return motion.progress(opens[beat], _OPENING_SECONDS) ** 2 if beat in opens else 1
