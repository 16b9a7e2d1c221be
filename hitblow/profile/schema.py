"""The profile's tables, and how to tell that a file holds them whole."""

import sqlite3
from itertools import chain

_FORMAT_1 = {
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
    "unfinished": "id TEXT PRIMARY KEY, game TEXT NOT NULL",
    "past": "id TEXT PRIMARY KEY, ended_at REAL NOT NULL, game TEXT NOT NULL",
    "tallies": "category TEXT PRIMARY KEY, tally TEXT NOT NULL",
    "daily": "day TEXT PRIMARY KEY, game_id TEXT NOT NULL, solved INTEGER",
}
_FORMAT_2 = {
    "lessons": "id TEXT PRIMARY KEY",
    "counts": "name TEXT PRIMARY KEY, count INTEGER NOT NULL",
    "scores": "id TEXT PRIMARY KEY, score TEXT NOT NULL",
    "runs": "id TEXT PRIMARY KEY, run TEXT NOT NULL",
    "codes": "code TEXT PRIMARY KEY",
}
_FORMAT_3 = {
    "reviews": "id TEXT PRIMARY KEY, review TEXT NOT NULL",
    "puzzles": "id TEXT PRIMARY KEY, puzzle TEXT NOT NULL",
}
TABLES = _FORMAT_1 | _FORMAT_2 | _FORMAT_3
_ADDED = [
    [f"CREATE TABLE {name} ({columns})" for name, columns in tables.items()]
    for tables in (_FORMAT_1, _FORMAT_2, _FORMAT_3)
]
"""What each format adds to the one before it."""
FORMAT = len(_ADDED)


class Damaged(Exception):
    pass


class Newer(Exception):
    pass


def check(db: sqlite3.Connection, sealed: bool = False) -> None:
    """Raise unless the file is new, or whole and in a known format. Nothing is written."""
    with db:
        db.execute("BEGIN")  # another window may be making the tables
        version = _version(db)
        if version > FORMAT:
            raise Newer
        statements = {
            sql for (sql,) in db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL")
        }
        expected, later = set(chain(*_ADDED[:version])), set(chain(*_ADDED[version:]))
        if (statements and version < 1) or statements & later or not statements >= expected:
            raise Damaged
        # Some damage makes a query pass over rows, with no error.
        if not sealed and db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged


def prepare(db: sqlite3.Connection) -> None:
    """Give a new file its tables, and an older one those that it lacks."""
    if _version(db) < FORMAT:
        with db:
            db.execute("BEGIN IMMEDIATE")
            for statement in chain(*_ADDED[_version(db) :]):  # another window may have just done it
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {FORMAT}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
