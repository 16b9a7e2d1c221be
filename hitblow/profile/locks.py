"""Which saved games are open in some window, so that no other window offers to continue them.

Each has an exclusive lock on an empty SQLite file. That works on every platform, and the system
lets go of it when the process ends, however it ends.
"""

import sqlite3
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from hitblow.profile.files import LOCKS_FOLDER


class GameLocks:
    """The games, runs and days that one window has to itself."""

    def __init__(self, profile_folder: Path) -> None:
        self._folder = profile_folder / LOCKS_FOLDER
        self._held: dict[str, sqlite3.Connection] = {}

    def take(self, game_id: str) -> bool:
        """Lock a game, or return False if another window has it.

        Where no lock can be made, as on a read-only disk, every game counts as ours.
        """
        if game_id in self._held:
            return True
        lock = None
        try:
            self._folder.mkdir(mode=0o700, exist_ok=True)
            lock = sqlite3.connect(self._path(game_id), timeout=0, isolation_level=None)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if lock:
                lock.close()
            is_held_elsewhere = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
            return not is_held_elsewhere
        self._held[game_id] = lock
        return True

    def is_free(self, game_id: str) -> bool:
        """Whether no window has it, not even this one."""
        if game_id in self._held or not self.take(game_id):
            return False
        self.release(game_id)
        return True

    def release(self, game_id: str) -> None:
        if lock := self._held.pop(game_id, None):
            lock.close()
            with suppress(OSError):
                self._path(game_id).unlink()

    def release_all(self) -> None:
        for game_id in list(self._held):
            self.release(game_id)

    def _path(self, game_id: str) -> Path:
        return self._folder / sha256(game_id.encode()).hexdigest()[:24]
