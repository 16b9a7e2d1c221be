"""The profile's file. It is open only while it is written, so at rest it is one whole file."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path

from hitblow.problems import Problem, Why
from hitblow.profile import files, recovery, schema
from hitblow.profile.backups import back_up
from hitblow.profile.files import FILE_ERRORS, FILE_NAME
from hitblow.profile.merge import count_records

Change = Callable[[sqlite3.Connection], object]
BACKUP_SECONDS = 5.0
"""The least time from the launch, or from one backup, to the next."""
_UNREAD = object()


class ProfileFile:
    """Writes changes to the file, and backs it up. Only the `Database`'s thread uses it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / FILE_NAME
        self._as_we_left_it: object = _UNREAD
        """The file's fingerprint after our last reading or writing."""
        self._records = 0
        """A number that grows with each record, so it shows when a backup is due."""
        self._records_backed_up: int | None = None
        self._changed_since_backup = True
        self._next_backup_at = time.monotonic() + BACKUP_SECONDS

    def write(
        self, changes: Sequence[Change], on_new_reading: Callable[[sqlite3.Connection], None]
    ) -> None:
        """Store the changes, all or none. A file that is not as we left it is first read again."""
        if not changes and self._is_as_we_left_it():
            return
        with files.folder_lock(self._folder):
            must_read = not self._is_as_we_left_it()
            self._as_we_left_it = _UNREAD  # so that any failure leads to a new check
            if must_read:
                reading = recovery.open_profile(self._folder, trust_newest_backup=True)
                self._records = count_records(reading)
                on_new_reading(reading)
            if changes:
                self._commit(changes)
            self._as_we_left_it = files.fingerprint(self._path)

    def best_reading(self) -> sqlite3.Connection:
        """Whatever can be read, for a launch at which the file cannot be opened properly."""
        try:
            return recovery.best_reading(self._folder)
        except FILE_ERRORS:
            return files.empty_profile()

    def back_up_if_due(self, quitting: bool) -> None:
        """A new record is backed up within seconds. A move or a setting waits for the next one."""
        has_new_records = self._records != self._records_backed_up
        if quitting:
            is_due = has_new_records or self._changed_since_backup
        else:
            is_due = has_new_records and time.monotonic() >= self._next_backup_at
        if not is_due:
            return
        self._next_backup_at = time.monotonic() + BACKUP_SECONDS
        # The profile itself is saved, so a backup that fails is only tried again.
        with suppress(*FILE_ERRORS, schema.Newer), files.folder_lock(self._folder):
            with closing(recovery.open_profile(self._folder)) as profile:
                back_up(self._folder, profile)
            self._records_backed_up = self._records
            self._changed_since_backup = False

    def _is_as_we_left_it(self) -> bool:
        return files.fingerprint(self._path) == self._as_we_left_it

    def _commit(self, changes: Sequence[Change]) -> None:
        with closing(files.connect(self._path)) as db:
            db.execute("PRAGMA synchronous = EXTRA")  # the journal's removal is synced too
            with files.transaction(db):
                for change in changes:
                    change(db)
                self._records = count_records(db)
        self._changed_since_backup = True


def problem_from(error: Exception) -> Problem:
    """What to tell the player when the profile cannot be written."""
    if isinstance(error, schema.Newer):
        return Problem(Why.PROFILE_TOO_NEW)
    if files.is_busy(error):
        return Problem(Why.PROFILE_LOCKED)
    if files.is_damage(error):  # SQLite's own words for damage may quote what is stored
        return Problem(Why.PROFILE_DAMAGED)
    return Problem(Why.CANNOT_SAVE, cause=files.cause_of(error))
