"""The profile's tables: checking that a file holds them whole, and upgrading an old one."""

import sqlite3

from hitblow.profile.migration import migrate

_ADDED_BY_FORMAT = {
    1: {
        "settings": "name TEXT PRIMARY KEY, value TEXT NOT NULL",
        "unfinished": "id TEXT PRIMARY KEY, game TEXT NOT NULL",
        "past": "id TEXT PRIMARY KEY, ended_at REAL NOT NULL, game TEXT NOT NULL",
        "tallies": "category TEXT PRIMARY KEY, tally TEXT NOT NULL",
        "daily": "day TEXT PRIMARY KEY, game_id TEXT NOT NULL, solved INTEGER",
    },
    2: {
        "lessons": "id TEXT PRIMARY KEY",
        "counts": "name TEXT PRIMARY KEY, count INTEGER NOT NULL",
        "scores": "id TEXT PRIMARY KEY, score TEXT NOT NULL",
        "runs": "id TEXT PRIMARY KEY, run TEXT NOT NULL",
        "codes": "code TEXT PRIMARY KEY",
    },
    3: {
        "reviews": "id TEXT PRIMARY KEY, review TEXT NOT NULL",
        "puzzles": "id TEXT PRIMARY KEY, puzzle TEXT NOT NULL",
    },
    4: {
        "cracked": "id TEXT PRIMARY KEY",
        "mended": "id TEXT PRIMARY KEY",
        "notices": "why TEXT PRIMARY KEY, facts TEXT NOT NULL",
    },
}
FORMAT = max(_ADDED_BY_FORMAT)


class Damaged(Exception):
    """The file is not a whole profile."""


class NotAProfile(Damaged):
    """The file is a database, but its tables are not a profile's."""


class Newer(Exception):
    """A later release wrote the file."""


def tables(version: int = FORMAT) -> dict[str, str]:
    """The tables of one format, each with the statement that creates it."""
    statements = {}
    for added_in, added in _ADDED_BY_FORMAT.items():
        if added_in <= version:
            for name, columns in added.items():
                statements[name] = f"CREATE TABLE {name} ({columns})"
    return statements


def version_of(db: sqlite3.Connection, schema: str = "main") -> int:
    (version,) = db.execute(f"PRAGMA {schema}.user_version").fetchone()
    return int(version)


def check_tables(db: sqlite3.Connection, schema: str = "main") -> None:
    """Raise unless the database has just the tables that its format should have."""
    version = version_of(db, schema)
    found = dict(db.execute(f"SELECT name, sql FROM {schema}.sqlite_master"))
    if version < 1 or "past" not in found:
        raise NotAProfile
    if version > FORMAT:
        raise Newer
    # SQLite's own indexes and statistics aside. A trigger or a view would run a stranger's SQL.
    declared = {name: sql for name, sql in found.items() if not str(name).startswith("sqlite_")}
    if declared != tables(version):
        raise NotAProfile


def check(db: sqlite3.Connection) -> None:
    """Raise unless the database is whole, and in a known format."""
    check_tables(db)
    # Some damage makes a query pass over rows, with no error.
    if db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise Damaged


def upgrade(db: sqlite3.Connection) -> None:
    """Bring a profile that is in memory to the present format. An empty one gets every table."""
    present = tables(version_of(db))
    for name, statement in tables().items():
        if name not in present:
            db.execute(statement)
    migrate(db)
    db.execute("PRAGMA application_id = 0")  # release 1.1 kept a checksum here
    db.execute(f"PRAGMA user_version = {FORMAT}")
