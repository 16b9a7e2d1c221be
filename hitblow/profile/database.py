"""The profile as the window sees it: a database in memory, which a thread keeps on the disk."""

import sqlite3
from collections.abc import Sequence
from pathlib import Path
from threading import Condition, Event, Thread
from typing import Any

from hitblow.problems import Problem
from hitblow.profile import files, notices
from hitblow.profile.profile_file import Change, ProfileFile, problem_from

_LOOK_SECONDS = 0.25
"""How often the thread looks for another window's changes."""
_RETRY_SECONDS = 1.0


class Database:
    """The profile's tables, which every other part of the profile reads and writes through.

    Reads and writes never wait for the disk, and the game carries on even if the disk fails.

    A change is made in memory at once, and queued. The thread makes the same change to the file.
    When anything else has changed the file, the thread reads it again, repeats the queued changes
    on that reading, and puts it in place of the memory.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: Problem | None = None
        """Why nothing can be saved at present."""
        self.revision = 0
        """Grows whenever the memory is replaced by a new reading of the file."""
        self._file = ProfileFile(folder.absolute())
        self._opened = Event()
        self._lock = Condition()
        """Guards everything below. It is never held while the disk works."""
        self._memory = files.empty_profile()
        self._queue: list[Change] = []
        self._notices: list[Problem] = []
        self._told: set[str] = set()
        self._closing = False
        self._thread = Thread(target=self._keep_stored, name="profile", daemon=True)
        self._thread.start()

    @property
    def saving(self) -> bool:
        """Whether saving works at present, not whether a save is under way."""
        self._opened.wait()
        return self.trouble is None

    @property
    def all_stored(self) -> bool:
        with self._lock:
            return not self._queue

    def read(self, query: str, *values: object) -> Sequence[Any]:
        self._opened.wait()
        with self._lock:
            return self._memory.execute(query, values).fetchall()

    def write(self, change: Change) -> None:
        """Make a change in memory now, and on the disk soon.

        `change` runs at least twice, on two threads, so it must not capture mutable state.
        """
        self._opened.wait()
        with self._lock:
            with files.transaction(self._memory):
                change(self._memory)
            self._queue.append(change)
            self._lock.notify_all()

    def copy(self) -> sqlite3.Connection:
        """The whole profile as it stands, with whatever has yet to be stored."""
        self._opened.wait()
        with self._lock:
            return files.copy_of(self._memory)

    def tell_once(self, notice: Problem) -> None:
        """Queue something to tell the player, unless this launch has told them already."""
        with self._lock:
            if str(notice) not in self._told:
                self._told.add(str(notice))
                self._notices.append(notice)

    def take_notice(self) -> Problem | None:
        """The next thing to tell the player, which from now on counts as told."""
        self._opened.wait()
        with self._lock:
            if not self._notices:
                return None
            notice = self._notices.pop(0)
            self.write(lambda db: notices.remove(db, notice.why))
            return notice

    def wait_until_stored(self) -> None:
        """Wait until every change is stored, or until it is known that they cannot be."""
        self._opened.wait()
        with self._lock:
            self._lock.wait_for(lambda: not self._queue or self.trouble)

    def close(self) -> None:
        """Try once more to store what is waiting, and make a backup."""
        with self._lock:
            self._closing = True
            self._lock.notify_all()
        self._thread.join()

    def _keep_stored(self) -> None:
        """The thread's whole life: open the file, then store changes until it is closed."""
        self._try_to_store()
        if self.trouble:
            self._adopt(self._file.best_reading())
        self._opened.set()
        closing = False
        while not closing:
            closing = self._wait_for_work()
            self._try_to_store()
            if not self.trouble:
                self._file.back_up_if_due(closing)

    def _wait_for_work(self) -> bool:
        """Returns whether the profile is being closed."""
        with self._lock:
            if self.trouble:
                self._lock.wait_for(lambda: self._closing, _RETRY_SECONDS)
            else:
                self._lock.wait_for(lambda: self._closing or self._queue, _LOOK_SECONDS)
            return self._closing

    def _try_to_store(self) -> None:
        with self._lock:
            changes = list(self._queue)
        trouble = None
        try:
            self._file.write(changes, on_new_reading=self._adopt)
        except Exception as error:  # whatever it is, the player must see that nothing is saved
            trouble = problem_from(error)
        with self._lock:
            if not trouble:
                del self._queue[: len(changes)]
            self.trouble = trouble
            self._lock.notify_all()

    def _adopt(self, reading: sqlite3.Connection) -> None:
        """Put a new reading of the file in place of the memory, with the queued changes made."""
        with self._lock:
            with files.transaction(reading):
                for change in self._queue:
                    change(reading)
            self._memory.close()
            self._memory = reading
            self.revision += 1
            waiting = {str(notice) for notice in self._notices}
            for notice in notices.untold(reading):
                if str(notice) not in waiting:
                    self._notices.append(notice)
