"""An orthographic camera: turn the board by the yaw, then squash it by the sine of the pitch."""

from dataclasses import astuple, dataclass, replace
from functools import cached_property
from math import ceil, cos, radians, sin

from pygame import Rect, Vector2
from pygame.math import clamp

from hitblow.ui.board.layout import Layout
from hitblow.ui.drawing.motion import NEVER, Motion, ease_out, lerp

BOARD_THICKNESS = 0.7
_LOWEST_PITCH = 28
_TOP_DOWN_ABOVE = 85
"""A pitch above this counts as the view from above."""
_LEAST_ZOOM = 0.6
_MOST_ZOOM = 2.4
_ZOOM_SECONDS = 0.16
_SETTLING_SECONDS = 0.12


@dataclass(frozen=True)
class Pose:
    """Where the camera looks from. Angles are in degrees, and a pitch of 90 is straight down."""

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
    draft: bool = False
    """The camera is moving, so speed matters more than a sharp picture."""

    @property
    def picture_size(self) -> tuple[int, int]:
        return ceil(self.size[0] / self.shrink), ceil(self.size[1] / self.shrink)

    @cached_property
    def squash(self) -> float:
        """How much the pitch shortens the board's depth on screen."""
        return sin(radians(self.pose.pitch))

    @cached_property
    def rise(self) -> float:
        """Pixels up the screen for each tile of height."""
        return cos(radians(self.pose.pitch)) * self.scale

    @cached_property
    def scale(self) -> float:
        """Pixels for each tile."""
        wide, tall = self._extent
        frame = Rect(self.frame)
        fitted = min(frame.w / wide, frame.h / tall)
        return max(1.0, fitted * self.pose.zoom / self.shrink)

    @cached_property
    def centre(self) -> tuple[float, float]:
        """The pixel at the middle of the board's top.

        A pan is a share of the board's own size, so it cannot carry the board out of sight.
        """
        middle = Vector2(Rect(self.frame).center) / self.shrink
        size = self.size_unzoomed
        return (
            middle.x + self.pose.pan_x * size.x,
            middle.y + self.pose.pan_y * size.y - BOARD_THICKNESS * self.rise / 2,
        )

    @property
    def size_unzoomed(self) -> Vector2:
        """The board's size on screen at a zoom of 1, in pixels."""
        return Vector2(self._extent) * self.scale / self.pose.zoom

    @cached_property
    def _extent(self) -> tuple[float, float]:
        """The board's width and height on screen, in tiles."""
        cosine, sine = map(abs, self._turn)
        layout = self.layout
        wide = layout.width * cosine + layout.depth * sine
        top = (layout.width * sine + layout.depth * cosine) * self.squash
        near_side = BOARD_THICKNESS * cos(radians(self.pose.pitch))
        return wide, top + near_side

    def project(self, x: float, y: float, z: float = 0) -> tuple[float, float]:
        """The pixel at which a point of the board appears."""
        left, top, xx, xy, yx, yy, rise = self._projection
        return left + x * xx + y * xy, top + x * yx + y * yy - z * rise

    @cached_property
    def _projection(self) -> tuple[float, ...]:
        """The centre, a 2 by 2 matrix and the rise, as one tuple because `project` is hot."""
        cosine, sine = (part * self.scale for part in self._turn)
        return *self.centre, cosine, -sine, sine * self.squash, cosine * self.squash, self.rise

    def unproject(self, pixel: Vector2, z: float) -> Vector2:
        """The point at height `z` that lies under a pixel."""
        flat = Vector2(pixel.x - self.centre[0], (pixel.y - self.centre[1] + z * self.rise))
        flat.y /= self.squash
        return flat.rotate(-self.pose.yaw) / self.scale

    @cached_property
    def _turn(self) -> tuple[float, float]:
        """The cosine and sine of the yaw."""
        return cos(radians(self.pose.yaw)), sin(radians(self.pose.yaw))


class Camera:
    """Holds the pose that the player asked for, and glides towards it."""

    def __init__(self, motion: Motion, pose: Pose = ANGLED) -> None:
        self.target = pose
        self.has_turned = False
        self.has_zoomed = False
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
        """Whether it glides, or has only just stopped, since a drag is many small moves."""
        return self._motion.within(self._since, self._seconds + _SETTLING_SECONDS)

    @property
    def top_down(self) -> bool:
        return self.target.pitch > _TOP_DOWN_ABOVE

    def glide(self, target: Pose, seconds: float = 0.5) -> None:
        """Move smoothly to a pose, turning the shorter way round."""
        start = self.pose
        short_way = target.yaw + (start.yaw - target.yaw + 180) % 360 - 180
        self._start = replace(start, yaw=short_way)
        self.target = target
        self._since = self._motion.now
        self._seconds = seconds

    def frame(self) -> None:
        """Show the whole board at once, from the same side."""
        self.target = Pose(self.target.yaw, self.target.pitch)
        self._since = NEVER

    def turn(self, yaw: float, pitch: float, seconds: float = 0) -> None:
        """Turn by these angles."""
        self.has_turned = True
        pitch = clamp(self.target.pitch + pitch, _LOWEST_PITCH, TOP_DOWN.pitch)
        self.glide(replace(self.target, yaw=(self.target.yaw + yaw) % 360, pitch=pitch), seconds)

    def zoom(self, factor: float, about: tuple[float, float] = (0, 0)) -> None:
        """Zoom by a factor. The point `about`, given like a pan, stays where it is."""
        self.has_zoomed = True
        old = self.target
        zoom = clamp(old.zoom * factor, _LEAST_ZOOM, _MOST_ZOOM)
        slack = max(0, zoom - 1) / 2
        pan_x, pan_y = (
            clamp(fixed + (pan - fixed) * zoom / old.zoom, -slack, slack)
            for pan, fixed in zip((old.pan_x, old.pan_y), about, strict=True)
        )
        self.glide(replace(old, zoom=zoom, pan_x=pan_x, pan_y=pan_y), _ZOOM_SECONDS)
