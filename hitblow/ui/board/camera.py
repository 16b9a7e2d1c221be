"""An orthographic camera: turn the board by the yaw, then squash it by the sine of the pitch."""

from dataclasses import astuple, dataclass, replace
from functools import cached_property
from math import ceil, cos, radians, sin

from pygame import Rect, Vector2
from pygame.math import clamp

from hitblow.ui.board.layout import Layout
from hitblow.ui.drawing.motion import NEVER, Motion, ease_out, lerp

BOARD_THICKNESS = 0.7


@dataclass(frozen=True)
class Pose:
    yaw: float
    pitch: float
    zoom: float = 1
    pan_x: float = 0
    """Of the board from the middle of its area, as a share of its size at a zoom of 1."""
    pan_y: float = 0


ANGLED = Pose(yaw=16, pitch=52)
TOP_DOWN = Pose(yaw=0, pitch=90)


@dataclass(frozen=True)
class Lens:
    """One pose, fitted to an area of the window. Pictures are cached against it."""

    pose: Pose
    layout: Layout
    size: tuple[int, int]
    frame: tuple[int, int, int, int]
    """The part of `size` that the board fills at a zoom of 1."""
    shrink: int = 1
    """Pixels of the window, each way, to one pixel of the picture."""

    @property
    def picture_size(self) -> tuple[int, int]:
        return ceil(self.size[0] / self.shrink), ceil(self.size[1] / self.shrink)

    @cached_property
    def squash(self) -> float:
        return sin(radians(self.pose.pitch))

    @cached_property
    def rise(self) -> float:
        """Pixels up the screen for each tile of height."""
        return cos(radians(self.pose.pitch)) * self.scale

    @cached_property
    def scale(self) -> float:
        """Pixels for each tile."""
        wide, tall = self._extent
        fitted = min(self.frame[2] / wide, self.frame[3] / tall)
        return max(1.0, fitted * self.pose.zoom / self.shrink)

    @cached_property
    def centre(self) -> tuple[float, float]:
        """A pan is a share of the board's own size, so it cannot carry the board out of sight."""
        middle, size = Vector2(Rect(self.frame).center) / self.shrink, self.size_unzoomed
        return (
            middle.x + self.pose.pan_x * size.x,
            middle.y + self.pose.pan_y * size.y - BOARD_THICKNESS * self.rise / 2,
        )

    @property
    def size_unzoomed(self) -> Vector2:
        """Of the board on screen, in pixels."""
        return Vector2(self._extent) * self.scale / self.pose.zoom

    @cached_property
    def _extent(self) -> tuple[float, float]:
        """The board's width and height on screen, in tiles."""
        along, across = abs(self._turn[0]), abs(self._turn[1])
        width, depth = self.layout.width, self.layout.depth
        tall = (width * across + depth * along) * self.squash
        return width * along + depth * across, tall + BOARD_THICKNESS * cos(
            radians(self.pose.pitch)
        )

    def project(self, x: float, y: float, z: float = 0) -> tuple[float, float]:
        left, top, xx, xy, yx, yy, rise = self._projection
        return left + x * xx + y * xy, top + x * yx + y * yy - z * rise

    @cached_property
    def _projection(self) -> tuple[float, ...]:
        cosine, sine = (part * self.scale for part in self._turn)
        return *self.centre, cosine, -sine, sine * self.squash, cosine * self.squash, self.rise

    def unproject(self, pixel: Vector2, z: float) -> Vector2:
        """The point at height `z` that lies under a pixel."""
        flat = Vector2(pixel.x - self.centre[0], (pixel.y - self.centre[1] + z * self.rise))
        flat.y /= self.squash
        return flat.rotate(-self.pose.yaw) / self.scale

    @cached_property
    def _turn(self) -> tuple[float, float]:
        return cos(radians(self.pose.yaw)), sin(radians(self.pose.yaw))


class Camera:
    """Holds the pose that the player asked for, and glides towards it."""

    def __init__(self, motion: Motion, pose: Pose = ANGLED) -> None:
        self.target = pose
        self._motion = motion
        self._start = pose
        self._since = NEVER
        self._seconds = 0.0

    @property
    def pose(self) -> Pose:
        t = ease_out(self._motion.progress(self._since, self._seconds))
        if t == 1:
            return self.target
        pairs = zip(astuple(self._start), astuple(self.target), strict=True)
        return Pose(*(lerp(start, end, t) for start, end in pairs))

    @property
    def moving(self) -> bool:
        """Stays true for a moment after a move, since a drag is many small ones."""
        return self._motion.within(self._since, self._seconds + 0.12)

    @property
    def top_down(self) -> bool:
        return self.target.pitch > 85

    def glide(self, target: Pose, seconds: float = 0.5) -> None:
        start = self.pose
        short_way = target.yaw + (start.yaw - target.yaw + 180) % 360 - 180
        self._start = replace(start, yaw=short_way)
        self.target, self._since, self._seconds = target, self._motion.now, seconds

    def frame(self) -> None:
        """Show the whole board at once, from the same side."""
        self.target, self._since = Pose(self.target.yaw, self.target.pitch), NEVER

    def turn(self, yaw: float, pitch: float, seconds: float = 0) -> None:
        pitch = clamp(self.target.pitch + pitch, 28, 90)
        self.glide(replace(self.target, yaw=(self.target.yaw + yaw) % 360, pitch=pitch), seconds)

    def zoom(self, factor: float, about: tuple[float, float] = (0, 0)) -> None:
        """Keep the point `about`, given like a pan, where it is."""
        old = self.target
        zoom = clamp(old.zoom * factor, 0.6, 2.4)
        slack = max(0, zoom - 1) / 2
        pan_x, pan_y = (
            clamp(fixed + (pan - fixed) * zoom / old.zoom, -slack, slack)
            for pan, fixed in zip((old.pan_x, old.pan_y), about, strict=True)
        )
        self.glide(replace(old, zoom=zoom, pan_x=pan_x, pan_y=pan_y), 0.16)
