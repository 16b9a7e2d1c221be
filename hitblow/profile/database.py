"""Reads and writes the profile. Whatever is wrong with its file or disk, the game plays on.

Nothing here waits for a lock. A write that cannot be stored joins a queue, which `retry` sends in
order. Until then reads come from a draft: a copy in memory, with the queue applied to it.
"""

import sqlite3
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

from hitblow.objections import Objection, Why
from hitblow.profile import files, schema
from hitblow.profile.files import FILE_ERRORS

Change = Callable[[sqlite3.Connection], object]
FILE_NAME = "profile.sqlite3"
_RETRY_SECONDS = 0.25
_PATIENCE_SECONDS = 2.0
"""How long a lock may last before the player is told, and how long `close` waits for it."""
_FIRST_COPY_SECONDS = 5.0
_COPY_SECONDS = 60.0


class Database:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.notices: list[Objection] = []
        """For the player. Whoever shows one removes it."""
        self._path = folder.absolute() / FILE_NAME
        self._told: set[str] = set()
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._unsent: deque[Change] = deque()
        self._draft: sqlite3.Connection | None = None
        self._locked_since: float | None = None
        self._retry_at = 0.0
        self._given_up = False
        self._rescuing = False
        self._copier: Thread | None = None
        self._copy_at = time.monotonic() + _FIRST_COPY_SECONDS
        self._copied = False
        self._send()

    @property
    def saving(self) -> bool:
        """False while writes cannot be stored."""
        return self._connection is not None and not self._unsent

    def read(self, query: str, *values: object) -> Sequence[Any]:
        """The rows as they will be once every write so far has been stored."""
        if self.saving and self._inode != files.inode_of(self._path):
            self._send()
        if self._connection and not self._unsent:
            try:
                return self._connection.execute(query, values).fetchall()
            except FILE_ERRORS:
                self._disconnect()  # opening it again finds out what is wrong
                self._send()
        return self._drafted().execute(query, values).fetchall()

    def write(self, change: Change) -> bool:
        """Run `change` as one transaction. False if it has to wait, and so may be run again."""
        self._unsent.append(change)
        self._copied = False
        if self._draft:
            _transact(self._draft, change)
        self._send()
        return self.saving

    def retry(self) -> None:
        """Store what is waiting, and keep the copy recent. Cheap enough to call for every frame."""
        if (self._draft or not self.saving) and time.monotonic() >= self._retry_at:
            self._send()
        due = self.saving and not self._copied and time.monotonic() >= self._copy_at
        if due and not (self._copier and self._copier.is_alive()):
            self._copied, self._copy_at = True, time.monotonic() + _COPY_SECONDS
            self._copier = Thread(target=files.write_copy, args=[self._path], name="profile copy")
            self._copier.start()

    def tell_once(self, notice: Objection, topic: str = "") -> None:
        if (topic := topic or notice.why.name) not in self._told:
            self._told.add(topic)
            self.notices.append(notice)

    def close(self) -> None:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self._unsent and not self._given_up and time.monotonic() < deadline:
            self._send()
            if self._locked_since is None:
                break
            time.sleep(0.01)
        self._given_up, saved = True, self.saving
        self._disconnect()
        self._drop_draft()
        if saved and files.write_copy(self._path):  # which checks what the seal vouches for
            files.write_seal(self._path)

    def _send(self) -> None:
        if self._given_up:
            return
        try:
            db = self._connected()
            while self._unsent:
                _transact(db, self._unsent[0])
                self._unsent.popleft()
        except schema.Newer:
            self._given_up = True
            self.tell_once(Objection(Why.PROFILE_TOO_NEW))
        except FILE_ERRORS as error:
            if files.is_damage(error) and not self._rescuing:
                self._start_afresh()
            else:
                self._cannot_save(error)
        else:
            self._locked_since, self._rescuing = None, False
            self._drop_draft()
        self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _connected(self) -> sqlite3.Connection:
        inode = files.inode_of(self._path)
        if not self._connection or inode != self._inode:  # another window has set the file aside
            self._disconnect()
            self._inode = inode
            if not self._rescuing and files.was_emptied(self._path):
                raise schema.Damaged
            self._connection = files.open_to_write(self._path)
            self._inode = inode or files.inode_of(self._path)
        return self._connection

    def _start_afresh(self) -> None:
        self._disconnect()
        if self._inode != files.inode_of(self._path):
            return  # another window has got there first
        try:
            aside = files.set_aside(self._path)
        except OSError as error:
            self._cannot_save(error)
            return
        self._unsent.appendleft(partial(self._rescue, aside))
        self._rescuing = True  # if the new file fails too, setting it aside will not help
        self._send()

    def _cannot_save(self, error: Exception) -> None:
        if files.is_busy(error):
            self._locked_since = self._locked_since or time.monotonic()
            if time.monotonic() - self._locked_since < _PATIENCE_SECONDS:
                return
            why = Why.PROFILE_LOCKED
        else:
            self._locked_since = None
            # SQLite's own words for damage may quote what is stored.
            why = Why.PROFILE_DAMAGED if files.is_damage(error) else Why.CANNOT_SAVE
        self.tell_once(Objection(why, cause=getattr(error, "strerror", error)), "saving")

    def _drafted(self) -> sqlite3.Connection:
        if not self._draft:
            self._draft = files.copy_to_memory(self._path, is_open=bool(self._connection))
            changes = list(self._unsent)
            if not self._draft:
                self._disconnect()  # `rescue` opens the file itself, which would drop our locks
                self._draft = files.connect(":memory:")
                schema.prepare(self._draft)
                changes.insert(0, partial(self._rescue, self._path))
            for change in changes:
                _transact(self._draft, change)
        return self._draft

    def _drop_draft(self) -> None:
        if self._draft:
            self._draft.close()
        self._draft = None

    def _disconnect(self) -> None:
        if self._copier:
            self._copier.join()  # it has the file open too
        if self._connection:
            self._connection.close()
        self._connection = None

    def _rescue(self, damaged: Path, db: sqlite3.Connection) -> None:
        from hitblow.profile.rescue import rescue

        notices = rescue(damaged, db)
        if damaged != self._path:  # it has been set aside
            for notice in notices:
                self.tell_once(notice, f"{damaged} {notice}")


def _transact(db: sqlite3.Connection, change: Change) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        change(db)
