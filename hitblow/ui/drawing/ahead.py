"""Makes a large picture on a worker before it is wanted, so that no frame has to wait for it."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from hitblow.play.job import Job

T = TypeVar("T")


class Ahead(Generic[T]):
    def __init__(self) -> None:
        self._coming: dict[Hashable, Job[T]] = {}

    def prepare(self, key: Hashable, make: Callable[[], T]) -> None:
        """In place of whatever was prepared before."""
        if key not in self._coming:
            self._coming = {key: Job(lambda _: make())}

    def take(self, key: Hashable) -> T | None:
        """None unless it was prepared."""
        job = self._coming.pop(key, None)
        return job.take() if job else None
