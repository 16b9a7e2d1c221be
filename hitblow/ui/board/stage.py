"""A board on screen: its camera, its moving pieces, and which input tile lies under a point."""

from pygame import Rect, Surface, Vector2

from hitblow.ui.board.animator import Animator
from hitblow.ui.board.camera import Camera, Lens
from hitblow.ui.board.ground import draw_ground
from hitblow.ui.board.piece import THICKNESS
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.tiles import TilePainter
from hitblow.ui.drawing.motion import Motion


class Stage:
    def __init__(self, motion: Motion, camera: Camera) -> None:
        self.camera = camera
        self._animator = Animator(motion)
        self._scene: Scene | None = None
        self._painter: TilePainter | None = None
        self._ground = Surface((0, 0))
        self._high_contrast = False

    def lens(self, scene: Scene, area: Rect, frame: Rect) -> Lens:
        inner = frame.move(-area.x, -area.y)
        return Lens(self.camera.pose, scene.layout, area.size, (*inner.topleft, *inner.size))

    def draw(self, target: Surface, scene: Scene, lens: Lens, high_contrast: bool) -> None:
        if scene != self._scene:
            self._scene = scene
            self._animator.show(scene.pieces())
        draft = self.camera.moving
        painter = self._painter
        stale = high_contrast != self._high_contrast
        if painter is None or stale or painter.lens != lens or (painter.draft and not draft):
            self._high_contrast = high_contrast
            painter = self._painter = TilePainter(lens, draft)
            if self._ground.size != lens.size:
                self._ground = Surface(lens.size).convert()
            draw_ground(self._ground, lens, draft, high_contrast)
        target.blit(self._ground)
        painter.draw(target, self._animator.frame())


def key_at(lens: Lens, pixel: Vector2) -> str | None:
    """The input tile under a pixel: by its top if any, or else by its side."""
    for height in THICKNESS, THICKNESS / 2, 0:
        point = lens.unproject(pixel, height)
        for key, spot in lens.layout.keys.items():
            if abs(point.x - spot.x) <= spot.width / 2 and abs(point.y - spot.y) <= 0.5:
                return key
    return None
