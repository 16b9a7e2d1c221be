"""The profile's tables, and how to tell that a file holds them whole."""

import sqlite3

FORMAT = 1
TABLES = {
    "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
    "unfinished": "id TEXT PRIMARY KEY, game TEXT NOT NULL",
    "past": "id TEXT PRIMARY KEY, ended_at REAL NOT NULL, game TEXT NOT NULL",
    "tallies": "category TEXT PRIMARY KEY, tally TEXT NOT NULL",
    "daily": "day TEXT PRIMARY KEY, game_id TEXT NOT NULL, solved INTEGER",
}
_STATEMENTS = [f"CREATE TABLE {name} ({columns})" for name, columns in TABLES.items()]


class Damaged(Exception):
    pass


class Newer(Exception):
    pass


def check(db: sqlite3.Connection) -> None:
    """Raise unless the file is new, or whole and in this format. Nothing is written."""
    with db:
        db.execute("BEGIN")  # another window may be making the tables
        version = _version(db)
        if version > FORMAT:
            raise Newer
        statements = {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
        if (version or statements) and (version < 1 or not statements.issuperset(_STATEMENTS)):
            raise Damaged
        # Some damage makes a query pass over rows, with no error.
        if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise Damaged


def prepare(db: sqlite3.Connection) -> None:
    """Give a new file its tables."""
    if _version(db) == 0:
        with db:
            db.execute("BEGIN IMMEDIATE")
            if _version(db) == 0:
                for statement in *_STATEMENTS, f"PRAGMA user_version = {FORMAT}":
                    db.execute(statement)


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
