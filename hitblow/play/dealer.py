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


class Dealer:
    """Always has the next puzzle on its way, so that it is ready before it is wanted."""

    def __init__(self, player: Player, digits: int, grade: int, dealt: int = 0) -> None:
        self.grade, self.dealt = grade, dealt
        self._player, self._rules = player, Rules(digits=digits)
        self._dealing = self._deal()
        self._kept: SavedPuzzle | None = None

    @property
    def ready(self) -> bool:
        return self._dealing.done

    def take(self) -> SavedPuzzle:
        (rows, answer), self._dealing = self._dealing.take(), self._deal()
        self.dealt += 1
        return SavedPuzzle(answer, rows, (), "", (), self.grade, self.dealt, given_away=False)

    def keep(self, puzzle: SavedPuzzle | None) -> None:
        """None once it is over."""
        if puzzle != self._kept:
            self._kept = puzzle
            self._player.progress.keep_puzzle(puzzle)

    def close(self) -> None:
        self._dealing.cancel()

    def _deal(self) -> "Job[puzzles.Puzzle]":
        seed = self._player.rng.getrandbits(48)

        def work(cancel: Event) -> "puzzles.Puzzle":
            from hitblow.solver.puzzles import deal

            return deal(self._rules, self.grade, seed, cancel)

        return Job(work)
