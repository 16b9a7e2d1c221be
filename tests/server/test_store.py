"""The stored format, which every later version must go on reading."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hitblow.rules import Outcome, Reason, Row, Rules
from hitblow_server.sqlite_store import SqliteStore
from hitblow_server.store import StoreError, encode_record
from tests.server.clients import in_loop


def make_file(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path


@in_loop
async def test_format_1_is_read_and_written_unchanged(tmp_path):
    sample = Path(__file__).with_name("format-1.sql").read_text()
    store = SqliteStore(make_file(tmp_path / "rooms.db", sample))
    room, gone = await store.load("7KQ2M9XD"), await store.load("22222222")
    assert room.game.rules == Rules(equal_turns=False)
    assert room.game.secrets == ("0123", "4567")
    assert room.game.guesses == ((Row("4567", 4, 0),), ())
    assert room.game.outcome == Outcome(0, Reason.SOLVED)
    assert await store.served_by("box/127.0.0.1/8426") == [await store.made_by(room.maker)]
    assert gone.error == "room_closed"
    for record in (room, gone):
        assert encode_record(record).decode() in sample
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
        ("PRAGMA application_id = 1212314221; PRAGMA user_version = 2", "newer version"),
        ("CREATE TABLE recipes (name)", "some other database"),
    ],
)
def test_a_newer_or_foreign_file_is_left_alone(tmp_path, script, cause):
    path = make_file(tmp_path / "rooms.db", script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        SqliteStore(path)
    assert path.read_bytes() == before
