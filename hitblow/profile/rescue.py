"""Carries what can still be read of a damaged profile into a new one."""

import json
import re
import sqlite3
import struct
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from hitblow.profile.files import FILE_ERRORS, connect_to_read
from hitblow.profile.reading import read_game, read_json, read_time
from hitblow.profile.saved import Category, SavedGame
from hitblow.profile.schema import TABLES
from hitblow.profile.storing import store_game
from hitblow.profile.tally import Tally

_LONGEST_GAME = 4096
"""In bytes. A game takes half of that at most, so it never spills over from SQLite's page."""


def rescue(damaged: Path, db: sqlite3.Connection) -> None:
    rows = {table: _readable_rows(damaged, table) for table in TABLES}
    stored = [(text, None) for _, text in rows.pop("unfinished")]
    stored += [(text, at) for _, at, text in rows.pop("past")]
    tallies = rows.pop("tallies")
    for table, its_rows in rows.items():
        for row in its_rows:
            db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({','.join('?' * len(row))})", row)

    games = _games_among(stored)
    # The bytes may also hold a game's earlier states, and the longest is the latest.
    scanned = _games_among(sorted(set(_scan(damaged)), key=lambda found: len(found[0])))
    for game_id, (game, at) in scanned.items():
        if game_id not in games or (game.outcome and not games[game_id][0].outcome):
            games[game_id] = game, at
    for game, at in sorted(games.values(), key=lambda found: found[1]):
        store_game(db, game, at)

    for category, tally in tallies:  # unlike those just counted, these include any lost game
        if read_json(category, Category) and read_json(tally, Tally):
            db.execute("REPLACE INTO tallies VALUES (?, ?)", [category, tally])


def _readable_rows(path: Path, table: str) -> list[Any]:
    """In their order. Reading from both ends gets those on either side of a bad page."""
    columns = ", ".join(column.split()[0] for column in TABLES[table].split(","))
    rows = {}
    for order in "ASC", "DESC":
        with suppress(*FILE_ERRORS), closing(connect_to_read(path)) as db:
            db.execute("PRAGMA writable_schema = ON")  # or one bad table would hide the others
            for row in db.execute(f"SELECT rowid, {columns} FROM {table} ORDER BY rowid {order}"):
                rows[row[0]] = row[1:]
    return [rows[rowid] for rowid in sorted(rows)]


def _scan(path: Path) -> Iterator[tuple[str, float]]:
    """Find games by their text, since one bad byte can keep SQLite from a page or the whole file.

    In a row of `past`, the eight bytes before the text are the time at which the game ended.
    """
    decoder = json.JSONDecoder()
    for file in path, Path(f"{path}-wal"):
        with suppress(OSError):
            content = file.read_bytes()
            for found in re.finditer(rb'(?s)(.{8})\{"id":"', content):
                text = content[found.end(1) : found.end(1) + _LONGEST_GAME].decode(errors="replace")
                with suppress(ValueError):
                    yield text[: decoder.raw_decode(text)[1]], struct.unpack(">d", found[1])[0]


def _games_among(stored: list[tuple[Any, Any]]) -> dict[str, tuple[SavedGame, float]]:
    """By id, with when each ended. Of two with one id, a finished one wins, or else the later."""
    now = time.time()
    games = [(game, at) for text, at in stored if (game := read_game(text))]
    games.sort(key=lambda found: bool(found[0].outcome))
    return {game.id: (game, (game.outcome and read_time(at)) or now) for game, at in games}
