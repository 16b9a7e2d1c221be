"""Opens the profile, and merges the backups into one that is missing, damaged or behind them.

Every repair is made in memory, and then takes the file's place in one step. The caller holds the
folder's lock.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from hitblow.problems import Why
from hitblow.profile import files, notices, schema
from hitblow.profile.backups import back_up, list_backups, made_at
from hitblow.profile.files import FILE_ERRORS, FILE_NAME
from hitblow.profile.merge import holds, merge, merge_records


def open_profile(folder: Path, trust_newest_backup: bool = False) -> sqlite3.Connection:
    """The whole profile in memory. Once this returns, the file holds the same.

    Each backup is made to hold those before it, so a launch saves time by checking only the newest.
    """
    path = folder / FILE_NAME
    if not path.exists():
        return _replace_missing(folder)
    if files.journals_of(path):
        trust_newest_backup = False  # the backup that is made now may not hold those before it
        _back_up_without_journals(folder)
    try:
        profile = files.load(path)
    except FILE_ERRORS as error:
        if not files.is_damage(error):
            raise
        return _replace_damaged(folder)

    is_old = schema.version_of(profile) < schema.FORMAT
    if is_old:
        schema.upgrade(profile)
    elif trust_newest_backup and _holds_newest_backup(folder, profile):
        return profile
    was_behind, damaged_backups = _merge_backups(folder, profile)
    if was_behind:
        notices.add(profile, Why.PROFILE_BEHIND)
    if is_old or was_behind or damaged_backups:
        replace_profile(folder, profile, damaged_backups)
    return profile


def best_reading(folder: Path) -> sqlite3.Connection:
    """Whatever can be read of the profile and its backups, in memory. Nothing is written."""
    profile = files.empty_profile()
    for path in [folder / FILE_NAME, *list_backups(folder)[:1]]:
        with closing(files.salvage(path)) as other:
            merge(profile, other)
    return profile


def replace_profile(
    folder: Path, profile: sqlite3.Connection, damaged: dict[Path, str] | None = None
) -> None:
    """Put `profile` in the file's place, and move each damaged file to the name given for it."""
    back_up(folder, profile)  # first, so that a kill at any later step loses nothing
    for path, name in (damaged or {}).items():
        path.rename(folder / name)
    _write_profile(folder, profile)


def _write_profile(folder: Path, profile: sqlite3.Connection) -> None:
    for journal in files.journals_of(folder / FILE_NAME):  # SQLite would apply it to the new file
        journal.unlink()
    files.write_whole(profile, folder / FILE_NAME)


def _replace_missing(folder: Path) -> sqlite3.Connection:
    backups = list_backups(folder)
    profile = best_reading(folder)
    if not backups:  # the first launch
        _write_profile(folder, profile)
        return profile
    _, damaged = _merge_backups(folder, profile)
    notices.add(profile, Why.PROFILE_MISSING, when=_in_words(backups[0]))
    replace_profile(folder, profile, damaged)
    return profile


def _replace_damaged(folder: Path) -> sqlite3.Connection:
    backups = list_backups(folder)
    profile = best_reading(folder)
    _, damaged = _merge_backups(folder, profile)
    name = files.name_for_damaged()
    damaged[folder / FILE_NAME] = name
    if backups:
        notices.add(profile, Why.PROFILE_REBUILT, file=name, when=_in_words(backups[0]))
    else:
        notices.add(profile, Why.PROFILE_SALVAGED, file=name)
    replace_profile(folder, profile, damaged)
    return profile


def _holds_newest_backup(folder: Path, profile: sqlite3.Connection) -> bool:
    try:
        return all(holds(profile, newest) for newest in list_backups(folder)[:1])
    except (schema.Newer, *FILE_ERRORS):
        return False


def _merge_backups(folder: Path, profile: sqlite3.Connection) -> tuple[bool, dict[Path, str]]:
    """Returns whether anything was added, and a new name for each backup that is damaged."""
    added = False
    damaged = {}
    for backup in list_backups(folder):
        try:
            if holds(profile, backup):
                continue
        except schema.Newer:
            continue
        except FILE_ERRORS as error:
            if not files.is_damage(error):
                continue
            damaged[backup] = files.name_for_damaged()
            notices.add(profile, Why.BACKUP_DAMAGED, file=damaged[backup])
        with closing(files.salvage(backup)) as other:
            # Its unfinished games may have been discarded, so they come only along with a record.
            if merge_records(profile, other).anything:
                merge(profile, other)
                added = True
    return added, damaged


def _back_up_without_journals(folder: Path) -> None:
    """Back up the file as it is, before SQLite applies a journal that a killed game has left.

    The file may have been swapped since. SQLite cannot tell, and would apply the journal to the
    wrong file.
    """
    try:
        bare = files.load(folder / FILE_NAME, files.IGNORING_JOURNALS)
    except FILE_ERRORS:
        return  # it is half written, so the journal is its own
    with closing(bare):
        back_up(folder, bare)


def _in_words(backup: Path) -> str:
    return f"{made_at(backup):%Y-%m-%d %H:%M}"
