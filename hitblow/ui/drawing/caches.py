"""Caches of pictures. docs/dev/threads.md says which must be `per_thread`."""

from collections.abc import Callable, Hashable
from threading import local
from typing import Any

from cachetools import FIFOCache, cached
from pygame import Surface

Maker = Callable[..., Surface]
Caching = Callable[[Maker], Maker]


class _ThreadCaches(local):
    """One thread's caches, by the function that fills each."""

    def __init__(self) -> None:
        self.caches: dict[Maker, Maker] = {}


_this_thread = _ThreadCaches()


def sized_cache(megabytes: int) -> Caching:
    """A cache bounded by bytes, since one picture may be a digit or a whole sheet at 4K.

    The oldest goes first, which makes a look-up cheaper than in an LRU cache.
    """

    def decorate(make: Maker) -> Maker:
        cache: FIFOCache[Any, Surface] = FIFOCache(megabytes * 2**20, getsizeof=_bytes_in)
        return cached(cache, key=_as_given)(make)

    return decorate


def per_thread(caching: Caching) -> Caching:
    """Gives each thread a cache of its own.

    A lock round one cache would not do. Both threads would hold the same surfaces, and SDL
    writes to a surface even when it is only the source of a blit or of scaling.
    """

    def decorate(make: Maker) -> Maker:
        def look_up(*arguments: Hashable) -> Surface:
            caches = _this_thread.caches
            if make not in caches:
                caches[make] = caching(make)
            return caches[make](*arguments)

        return look_up

    return decorate


def free_own_caches() -> None:
    """Empty the calling thread's `per_thread` caches."""
    _this_thread.caches.clear()


def _bytes_in(picture: Surface) -> int:
    return 4 * picture.width * picture.height + 512


def _as_given(*arguments: Hashable) -> Hashable:
    """A cache key that is quicker to make than cachetools' own."""
    return arguments
