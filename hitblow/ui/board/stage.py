"""A board on screen: its camera, its moving pieces, and which input tile lies under a point."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from pygame import BLEND_PREMULTIPLIED, Rect, Surface, Vector2

from hitblow.ui.board.animator import Animator
from hitblow.ui.board.camera import Camera, Lens
from hitblow.ui.board.draft import Draft
from hitblow.ui.board.ground import draw_ground
from hitblow.ui.board.piece import THICKNESS, Piece
from hitblow.ui.board.samples import samples
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.tiles import Blit, Placed, TilePainter, in_order
from hitblow.ui.board.vault import Vault
from hitblow.ui.drawing.ahead import PendingPicture
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import Motion
from hitblow.ui.drawing.strokes import differences

_MANY_PICTURES = 90
"""When more than this change, one rectangle round them all is quicker than one for each."""


class Stage:
    """Draws a screen's board from frame to frame: a Draft while the camera moves, or a still."""

    _still: ClassVar["_Still | None"] = None
    """Shared, since it is large and only one board is on the screen at a time."""
    _coming: ClassVar["PendingPicture[_Still]"] = PendingPicture()

    def __init__(self, motion: Motion, camera: Camera) -> None:
        self.camera = camera
        self._animator = Animator(motion)
        self._scene: Scene | None = None
        self._draft = Draft()

    def lens(self, scene: Scene, area: Rect, frame: Rect) -> Lens:
        """The camera's present view of a board that fills `frame`, within `area` of the window."""
        inner = frame.move(-area.x, -area.y)
        return Lens(self.camera.pose, scene.layout, area.size, (*inner.topleft, *inner.size))

    def prepare(self, canvas: Canvas, lens: Lens, scene: Scene, vault: Vault) -> None:
        """Have a worker draw the board of a vault that will follow this scene."""
        lens = replace(lens, layout=vault.layout)
        key = lens, canvas.look.high_contrast
        still = Stage._still
        if self.camera.moving or not still or key == still.key or key in self._coming:
            return
        expected = samples(scene, vault)  # not on the worker, since a scene reads the language
        self._coming.prepare(key, partial(_Still, *key, expected))

    def draw(self, canvas: Canvas, area: Rect, scene: Scene, lens: Lens) -> None:
        if scene != self._scene:
            self._scene = scene
            self._animator.show(scene.pieces())
        pieces = self._animator.frame()
        key = lens, canvas.look.high_contrast
        moving = self.camera.moving  # asked on every frame, which keeps the frames coming
        if Stage._still is None or Stage._still.key != key:
            Stage._still = None  # frees its pictures before the next are made
            if moving:
                self._draft.draw(canvas, area, lens, pieces)
                return
            Stage._still = self._coming.take(key) or _Still(*key)
            self._draft = Draft()  # frees the last draft's picture
        Stage._still.draw(canvas, area, pieces)


class _Still:
    """The board under a camera at rest: one stroke, painted again only around moving pieces."""

    def __init__(self, lens: Lens, high_contrast: bool, expected: Iterable[Piece] = ()) -> None:
        self.lens = lens
        self.key = lens, high_contrast
        """It serves for as long as these stay the same."""
        self._painter = TilePainter(lens)
        self._ground = Surface(lens.size, 0, 32)
        draw_ground(self._ground, lens, high_contrast)
        self._painter.arrange(list(expected))
        self._placed: list[Placed] = []
        self._blits: list[Blit] = []
        self._areas: list[Rect] = []

    def draw(self, canvas: Canvas, area: Rect, pieces: list[Piece]) -> None:
        placed = self._painter.arrange(pieces)
        if changed := differences(self._placed, placed):
            self._placed = placed
            self._blits = in_order(placed)
            self._areas = [rect for _, rect in self._blits]
            stale = [rect for piece in changed for _, rect in piece.blits]
            if len(stale) > _MANY_PICTURES:
                stale = [stale[0].unionall(stale)]
            canvas.stale += [rect.move(area.topleft).clip(area) for rect in stale]
        canvas.stroke(area, self._paint, area.topleft)

    def _paint(self, window: Surface, origin: tuple[int, int]) -> None:
        target = window.subsurface(origin, self.lens.size)
        part = window.get_clip().move(-origin[0], -origin[1])
        target.set_clip(part)
        target.blit(self._ground)
        touched = [self._blits[index] for index in part.collidelistall(self._areas)]
        target.fblits(touched, BLEND_PREMULTIPLIED)


def key_at(lens: Lens, pixel: Vector2) -> str | None:
    """The input tile under a pixel. A tile's top is tried first, and then its side."""
    for height in THICKNESS, THICKNESS / 2, 0:
        point = lens.unproject(pixel, height)
        for key, spot in lens.layout.keys.items():
            if abs(point.x - spot.x) <= spot.width / 2 and abs(point.y - spot.y) <= 0.5:
                return key
    return None
