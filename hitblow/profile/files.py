"""Opening and moving the profile's file, and what SQLite's errors say about it."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from hitblow.profile import schema

FILE_ERRORS = (sqlite3.Error, OSError, schema.Damaged, UnicodeDecodeError, MemoryError)
"""SQLite's message may quote damaged bytes, and a damaged length may ask for gigabytes."""
_WRITE_VERSION = slice(18, 19)


def connect(target: Path | str, uri: bool = False) -> sqlite3.Connection:
    """A connection that never waits for a lock, and reads text that is not UTF-8."""
    db = sqlite3.connect(target, timeout=0, isolation_level=None, uri=uri)
    db.text_factory = lambda stored: stored.decode(errors="replace")
    return db


def connect_to_read(path: PurePath, option: str = "mode=ro") -> sqlite3.Connection:
    # Slashes are escaped too: SQLite refuses the host that `as_uri` makes of a UNC path.
    return connect(f"file:{quote(os.fsencode(path), safe='')}?{option}", uri=True)


def open_to_write(path: Path) -> sqlite3.Connection:
    """Only for a file that is not open: closing it here would drop SQLite's locks on it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with os.fdopen(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600), "rb") as file:
        if file.read(100)[_WRITE_VERSION] > b"\2":  # SQLite would call it read-only for ever
            raise schema.Damaged
    db = connect(path)
    try:
        schema.check(db)
        try:
            db.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:  # some network drives cannot do it
            if is_busy(error):
                raise
        db.execute("PRAGMA synchronous = NORMAL")  # survives a killed process, and costs no frame
        schema.prepare(db)
    except BaseException:
        db.close()
        raise
    return db


def copy_to_memory(path: Path) -> sqlite3.Connection | None:
    """None unless the file is whole and in this format."""
    for option in "mode=ro", "immutable=1":  # a full or read-only disk has no room for WAL's index
        copy = connect(":memory:")
        with suppress(*FILE_ERRORS, schema.Newer), closing(connect_to_read(path, option)) as db:
            schema.check(db)
            db.execute("BEGIN")  # take the lock first, since `backup` would wait for it
            db.execute("SELECT count(*) FROM sqlite_master").fetchall()
            db.backup(copy)
            schema.prepare(copy)
            return copy
        copy.close()
    return None


def set_aside(path: Path) -> Path:
    """Windows refuses while any program has the file open, and then nothing has moved."""
    name = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3"
    aside = path.rename(path.with_name(name))
    for suffix in "-wal", "-shm":
        with suppress(OSError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")
    return aside


def inode_of(path: Path) -> int:
    try:
        return path.stat().st_ino
    except OSError:
        return 0


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    # SQLITE_ERROR is a missing table, or a header that names an unknown file format.
    codes = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR
    return _code(error) in codes or not isinstance(error, sqlite3.OperationalError | OSError)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
