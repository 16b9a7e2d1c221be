"""Keeps the C library from holding on to memory that the game has freed."""

import ctypes
import sys
from contextlib import suppress

_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Make all threads allocate from one heap.

    Otherwise glibc keeps a heap for each worker, some 35 MB in all, that no other may use.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
