"""A run as an immutable value: a move and the time give the next run. No I/O.

Every move first brings the clock up to `now`, so nothing depends on how often `at` is called.
"""

from enum import StrEnum
from math import ceil, floor
from typing import Annotated, Self

import msgspec
from msgspec.structs import replace

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import DealtRound, puzzles, version_of
from hitblow.problems import Why
from hitblow.profile.saved import Count
from hitblow.rules import NotAllowed, Row, Rules, score

Seconds = Annotated[float, msgspec.Meta(ge=0)]


class Beat(StrEnum):
    """The phase that a run is in. The values are stored."""

    COUNTDOWN = "countdown"
    VAULT_CARD = "stage_card"
    PUZZLE = "puzzle"
    """The only beat in which the clock runs."""
    ANSWER = "answer"
    """The puzzle has been cracked or skipped, and its answer is on show."""
    OVER = "over"


class Attempt(msgspec.Struct, frozen=True):
    """How one round has gone. At a door, `wrong` are the guesses that did not open it."""

    wrong: tuple[str, ...] = ()
    cracked: bool = False
    skipped: bool = False
    points: Count = 0
    seconds: Seconds = 0
    """Spent on it."""


Attempts = Annotated[tuple[Attempt, ...], msgspec.Meta(min_length=1, max_length=tuning.ROUNDS)]


