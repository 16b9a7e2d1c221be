"""How far the player has got with the lessons and the puzzles."""

from hitblow.profile.database import Database


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database

    def lessons(self) -> set[str]:
        """The ids of those that are finished."""
        return {lesson for (lesson,) in self._database.read("SELECT id FROM lessons")}

    def finish_lesson(self, lesson: str) -> None:
        self._database.write(lambda db: db.execute("REPLACE INTO lessons VALUES (?)", [lesson]))

    def puzzles(self) -> int:
        """How many have been cracked."""
        query = "SELECT CAST(count AS INTEGER) FROM counts WHERE name = 'puzzles'"
        return next((count or 0 for (count,) in self._database.read(query)), 0)

    def count_puzzle(self) -> None:
        add = (
            "INSERT INTO counts VALUES ('puzzles', 1)"
            " ON CONFLICT (name) DO UPDATE SET count = count + 1"
        )
        self._database.write(lambda db: db.execute(add))
