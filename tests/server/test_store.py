"""The stored format, which every later version must go on reading."""

import os
import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hitblow.rules import Outcome, Reason, Row, Rules
from hitblow_server.duel.messages import state_for
from hitblow_server.rooms.store import StoreError
from hitblow_server.storage.records import decode_record, encode_record
from hitblow_server.storage.redis import RedisStore
from hitblow_server.storage.redis_url import RedisUrl
from hitblow_server.storage.sqlite import SqliteStore
from tests.server.clients import in_loop


def make_file(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path


@pytest.mark.quick
@in_loop
async def test_format_1_in_sqlite(tmp_path):
    sample = Path(__file__).with_name("format-1.sql").read_text()
    await check_format_1(SqliteStore(make_file(tmp_path / "rooms.db", sample)))


@pytest.mark.quick
@in_loop
async def test_format_1_in_redis(redis_server, redis):
    sample = Path(__file__).with_name("format-1.redis").read_text()
    for line in sample.splitlines()[1:]:
        redis.execute_command(*shlex.split(line))
    await check_format_1(await RedisStore.open(RedisUrl(redis_server.url)))
    assert redis.get("hitblow:format") == "2"


async def check_format_1(store):
    server = "box/127.0.0.1/8426#5f3a9c01"
    assert await store.leases() == [(server, 1800000060, 1800000080)]
    assert await store.count() == 1
    assert await store.due(1800086400, 9) == ["7KQ2M9XD"]
    assert await store.versions(["7KQ2M9XD", "33333333", "22222222"]) == [7, 0, 2]
    room, gone = await store.load("7KQ2M9XD"), await store.load("22222222")
    assert room.game.rules == Rules(equal_turns=False)
    assert room.game.secrets == ("0123", "4567")
    assert room.game.guesses == ((Row("4567", 4, 0),), ())
    assert room.game.outcome == Outcome(0, Reason.SOLVED)
    assert await store.served_by(server) == [await store.made_by(room.maker)]
    assert gone.error == "room_closed"
    for record in (room, gone):
        assert decode_record(encode_record(record)) == record
    await store.close()


def test_a_room_of_format_2():
    room = decode_record(Path(__file__).with_name("format-2-room.json").read_text())
    newcomer = state_for(room, "c" * 64, now=0)
    assert (newcomer.secrets, newcomer.notes, newcomer.ready) == ((None, None), "xo", (True, True))
    assert state_for(room, "b" * 64, now=0).secrets == (None, "4567")
    assert state_for(room, "a" * 64, now=0).knock.id == "7KQ2"


@in_loop
async def test_syncing_moves_the_log_into_the_file(tmp_path):
    sample = Path(__file__).with_name("format-1.sql").read_text()
    store = SqliteStore(make_file(tmp_path / "rooms.db", sample))
    await store.renew_lease("a-new-server", 0, 10)
    assert b"a-new-server" not in (tmp_path / "rooms.db").read_bytes()
    await store.sync()
    assert b"a-new-server" in (tmp_path / "rooms.db").read_bytes()
    await store.close()


@pytest.mark.skipif(os.name != "posix", reason="Windows has no mode bits")
@in_loop
async def test_only_the_owner_can_read_the_store_and_its_logs(tmp_path):
    store = SqliteStore(tmp_path / "new" / "rooms.db")
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.rglob("*")}
    assert modes == {"new": 0o700, "rooms.db": 0o600, "rooms.db-wal": 0o600, "rooms.db-shm": 0o600}
    await store.close()


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("PRAGMA application_id = 1212314221; PRAGMA user_version = 3", "newer version"),
        ("CREATE TABLE recipes (name)", "some other database"),
    ],
)
def test_a_newer_or_foreign_file_is_left_alone(tmp_path, script, cause):
    path = make_file(tmp_path / "rooms.db", script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        SqliteStore(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(("version", "cause"), [("3", "newer version"), ("x", "other program")])
@in_loop
async def test_newer_or_foreign_redis_data_is_left_alone(redis_server, redis, version, cause):
    redis.set("hitblow:format", version)
    with pytest.raises(StoreError, match=cause):
        await RedisStore.open(RedisUrl(redis_server.url))
    assert {key: redis.get(key) for key in redis.scan_iter()} == {"hitblow:format": version}


@in_loop
async def test_the_sweep_uses_an_index(tmp_path):
    store, queries = SqliteStore(tmp_path / "rooms.db"), []
    store._db.set_trace_callback(queries.append)
    await store.due(0, 1)
    assert "rooms_by_expiry" in str(
        store._db.execute(f"EXPLAIN QUERY PLAN {queries[0]}").fetchall()
    )
    await store.close()
