"""Unfinished games, past games, and the records that are drawn from them."""

import time
from collections.abc import Callable, Iterator
from datetime import date
from itertools import count, islice
from typing import NamedTuple, TypeVar

from hitblow.problems import Problem, Why
from hitblow.profile.database import Database
from hitblow.profile.locks import GameLocks
from hitblow.profile.reading import read_day, read_finished, read_game, read_json, read_time
from hitblow.profile.saved import Category, SavedGame
from hitblow.profile.storing import discard_game, store_game
from hitblow.profile.tally import Tally

T = TypeVar("T")
Stored = TypeVar("Stored", Category, SavedGame)

_BATCH = 50
"""How many past games are read at a time."""


class PastGame(NamedTuple):
    ended_at: float
    game: SavedGame


class Games:
    """Reads and writes the games in the profile, and knows which this window has open."""

    def __init__(
        self, database: Database, playable: Callable[[Category | SavedGame], bool]
    ) -> None:
        """`playable` says whether some mode could have stored a thing. The rest is skipped."""
        self._database = database
        self._playable = playable
        self._locks = GameLocks(database.folder)
        self._to_release: set[str] = set()
        """Locks that this window has done with, and holds only until its writes are stored."""
        self._first_tries: dict[str, str] = {}
        """The game for which this window has locked a day, by the name of the lock."""
        self._practice: set[str] = set()
        """The daily games that are not their day's first try."""

    def keep(self, game: SavedGame) -> None:
        """Save a game as it stands. A finished one moves to the past, and is counted once."""
        self._take(game.id)
        now = time.time()
        practice = game.id in self._practice
        self._database.write(lambda db: store_game(db, game, now, practice))

    def discard(self, game_id: str) -> None:
        """Discarding a day's first try forfeits that day."""
        self._database.write(lambda db: discard_game(db, game_id))

    def release_stored(self) -> None:
        """Let other windows have the games that this one has left. Each frame calls this."""
        while self._to_release and self._database.all_stored:
            self._locks.release(self._to_release.pop())

    def resumable(self) -> Iterator[SavedGame]:
        """Unfinished games that no window has open, the latest first."""
        query = "SELECT id, game FROM unfinished ORDER BY rowid DESC"
        for game_id, text in self._database.read(query):
            game = self._unfinished(game_id, text)
            if not game:
                continue
            is_free = game.id in self._to_release or self._locks.is_free(game.id)
            if not is_free:
                continue
            has_lapsed = game.ticket and 0 < game.ticket.lapses_at < time.time()
            if has_lapsed:
                self.discard(game.id)
            else:
                yield game

    def claim(self, game_id: str) -> SavedGame | None:
        """Open an unfinished game in this window, unless another has got to it first."""
        if self._take(game_id):
            for (text,) in self._database.read("SELECT game FROM unfinished WHERE id = ?", game_id):
                if game := self._unfinished(game_id, text):
                    return game
            self.release(game_id)
        return None

    def release(self, game_id: str) -> None:
        """Let other windows have a game, and its day, once all its changes are stored."""
        days = [day for day, first_try in self._first_tries.items() if first_try == game_id]
        self._to_release.update([game_id, *days])
        self.release_stored()

    def past(self, skip: int, count: int) -> list[PastGame]:
        """The latest first. A game that cannot be read is not counted in a page."""
        return list(islice(self._all_past(), skip, skip + count))

    def tallies(self) -> list[tuple[Category, Tally]]:
        """The category that was played last comes first."""
        rows = self._database.read("SELECT category, tally FROM tallies ORDER BY rowid DESC")
        tallies = []
        for stored_category, stored_tally in rows:
            category = self._if_playable(read_json(stored_category, Category))
            tally = self._tell_if_unreadable(read_json(stored_tally, Tally))
            if category and tally:
                tallies.append((category, tally))
        return tallies

    def open_daily(self, day: date, game_id: str, resumed: bool) -> None:
        """Decide whether this game is the day's first try, or else practice.

        Until its first move is stored, a lock keeps the day for it. `release` gives that up.
        """
        name = f"daily {day}"
        has_locked_day = not resumed and self._take(name)  # before reading, or windows could race
        first_try = self.first_try(day)
        if has_locked_day:
            self._first_tries[name] = game_id
        counts = has_locked_day if first_try is None else first_try == game_id
        if not counts:
            self._practice.add(game_id)

    def is_first_try(self, day: date, game_id: str) -> bool:
        """Whether this game counts. It ceases to if the day is decided or forfeited elsewhere."""
        first_try = self.first_try(day)
        if first_try is None:
            return game_id not in self._practice
        return first_try == game_id

    def is_forfeited(self, day: date) -> bool:
        """The day's try is used up with no result: it was discarded, or the answer was shown."""
        query = (
            "SELECT 1 FROM daily WHERE day = ?"
            " AND game_id NOT IN (SELECT id FROM past)"
            " AND game_id NOT IN (SELECT id FROM unfinished)"
        )
        return bool(self._database.read(query, day.isoformat()))

    def first_try(self, day: date) -> str | None:
        """The id of the game that counts for this day, if one has been begun, or FORFEITED."""
        rows = self._database.read("SELECT game_id FROM daily WHERE day = ?", day.isoformat())
        return str(rows[0][0]) if rows else None

    def daily_result(self, day: date) -> SavedGame | None:
        """That day's first try, if it is finished."""
        query = "SELECT game FROM past JOIN daily ON game_id = id WHERE day = ?"
        rows = self._database.read(query, day.isoformat())
        return self._finished(rows[0][0]) if rows else None

    def first_daily(self) -> date | None:
        """The earliest day that was played in time, and to the end."""
        rows = self._database.read(
            "SELECT day FROM daily WHERE solved NOT NULL ORDER BY day LIMIT 1"
        )
        return read_day(rows[0][0]) if rows else None

    def daily_streaks(self, today: date) -> tuple[int, int]:
        """Days in a row solved at the first try: the streak that is alive, and the longest."""
        rows = self._database.read("SELECT day FROM daily WHERE solved")
        days = [self._tell_if_unreadable(read_day(text)) for (text,) in rows]
        streak_ending_on: dict[int, int] = {}
        for day in sorted(day.toordinal() for day in days if day):
            streak_ending_on[day] = streak_ending_on.get(day - 1, 0) + 1
        longest = max(streak_ending_on.values(), default=0)

        lost = self._database.read("SELECT 1 FROM daily WHERE day = ? AND NOT solved", str(today))
        if lost or self.is_forfeited(today):
            return 0, longest
        until_today = streak_ending_on.get(today.toordinal(), 0)
        until_yesterday = streak_ending_on.get(today.toordinal() - 1, 0)
        return until_today or until_yesterday, longest

    def close(self) -> None:
        self._locks.release_all()

    def _take(self, name: str) -> bool:
        self._to_release.discard(name)
        return self._locks.take(name)

    def _all_past(self) -> Iterator[PastGame]:
        query = "SELECT ended_at, game FROM past ORDER BY rowid DESC LIMIT ? OFFSET ?"
        for offset in count(0, _BATCH):
            rows = self._database.read(query, _BATCH, offset)
            for stored_at, text in rows:
                ended_at = self._tell_if_unreadable(read_time(stored_at))
                if not ended_at:
                    continue
                if game := self._finished(text):
                    yield PastGame(ended_at, game)
            if len(rows) < _BATCH:
                return

    def _unfinished(self, game_id: object, text: object) -> SavedGame | None:
        game = read_game(text)
        belongs_in_its_row = game and game.id == game_id and not game.outcome
        return self._if_playable(game if belongs_in_its_row else None)

    def _finished(self, text: object) -> SavedGame | None:
        return self._if_playable(read_finished(text))

    def _if_playable(self, value: Stored | None) -> Stored | None:
        return self._tell_if_unreadable(value if value and self._playable(value) else None)

    def _tell_if_unreadable(self, value: T | None) -> T | None:
        """Pass on a value that has been read. If it is None, tell the player."""
        if value is None:
            self._database.tell_once(Problem(Why.UNREADABLE_ROW))
        return value