class Run(msgspec.Struct, frozen=True):
    """One Arcade run at one moment, secrets included. `Arcade` holds it and shows a `RunView`.

    These fields, and those of Attempt, are stored in the profile.
    """

    code: str
    """The challenge code, which decides the puzzles."""
    seconds: Seconds
    attempts: Attempts = (Attempt(),)
    """One for each round so far. The last is the present one."""
    beat: Beat = Beat.COUNTDOWN
    beat_seconds: Seconds = tuning.COUNTDOWN_SECONDS
    """Until a beat that comes to an end by itself does so."""
    paused: bool = False
    now: float = 0
    """The time at which all this was true."""
    streak: Count = 0
    """Locks in a row that were cracked at the first try."""
    best_streak: Count = 0
    hints: Count = 0
    time_bonus: Count = 0

    def __post_init__(self) -> None:
        puzzles(self.code)  # So that a stored run with a bad code is refused as it is read.

    @classmethod
    def begin(cls, code: str) -> Self:
        return cls(code, tuning.TABLES[version_of(code)].starting_seconds)

    @property
    def table(self) -> tuning.Tuning:
        return tuning.TABLES[version_of(self.code)]

    @property
    def round(self) -> int:
        return len(self.attempts) - 1

    @property
    def vault(self) -> int:
        """Counted from 0, as `round` is."""
        return self.round // tuning.ROUNDS_PER_VAULT

    @property
    def terms(self) -> tuning.Round:
        """What the present round pays and allows."""
        return self.table.rounds[self.round]

    @property
    def rules(self) -> Rules:
        return Rules(digits=self.terms.digits)

    @property
    def given(self) -> tuple[int, ...]:
        """How many rows each round begins with."""
        return tuple(len(puzzle.rows) for puzzle in puzzles(self.code))

    @property
    def bonus(self) -> int:
        """What is left of the quick bonus."""
        terms = self.terms
        share_left = max(0, 1 - self.attempts[-1].seconds / terms.bonus_seconds)
        return ceil(terms.bonus * share_left)

    @property
    def guesses_left(self) -> int:
        """At a door, before each guess costs."""
        return max(0, self.terms.allowed - len(self.attempts[-1].wrong))

    @property
    def puzzle(self) -> DealtRound:
        return puzzles(self.code)[self.round]

    @property
    def shown_answer(self) -> str | None:
        return self.puzzle.answer if self.beat in (Beat.ANSWER, Beat.OVER) else None

    @property
    def score(self) -> int:
        return sum(attempt.points for attempt in self.attempts) + self.time_bonus

    @property
    def combo(self) -> int:
        return min(self.streak, self.table.highest_combo)

    @property
    def best_combo(self) -> int:
        return min(self.best_streak, self.table.highest_combo)

    @property
    def running(self) -> bool:
        return self.beat is Beat.PUZZLE and not self.paused

    @property
    def finished(self) -> bool:
        """It got past the last round before the clock ran out."""
        return self.beat is Beat.OVER and self.seconds > 0

    @property
    def all_clear(self) -> bool:
        return self.finished and all(attempt.cracked for attempt in self.attempts)

    @property
    def rows(self) -> tuple[Row, ...]:
        """What may be seen: nothing of a puzzle that is still open, unless the clock is running."""
        if not (self.running or self.beat in (Beat.ANSWER, Beat.OVER)):
            return ()
        given, answer = self.puzzle
        attempt = self.attempts[-1]
        tried = list(attempt.wrong)
        if attempt.cracked:
            tried.append(answer)
        return *given, *(Row(code, *score(answer, code, rules=self.rules)) for code in tried)

    def at(self, now: float) -> Self:
        """The run once the time has passed."""
        passed = max(0, now - self.now)
        run = replace(self, now=max(now, self.now))
        while not run.paused and run.beat is not Beat.OVER:
            if run.beat is Beat.PUZZLE:
                attempt = run.attempts[-1]
                spent = attempt.seconds + min(passed, run.seconds)
                return run._with_attempt(replace(attempt, seconds=spent))._charged(passed)
            if passed < run.beat_seconds:
                return replace(run, beat_seconds=run.beat_seconds - passed)
            passed -= run.beat_seconds
            run = run._next_beat()
        return run

    def answer(self, code: str, now: float) -> Self:
        """Raises BadNumber, or NotAllowed unless the clock is running."""
        run = self._running_at(now)
        run.rules.check(code)
        attempt = run.attempts[-1]
        right = code == run.puzzle.answer
        # A fault is a wrong answer at a lock, or any guess beyond those that a door allows.
        is_fault = run.guesses_left == 0 if run.terms.is_door else not right
        penalty = run.table.wrong_answer_seconds if is_fault else 0
        if right:
            return run._cracked()._charged(penalty)
        attempt = replace(attempt, wrong=(*attempt.wrong, code))
        streak = 0 if is_fault else run.streak
        return run._with_attempt(attempt, streak=streak)._charged(penalty)

    def skip(self, now: float) -> Self:
        run = self._running_at(now)
        if run.terms.is_door:
            raise NotAllowed(Why.DOOR_SKIPPED)
        skipped = replace(run.attempts[-1], skipped=True)
        run = run._with_attempt(
            skipped, streak=0, beat=Beat.ANSWER, beat_seconds=tuning.SKIPPED_SECONDS
        )
        return run._charged(run.table.skip_seconds)

    def spend_hint(self, now: float) -> Self:
        run = self._running_at(now)
        if not run.hints:
            raise NotAllowed(Why.NO_HINT, count=run.table.cracks_per_hint)
        return replace(run, hints=run.hints - 1)

    def pause(self, now: float) -> Self:
        run = self.at(now)
        return replace(run, paused=run.beat is not Beat.OVER)

    def resume(self, now: float) -> Self:
        return replace(self.at(now), paused=False)

    def give_up(self, now: float) -> Self:
        run = self.at(now)
        if run.beat is Beat.ANSWER and len(run.attempts) == tuning.ROUNDS:
            return replace(run._next_beat(), paused=False)  # The finish is already earned.
        return run if run.beat is Beat.OVER else run._charged(run.seconds)

    def to_store(self) -> Self:
        """The run as it is saved: paused, with its clock rounded down so a crash wins no time."""
        attempt = self.attempts[-1]
        seconds = self.seconds
        if self.running:
            seconds = floor(seconds)
            # Rounded up, so that it too stays the same for the whole second.
            spent = round(attempt.seconds + self.seconds - seconds + 0.001, 3)
            attempt = replace(attempt, seconds=spent)
        over = self.beat is Beat.OVER
        return self._with_attempt(attempt, seconds=seconds, paused=not over, now=0, beat_seconds=1)

    def _cracked(self) -> Self:
        """The run once the right answer has been given and paid for."""
        attempt = self.attempts[-1]
        terms = self.terms
        guesses = len(attempt.wrong) + 1
        faults = max(0, guesses - terms.allowed) if terms.is_door else len(attempt.wrong)

        streak = self.streak
        hints = self.hints
        if faults:
            streak = 0
        elif not terms.is_door:
            streak += 1
            if streak % self.table.cracks_per_hint == 0:
                hints += 1

        combo = max(1, min(streak, self.table.highest_combo))
        points = (terms.points + self.bonus) * combo // 2**faults  # Each fault halves them.
        spared_guesses = max(0, terms.allowed - guesses)
        points += spared_guesses * terms.points_per_spared
        return self._with_attempt(
            replace(attempt, cracked=True, points=points),
            streak=streak,
            best_streak=max(streak, self.best_streak),
            hints=hints,
            seconds=self.seconds + terms.seconds_won,
            beat=Beat.ANSWER,
            beat_seconds=tuning.CRACKED_SECONDS,
        )

    def _running_at(self, now: float) -> Self:
        run = self.at(now)
        if not run.running:
            raise NotAllowed(Why.CLOCK_STOPPED)
        return run

    def _with_attempt(self, attempt: Attempt, **changes: object) -> Self:
        return replace(self, attempts=(*self.attempts[:-1], attempt), **changes)

    def _charged(self, seconds: float) -> Self:
        """The run with this much off its clock, which may end it."""
        if seconds < self.seconds:
            return replace(self, seconds=self.seconds - seconds)
        return replace(self, seconds=0, beat=Beat.OVER, paused=False)

    def _next_beat(self) -> Self:
        if self.beat is not Beat.ANSWER:
            return replace(self, beat=Beat.PUZZLE)
        if len(self.attempts) == tuning.ROUNDS:
            bonus = floor(self.seconds) * self.table.points_per_second_left
            return replace(self, beat=Beat.OVER, time_bonus=bonus)
        new_vault = len(self.attempts) % tuning.ROUNDS_PER_VAULT == 0
        return replace(
            self,
            attempts=(*self.attempts, Attempt()),
            beat=Beat.VAULT_CARD if new_vault else Beat.PUZZLE,
            beat_seconds=tuning.VAULT_CARD_SECONDS,
        )
