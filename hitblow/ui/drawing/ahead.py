"""Makes a large picture on a worker before it is wanted, so that no frame has to wait for it."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import TYPE_CHECKING, Generic, TypeVar

from hitblow.ui.drawing.caches import free_own_caches

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")


@cache
def _worker() -> "Executor":
    """The one thread that makes pictures, which leaves a core for the window."""
    from concurrent.futures import ThreadPoolExecutor  # not during the launch

    return ThreadPoolExecutor(1, "pictures")


def _made(make: Callable[[], T]) -> T:
    try:
        return make()
    finally:
        free_own_caches()  # they are large, and would seldom serve the next picture


class PendingPicture(Generic[T]):
    """One picture that a worker is making.

    docs/dev/threads.md says what the making of it may reach.
    """

    def __init__(self) -> None:
        self._coming: dict[Hashable, Future[T]] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._coming

    def prepare(self, key: Hashable, make: Callable[[], T]) -> None:
        """Start making this picture, in place of whatever was prepared before."""
        if key not in self._coming:
            for unwanted in self._coming.values():
                unwanted.cancel()
            self._coming = {key: _worker().submit(_made, make)}

    def take(self, key: Hashable) -> T | None:
        """Wait for the picture and hand it over. None unless it was prepared."""
        future = self._coming.pop(key, None)
        return future.result() if future else None
