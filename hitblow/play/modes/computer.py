"""A duel against the computer, which is handed public rows only, never a secret."""

from contextlib import suppress
from functools import partial
from importlib import import_module
from math import log
from threading import Event

from hitblow.play.job import Job, cause_of
from hitblow.play.local import LocalMatch
from hitblow.play.match import Returned
from hitblow.rules import Game, View

PAUSE = 0.9
"""Seconds before the computer moves, in which the person reads their own result."""
LAST_CHANCE_PAUSE = 2.2
"""Long enough for the suspense to be felt, once the solving row has been counted out."""


class VersusComputer(LocalMatch):
    """The person against one of the computer's levels, which thinks on a worker."""

    kind = "computer"
    levels = "easy", "casual", "medium", "hard", "expert"

    nearness = 0.0
    """How far the computer's rows have narrowed the numbers: 0 is not at all, and 1 is to one."""
    failure: str | None = None
    """Why the computer could not move. It tries again after `retry`."""
    _thinking: Job[str] | None = None
    _move_at = 0.0
    _measuring: Job[float] | None = None
    _rows_measured = 0
    _queued_guess = ""

    def retry(self) -> None:
        self.failure = None

    def take_back(self) -> None:
        self._queued_guess = ""

    def poll(self, now: float) -> bool:
        # At most one move for each poll, so that the screen sees every row arrive.
        moved = self._play_queued_guess() or self._move(now)
        measured = self._measure()
        return super().poll(now) or moved or measured

    def close(self) -> None:
        self._stop_thinking()
        super().close()

    def _queued(self) -> str:
        return self._queued_guess

    def _play(self, code: str) -> None:
        if self.view.turn == 1 - self.side:
            self._queued_guess = code
        else:
            super()._play(code)

    def _play_queued_guess(self) -> bool:
        """Play the guess that was submitted early, once its turn has come. True if it had."""
        if not (self._queued_guess and self.wants_guess):
            return False
        code = self._queued_guess
        self._queued_guess = ""
        if self.view.last_chance:  # which the player did not know when they chose it
            self._returned = Returned((code,))
        else:
            self._play(code)
        return True

    def _measure(self) -> bool:
        """Keep `nearness` up to date with the computer's rows. True if it has been renewed."""
        side = 1 - self.side
        rows = len(self._game.guesses[side])
        if rows != self._rows_measured:
            self._rows_measured = rows
            self._measuring = Job(partial(_nearness, self._game.view(None), side))
        if not (self._measuring and self._measuring.done):
            return False
        with suppress(Exception):  # the game can go on without its meter
            self.nearness = self._measuring.take()
        self._measuring = None
        return True

    def _move(self, now: float) -> bool:
        """Think, pause, and then guess. True once the computer has moved, or has failed to."""
        side = 1 - self.side
        if self._game.turn != side or self.failure:
            return False
        if self._thinking is None:
            self._thinking = _think(self.mode.level, self._game.view(None), side, self._seed)
            self._move_at = now + (LAST_CHANCE_PAUSE if self.view.last_chance else PAUSE)
        if now < self._move_at or not self._thinking.done:
            return False
        try:
            self._become(self._game.guess(side, self._thinking.take()))
        except Exception as error:
            self._stop_thinking()
            self.failure = cause_of(error)
        return True

    def _become(self, game: Game) -> None:
        self._stop_thinking()  # an answer to the old position must never reach the new one
        self.failure = None
        super()._become(game)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None


def load_solver() -> None:
    """Import the solver in the background, so that neither launch nor a move pays for it."""
    Job(lambda _: import_module("hitblow.solver"))


def _nearness(public: View, side: int, _: Event) -> float:
    """From 0 to 1 on a log scale, so that each good guess is a step of about the same length."""
    from hitblow.solver import candidates

    left = candidates(public.history(side), rules=public.rules)
    at_start = candidates([], rules=public.rules)
    return 1 - log(len(left)) / log(len(at_start))


def _think(level: str, public: View, side: int, seed: int) -> Job[str]:
    def choose(cancel: Event) -> str:
        from hitblow.solver import next_guess

        return next_guess(
            level,
            public.history(side),
            seed=seed,
            rules=public.rules,
            last_chance=public.last_chance,
            cancel=cancel,
            opponent=public.history(1 - side),
            second=side == 1,
        )

    return Job(choose)
