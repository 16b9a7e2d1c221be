"""Time for animations. Asking how far one has got is what keeps frames coming."""

from math import pi, sin


class Motion:
    """The clock that every animation reads. The Shell sets it, and draws while it is `busy`."""

    def __init__(self) -> None:
        self.now = 0.0
        self.reduced = False
        self.busy = False
        """Something drawn since this was cleared is still on its way."""

    def within(self, since: float, seconds: float) -> bool:
        """True for a while after `since`, with a frame to follow when it ends."""
        running = self.now < since + seconds
        self.busy |= running
        return running

    def progress(self, since: float, seconds: float) -> float:
        """From 0 at `since` to 1 at the end."""
        if self.reduced or not self.within(since, seconds):
            return 1.0
        return max(0.0, (self.now - since) / seconds)

    def shake(self, since: float) -> float:
        """A sideways wobble between -1 and 1 that dies away."""
        t = self.progress(since, 0.35)
        return sin(t * 6 * pi) * (1 - t)


NEVER = float("-inf")
"""The time of something that has not happened. Any animation from then is long over."""
COUNT_STARTS_AT = 0.14
COUNT_STEP = 0.11
"""A result is counted out to this beat, in seconds, in picture and sound: hits, then blows."""
PODIUM_STEP = 1.0
"""Seconds from one tile landing on a race's podium to the next, in picture and sound."""


def ease_out(t: float) -> float:
    """Progress that starts fast and slows to a stop."""
    return 1 - (1 - t) ** 3


def fall(t: float) -> float:
    """Height, from 1, of something that lands and gives one small bounce."""
    lands_at = 0.62
    if t < lands_at:
        return 1 - (t / lands_at) ** 2
    return 0.09 * arch((t - lands_at) / (1 - lands_at))


def arch(t: float) -> float:
    """Height of a hop: 0 at the start, 1 half way, and 0 at the end."""
    return 4 * t * (1 - t)


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t
