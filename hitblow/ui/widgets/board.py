"""The board as a widget: drag to rotate, wheel to zoom, click an input tile."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace

from pygame import FRect, Vector2

from hitblow.ui.board.camera import Lens
from hitblow.ui.board.piece import THICKNESS
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage, key_at
from hitblow.ui.board.vault import Vault
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.widgets.base import Attention, Widget

_TILE = "tile "
"""The id of an input tile is this and then its key."""
_YAW_PER_UNIT = 0.4
_PITCH_PER_UNIT = 0.25
_ZOOM_PER_TICK = 1.12


@dataclass
class Board(Widget):
    """Shows a Scene through a Stage, and turns the pointer's actions into keys and camera moves."""

    _: KW_ONLY
    canvas: Canvas
    stage: Stage
    scene: Scene
    frame: FRect
    """The part of `rect` that the board is fitted to."""
    on_key: Callable[[str], object] | None = None
    on_mark: Callable[[str], object] | None = None
    """Takes a digit of one of the active side's rows."""
    discreet: bool = False
    """Shows no hover or press, from which an onlooker could read a secret."""
    coming: Vault | None = None
    """A board of another shape, which may soon take its place."""
    drags_alone = True

    def __post_init__(self) -> None:
        self._area = self.canvas.pixels(self.rect).clip(self.canvas.surface.get_rect())

    @property
    def lens(self) -> Lens:
        return self.stage.lens(self.scene, self._area, self.canvas.pixels(self.frame))

    def part_at(self, point: Vector2) -> str:
        key = key_at(self.lens, self._pixel(point))
        return _TILE + key if key and self.on_key else ""

    def press(self, part: str) -> None:
        if self.on_key:
            self.on_key(part.removeprefix(_TILE))

    def mark(self, point: Vector2) -> bool:
        digit = self.scene.digit_at(self.lens.unproject(self._pixel(point), THICKNESS))
        if digit and self.on_mark:
            self.on_mark(digit)
        return bool(digit)

    def repeats(self, part: str) -> bool:
        return part == f"{_TILE}delete"

    def drag(self, by: Vector2) -> bool:
        self.stage.camera.turn(yaw=-by.x * _YAW_PER_UNIT, pitch=by.y * _PITCH_PER_UNIT)
        return True

    def wheel(self, ticks: float, point: Vector2) -> bool:
        offset = (point - self.frame.center) * self.canvas.scale
        about = offset.elementwise() / self.lens.size_unzoomed
        self.stage.camera.zoom(_ZOOM_PER_TICK**ticks, (about.x, about.y))
        return True

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        scene = self.scene
        if not self.discreet:
            scene = replace(
                scene, hover_key=_key_of(attention.hover), down_key=_key_of(attention.held)
            )
        self.stage.draw(canvas, self._area, scene, self.lens)
        if self.coming:
            self.stage.prepare(canvas, self.lens, scene, self.coming)

    def _pixel(self, point: Vector2) -> Vector2:
        """Where a point of the window lies in the board's picture."""
        return point * self.canvas.scale - self._area.topleft


def _key_of(part: str) -> str:
    return part.removeprefix(_TILE) if part.startswith(_TILE) else ""
