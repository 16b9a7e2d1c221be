"""Opening, copying and moving the profile's file, and what SQLite's errors say about it."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from hitblow.profile import schema, seal

FILE_ERRORS = (sqlite3.Error, OSError, schema.Damaged, UnicodeDecodeError, MemoryError)
"""SQLite's message may quote damaged bytes, and a damaged length may ask for gigabytes."""
COPY_NAME = "profile-copy.sqlite3"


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
    os.close(os.open(path, os.O_CREAT | os.O_RDONLY, 0o600))
    sealed = seal.verify(path)
    db = connect(path)
    try:
        schema.check(db, sealed)
        db.execute("PRAGMA synchronous = OFF")  # only the header changes, and the launch waits
        try:
            db.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:  # some network drives cannot do it
            if is_busy(error) or error.sqlite_errorname in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
                raise
        db.execute("PRAGMA synchronous = NORMAL")  # survives a killed process, and costs no frame
        schema.prepare(db)
    except BaseException:
        db.close()
        raise
    return db


def copy_to_memory(path: Path, is_open: bool = False) -> sqlite3.Connection | None:
    """None unless the file is whole and in this format."""
    for option in "mode=ro", "immutable=1":  # a full or read-only disk has no room for WAL's index
        copy = connect(":memory:")
        with suppress(*FILE_ERRORS, schema.Newer), closing(connect_to_read(path, option)) as db:
            _back_up(db, copy, sealed=not is_open and seal.verify(path))
            schema.prepare(copy)
            return copy
        copy.close()
    return None


def write_copy(path: Path) -> bool:
    """Replace the copy, unless the profile fails its check or the disk refuses."""
    partial = path.with_name(f"{COPY_NAME}.{os.urandom(4).hex()}.part")
    try:
        with suppress(*FILE_ERRORS, schema.Newer):
            partial.touch(0o600)
            with closing(connect_to_read(path)) as db, closing(connect(partial)) as copy:
                copy.execute("PRAGMA synchronous = OFF")  # sealing it flushes it
                _back_up(db, copy)
            if write_seal(partial):
                partial.replace(path.with_name(COPY_NAME))
                return True
        return False
    finally:
        with suppress(OSError):
            for left in path.parent.glob(f"{COPY_NAME}.*.part*"):  # by a killed game too
                if left == partial or left.stat().st_mtime < time.time() - 600:
                    left.unlink()


def write_seal(path: Path) -> bool:
    """False while another window has the file open: the last to close seals it."""
    with suppress(*FILE_ERRORS), closing(connect_to_read(path, "mode=rw")) as db:
        if db.execute("PRAGMA journal_mode = MEMORY").fetchall() == [("memory",)]:
            db.execute(f"PRAGMA application_id = {seal.next_seal(path.read_bytes())}")
            return True
    return False


def _back_up(db: sqlite3.Connection, copy: sqlite3.Connection, sealed: bool = False) -> None:
    schema.check(db, sealed)
    db.execute("BEGIN")  # take the lock first, since `backup` would wait for it
    db.execute("SELECT count(*) FROM sqlite_master").fetchall()
    db.backup(copy)


def was_emptied(path: Path) -> bool:
    return path.with_name(COPY_NAME).exists() and path.exists() and not path.stat().st_size


def set_aside(path: Path) -> Path:
    """Windows refuses while any program has the file open, and then nothing has moved."""
    name = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3"
    aside = path.rename(path.with_name(name))
    for suffix in "-wal", "-shm", "-journal":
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
