"""The daily number, and its par."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta
from hashlib import sha256
from math import ceil
from threading import Event
from typing import Self

from msgspec.structs import replace

from hitblow.play.job import Job
from hitblow.play.local import LocalMatch
from hitblow.play.match import Mode
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame
from hitblow.rules import DIGITS, STANDARD, Game


class Daily(LocalMatch):
    """A game of Solo whose number comes from the date. Only the day's first try counts.

    Everyone has the same number, so it is always played under the usual rules.
    """

    kind = "daily"
    solo = True

    def __init__(
        self, mode: Mode, player: Player, resumed: SavedGame | None = None, day: date | None = None
    ) -> None:
        today = player.today()
        if resumed and resumed.day:
            self.day = resumed.day
        else:
            self.day = min(day or today, today)  # never a day that is still to come
        self.late = resumed.late if resumed else self.day < today
        """It was begun after its day, so it is no part of a streak."""
        super().__init__(Mode(Daily), player, resumed)
        player.games.open_daily(self.day, self.id, resumed=bool(resumed))
        self.practice = not player.games.is_first_try(self.day, self.id)
        """A first try becomes practice if its day is used up in another window."""
        self.streak: int | None = None
        """Days in a row, once the day's first try is over."""
        self.par: int | None = None
        """None until the worker has found it."""
        self._finding_par: Job[int] | None = Job(lambda cancel: daily_par(self.day, cancel))

    @classmethod
    def start(cls, mode: Mode, player: Player, day: date | None = None) -> Self:
        """Pick up the day's first try if it is unfinished, or else begin a game."""
        first_try = player.games.first_try(day or player.today())
        resumed = player.games.claim(first_try) if first_try else None
        return cls(mode, player, resumed, day)

    @classmethod
    def of_day(cls, day: date, player: Player) -> Self:
        """Open the day's result if it has one, or else its game."""
        result = player.games.daily_result(day)
        return cls(Mode(cls), player, result) if result else cls.start(Mode(cls), player, day)

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        return bool(saved.day) and super().could_have_saved(saved)

    @property
    def begun(self) -> bool:
        """A first try stays begun even with its only note rubbed out: dropping it loses the day."""
        return super().begun or self._player.games.first_try(self.day) == self.id

    def poll(self, now: float) -> bool:
        before = self.late, self.practice
        if self.day < self._player.today() and not self.begun:
            self.late = True
        changed = super().poll(now)
        self.practice = not self._player.games.is_first_try(self.day, self.id)
        changed |= before != (self.late, self.practice)
        changed |= self._count_streak()
        changed |= self._take_par()
        return changed

    def close(self) -> None:
        if self._finding_par:
            self._finding_par.cancel()
        super().close()

    def _count_streak(self) -> bool:
        """Count it once a game that counts is over. True if it has been counted just now."""
        counts = not (self.practice or self.late)
        already_counted = self.streak is not None
        if not self.view.outcome or not counts or already_counted:
            return False
        self.streak, _best = self._player.games.daily_streaks(self.day)
        return True

    def _take_par(self) -> bool:
        """True if the worker has just finished."""
        if not (self._finding_par and self._finding_par.done):
            return False
        with suppress(Exception):  # the game is whole without a par
            self.par = self._finding_par.take()
        self._finding_par = None
        return True

    def _record(self) -> SavedGame:
        return replace(super()._record(), day=self.day, late=self.late, seed=0)

    def _new_game(self) -> Game:
        return Game(solo=True).set_secret(1, daily_secret(self.day))


def daily_secret(day: date) -> str:
    """The day's number. This must never change: every platform and release has to agree on it."""
    digest = sha256(f"hitblow daily {day.isoformat()}".encode()).digest()
    entropy = int.from_bytes(digest, "big")
    unused = list(DIGITS)
    secret = ""
    for _ in range(STANDARD.digits):
        entropy, index = divmod(entropy, len(unused))
        secret += unused.pop(index)
    return secret


def daily_par(day: date, cancel: Event | None = None) -> int:
    """The guesses that Hard needs. Its seed comes from the date, so everyone has the same par."""
    from hitblow.solver import next_guess

    game = Game(solo=True).set_secret(1, daily_secret(day))
    while not game.outcome:
        history = game.view(0).history(0)
        game = game.guess(0, next_guess("hard", history, seed=day.toordinal(), cancel=cancel))
    return len(game.guesses[0])


def minutes_to_next_number(now: datetime) -> int:
    """The time to midnight, rounded up. Timestamps keep it right when the clocks change."""
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    return ceil((midnight.timestamp() - now.timestamp()) / 60)
