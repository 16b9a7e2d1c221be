"""Rate limits, kept as token buckets, with the time as an argument."""

from collections import OrderedDict


class RateLimit:
    """Holds `size` uses, and fills from empty in `seconds`."""

    __slots__ = ("_left", "_rate", "_size", "_updated_at")

    def __init__(self, size: int, seconds: float) -> None:
        self._size, self._rate = size, size / seconds
        self._left, self._updated_at = float(size), 0.0

    def left(self, now: float) -> float:
        return min(self._size, self._left + max(0, now - self._updated_at) * self._rate)

    def take(self, now: float, uses: int = 1) -> bool:
        """False, and nothing is taken, if there are too few. Negative `uses` are given back."""
        left = self.left(now)
        if left < uses:
            return False
        self._left, self._updated_at = left - uses, now
        return True


class RateLimitPerKey:
    """A RateLimit for each key, such as an address. One that has filled up again is forgotten."""

    def __init__(self, size: int, seconds: float) -> None:
        self._size, self._seconds = size, seconds
        self._by_last_use: OrderedDict[object, RateLimit] = OrderedDict()

    def __len__(self) -> int:
        return len(self._by_last_use)

    def is_spent(self, key: object, now: float) -> bool:
        return key in self._by_last_use and self._by_last_use[key].left(now) < 1

    def take(self, key: object, now: float, uses: int = 1) -> bool:
        held = self._by_last_use
        while held and next(iter(held.values())).left(now) == self._size:
            held.popitem(last=False)
        held[key] = held.pop(key) if key in held else RateLimit(self._size, self._seconds)
        return held[key].take(now, uses)
