"""Unfinished games, past games, and the records that are drawn from them."""

import sqlite3
import time
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

import msgspec

from hitblow.profile.claims import Claims
from hitblow.profile.database import Database
from hitblow.profile.saved import Category, SavedGame
from hitblow.profile.tally import Tally

T = TypeVar("T")
_UNREADABLE = "Part of your profile cannot be read. It has been left as it is."


class PastGame(NamedTuple):
    ended_at: float
    game: SavedGame


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._claims = Claims(database.folder / "open-games")
        self._complained = False

    def keep(self, game: SavedGame) -> bool:
        """Save a game as it stands. A finished one moves to the past, and is counted once."""
        self._claims.take(game.id)
        return self._database.write(lambda db: self._store(db, game))

    def discard(self, game_id: str) -> None:
        self._database.write(
            lambda db: db.execute("DELETE FROM unfinished WHERE id = ?", [game_id])
        )

    def resumable(self) -> Iterator[SavedGame]:
        """Unfinished games that no window has open, the latest first."""
        for (text,) in self._database.read("SELECT game FROM unfinished ORDER BY rowid DESC"):
            game = self._decode(text, SavedGame)
            if game and self._claims.is_free(game.id):
                yield game

    def claim(self, game_id: str) -> SavedGame | None:
        """Open an unfinished game in this window, unless another has got to it first."""
        if self._claims.take(game_id):
            for (text,) in self._database.read("SELECT game FROM unfinished WHERE id = ?", game_id):
                return self._decode(text, SavedGame)
            self._claims.release(game_id)
        return None

    def release(self, game_id: str) -> None:
        self._claims.release(game_id)

    def past(self, skip: int, count: int) -> list[PastGame]:
        query = "SELECT ended_at, game FROM past ORDER BY rowid DESC LIMIT ? OFFSET ?"
        rows = self._database.read(query, count, skip)
        return [PastGame(at, game) for at, text in rows if (game := self._decode(text, SavedGame))]

    def tallies(self) -> list[tuple[Category, Tally]]:
        """The category that was played last comes first."""
        rows = self._database.read("SELECT category, tally FROM tallies ORDER BY rowid DESC")
        pairs = [(self._decode(name, Category), self._decode(tally, Tally)) for name, tally in rows]
        return [(category, tally) for category, tally in pairs if category and tally]

    def first_try(self, day: date) -> str | None:
        """The id of the game that counts for this day, if one has been begun."""
        rows = self._database.read("SELECT game_id FROM daily WHERE day = ?", day.isoformat())
        return str(rows[0][0]) if rows else None

    def daily_result(self, day: date) -> SavedGame | None:
        """That day's first try, if it is finished."""
        query = "SELECT game FROM past JOIN daily ON game_id = id WHERE day = ?"
        rows = self._database.read(query, day.isoformat())
        return self._decode(rows[0][0], SavedGame) if rows else None

    def daily_streaks(self, today: date) -> tuple[int, int]:
        """Days in a row solved at the first try: the run that is still alive, and the longest."""
        solved = {day for (day,) in self._database.read("SELECT day FROM daily WHERE solved")}
        failed = self._database.read("SELECT 1 FROM daily WHERE day = ? AND NOT solved", str(today))
        runs: dict[str, int] = {}
        for day in sorted(solved):
            runs[day] = runs.get(str(date.fromisoformat(day) - timedelta(1)), 0) + 1
        alive = 0 if failed else runs.get(str(today)) or runs.get(str(today - timedelta(1)), 0)
        return alive, max(runs.values(), default=0)

    def close(self) -> None:
        self._claims.release_all()

    def _store(self, db: sqlite3.Connection, game: SavedGame) -> None:
        if game.day:
            solved = game.outcome.winner == game.seat if game.outcome else None
            db.execute(
                "INSERT INTO daily VALUES (?, ?, ?) ON CONFLICT (day) DO UPDATE"
                " SET solved = excluded.solved WHERE game_id = excluded.game_id",
                [game.day.isoformat(), game.id, solved],
            )
        if not game.outcome:
            db.execute("REPLACE INTO unfinished VALUES (?, ?)", [game.id, _encode(game)])
            return
        db.execute("DELETE FROM unfinished WHERE id = ?", [game.id])
        row = game.id, time.time(), _encode(msgspec.structs.replace(game, ticket=None))
        is_new = db.execute("INSERT OR IGNORE INTO past VALUES (?, ?, ?)", row).rowcount
        practice = (
            game.day
            and not db.execute(
                "SELECT 1 FROM daily WHERE day = ? AND game_id = ?", [game.day.isoformat(), game.id]
            ).fetchone()
        )
        if is_new and not practice:
            name = _encode(game.category)
            old = db.execute("SELECT tally FROM tallies WHERE category = ?", [name]).fetchone()
            if tally := self._decode(old[0], Tally) if old else Tally():
                db.execute(
                    "REPLACE INTO tallies VALUES (?, ?)", [name, _encode(tally.including(game))]
                )

    def _decode(self, text: str, kind: type[T]) -> T | None:
        try:
            return msgspec.json.decode(text, type=kind)
        except (msgspec.DecodeError, TypeError, UnicodeError):
            if not self._complained:
                self._complained = True
                self._database.notices.append(_UNREADABLE)
            return None


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()
