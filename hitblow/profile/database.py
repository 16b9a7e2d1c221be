"""The profile's file. Whatever is wrong with it or its disk, the game plays on."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")
FORMAT = 1
FILE_NAME = "profile.sqlite3"
_SCHEMA = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE unfinished (id TEXT PRIMARY KEY, game TEXT NOT NULL)",
    "CREATE TABLE past (id TEXT PRIMARY KEY, ended_at REAL NOT NULL, game TEXT NOT NULL)",
    "CREATE TABLE tallies (category TEXT PRIMARY KEY, tally TEXT NOT NULL)",
    "CREATE TABLE daily (day TEXT PRIMARY KEY, game_id TEXT NOT NULL, solved INTEGER)",
    f"PRAGMA user_version = {FORMAT}",
)
_BUSY_SECONDS = 2.0


class _Damaged(Exception):
    pass


class _Newer(Exception):
    pass


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[str] = []
        """For the player. Whoever shows one removes it."""
        self.saving = True
        """False while writes are failing."""
        self._path = folder / FILE_NAME
        self._warned = False
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._open()

    def read(self, query: str, *values: object) -> Sequence[Any]:
        return self._attempt(lambda db: db.execute(query, values).fetchall()) or []

    def write(self, change: Callable[[sqlite3.Connection], object]) -> bool:
        """Run `change` as one transaction. False if it could not be stored."""

        def transaction(db: sqlite3.Connection) -> bool:
            with db:
                db.execute("BEGIN IMMEDIATE")
                change(db)
            return True

        self.saving = bool(self._attempt(transaction))
        return self.saving

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T | None:
        for _ in range(2):
            if self._connection and self._inode != _inode_of(self._path):
                self._open()  # another window has set the file aside
            if not self._connection:
                return None
            try:
                return work(self._connection)
            except sqlite3.Error as error:
                if not _is_damage(error):
                    self._cannot_save(error)
                    return None
                self._start_afresh()
        return None

    def _open(self, afresh: bool = False) -> None:
        self.close()
        try:
            self._check_format()
            self._connect()
        except _Newer:
            self.saving = False
            self.notices.append(
                "Your profile is from a newer version of the game, so it has been left alone. "
                "Nothing will be saved until you update."
            )
        except (sqlite3.Error, OSError, _Damaged) as error:
            self.close()
            if _is_damage(error) and not afresh:
                self._start_afresh()
            else:
                self._cannot_save(error)
                self._open_to_read()

    def _check_format(self) -> None:
        """Through a connection that cannot change the file."""
        if self._path.is_file() and self._path.stat().st_size:
            with closing(self._reader("mode=ro")) as db:
                version, tables = db.execute(
                    "SELECT user_version, (SELECT count(*) FROM sqlite_master)"
                    " FROM pragma_user_version"
                ).fetchone()
            if version > FORMAT:
                raise _Newer
            if version < 1 and tables:
                raise _Damaged

    def _connect(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):  # closing an existing file would drop SQLite's locks on it
            os.close(os.open(self._path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        self._inode = _inode_of(self._path)
        db = sqlite3.connect(self._path, timeout=_BUSY_SECONDS, isolation_level=None)
        self._connection = db
        with suppress(sqlite3.OperationalError):  # busy when another window is doing the same
            db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")  # survives a killed process, and costs no frame
        if db.execute("PRAGMA user_version").fetchone()[0] == 0:
            with db:
                db.execute("BEGIN IMMEDIATE")
                if db.execute("PRAGMA user_version").fetchone()[0] == 0:
                    for statement in _SCHEMA:
                        db.execute(statement)

    def _open_to_read(self) -> None:
        for options in "mode=ro", "immutable=1":  # a read-only disk has no room for WAL's index
            with suppress(sqlite3.Error):
                self._connection, self._inode = self._reader(options), _inode_of(self._path)
                if self._connection.execute("PRAGMA user_version").fetchone()[0] == FORMAT:
                    return
            self.close()

    def _reader(self, options: str) -> sqlite3.Connection:
        uri = f"{self._path.absolute().as_uri()}?{options}"
        return sqlite3.connect(uri, timeout=_BUSY_SECONDS, uri=True, isolation_level=None)

    def _start_afresh(self) -> None:
        self.close()
        name = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.sqlite3"
        try:
            for suffix in "-wal", "-shm", "":
                with suppress(FileNotFoundError):
                    (self.folder / f"{FILE_NAME}{suffix}").rename(self.folder / f"{name}{suffix}")
        except OSError as error:
            self._cannot_save(error)
            return
        self.notices.append(
            f"Your profile was damaged. It has been set aside as {name}, and a new one started."
        )
        self._open(afresh=True)

    def _cannot_save(self, error: Exception) -> None:
        self.saving = False
        if not self._warned:
            self._warned = True
            cause = error.strerror if isinstance(error, OSError) else error
            self.notices.append(f"The game cannot save ({cause}). You can play on.")


def _inode_of(path: Path) -> int:
    try:
        return path.stat().st_ino
    except OSError:
        return 0


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    missing_table = code == sqlite3.SQLITE_ERROR and "no such" in str(error)
    return (
        isinstance(error, _Damaged)
        or missing_table
        or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    )
