"""Carries records to another computer as one file. Each function waits for the disk."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from hitblow.problems import Problem, Why
from hitblow.profile import files, recovery, schema
from hitblow.profile.arcade import Score
from hitblow.profile.database import Database
from hitblow.profile.files import FILE_ERRORS
from hitblow.profile.merge import Added, merge
from hitblow.profile.reading import read_day, read_game, read_json, read_time
from hitblow.profile.saved import SavedGame

LARGEST_MEGABYTES = 64
"""Room for about 100,000 games."""
_LONGEST_VALUE = 200_000
"""In bytes. The longest game takes about 3,000."""
_LONGEST_NAME = 64
_MOST_PUZZLES = 10**9


class RecordsCopy(NamedTuple):
    """Another profile's records, checked and in memory."""

    profile: sqlite3.Connection
    games: int
    scores: int
    skipped: int
    """How many entries could not be read, and were left out."""


def save_copy(database: Database, folder: Path) -> Path:
    """Write the records to a new file in `folder`. Raises a Problem if that fails."""
    try:
        with closing(database.copy()) as profile:
            _drop_what_stays_on_its_computer(profile)
            path = _unused_name(folder)
            files.write_whole(profile, path)
    except FILE_ERRORS as error:
        raise Problem(Why.COPY_NOT_SAVED, cause=files.cause_of(error)) from error
    return path


def read_copy(path: Path, playable: Callable[[SavedGame], bool]) -> RecordsCopy:
    """Read a file that nobody vouches for. Raises a Problem unless it is a whole profile."""
    try:
        profile = _load(path)
        schema.upgrade(profile)
        _drop_what_stays_on_its_computer(profile)
        profile.execute("DELETE FROM tallies")  # totals follow from the games
        skipped = _drop_unreadable_rows(profile, playable)
    except (schema.Newer, *FILE_ERRORS) as error:
        raise _problem_from(error) from error
    games = _count_rows(profile, "past") + _count_rows(profile, "unfinished")
    return RecordsCopy(profile, games, _count_rows(profile, "scores"), skipped)


def merge_copy(folder: Path, copy: RecordsCopy) -> Added:
    """Merge into the profile in `folder`. An open window sees it as it would another's change."""
    folder = folder.absolute()
    try:
        with files.folder_lock(folder), closing(recovery.open_profile(folder)) as profile:
            added = merge(profile, copy.profile)
            if added.anything:
                recovery.replace_profile(folder, profile)
    except schema.Newer:
        raise Problem(Why.PROFILE_TOO_NEW) from None
    except FILE_ERRORS as error:
        raise Problem(Why.COPY_NOT_MERGED, cause=files.cause_of(error)) from error
    return added


def _load(path: Path) -> sqlite3.Connection:
    size = sum(part.stat().st_size for part in [path, *files.journals_of(path)])
    if not path.is_file():
        raise schema.NotAProfile
    if size > LARGEST_MEGABYTES * 1_000_000:
        raise Problem(Why.COPY_TOO_LARGE, megabytes=LARGEST_MEGABYTES)
    profile = files.load(path.absolute(), files.reading_option(path))
    profile.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
    return profile


def _problem_from(error: Exception) -> Problem:
    if isinstance(error, schema.Newer):
        return Problem(Why.COPY_TOO_NEW)
    if files.is_another_kind_of_file(error):
        return Problem(Why.COPY_NOT_A_PROFILE)
    if files.is_damage(error):
        return Problem(Why.COPY_DAMAGED)
    return Problem(Why.COPY_UNREADABLE, cause=files.cause_of(error))


def _unused_name(folder: Path) -> Path:
    name = f"hitblow-records-{date.today()}"
    path = folder.absolute() / f"{name}.sqlite3"
    numbers = count(2)
    while path.exists():
        path = path.with_name(f"{name}-{next(numbers)}.sqlite3")
    return path


def _drop_what_stays_on_its_computer(profile: sqlite3.Connection) -> None:
    """Settings suit one computer, and a seat in a room holds the key to that seat."""
    profile.execute("DELETE FROM settings")
    profile.execute("DELETE FROM notices")
    for rowid, text in profile.execute("SELECT rowid, game FROM unfinished").fetchall():
        game = read_game(text)
        if game and game.ticket:
            profile.execute("DELETE FROM unfinished WHERE rowid = ?", [rowid])


def _drop_unreadable_rows(
    profile: sqlite3.Connection, playable: Callable[[SavedGame], bool]
) -> int:
    """Delete the rows that no game could have stored, and return how many there were.

    Runs, puzzles and reviews are not checked here, since they are whenever they are read.
    """

    def is_game(game_id: Any, text: Any, finished: bool) -> bool:
        game = read_game(text)
        if game is None or game.id != game_id:
            return False
        return bool(game.outcome) == finished and playable(game)

    def is_score(score_id: Any, text: Any) -> bool:
        score = read_json(text, Score)
        return score is not None and score.id == score_id and _is_name(score.code)

    checks: dict[str, Callable[..., object]] = {
        "past": lambda game_id, at, text: read_time(at) and is_game(game_id, text, finished=True),
        "unfinished": lambda game_id, text: is_game(game_id, text, finished=False),
        "daily": lambda day, game_id, solved: read_day(day) and solved in (None, 0, 1),
        "scores": is_score,
        "counts": lambda name, puzzles: isinstance(puzzles, int) and 0 <= puzzles < _MOST_PUZZLES,
    }
    dropped = 0
    for table in schema.tables():
        check = checks.get(table)
        for rowid, *row in profile.execute(f"SELECT rowid, * FROM {table}").fetchall():
            key = row[0]
            is_readable = _is_name(key) and (check is None or check(*row))
            if not is_readable:
                dropped += profile.execute(f"DELETE FROM {table} WHERE rowid = ?", [rowid]).rowcount
    return dropped


def _is_name(value: object) -> bool:
    return isinstance(value, str) and value.isascii() and len(value) <= _LONGEST_NAME


def _count_rows(profile: sqlite3.Connection, table: str) -> int:
    return int(profile.execute(f"SELECT count(*) FROM {table}").fetchone()[0])
