"""Server processes without sockets, on a real store, with a clock that the test sets."""

import asyncio
import functools
from random import Random

import msgspec
import pytest

from hitblow.protocol import Create, Join, Peek, Secret
from hitblow_server.commands import CommandRunner
from hitblow_server.limits import Limits
from hitblow_server.rooms.away import LEASE_SECONDS, AwayTracker
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.store import StoreError
from hitblow_server.rooms.updates import RoomUpdater
from hitblow_server.storage.redis import RedisStore
from hitblow_server.storage.redis_url import RedisUrl
from hitblow_server.storage.sqlite import SqliteStore
from tests.server.clients import in_loop

ANN, BOB, CAT, DAN = (letter * 22 for letter in "abcd")
HALF_HOUR, DAY = 1800, 86400


class Process:
    def __init__(self, world, name, limits):
        self.world, self.subscribers, self.announced = world, {}, []
        self.updater = RoomUpdater(world.store, name, lambda: world.now, self.announced.append)
        self.away = AwayTracker(self.updater)
        self.commands = CommandRunner(self.updater, self.away, limits, Random(name))

    def connect(self, socket, address="home"):
        return self.subscribers.setdefault(socket, self.commands.connect(socket, address))

    async def run(self, socket, command, address="home"):
        """The answer's fields, or the name of the refusal."""
        try:
            return await self.commands.run(self.connect(socket, address), command, self.world.sent)
        except Refusal as refusal:
            return refusal.error

    async def disconnect(self, socket):
        await self.commands.disconnect(self.subscribers[socket], self.world.sent)

    async def sweep(self):
        await self.away.sweep(self.world.sent)
        await self.updater.expire(self.world.sent)

    async def catch_up(self):
        await self.updater.catch_up(self.world.sent)


class World:
    def __init__(self, store, redis):
        self.store, self.redis, self.now, self.sent = store, redis, 0.0, []
        self.lose_answers = False
        for name in ("add", "swap"):
            setattr(store, name, functools.partial(self._write, getattr(store, name)))

    async def _write(self, write, *arguments):
        await asyncio.sleep(0)  # let others run between a read and its write, in SQLite too
        written = await write(*arguments)
        if self.lose_answers:
            raise StoreError("timed out")
        return written

    async def deliver(self, outbox):
        self.sent += outbox

    def allow_writes(self, allowed):
        if self.redis:
            self.redis.config_set("maxmemory", 0 if allowed else 1)
        else:
            self.store._db.execute(f"PRAGMA query_only = {not allowed}")

    def damage(self):
        if self.redis:
            self.redis.hset(f"hitblow:room:{self.code}", "record", "{")
        else:
            self.store._db.execute("UPDATE rooms SET record = '{'")

    async def process(self, name="one#1", **limits):
        process = Process(self, name, Limits(**limits))
        await process.away.start()
        return process

    async def run_until(self, time, *processes):
        """Let time pass, while these processes keep their leases."""
        while self.now < time:
            self.now = min(time, self.now + LEASE_SECONDS / 2)
            for process in processes:
                await process.away.renew_lease()

    async def game(self, anns, bobs):
        self.code = (await anns.run("ann", Create(ANN)))["room"]
        assert await bobs.run("bob", Join(self.code, BOB)) == {}
        assert await anns.run("ann", Secret(1, "0123")) == {}
        assert await bobs.run("bob", Secret(1, "4567")) == {}

    async def fate(self, process):
        answer = await process.run("stranger", Peek(self.code))
        return "open" if isinstance(answer, dict) else answer

    def events(self, socket):
        return [message.event for message in self.sent if message.socket == socket]

    def last(self, socket):
        payloads = [message.payload for message in self.sent if message.socket == socket]
        return msgspec.to_builtins(payloads[-1])


def on_both_stores(test):
    @pytest.mark.parametrize("kind", ["sqlite", "redis"])
    @in_loop
    async def run(kind, request, tmp_path):
        if kind == "redis":
            store = await RedisStore.open(RedisUrl(request.getfixturevalue("redis_server").url))
            world = World(store, request.getfixturevalue("redis"))
        else:
            world = World(SqliteStore(tmp_path / "rooms.db"), None)
        try:
            await test(world)
        finally:
            await world.store.close()

    return run
