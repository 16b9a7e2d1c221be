"""Dated copies of the profile. None is changed, or deleted until a newer one has its records."""

import sqlite3
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path

from hitblow.profile import files, schema
from hitblow.profile.merge import holds

FOLDER_NAME = "backups"
_COPY_OF_RELEASE_1_1 = "profile-copy.sqlite3"
_LATEST_KEPT = 2
_DAYS_KEPT = 3
"""The last backup of each of this many days is kept too."""


def list_backups(folder: Path) -> list[Path]:
    """The newest first."""
    backups = sorted((folder / FOLDER_NAME).glob("profile-*.sqlite3"), reverse=True)
    return backups + list(folder.glob(_COPY_OF_RELEASE_1_1))


def made_at(backup: Path) -> datetime:
    return datetime.fromtimestamp(backup.stat().st_mtime)


def back_up(folder: Path, profile: sqlite3.Connection) -> None:
    """Make a backup, and delete the old ones that it makes needless."""
    newest = folder / FOLDER_NAME / f"profile-{datetime.now():%Y-%m-%d-%H%M%S-%f}.sqlite3"
    newest.parent.mkdir(mode=0o700, exist_ok=True)
    files.write_whole(profile, newest)
    for backup in _surplus(list_backups(folder)):
        with suppress(*files.FILE_ERRORS, schema.Newer):  # what cannot be compared is kept
            if backup != newest and holds(profile, backup):
                backup.unlink()


def _surplus(backups: list[Path]) -> list[Path]:
    """Those that are neither among the latest, nor the last of a recent day."""
    last_of_day: dict[date, Path] = {}
    for backup in backups:
        last_of_day.setdefault(made_at(backup).date(), backup)
    wanted = backups[:_LATEST_KEPT] + list(last_of_day.values())[:_DAYS_KEPT]
    return [backup for backup in backups if backup not in wanted]
