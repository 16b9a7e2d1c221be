"""Reads a profile's file into memory, and writes one out whole. All of it waits for the disk."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from hitblow.profile import schema
from hitblow.profile.migration import migrate

FILE_NAME = "profile.sqlite3"
LOCKS_FOLDER = "open-games"
FILE_ERRORS = (sqlite3.Error, OSError, schema.Damaged, UnicodeDecodeError, MemoryError)
"""All that reading a bad file can raise.

The last two are there as SQLite's message may quote damaged bytes, and a damaged length may ask
for gigabytes.
"""
IGNORING_JOURNALS = "mode=ro&immutable=1"
"""An option for `connect`: read the file's own bytes, and touch nothing beside it."""

_PATIENCE_SECONDS = 3.0
"""How long another program may hold a lock before that counts as a failure."""
_HEADER_BYTES = 100
_JOURNAL_SUFFIXES = "-journal", "-wal", "-shm"


def address(path: PurePath, option: str) -> str:
    """The URI by which SQLite opens a file."""
    # Slashes are escaped too: SQLite refuses the host that `as_uri` makes of a UNC path.
    return f"file:{quote(os.fsencode(path), safe='')}?{option}"


def connect(path: PurePath, option: str = "mode=rw") -> sqlite3.Connection:
    return _connect(address(path, option))


def empty_profile() -> sqlite3.Connection:
    """A new profile, in memory."""
    memory = _connect(":memory:")
    schema.upgrade(memory)
    return memory


def copy_of(db: sqlite3.Connection) -> sqlite3.Connection:
    """A copy in memory."""
    memory = _connect(":memory:")
    db.backup(memory)
    return memory


def load(path: Path, option: str = "mode=rw") -> sqlite3.Connection:
    """A checked copy in memory, still in the file's own format."""
    with closing(connect(path, option)) as db:
        db.execute("BEGIN")  # the check takes the lock, for which `backup` would wait for ever
        schema.check(db)
        return copy_of(db)


def salvage(path: Path) -> sqlite3.Connection:
    """A profile in memory, with whichever rows can be read from a file that may be damaged."""
    memory = empty_profile()
    with suppress(*FILE_ERRORS), closing(connect(path, reading_option(path))) as db:
        db.execute("PRAGMA writable_schema = ON")  # or one bad table would hide the others
        for table in schema.tables():
            for row in _readable_rows(db, table):
                blanks = ", ".join("?" for _ in row)
                with suppress(sqlite3.Error):  # a damaged row may have lost a column
                    memory.execute(f"INSERT INTO {table} VALUES ({blanks})", row)
    migrate(memory)  # the file may be of any format
    return memory


def reading_option(path: Path) -> str:
    """How to read a file whole, without leaving anything new beside it."""
    return "mode=ro" if journals_of(path) else IGNORING_JOURNALS


def write_whole(db: sqlite3.Connection, path: Path) -> None:
    """Put a profile at `path` in one step: after a kill, the file there is the old or the new."""
    part = path.with_name("hitblow-unfinished-copy.part")
    try:
        for left_by_a_kill in [part, *journals_of(part)]:
            left_by_a_kill.unlink(missing_ok=True)
        part.touch(0o600)
        db.execute("VACUUM INTO ?", [address(part, "mode=rw")])
        with part.open("r+b") as written:
            os.fsync(written.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    _sync_folder(path.parent)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Keep every other window and thread away from the profile's files."""
    locks = folder / LOCKS_FOLDER
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    locks.mkdir(mode=0o700, exist_ok=True)
    with closing(connect(locks / "profile", "mode=rwc")) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def fingerprint(path: Path) -> object:
    """A value that changes whenever the file is written, replaced or removed."""
    try:
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            header = file.read(_HEADER_BYTES)  # it counts the writes, where a clock may be coarse
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, header


def journals_of(path: Path) -> list[Path]:
    """The files beside this one that SQLite would apply to it."""
    names = [Path(f"{path}{suffix}") for suffix in _JOURNAL_SUFFIXES]
    return [journal for journal in names if journal.exists()]


def name_for_damaged() -> str:
    return f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3"


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    """Whether the file is at fault, rather than the disk, a lock or a permission."""
    if not isinstance(error, sqlite3.OperationalError | OSError):
        return True
    # SQLITE_ERROR is a missing table, or a header that names an unknown file format.
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def is_another_kind_of_file(error: Exception) -> bool:
    return isinstance(error, schema.NotAProfile) or _code(error) == sqlite3.SQLITE_NOTADB


def cause_of(error: Exception) -> str:
    """The system's own words for a failure, without the file's name."""
    return getattr(error, "strerror", None) or str(error)


def _connect(target: str) -> sqlite3.Connection:
    db = sqlite3.connect(
        target, timeout=_PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    db.text_factory = lambda stored: stored.decode(errors="replace")
    return db


def _readable_rows(db: sqlite3.Connection, table: str) -> list[Any]:
    """The rows in order. Reading from both ends gets those on either side of a bad page."""
    rows = {}
    for direction in "ASC", "DESC":
        with suppress(*FILE_ERRORS):
            for rowid, *row in db.execute(f"SELECT rowid, * FROM {table} ORDER BY 1 {direction}"):
                rows[rowid] = row
    return [rows[rowid] for rowid in sorted(rows)]


def _sync_folder(folder: Path) -> None:
    """Make a new name outlast a power cut."""
    with suppress(OSError):  # Windows cannot open a folder, and some drives cannot sync one
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _code(error: Exception) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
