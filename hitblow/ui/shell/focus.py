"""Where the keyboard's focus goes next."""

from math import inf

from pygame import FRect

from hitblow.ui.desktop.keys import ARROWS, Key
from hitblow.ui.widgets.base import Widget


def next_focus(stops: list[Widget], current: Widget, key: Key) -> Widget:
    """Tab follows the order of `stops`. An arrow goes to the nearest one that way, or as Tab."""
    backwards = key.shift
    if key.name in ARROWS:
        dx, dy = ARROWS[key.name]
        nearest = min(stops, key=lambda stop: _distance(current.rect, stop.rect, dx, dy))
        if _distance(current.rect, nearest.rect, dx, dy) < inf:
            return nearest
        backwards = key.name in ("left", "up")
    index = [stop.id for stop in stops].index(current.id)
    step = -1 if backwards else 1
    return stops[(index + step) % len(stops)]


def _distance(start: FRect, end: FRect, dx: int, dy: int) -> float:
    """How far `end` seems from `start` for an arrow key. Infinite if it does not lie that way."""
    gap_x = max(end.left - start.right, start.left - end.right)
    gap_y = max(end.top - start.bottom, start.top - end.bottom)
    offset_x = end.centerx - start.centerx
    offset_y = end.centery - start.centery
    if dx:
        gap_ahead = gap_x
        gap_aside = gap_y
        off_centre = offset_y
    else:
        gap_ahead = gap_y
        gap_aside = gap_x
        off_centre = offset_x
    lies_that_way = gap_ahead >= 0 and offset_x * dx + offset_y * dy > 0
    leaves_the_line = dx != 0 and gap_aside > 0
    if not lies_that_way or leaves_the_line:
        return inf
    # A gap to the side counts for much, and being off centre only breaks ties.
    return gap_ahead + 3 * max(0, gap_aside) + abs(off_centre) / 20
