"""Paces Python's cycle collector, which stops every game while it runs.

Left alone, it walks the whole heap whenever enough objects have lived a few seconds. Each ping's
timers do, so with 10,000 players it would stop for over a second, every few seconds, for nothing.
"""

import asyncio
import gc
import sys

_YOUNG_SECONDS = 0.1
_GROWTH = 1.5
_LEAST_GROWTH = 200_000
"""In blocks of memory. Less growth than this is not worth stopping every game for."""


async def collect_garbage() -> None:
    """Collect new objects often, and the whole heap only when it has really grown."""
    gc.disable()
    try:
        live = sys.getallocatedblocks()
        while True:
            for _ in range(10):
                await asyncio.sleep(_YOUNG_SECONDS)
                gc.collect(1)
            blocks = sys.getallocatedblocks()
            if blocks > max(_GROWTH * live, live + _LEAST_GROWTH):
                gc.collect()
                live = sys.getallocatedblocks()
            else:
                live = min(live, blocks)
    finally:
        gc.enable()
