import asyncio
import gc
import sys
import weakref

from hitblow_server.garbage_collection import collect_garbage


class Cycle:
    def __init__(self):
        self.itself = self


async def until_collected(reference):
    async with asyncio.timeout(30):
        while reference():
            await asyncio.sleep(0.01)


def test_old_garbage_waits_until_the_heap_has_outgrown_its_players():
    async def trial():
        players = 0
        collector = asyncio.create_task(collect_garbage(lambda: players))
        await asyncio.sleep(0)
        cycle = Cycle()
        old = weakref.ref(cycle)
        await until_collected(weakref.ref(Cycle()))
        del cycle
        await until_collected(weakref.ref(Cycle()))
        assert old()

        ballast = [object() for _ in range(sys.getallocatedblocks() + 200_000)]
        players = len(ballast) // 330
        for _ in range(12):  # the heap is measured at every tenth young collection
            await until_collected(weakref.ref(Cycle()))
        assert old()
        players = 0
        await until_collected(old)
        del ballast
        collector.cancel()

    asyncio.run(trial())
    assert gc.isenabled()
