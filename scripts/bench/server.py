"""Measure the room server beside a bare one: python -m scripts.bench.server [load|sweep|waves]

It needs 10,000 sockets in one process, and so a Unix. Redis is measured if it is installed: two
servers with a room's players on different ones, and Redis's own work counted in.
"""

import argparse
import asyncio
import gc
import resource
import shutil
import statistics
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from hitblow.rules import STANDARD
from hitblow_server.duel.messages import tell_player
from hitblow_server.duel.room import LIFETIME_SECONDS, Room
from hitblow_server.rooms.away import AwayTracker
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.store import Store
from hitblow_server.rooms.subscribers import Outbox, Subscriber
from hitblow_server.rooms.updates import RoomUpdater
from hitblow_server.storage.redis import RedisStore
from hitblow_server.storage.redis_url import RedisUrl
from hitblow_server.storage.sqlite import SqliteStore
from scripts.bench.trials.crowd import Crowd
from scripts.bench.trials.link import open_session
from scripts.bench.trials.processes import CROWD_FLAGS, Process, RedisServer, Server

SIZES = 500, 5000
MOVES_PER_SECOND = 500
TURNS = 10
"""In each of 500 rooms. That takes 10 s, which is one whole round of pings."""
REDIS = shutil.which("redis-server") or ""
STORES = ["sqlite", "redis"] if REDIS else ["sqlite"]


@contextmanager
def running(kind: str) -> Iterator[list[Process]]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        if kind == "bare":
            yield [stack.enter_context(Process(sys.executable, "-m", "scripts.bench.trials.bare"))]
        elif kind == "sqlite":
            yield [stack.enter_context(Server(folder / "rooms.db", *CROWD_FLAGS))]
        else:
            redis = stack.enter_context(RedisServer(REDIS, folder))
            yield [redis, *(stack.enter_context(Server(redis.url, *CROWD_FLAGS)) for _ in "ab")]


def cpu_seconds(processes: list[Process]) -> float:
    return sum(sum(psutil.Process(each.process.pid).cpu_times()[:2]) for each in processes)


def kibibytes(processes: list[Process]) -> float:
    return sum(psutil.Process(each.process.pid).memory_info().rss for each in processes) / 1024


async def measure_load(kind: str) -> dict[str, float]:
    figures = {}
    async with open_session() as http:
        with running(kind) as processes:
            urls = [each.url for each in processes if not isinstance(each, RedisServer)]
            # The bare server would accept the offer, and look worse than it need be.
            crowd = Crowd(http, urls, offer_compression=kind != "bare")
            empty = kibibytes(processes)
            for size in SIZES:
                played = len(crowd.rooms)
                await crowd.grow_to(size)
                fresh = crowd.rooms[played:]
                before = cpu_seconds(processes)
                waits = await crowd.play(fresh[:: len(fresh) // SIZES[0]], TURNS, MOVES_PER_SECOND)
                spent = cpu_seconds(processes) - before
                figures[f"{size} rooms: CPU per move, µs"] = 1e6 * spent / len(waits)
                figures[f"{size} rooms: 99% answered within, ms"] = (
                    1e3 * statistics.quantiles(waits, n=100)[98]
                )
            players = 2 * len(crowd.rooms)
            figures[f"{players} players: KiB each"] = (kibibytes(processes) - empty) / players
            if any(link.listener.done() for links in crowd.rooms for link in links):
                raise RuntimeError("a player was disconnected")
    return figures


def load(rounds: int) -> None:
    results: dict[tuple[str, str], list[float]] = defaultdict(list)
    gc.disable()  # the crowd's own pauses would count as the server's
    for _ in range(rounds):
        for kind in ["bare", *STORES]:
            for name, figure in asyncio.run(measure_load(kind)).items():
                results[name, kind].append(figure)
            gc.collect()
    gc.enable()
    for (name, kind), figures in sorted(results.items()):
        median = statistics.median(figures)
        ratio = median / statistics.median(results[name, "bare"])
        spread = f"{min(figures):.1f} to {max(figures):.1f}"
        print(f"{name:38} {kind:7}{median:8.1f} ({spread}), {ratio:.2f}× bare")


async def measure_sweep(store: Store, size: int) -> str:
    now, due = 1000.0, 100
    updater = RoomUpdater(store, "bench", lambda: now, lambda code: None)
    away = AwayTracker(updater)
    await away.start()
    for number in range(size):
        code, connection = f"{number:08}", SocketId("bench", str(number), now)
        made_at = 0.0 if number < due else now
        await store.add(Room.make(code, STANDARD, code, connection, made_at), size)
        updater.subscribers.add(Subscriber(connection, ""), code, code, tell_player)
    await updater.catch_up([])

    async def microseconds(times: int, *jobs: Callable[[Outbox], Awaitable[None]]) -> float:
        spans = []
        for _ in range(times):
            began = time.perf_counter()
            for job in jobs:
                await job([])
            spans.append(1e6 * (time.perf_counter() - began))
        return statistics.median(spans)

    report = f"nothing due {await microseconds(200, away.sweep, updater.expire):.0f} µs"
    if store.kind == "redis":
        report += f", catching up {await microseconds(20, updater.catch_up):.0f} µs"
    now = LIFETIME_SECONDS
    report += f", each room ended {await microseconds(1, updater.expire) / due:.0f} µs"
    if await store.count() != size - due:
        raise RuntimeError("the sweep ended the wrong rooms")
    await store.close()
    return report


async def sweep() -> None:
    for kind in STORES:
        for size in SIZES:
            with ExitStack() as stack:
                folder = Path(stack.enter_context(TemporaryDirectory()))
                store: Store
                if kind == "redis":
                    redis = stack.enter_context(RedisServer(REDIS, folder))
                    store = await RedisStore.open(RedisUrl(redis.url))
                else:
                    store = SqliteStore(folder / "rooms.db")
                print(f"sweep, {kind}, {size} rooms: {await measure_sweep(store, size)}")


async def waves(count: int = 12, rooms: int = 1000) -> None:
    sizes = []
    async with open_session() as http:
        with running("sqlite") as processes:
            crowd = Crowd(http, [processes[0].url], offer_compression=True)
            for _ in range(count):
                await crowd.grow_to(rooms)
                await crowd.play(crowd.rooms, 2, 4 * MOVES_PER_SECOND)
                await crowd.leave()
                sizes.append(f"{kibibytes(processes) / 1024:.0f}")
    print(f"MiB after each wave of {rooms} rooms: {' '.join(sizes)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["load", "sweep", "waves"])
    parser.add_argument("--rounds", type=int, default=3, help="of load, interleaved")
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    if options.part in (None, "load"):
        load(options.rounds)
    if options.part in (None, "sweep"):
        asyncio.run(sweep())
    if options.part in (None, "waves"):
        asyncio.run(waves())


if __name__ == "__main__":
    main()
