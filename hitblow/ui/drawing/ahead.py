"""Makes a large picture on a worker before it is wanted, so that no frame has to wait for it."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import TYPE_CHECKING, Generic, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")


@cache
def _worker() -> "Executor":
    """Only one, which leaves a core for the window."""
    from concurrent.futures import ThreadPoolExecutor  # not during the launch

    return ThreadPoolExecutor(1, "pictures")


class Ahead(Generic[T]):
    def __init__(self) -> None:
        self._coming: dict[Hashable, Future[T]] = {}

    def prepare(self, key: Hashable, make: Callable[[], T]) -> None:
        """In place of whatever was prepared before."""
        if key not in self._coming:
            for unwanted in self._coming.values():
                unwanted.cancel()
            self._coming = {key: _worker().submit(make)}

    def take(self, key: Hashable) -> T | None:
        """None unless it was prepared."""
        future = self._coming.pop(key, None)
        return future.result() if future else None
