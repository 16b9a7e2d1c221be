"""How far the player has got with the lessons, the puzzles and their old mistakes."""

import os

import msgspec

from hitblow.profile.database import Database
from hitblow.profile.reading import read_json
from hitblow.profile.saved import Count, Counts, Pencils
from hitblow.rules import Row, Rules
from hitblow.rules.plausibility import results_fit
from hitblow.rules.view import SOLO_GUESSES

_GRADES = 1, 2, 3


class SavedPuzzle(msgspec.Struct, frozen=True):
    """An unfinished endless puzzle. One that could not have been played fails to decode."""

    answer: str
    clues: tuple[Row, ...]
    tried: tuple[Row, ...]
    notes: Pencils
    counts: Counts
    grade: Count
    number: Count
    given_away: bool

    def __post_init__(self) -> None:
        rows = self.clues + self.tried
        rules = Rules(digits=len(self.answer))
        is_over = len(rows) >= SOLO_GUESSES or any(row.solves for row in rows)
        is_open = bool(self.clues) and not is_over
        if not (is_open and self.grade in _GRADES and results_fit(rules, rows, self.answer)):
            raise ValueError("This puzzle cannot have been played.")


class Progress:
    """Reads and writes the finished lessons, the puzzles and the mended mistakes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def lessons(self) -> set[str]:
        """The ids of those that are finished."""
        return {lesson for (lesson,) in self._database.read("SELECT id FROM lessons")}

    def finish_lesson(self, lesson: str) -> None:
        self._database.write(lambda db: db.execute("REPLACE INTO lessons VALUES (?)", [lesson]))

    def puzzles(self) -> int:
        """How many have been cracked."""
        # Formats 2 and 3 kept only a count.
        earlier = "SELECT CAST(count AS INTEGER) FROM counts WHERE name = 'puzzles'"
        query = f"SELECT count(*) + coalesce(({earlier}), 0) FROM cracked"
        return int(self._database.read(query)[0][0])

    def count_puzzle(self) -> None:
        """Count a cracked puzzle. Each has a row, so that a merge can add two computers' up."""
        puzzle_id = os.urandom(8).hex()
        self._database.write(lambda db: db.execute("REPLACE INTO cracked VALUES (?)", [puzzle_id]))

    def mended(self) -> set[str]:
        """The ids of the mistakes that have been put right."""
        return {mistake for (mistake,) in self._database.read("SELECT id FROM mended")}

    def mend(self, mistake: str) -> None:
        self._database.write(lambda db: db.execute("REPLACE INTO mended VALUES (?)", [mistake]))

    def unfinished_puzzle(self) -> SavedPuzzle | None:
        rows = self._database.read("SELECT puzzle FROM puzzles")
        return read_json(rows[0][0], SavedPuzzle) if rows else None

    def keep_puzzle(self, puzzle: SavedPuzzle | None) -> None:
        """Only the latest is kept."""
        if puzzle is None:
            self._database.write(lambda db: db.execute("DELETE FROM puzzles"))
            return
        text = msgspec.json.encode(puzzle).decode()
        self._database.write(
            lambda db: db.execute("REPLACE INTO puzzles VALUES ('last', ?)", [text])
        )
