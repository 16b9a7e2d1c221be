"""Fills a new profile from the copy, and from the rows of a damaged one that can still be read."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from hitblow.objections import Objection, Why
from hitblow.profile.files import COPY_NAME, FILE_ERRORS, connect, connect_to_read, copy_to_memory
from hitblow.profile.reading import read_game, read_json, read_time
from hitblow.profile.saved import Category
from hitblow.profile.schema import TABLES
from hitblow.profile.seal import sealed_sum
from hitblow.profile.storing import store_game
from hitblow.profile.tally import Tally

_HEADER = b"SQLite format 3\0\x10\0\1\1\0@  "
"""How every profile begins. SQLite reads nothing of a file that begins otherwise."""
_LOSSES = {
    Why.LOST_SETTINGS: {"settings"},
    Why.LOST_UNFINISHED: {"unfinished", "runs"},
    Why.LOST_RECORDS: {"past", "tallies", "daily", "reviews"},
    Why.LOST_SCORES: {"scores", "codes"},
    Why.LOST_PROGRESS: {"lessons", "counts", "puzzles"},
}


def rescue(damaged: Path, db: sqlite3.Connection) -> list[Objection]:
    """Returns what to tell the player."""
    content, when, exact = b"", "", False
    copied: dict[str, list[Any]] = {table: [] for table in TABLES}
    with suppress(OSError):
        content = damaged.read_bytes()
    with suppress(OSError):
        path = damaged.with_name(COPY_NAME)
        made, checksum = path.stat().st_mtime, sealed_sum(path.read_bytes())
        if copy := copy_to_memory(path):
            with closing(copy):
                copied = {table: _rows(copy, table) for table in TABLES}
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(made))
            exact = checksum is not None and checksum == sealed_sum(content)
    if exact:
        _insert(db, copied)
        return [Objection(Why.RESTORED, file=damaged.name, when=when)]

    read, faulty = _read(damaged, content, copied)
    past, tallies = read.pop("past"), read.pop("tallies")
    _insert(db, {table: copied[table] for table in faulty | {"past", "tallies"}})
    _insert(db, read)
    db.execute("DELETE FROM unfinished WHERE id IN (SELECT id FROM past)")
    for _, at, text in past:  # this counts those that the copy lacks
        if (game := read_game(text)) and game.outcome:
            store_game(db, game, read_time(at) or time.time())
    for category, tally in tallies:  # unlike those just counted, these include any lost game
        if read_json(category, Category) and read_json(tally, Tally):
            db.execute("REPLACE INTO tallies VALUES (?, ?)", [category, tally])
    losses = [why for why, tables in _LOSSES.items() if tables & faulty] or [Why.DAMAGE_NOT_FOUND]
    rebuilt = Objection(Why.MERGED if when else Why.NO_COPY, file=damaged.name, when=when)
    return [rebuilt, *map(Objection, losses)]


def _read(
    path: Path, content: bytes, copied: dict[str, list[Any]]
) -> tuple[dict[str, list[Any]], set[str]]:
    """The rows, and the tables that are not whole. Drops from `copied` what may be discarded."""
    db = connect(":memory:")
    with suppress(*FILE_ERRORS):
        log = Path(f"{path}-wal")
        if (log.exists() and log.stat().st_size) or not hasattr(db, "deserialize"):
            db.close()
            db = connect_to_read(path)
        else:
            db.deserialize(_HEADER + content[len(_HEADER) :])
        db.execute("PRAGMA writable_schema = ON")  # or one bad table would hide the others
    with closing(db):
        read = {table: _rows(db, table) for table in TABLES}
        faulty = {
            table
            for table in TABLES
            if _ask(db, f"PRAGMA integrity_check({table})") != [("ok",)]
            or _ask(db, f"SELECT count(*) FROM {table}") != [(len(read[table]),)]
        }
        for table in "unfinished", "runs":  # the index still names a row that cannot be read
            kept = {row[0] for row in read[table] + _ask(db, f"SELECT id FROM {table}")}
            copied[table] = [row for row in copied[table] if row[0] in kept]
    return read, faulty


def _rows(db: sqlite3.Connection, table: str) -> list[Any]:
    """In their order. Reading from both ends gets those on either side of a bad page."""
    query, width = f"SELECT rowid, * FROM {table} ORDER BY rowid", TABLES[table].count(",") + 1
    rows = {row[0]: row[1:] for row in _ask(db, query) + _ask(db, f"{query} DESC")}
    return [rows[rowid] for rowid in sorted(rows) if len(rows[rowid]) == width]


def _ask(db: sqlite3.Connection, query: str) -> list[Any]:
    """The rows that come before any error."""
    rows: list[Any] = []
    with suppress(*FILE_ERRORS):
        rows.extend(db.execute(query))
    return rows


def _insert(db: sqlite3.Connection, tables: dict[str, list[Any]]) -> None:
    for table, rows in tables.items():
        for row in rows:
            db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)
