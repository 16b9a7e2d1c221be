"""The endless puzzles: dealing them, and keeping the one that is unfinished."""

from threading import Event
from typing import TYPE_CHECKING

from hitblow.play.job import Job
from hitblow.play.player import Player
from hitblow.profile.progress import SavedPuzzle
from hitblow.rules import Rules

if TYPE_CHECKING:
    from hitblow.solver import puzzles

GRADES = 1, 2, 3
_SEED_BITS = 48


class Dealer:
    """Deals endless puzzles of one grade. The next is always on its way before it is wanted."""

    def __init__(self, player: Player, digits: int, grade: int, dealt: int = 0) -> None:
        self.grade = grade
        self.dealt = dealt
        """How many have been taken, which is also the number of the latest."""
        self._player = player
        self._rules = Rules(digits=digits)
        self._dealing = self._deal()
        self._saved: SavedPuzzle | None = None

    @property
    def ready(self) -> bool:
        return self._dealing.done

    def take(self) -> SavedPuzzle:
        """Hand over the puzzle that is ready, and start on the next."""
        rows, answer = self._dealing.take()
        self._dealing = self._deal()
        self.dealt += 1
        return SavedPuzzle(
            answer=answer,
            clues=rows,
            tried=(),
            notes="",
            counts=(),
            grade=self.grade,
            number=self.dealt,
            given_away=False,
        )

    def keep(self, puzzle: SavedPuzzle | None) -> None:
        """Save the unfinished puzzle if it has changed. None means that it is over."""
        if puzzle != self._saved:
            self._saved = puzzle
            self._player.progress.keep_puzzle(puzzle)

    def close(self) -> None:
        self._dealing.cancel()

    def _deal(self) -> "Job[puzzles.Puzzle]":
        seed = self._player.rng.getrandbits(_SEED_BITS)

        def work(cancel: Event) -> "puzzles.Puzzle":
            from hitblow.solver.puzzles import deal

            return deal(self._rules, self.grade, seed, cancel)

        return Job(work)
