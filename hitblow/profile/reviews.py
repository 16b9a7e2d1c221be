"""The verdicts on past guesses. A timed search can vary, so the first one to be stored stands."""

import sqlite3
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from hitblow.profile.database import Database
from hitblow.profile.reading import read_json
from hitblow.rules import Row, Rules
from hitblow.rules.assessment import Assessment

_FIND = "SELECT review FROM reviews WHERE id = ?"


class GuessHistory(NamedTuple):
    """One side of a finished game: all that its verdicts depend on."""

    rules: Rules
    rows: tuple[Row, ...]
    ends_on_last_chance: bool

    @property
    def id(self) -> str:
        rows = [f"{row.code}={row.hits},{row.blows}" for row in self.rows]
        flags = f"{self.rules.leading_zero:d}{self.ends_on_last_chance:d}"
        return sha256(" ".join([flags, *rows]).encode()).hexdigest()[:32]


class Reviews:
    """Reads and writes the assessments of guesses, so that a review is worked out only once."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, history: GuessHistory) -> dict[int, Assessment]:
        """Those of its guesses that have been assessed, by index."""
        return _read(self._database.read(_FIND, history.id), history)

    def keep(self, history: GuessHistory, index: int, assessment: Assessment) -> None:
        def store(db: sqlite3.Connection) -> None:
            already_stored = _read(db.execute(_FIND, [history.id]).fetchall(), history)
            review = {index: assessment} | already_stored
            text = msgspec.json.encode(review).decode()
            db.execute("REPLACE INTO reviews VALUES (?, ?)", [history.id, text])

        self._database.write(store)


def _read(found: Sequence[Any], history: GuessHistory) -> dict[int, Assessment]:
    """What cannot be read is left out, and so is worked out again."""
    review = read_json(found[0][0], dict[int, Assessment]) if found else None
    return {
        index: assessment
        for index, assessment in (review or {}).items()
        if index in range(len(history.rows)) and _is_possible(assessment, index)
    }


def _is_possible(assessment: Assessment, index: int) -> bool:
    """Whether the guess at this index could have been assessed so."""
    if assessment.contradicts is not None and assessment.contradicts not in range(index):
        return False
    if assessment.sweep and index != 1:  # only the second guess can be a sweep
        return False
    return assessment.lost > 0 if assessment.fault else assessment.lost == 0
