"""Rate limits, kept as token buckets, with the time as an argument."""

from collections import OrderedDict


class RateLimit:
    """Holds `size` uses, and fills from empty in `seconds`."""

    __slots__ = ("_left", "_rate", "_size", "_updated_at")

    def __init__(self, size: int, seconds: float) -> None:
        self._size = size
        self._rate = size / seconds
        self._left = float(size)
        self._updated_at = 0.0

    def left(self, now: float) -> float:
        refilled = max(0, now - self._updated_at) * self._rate
        return min(self._size, self._left + refilled)

    def take(self, now: float, uses: int = 1) -> bool:
        """False, and nothing is taken, if there are too few. Negative `uses` are given back."""
        left = self.left(now)
        if left < uses:
            return False
        self._left = left - uses
        self._updated_at = now
        return True


class RateLimitPerKey:
    """A RateLimit for each key, such as an address. One that has filled up again is forgotten."""

    def __init__(self, size: int, seconds: float) -> None:
        self._size = size
        self._seconds = seconds
        self._by_last_use: OrderedDict[object, RateLimit] = OrderedDict()

    def __len__(self) -> int:
        return len(self._by_last_use)

    def is_spent(self, key: object, now: float) -> bool:
        return key in self._by_last_use and self._by_last_use[key].left(now) < 1

    def take(self, key: object, now: float, uses: int = 1) -> bool:
        self._forget_full_ones(now)
        if key not in self._by_last_use:
            self._by_last_use[key] = RateLimit(self._size, self._seconds)
        self._by_last_use.move_to_end(key)
        return self._by_last_use[key].take(now, uses)

    def _forget_full_ones(self, now: float) -> None:
        while self._by_last_use:
            longest_unused = next(iter(self._by_last_use.values()))
            if longest_unused.left(now) < self._size:
                return
            self._by_last_use.popitem(last=False)
