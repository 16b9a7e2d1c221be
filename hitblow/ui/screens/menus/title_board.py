"""The board behind the title. It plays one short game by itself, and then rests."""

from pygame import FRect

from hitblow.play.match import Who
from hitblow.rules import Game, View
from hitblow.ui.board.camera import Camera, Pose
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.screens.base import Context
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.static import Veil

_SECRETS = "4271", "5082"
_GUESSES = "0123", "3860", "4567", "9214", "2805", "7409", "5082", "4172"
_SECONDS_A_GUESS = 0.6
_FADE_IN_SECONDS = 0.35


def _view_after(guesses: int) -> View:
    game = Game().set_secret(0, _SECRETS[0]).set_secret(1, _SECRETS[1])
    for turn, guess in enumerate(_GUESSES[:guesses]):
        game = game.guess(turn % 2, guess)
    return game.view(0)


class TitleBoard:
    """The title screen's board, with a camera of its own."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self.camera = Camera(app.motion, Pose(yaw=-14, pitch=55))
        self._stage = Stage(app.motion, self.camera)
        self._began_at = app.motion.now
        self._shown_at: float | None = None
        self._played = 0
        self._view = _view_after(0)

    def poll(self) -> bool:
        """True when a guess has just been played. No frame is asked for in between."""
        motion = self._app.motion
        by_now = int((motion.now - self._began_at) / _SECONDS_A_GUESS)
        due = len(_GUESSES) if motion.reduced else min(by_now, len(_GUESSES))
        if due <= self._played:
            return False
        self._played = due
        self._view = _view_after(due)
        return self._shown_at is not None

    def build(self, canvas: Canvas, frame: FRect) -> list[Widget]:
        if self._shown_at is None:
            self._shown_at = canvas.motion.now
        scene = Scene(self._view, (Who.YOU, Who.COMPUTER), wording=self._app.wording, live=True)
        board = Board(canvas.rect, canvas=canvas, stage=self._stage, scene=scene, frame=frame)
        faded_in = canvas.motion.progress(self._shown_at, _FADE_IN_SECONDS)
        return [board, Veil(canvas.rect, strength=1 - faded_in)]
