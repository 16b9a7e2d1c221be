"""Paces Python's cycle collector, which stops every game while it runs.

Left alone, it walks the whole heap whenever enough objects have lived a few seconds. Each ping's
timers do, so with 10,000 players it would stop for over a second, every few seconds, for nothing.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_YOUNG_SECONDS = 0.1
_YOUNG_COLLECTIONS_PER_CHECK = 10
_GROWTH = 1.5
_LEAST_GROWTH = 200_000
"""In blocks of memory. Less growth than this is not worth stopping every game for."""
_BLOCKS_PER_PLAYER = 330
"""Measured on Python 3.11. If it is wrong, that costs only a collection sooner or later."""


async def collect_garbage(players: Callable[[], int]) -> None:
    """Collect new objects often, and the whole heap only when it has outgrown its players."""
    gc.disable()
    try:
        rest = sys.getallocatedblocks()  # what is alive, apart from the players' share
        while True:
            for _ in range(_YOUNG_COLLECTIONS_PER_CHECK):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(generation=1)
            share = _BLOCKS_PER_PLAYER * players()
            blocks = sys.getallocatedblocks()
            expected = rest + share
            if blocks > max(_GROWTH * expected, expected + _LEAST_GROWTH):
                gc.collect()
                rest = sys.getallocatedblocks() - share
            else:
                rest = min(rest, blocks - share)
    finally:
        gc.enable()
