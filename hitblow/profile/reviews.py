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
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, attempt: GuessHistory) -> dict[int, Assessment]:
        """Those of its guesses that have been assessed, by index."""
        return _read(self._database.read(_FIND, attempt.id), attempt)

    def keep(self, attempt: GuessHistory, index: int, assessment: Assessment) -> None:
        def store(db: sqlite3.Connection) -> None:
            review = {index: assessment} | _read(
                db.execute(_FIND, [attempt.id]).fetchall(), attempt
            )
            text = msgspec.json.encode(review).decode()
            db.execute("REPLACE INTO reviews VALUES (?, ?)", [attempt.id, text])

        self._database.write(store)


def _read(found: Sequence[Any], attempt: GuessHistory) -> dict[int, Assessment]:
    """What cannot be read is left out, and so is worked out again."""
    review = read_json(found[0][0], dict[int, Assessment]) if found else None
    return {
        index: guess
        for index, guess in (review or {}).items()
        if index in range(len(attempt.rows))
        and guess.contradicts in (None, *range(index))
        and (guess.lost > 0 if guess.fault else guess.lost == 0)
        and (index == 1 or not guess.sweep)
    }
