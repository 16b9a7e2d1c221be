"""Commands, a real store and a clock that the test sets."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from hitblow_server.commands import Create, Guess, Join, Peek, Rematch, Resign, Secret
from hitblow_server.hub import LEASE_SECONDS, Hub
from hitblow_server.refusal import Refusal
from hitblow_server.sqlite_store import SqliteStore
from hitblow_server.store import StoreError
from tests.server.clients import in_loop

ANN, BOB = "a" * 22, "b" * 22
HALF_HOUR, DAY = 1800, 86400


class SlowStore(SqliteStore):
    """Lets others run between a read and its write, as a store across a network would."""

    async def swap(self, before, after):
        await asyncio.sleep(0)
        return await super().swap(before, after)


class World:
    def __init__(self, path):
        self.path, self.store, self.now, self.sent = path, SlowStore(path), 0.0, []

    async def hub(self, name="one"):
        hub = Hub(self.store, name, lambda: self.now, Random(name))
        await hub.start()
        return hub

    async def game(self, anns_hub, bobs_hub):
        self.code = (await anns_hub.run("ann", Create(ANN), self.sent))["room"]
        await bobs_hub.run("bob", Join(self.code, BOB), self.sent)
        await anns_hub.run("ann", Secret(1, "0123"), self.sent)
        await bobs_hub.run("bob", Secret(1, "4567"), self.sent)

    async def fate(self, hub):
        try:
            await hub.run("stranger", Peek(self.code), self.sent)
        except Refusal as refusal:
            return refusal.error
        return "open"

    def last(self, socket):
        return [message.payload for message in self.sent if message.socket == socket][-1]


@pytest.fixture
def world(tmp_path):
    world = World(tmp_path / "rooms.db")
    yield world
    asyncio.run(world.store.close())


@in_loop
async def test_an_empty_room_lasts_half_an_hour_and_is_remembered_for_a_week(world):
    hub = await world.hub()
    await world.game(hub, hub)
    await hub.disconnect("ann", world.sent)
    world.now = 100
    await hub.disconnect("bob", world.sent)
    for world.now, fate in [
        (100 + HALF_HOUR - 0.001, "open"),
        (100 + HALF_HOUR, "room_expired"),
        (100 + HALF_HOUR + 7 * DAY - 1, "room_expired"),
        (100 + HALF_HOUR + 7 * DAY, "no_room"),
    ]:
        assert await world.fate(hub) == fate


@in_loop
async def test_the_sweep_ends_a_busy_room_after_a_day_and_tells_the_players(world):
    hub = await world.hub()
    await world.game(hub, hub)
    world.now, outbox = DAY - 0.001, []
    await hub.sweep(outbox)
    assert outbox == []
    world.now = DAY
    await hub.sweep(outbox)
    assert [message[:2] for message in outbox] == [("ann", "closed"), ("bob", "closed")]
    assert "4567" not in repr(await world.store.load(world.code))
    assert (await hub.run("ann", Create(ANN), []))["room"] != world.code
    world.now += 7 * DAY
    await hub.sweep(outbox)
    assert await world.store.load(world.code) is None


@in_loop
async def test_the_sweep_uses_an_index(world):
    queries = []
    world.store._db.set_trace_callback(queries.append)
    await world.store.due(0, 1)
    with closing(sqlite3.connect(world.path)) as db:
        assert "rooms_by_expiry" in str(db.execute(f"EXPLAIN QUERY PLAN {queries[0]}").fetchall())


@in_loop
async def test_after_a_crash_players_have_been_away_since_the_server_was_last_seen(world):
    hub = await world.hub()
    await world.game(hub, hub)
    world.now = 50
    await hub.renew_lease()
    world.now = 57
    await (await world.hub()).run("ann-again", Join(world.code, ANN), world.sent)
    opponent = world.last("ann-again")["opponent"]
    assert opponent == {"connected": False, "away_seconds": 7, "left": False}


@in_loop
async def test_a_process_marks_anothers_players_away_only_once_its_lease_lapses(world):
    one, two = await world.hub("one"), await world.hub("two")
    await world.game(one, two)
    for world.now, connected in [(LEASE_SECONDS - 1, True), (LEASE_SECONDS, False)]:
        await one.sweep(world.sent)
        assert world.last("ann")["opponent"]["connected"] is connected
    assert await one.renew_lease()
    assert not await two.renew_lease()


@in_loop
async def test_a_clean_stop_frees_its_seats_for_a_process_on_another_port(world):
    hub = await world.hub("one")
    await world.game(hub, hub)
    await hub.stop()
    await (await world.hub("two")).run("ann-again", Join(world.code, ANN), world.sent)
    assert not world.last("ann-again")["opponent"]["connected"]


@in_loop
async def test_commands_that_race_across_processes_both_count(world):
    one, two = await world.hub("one"), await world.hub("two")
    await world.game(one, two)
    await one.run("ann", Resign(1), world.sent)
    await asyncio.gather(
        one.run("ann", Rematch(1, True), world.sent), two.run("bob", Rematch(1, True), world.sent)
    )
    assert world.last("ann")["game"] == world.last("bob")["game"] == 2


@in_loop
async def test_a_drop_that_could_not_be_stored_is_stored_later(world):
    hub = await world.hub()
    await world.game(hub, hub)
    world.store._db.execute("PRAGMA query_only = ON")
    await hub.disconnect("bob", world.sent)
    with pytest.raises(StoreError):
        await hub.run("ann", Guess(1, 1, "0123"), world.sent)
    world.store._db.execute("PRAGMA query_only = OFF")
    await hub.sweep(world.sent)
    assert not world.last("ann")["opponent"]["connected"]
    assert world.last("ann")["guesses"] == ((), ())


@in_loop
async def test_a_damaged_room_counts_as_gone(world):
    hub = await world.hub()
    await world.game(hub, hub)
    world.store._db.execute("UPDATE rooms SET record = '{'")
    assert await world.fate(await world.hub()) == "no_room"
