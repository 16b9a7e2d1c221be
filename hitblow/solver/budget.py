"""When a search must stop."""

import math
import time
from threading import Event


class Cancelled(Exception):
    """The caller no longer wants the answer."""


class OutOfTime(Exception):
    """Unwinds a search. Whoever set the deadline catches it and uses the best found so far."""


class Budget:
    """A deadline and a way to cancel, which every long search checks as it goes."""

    def __init__(self, seconds: float = math.inf, cancel: Event | None = None) -> None:
        self._deadline = time.monotonic() + seconds
        self._cancel = cancel

    def without_deadline(self) -> "Budget":
        return Budget(cancel=self._cancel)

    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def check(self) -> None:
        """Raise Cancelled or OutOfTime if the search must stop now."""
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled
        if time.monotonic() >= self._deadline:
            raise OutOfTime
