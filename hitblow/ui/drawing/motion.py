"""Time for animations. Asking how far one has got is what keeps frames coming."""

from math import pi, sin


class Motion:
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
COUNT_STARTS_AT, COUNT_STEP = 0.14, 0.11
"""A result is counted out to this beat, in seconds, in picture and sound: hits, then blows."""


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def fall(t: float) -> float:
    """Height, from 1, of something that lands and gives one small bounce."""
    return 1 - (t / 0.62) ** 2 if t < 0.62 else 0.09 * arch((t - 0.62) / 0.38)


def arch(t: float) -> float:
    return 4 * t * (1 - t)


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t
