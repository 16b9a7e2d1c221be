"""A puzzle is a Solo game that begins with rows on the board. None is saved or counted."""

from collections.abc import Sequence
from random import Random
from threading import Event
from typing import TYPE_CHECKING, Self

from hitblow.play.job import Job
from hitblow.play.match import Mode
from hitblow.play.modes.solo import Solo
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame
from hitblow.rules import Game, Row, Rules

if TYPE_CHECKING:
    from hitblow.solver.puzzles import Puzzle

GRADES = 1, 2, 3


class PuzzleMatch(Solo):
    recorded = False

    def __init__(self, player: Player, rules: Rules, rows: Sequence[Row], answer: str) -> None:
        self.clues, self._answer = tuple(rows), answer
        super().__init__(Mode(type(self), rules=rules), player)

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        return False

    @property
    def tries(self) -> int:
        return len(self.view.guesses[0]) - len(self.clues)

    @property
    def cracked(self) -> bool:
        return bool(self.tries) and self.view.guesses[0][-1].solves

    @property
    def passed(self) -> bool:
        return self.cracked

    def afresh(self) -> Self:
        return type(self)(self._player, self.mode.rules, self.clues, self._answer)

    def _new_game(self) -> Game:
        return Game(self.mode.rules, True, (None, self._answer), (self.clues, ()))


class Practice(PuzzleMatch):
    """A reviewed game, played again from one of its guesses."""

    kind = "practice"


class Dealer:
    """Always has the next puzzle on its way, so that it is ready before it is wanted."""

    def __init__(self, digits: int, grade: int, rng: Random) -> None:
        self.rules, self.grade, self._rng = Rules(digits=digits), grade, rng
        self._dealing = self._deal()

    @property
    def ready(self) -> bool:
        return self._dealing.done

    def take(self) -> "Puzzle":
        dealt, self._dealing = self._dealing, self._deal()
        return dealt.take()

    def close(self) -> None:
        self._dealing.cancel()

    def _deal(self) -> "Job[Puzzle]":
        seed = self._rng.getrandbits(48)

        def work(cancel: Event) -> "Puzzle":
            from hitblow.solver.puzzles import deal

            return deal(self.rules, self.grade, seed, cancel)

        return Job(work)


class Endless(PuzzleMatch):
    """One of the puzzles that come without end, and with no clock."""

    kind = "puzzles"
    dealer: Dealer
    number: int

    @classmethod
    def dealt(cls, player: Player, dealer: Dealer, number: int = 1) -> Self:
        """The dealer must be ready."""
        puzzle = dealer.take()
        match = cls(player, dealer.rules, puzzle.rows, puzzle.answer)
        match.dealer, match.number = dealer, number
        return match

    def submit(self, code: str) -> None:
        given_away = self._coach.best is not None
        super().submit(code)
        if self.cracked and not given_away:
            self._player.progress.count_puzzle()
