"""Notices when this process could not serve: its store was down, or its computer was asleep."""

from typing import NamedTuple

OUTAGE_SECONDS = 6
"""A lease is renewed several times in this long, unless something has stopped."""


class Outage(NamedTuple):
    """A time in which nobody could play through this process."""

    began: float
    """When the process was last known to work."""
    noticed: float


class Outages:
    """Finds them as gaps between the renewals of this process's lease."""

    def __init__(self) -> None:
        self._worked_at: float | None = None
        self._last_ended: Outage | None = None

    def note_working(self, now: float) -> None:
        self._last_ended = self.latest(now)
        self._worked_at = now

    def latest(self, now: float) -> Outage | None:
        """It may still be going on, or be long over."""
        if self._worked_at is not None and now > self._worked_at + OUTAGE_SECONDS:
            return Outage(began=self._worked_at, noticed=self._worked_at + OUTAGE_SECONDS)
        return self._last_ended
