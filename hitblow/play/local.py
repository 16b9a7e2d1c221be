"""A game on this machine: alone, against the computer, or two at one keyboard."""

from datetime import date
from random import Random
from secrets import token_hex
from typing import Self

from hitblow.play.job import Job
from hitblow.play.match import Match
from hitblow.play.modes import Kind, Mode, computer
from hitblow.play.modes.daily import daily_secret
from hitblow.play.notes import Notes
from hitblow.profile.saved import SavedGame
from hitblow.rules import Game, NotAllowed, View

PAUSE = 0.9
"""Seconds before the computer moves, in which the person reads their own result."""


class LocalMatch(Match):
    def __init__(self, mode: Mode, game: Game, seat: int, seed: int) -> None:
        self.mode = mode
        self.id = token_hex(16)
        self.day: date | None = None
        self.seat = seat
        self.seed = seed
        self.failure: str | None = None
        """Why the computer could not move. It tries again after `retry`."""
        self._thinking: Job[str] | None = None
        self._move_at = 0.0
        self._become(game)

    @classmethod
    def start(cls, mode: Mode, rng: Random) -> Self:
        tossed = mode.rules.coin_toss and not mode.solo
        seat = rng.getrandbits(1) if tossed else int(mode.computer_opens)
        game = Game(mode.rules, solo=mode.solo)
        if mode.kind is not Kind.HOTSEAT:
            game = game.set_secret(1 - seat, mode.rules.random_number(rng))
        return cls(mode, game, seat, rng.getrandbits(48))

    @classmethod
    def daily(cls, day: date) -> Self:
        match = cls(Mode(Kind.DAILY), Game(solo=True).set_secret(1, daily_secret(day)), 0, 0)
        match.day = day
        return match

    @classmethod
    def restore(cls, saved: SavedGame) -> Self:
        mode = Mode.of(saved.category, saved.computer_opens)
        game = Game(mode.rules, mode.solo, saved.secrets, saved.guesses, saved.outcome)
        match = cls(mode, game, saved.seat, saved.seed)
        match.id, match.resumed, match.day = saved.id, saved, saved.day
        match.notes, match.assisted = (
            (Notes(saved.notes[0]), Notes(saved.notes[1])),
            saved.category.assisted,
        )
        return match

    def snapshot(self) -> SavedGame | None:
        if not self.begun:
            return None
        game, opens = self.game, self.mode.computer_opens
        return self._saved(
            game.secrets, game.outcome, computer_opens=opens, seed=self.seed, day=self.day
        )

    @property
    def begun(self) -> bool:
        game, noted = self.game, any(notes.marks for notes in self.notes)
        return bool(game.outcome or any(game.guesses) or self.can_undo or noted or self.assisted)

    @property
    def view(self) -> View:
        return self._view

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable_seats())

    def submit(self, code: str) -> None:
        move = self.game.set_secret if self.wants_secret else self.game.guess
        self._become(move(self.player, code))

    def undo(self) -> None:
        if not self.can_undo:
            raise NotAllowed("wrong_phase", "There is nothing to undo.")
        self._become(self.game.clear_secret(self._undoable_seats()[-1]))

    def resign(self) -> None:
        self._become(self.game.forfeit(self.player))

    def retry(self) -> None:
        self.failure = None

    def poll(self, now: float) -> bool:
        seat = 1 - self.seat
        if self.mode.kind is not Kind.COMPUTER or self.game.turn != seat or self.failure:
            return False
        if self._thinking is None:
            self._thinking = computer.think(self.mode.level, self.game.view(None), seat, self.seed)
            self._move_at = now + PAUSE
        if now < self._move_at or not self._thinking.done:
            return False
        try:
            self._become(self.game.guess(seat, self._thinking.take()))
        except Exception as error:
            self.close()
            self.failure = str(error) or type(error).__name__
        return True

    def close(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def _become(self, game: Game) -> None:
        self.close()  # an answer to the old position must never reach the new one
        self.game = game
        self._view = game.view(None if self.mode.kind is Kind.HOTSEAT else self.seat)
        self.failure = None

    def _undoable_seats(self) -> list[int]:
        if self.game.outcome or any(self.game.guesses):
            return []
        people = (0, 1) if self.mode.kind is Kind.HOTSEAT else (self.seat,)
        return [seat for seat in people if self.game.secrets[seat]]
