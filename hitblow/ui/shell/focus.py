"""Where the keyboard's focus goes next."""

from pygame import FRect

from hitblow.ui.desktop.keys import ARROWS, Key
from hitblow.ui.widgets.base import Widget


def next_focus(stops: list[Widget], current: Widget, key: Key) -> Widget:
    """Tab follows the order of `stops`. An arrow goes to the nearest one that way, or as Tab."""
    backwards = key.shift
    if key.name in ARROWS:
        dx, dy = ARROWS[key.name]
        costs = [(_cost(current.rect, stop.rect, dx, dy), i) for i, stop in enumerate(stops)]
        reachable = [(cost, index) for cost, index in costs if cost is not None]
        if reachable:
            return stops[min(reachable)[1]]
        backwards = dx + dy < 0
    index = [stop.id for stop in stops].index(current.id)
    return stops[(index + (-1 if backwards else 1)) % len(stops)]


def _cost(start: FRect, end: FRect, dx: int, dy: int) -> float | None:
    apart_x = max(end.left - start.right, start.left - end.right)
    apart_y = max(end.top - start.bottom, start.top - end.bottom)
    off_x, off_y = end.centerx - start.centerx, end.centery - start.centery
    ahead, aside, drift = (apart_x, apart_y, off_y) if dx else (apart_y, apart_x, off_x)
    if ahead < 0 or off_x * dx + off_y * dy <= 0 or (dx and aside > 0):
        return None
    return ahead + 3 * max(0, aside) + abs(drift) / 20
