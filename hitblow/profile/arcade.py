"""Arcade's scores, its unfinished runs, and the codes that have been played."""

from datetime import date

import msgspec
from msgspec.structs import replace

from hitblow.problems import Problem, Why
from hitblow.profile.database import Database
from hitblow.profile.locks import GameLocks
from hitblow.profile.reading import read_json
from hitblow.profile.saved import Count, Initials


class Score(msgspec.Struct, frozen=True):
    """A finished run, as the top ten lists it."""

    id: str
    initials: Initials
    points: Count
    cracked: Count
    best_combo: Count
    code: str
    replayed: bool
    """Someone had seen its rounds before: the player, or the friend who sent the code."""
    day: date
    rounds: Count = 0
    """How many it reached. Version 1 did not say."""
    seen: bool = False
    """The player had seen its rounds before, so it is never a best score or a target."""
    began_at: Count = 0
    """In milliseconds since 1970. It tells which of two tries of one code was the first."""


class ArcadeRecords:
    """Reads and writes Arcade's part of the profile. A run is open in one window at a time."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks = GameLocks(database.folder)

    def scores(self, version: int) -> list[Score]:
        """The best first. Of two that are equal, the earlier stays ahead."""
        rows = self._database.read("SELECT score FROM scores ORDER BY rowid")
        scores = [score for (text,) in rows if (score := read_json(text, Score))]
        scores = [score for score in scores if score.code.startswith(str(version))]
        return sorted(_with_repeats_seen(scores), key=lambda score: (-score.points, score.day))

    def best_score(self, version: int) -> int:
        return max((score.points for score in self.scores(version) if not score.seen), default=0)

    def first_tries(self, version: int) -> dict[str, Score]:
        """The score that counts for each code."""
        return {score.code: score for score in self.scores(version) if not score.seen}

    def has_played(self, code: str) -> bool:
        return bool(self._database.read("SELECT 1 FROM codes WHERE code = ?", code))

    def keep_score(self, score: Score) -> None:
        """Keeping a score again changes its initials."""
        text = msgspec.json.encode(score).decode()
        upsert = "INSERT INTO scores VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET score = ?2"
        self._database.write(lambda db: db.execute(upsert, [score.id, text]))

    def note_code(self, code: str) -> bool:
        """Remember that a code has been played, and say whether it had been already."""
        known = self.has_played(code)
        self._database.write(lambda db: db.execute("REPLACE INTO codes VALUES (?)", [code]))
        return known

    def unfinished(self) -> bool:
        """Whether there is a run that this window could continue."""
        return any(self._locks.is_free(run_id) for run_id in self._run_ids())

    def claim_run(self, code: str = "") -> tuple[str, object] | None:
        """The id and stored text of the latest free run: with a code, of one that has that code."""
        for run_id in self._run_ids(code):
            if self._locks.is_free(run_id) and self._locks.take(run_id):
                for (text,) in self._database.read("SELECT run FROM runs WHERE id = ?", run_id):
                    return run_id, text
        return None

    def keep_run(self, run_id: str, run: object) -> None:
        self._locks.take(run_id)
        text = msgspec.json.encode(run).decode()
        self._database.write(
            lambda db: db.execute("REPLACE INTO runs VALUES (?, ?)", [run_id, text])
        )

    def drop_run(self, run_id: str) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM runs WHERE id = ?", [run_id]))

    def drop_unreadable_run(self, run_id: str) -> None:
        self.drop_run(run_id)
        self.release(run_id)
        self._database.tell_once(Problem(Why.UNREADABLE_RUN))

    def release(self, run_id: str) -> None:
        self._locks.release(run_id)

    def _run_ids(self, code: str = "") -> list[str]:
        query = "SELECT id FROM runs WHERE instr(run, ?) ORDER BY rowid DESC"
        rows = self._database.read(query, code)
        return [run_id for (run_id,) in rows if isinstance(run_id, str)]


def _with_repeats_seen(scores: list[Score]) -> list[Score]:
    """Marks all but the first try of each code. Two merged profiles may each bring a first try."""
    first: dict[str, Score] = {}
    for score in sorted(scores, key=_order_played):
        first.setdefault(score.code, score)
    return [score if score is first[score.code] else replace(score, seen=True) for score in scores]


def _order_played(score: Score) -> tuple[bool, int, date, bool, int, str]:
    """The same in every profile. Scores of release 1.1 have no time, and go by what they have."""
    return score.seen, score.began_at, score.day, score.replayed, score.points, score.id
