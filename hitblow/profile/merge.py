"""The one way to put records back: add one profile's to another's.

A merge is a union. Where both sides have a game or a day, a rule picks between them that does not
depend on which side is which. So merging twice, or from the other side, gives the same records.
"""

import sqlite3
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from hitblow.profile import files, schema
from hitblow.profile.reading import read_finished, read_time
from hitblow.profile.storing import FORFEITED, recount_tallies, streak_value

_HOLDS_THEIR_ROW = {
    "past": "ours.id = theirs.id AND (ours.game = theirs.game OR ours.ended_at < theirs.ended_at)",
    "daily": "ours.day = theirs.day",
    "scores": "ours.id = theirs.id",
    "codes": "ours.code = theirs.code",
    "lessons": "ours.id = theirs.id",
    "cracked": "ours.id = theirs.id",
    "mended": "ours.id = theirs.id",
    "counts": "ours.name = theirs.name AND ours.count >= theirs.count",
    "reviews": "ours.id = theirs.id",
}
"""The tables of records, which only ever grow, and when a row of ours stands for one of theirs."""


class Added(NamedTuple):
    """What a merge brought that was new."""

    games: int
    """Finished or not."""
    scores: int
    others: int

    @property
    def anything(self) -> bool:
        return any(self)


class _PastRow(NamedTuple):
    """A row of the table `past`. It is unchecked, so a column may hold anything."""

    id: object
    ended_at: object
    game: object


class _DayRow(NamedTuple):
    """A row of the table `daily`, also unchecked."""

    day: object
    game_id: object
    solved: object


def merge(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> Added:
    """Add all that they have to ours. Both are in memory, and in the present format."""
    records = merge_records(ours, theirs)
    with files.transaction(ours):
        games = _merge_unfinished(ours, theirs, "unfinished", ended_in="past")
        runs = _merge_unfinished(ours, theirs, "runs", ended_in="scores")
        puzzles = _add_missing(ours, theirs, "puzzles")
        _add_missing(ours, theirs, "settings")
    return Added(records.games + games, records.scores, records.others + runs + puzzles)


def merge_records(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> Added:
    """The part of a merge that adds what is finished. The totals then follow from the games."""
    with files.transaction(ours):
        games = _merge_past(ours, theirs)
        days = _merge_days(ours, theirs)
        if games or days:
            recount_tallies(ours)
        scores = _add_missing(ours, theirs, "scores")
        others = days + _merge_counts(ours, theirs)
        for table in "lessons", "cracked", "mended", "codes", "reviews":
            others += _add_missing(ours, theirs, table)
    return Added(games, scores, others)


def holds(ours: sqlite3.Connection, path: Path) -> bool:
    """Whether we have every record in that file. It reads no row into Python, so it is quick."""
    ours.execute("ATTACH ? AS other", [files.address(path, files.IGNORING_JOURNALS)])
    try:
        schema.check_tables(ours, "other")
        their_tables = schema.tables(schema.version_of(ours, "other"))
        lacking = [
            f"SELECT 1 FROM other.{table} AS theirs"
            f" WHERE NOT EXISTS (SELECT 1 FROM main.{table} AS ours WHERE {same})"
            for table, same in _HOLDS_THEIR_ROW.items()
            if table in their_tables
        ]
        return not ours.execute(" UNION ALL ".join(lacking) + " LIMIT 1").fetchall()
    finally:
        ours.execute("DETACH other")


def count_records(db: sqlite3.Connection) -> int:
    """A number that grows whenever a record is added."""
    sizes = [f"(SELECT coalesce(max(rowid), 0) FROM {table})" for table in _HOLDS_THEIR_ROW]
    return int(db.execute(f"SELECT {' + '.join(sizes)}").fetchone()[0])


def _rows(db: sqlite3.Connection, table: str) -> list[Any]:
    return db.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()


def _add_missing(ours: sqlite3.Connection, theirs: sqlite3.Connection, table: str) -> int:
    added = 0
    for row in _rows(theirs, table):
        blanks = ", ".join("?" for _ in row)
        added += ours.execute(f"INSERT OR IGNORE INTO {table} VALUES ({blanks})", row).rowcount
    return added


def _merge_past(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> int:
    """Where both have finished one game, the first ending stands."""
    games = {row.id: row for row in map(_PastRow._make, _rows(ours, "past"))}
    added = 0
    for their_row in map(_PastRow._make, _rows(theirs, "past")):
        our_row = games.get(their_row.id)
        if their_row == our_row:
            continue
        our_time = _ending_time(our_row) if our_row else inf
        if _ending_time(their_row) < our_time:
            games[their_row.id] = their_row
            added += 1
    if added:  # the order of the rows is the order of play, which the streaks of wins depend on
        in_order = sorted(games.values(), key=_order_of_play)
        ours.execute("DELETE FROM past")
        ours.executemany("INSERT INTO past VALUES (?, ?, ?)", in_order)
    return added


def _order_of_play(row: _PastRow) -> tuple[float, str]:
    return read_time(row.ended_at) or 0, str(row.id)


def _ending_time(row: _PastRow) -> float:
    """A game that cannot be read has never ended, so it gives way to any that can be."""
    game = read_finished(row.game)
    if game is None or game.id != row.id:
        return inf
    return read_time(row.ended_at) or inf


def _merge_unfinished(
    ours: sqlite3.Connection, theirs: sqlite3.Connection, table: str, ended_in: str
) -> int:
    """What has been finished on either side can no longer be continued."""
    drop_ended = f"DELETE FROM {table} WHERE id IN (SELECT id FROM {ended_in})"
    ours.execute(drop_ended)  # ours first, so that the count below is of theirs alone
    added = _add_missing(ours, theirs, table)
    already_ended = ours.execute(drop_ended).rowcount
    return added - already_ended


def _merge_days(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> int:
    """Where both have a first try at one day, the one that ended first was the true first try."""
    days = {row.day: row for row in map(_DayRow._make, _rows(ours, "daily"))}
    changed = 0
    for their_row in map(_DayRow._make, _rows(theirs, "daily")):
        our_row = days.get(their_row.day)
        tries = [_first_try(ours, row) for row in (our_row, their_row) if row]
        first = min(tries, key=lambda attempt: attempt.precedence)
        if first.row != our_row:
            changed += ours.execute("REPLACE INTO daily VALUES (?, ?, ?)", first.row).rowcount
    return changed


class _FirstTry(NamedTuple):
    """One profile's first try at a day."""

    precedence: tuple[float, bool, str]
    """The least wins: finished tries by their time, then a forfeit, then those merely begun."""
    row: _DayRow


def _first_try(db: sqlite3.Connection, row: _DayRow) -> _FirstTry:
    """The row as it stands now that the past games have been merged."""
    ended_at = inf
    query = "SELECT ended_at, game FROM past WHERE id = ?"
    for stored_time, text in db.execute(query, [row.game_id]):
        if game := read_finished(text):
            ended_at = read_time(stored_time) or inf
            row = row._replace(solved=streak_value(game))
    is_a_game = row.game_id != FORFEITED
    return _FirstTry((ended_at, is_a_game, str(row.game_id)), row)


def _merge_counts(ours: sqlite3.Connection, theirs: sqlite3.Connection) -> int:
    """Formats 2 and 3 kept only how many puzzles were cracked, so the larger count stands."""
    keep_larger = (
        "INSERT INTO counts VALUES (?, ?) ON CONFLICT (name)"
        " DO UPDATE SET count = excluded.count WHERE excluded.count > count"
    )
    return sum(ours.execute(keep_larger, row).rowcount for row in _rows(theirs, "counts"))
