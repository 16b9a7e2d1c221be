"""Rooms in one SQLite file.

Calls block the event loop: a commit to the write-ahead log costs less than a hop to a thread.
"""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from hitblow_server.rooms.record import Gone, LiveRecord, Record
from hitblow_server.rooms.store import Lease, StoreError
from hitblow_server.storage.records import FORMAT_VERSION, RecordCodec, newer_format

_APPLICATION_ID = int.from_bytes(b"HBrm")
_LOCK_WAIT_SECONDS = 0.25
_LONGEST_LOG_PAGES = 10_000
"""Under steady writes only a checkpoint on the event loop starts the log anew, so make it rare."""

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    maker TEXT UNIQUE,
    expires_at REAL NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (expires_at);
CREATE TABLE IF NOT EXISTS leases (
    server TEXT PRIMARY KEY,
    seen_at REAL NOT NULL,
    lapses_at REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS uptime AS SELECT 0.0 AS up_since;
CREATE TABLE IF NOT EXISTS totals AS SELECT count(maker) AS rooms FROM rooms;
CREATE TRIGGER IF NOT EXISTS count_made AFTER INSERT ON rooms WHEN new.maker NOT NULL
    BEGIN UPDATE totals SET rooms = rooms + 1; END;
CREATE TRIGGER IF NOT EXISTS count_gone AFTER UPDATE OF maker ON rooms WHEN old.maker NOT NULL
    BEGIN UPDATE totals SET rooms = rooms - 1; END;
CREATE TRIGGER IF NOT EXISTS count_deleted AFTER DELETE ON rooms WHEN old.maker NOT NULL
    BEGIN UPDATE totals SET rooms = rooms - 1; END;
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


class SqliteStore:
    """The `Store` of a single server, and of a game's own. Its methods are explained there."""

    kind = "sqlite"

    def __init__(self, path: Path) -> None:
        self._path = path.absolute()
        self._codec = RecordCodec()
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self._db = sqlite3.connect(self._path, isolation_level=None)
            try:
                self._prepare(path)
            except BaseException:
                self._db.close()
                raise
        except OSError as error:
            raise StoreError(error.strerror or str(error)) from None
        except sqlite3.Error as error:
            raise StoreError(str(error)) from None

    def _prepare(self, path: Path) -> None:
        """Check that the file is ours, or empty, and only then set it up."""
        application, version, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != _APPLICATION_ID and (application or tables):
            raise StoreError("it is some other database")
        if version > FORMAT_VERSION:
            raise newer_format(version)
        path.chmod(0o600)  # before the log files are made, since they copy this mode
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = NORMAL")  # `sync` does the rest
        self._db.execute(f"PRAGMA wal_autocheckpoint = {_LONGEST_LOG_PAGES}")
        # Some builds would also write zeros over a race's old version, at every guess.
        self._db.execute("PRAGMA secure_delete = FAST")
        self._db.executescript(_SCHEMA)
        self._db.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000:.0f}")

    async def load(self, room_code: str) -> Record | None:
        rows = self._read(
            "SELECT version, CAST(record AS BLOB) FROM rooms WHERE code = ?", room_code
        )
        if not rows:
            return None
        version, text = rows[0]
        return self._codec.read(room_code, version, text)

    async def versions(self, room_codes: list[str]) -> list[int]:
        slots = ", ".join("?" * len(room_codes))
        found = dict(
            self._read(f"SELECT code, version FROM rooms WHERE code IN ({slots})", *room_codes)
        )
        return [found.get(room_code, 0) for room_code in room_codes]

    async def made_by(self, token_hash: str) -> str | None:
        rows = self._read("SELECT code FROM rooms WHERE maker = ?", token_hash)
        return rows[0][0] if rows else None

    async def count(self) -> int:
        return int(self._read_value("SELECT rooms FROM totals"))

    async def add(self, record: LiveRecord, most: int) -> bool:
        return self._write(
            "INSERT OR IGNORE INTO rooms (code, version, maker, expires_at, record)"
            " SELECT ?, ?, ?, ?, CAST(? AS TEXT) FROM totals WHERE rooms < ?",
            record.code,
            record.version,
            record.maker,
            record.expires_at,
            self._codec.write(record),
            most,
        )

    async def swap(self, before: Record, after: Record | None) -> bool:
        unchanged = "WHERE code = ? AND version = ?"
        key = (before.code, before.version)
        if after is None:
            return self._write(f"DELETE FROM rooms {unchanged}", *key)
        columns = "version = ?, record = CAST(? AS TEXT)"
        values: list[object] = [after.version, self._codec.write(after)]
        # Naming an indexed column rewrites its index, so a plain move names none.
        if after.expires_at != before.expires_at:
            columns += ", expires_at = ?"
            values.append(after.expires_at)
        if isinstance(after, Gone):
            columns += ", maker = NULL"
        return self._write(f"UPDATE rooms SET {columns} {unchanged}", *values, *key)

    async def due(self, now: float, limit: int) -> list[str]:
        rows = self._read("SELECT code FROM rooms WHERE expires_at <= ? LIMIT ?", now, limit)
        return [room_code for (room_code,) in rows]

    async def renew_lease(self, server: str, now: float, until: float) -> bool:
        renew = "UPDATE leases SET seen_at = ?, lapses_at = ? WHERE server = ?"
        if self._write(renew, now, until, server):
            return True
        self._write("INSERT INTO leases VALUES (?, ?, ?)", server, now, until)
        return False

    async def leases(self) -> list[Lease]:
        rows = self._read("SELECT server, seen_at, lapses_at FROM leases")
        return [Lease._make(row) for row in rows]

    async def drop_lease(self, server: str) -> None:
        self._write("DELETE FROM leases WHERE server = ?", server)

    async def up_since(self) -> float:
        return float(self._read_value("SELECT up_since FROM uptime"))

    async def set_up_since(self, now: float) -> None:
        self._write("UPDATE uptime SET up_since = ?", now)

    def outside_version(self) -> int:
        """A number that changes whenever another process has written to the file."""
        return int(self._read_value("PRAGMA data_version"))

    async def served_by(self, server: str) -> list[str]:
        # A scan: it runs once for each stopped process, while an index would slow every join.
        rows = self._read(
            "SELECT code FROM rooms WHERE maker NOT NULL AND instr(record, ?)",
            msgspec.json.encode(server).decode(),
        )
        return [room_code for (room_code,) in rows]

    async def sync(self) -> None:
        """Make every write so far outlast a power cut. A thread waits for the disk."""
        try:
            await asyncio.to_thread(self._checkpoint)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from None

    def _checkpoint(self) -> None:
        with closing(sqlite3.connect(self._path)) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    async def close(self) -> None:
        self._db.close()

    def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise StoreError(str(error)) from None

    def _read_value(self, query: str) -> Any:
        """For a query that gives one row of one column."""
        return self._read(query)[0][0]

    def _write(self, query: str, *values: object) -> bool:
        """Whether any row changed."""
        try:
            return self._db.execute(query, values).rowcount > 0
        except sqlite3.Error as error:
            raise StoreError(str(error)) from None
