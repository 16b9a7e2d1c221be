"""A run as an immutable value: a move and the time give the next run. No I/O.

Every move first brings the clock up to `now`, so nothing depends on how often `at` is called.
"""

from enum import StrEnum
from math import floor
from typing import Annotated, Self

import msgspec
from msgspec.structs import replace

from hitblow.objections import Why
from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import Puzzle, puzzles
from hitblow.profile.saved import Count
from hitblow.rules import NotAllowed, Row, Rules, score

Seconds = Annotated[float, msgspec.Meta(ge=0)]


class Beat(StrEnum):
    COUNTDOWN = "countdown"
    STAGE_CARD = "stage_card"
    PUZZLE = "puzzle"
    """The only beat in which the clock runs."""
    ANSWER = "answer"
    """The puzzle has been cracked or skipped, and its answer is on show."""
    OVER = "over"


class Attempt(msgspec.Struct, frozen=True):
    """How one puzzle has gone."""

    wrong: tuple[str, ...] = ()
    cracked: bool = False
    skipped: bool = False
    points: Count = 0


Attempts = Annotated[tuple[Attempt, ...], msgspec.Meta(min_length=1, max_length=tuning.PUZZLES)]


class Run(msgspec.Struct, frozen=True):
    """These fields, and those of Attempt, are stored in the profile."""

    code: str
    """The challenge code, which decides the puzzles."""
    attempts: Attempts = (Attempt(),)
    """One for each puzzle so far. The last is the present one."""
    beat: Beat = Beat.COUNTDOWN
    beat_seconds: Seconds = tuning.COUNTDOWN_SECONDS
    """Until a beat that comes to an end by itself does so."""
    seconds: Seconds = tuning.STARTING_SECONDS
    paused: bool = False
    now: float = 0
    """The time at which all this was true."""
    streak: Count = 0
    """Puzzles in a row that were cracked at the first try."""
    best_streak: Count = 0
    hints: Count = 0
    time_bonus: Count = 0

    def __post_init__(self) -> None:
        puzzles(self.code)  # So that a stored run with a bad code is refused as it is read.

    @property
    def round(self) -> int:
        return len(self.attempts) - 1

    @property
    def stage_index(self) -> int:
        return self.round // tuning.PUZZLES_PER_STAGE

    @property
    def stage(self) -> tuning.Stage:
        return tuning.STAGES[self.stage_index]

    @property
    def rules(self) -> Rules:
        return Rules(digits=self.stage.digits)

    @property
    def puzzle(self) -> Puzzle:
        return puzzles(self.code)[self.round]

    @property
    def shown_answer(self) -> str | None:
        return self.puzzle.answer if self.beat in (Beat.ANSWER, Beat.OVER) else None

    @property
    def score(self) -> int:
        return sum(attempt.points for attempt in self.attempts) + self.time_bonus

    @property
    def combo(self) -> int:
        return min(self.streak, tuning.HIGHEST_COMBO)

    @property
    def best_combo(self) -> int:
        return min(self.best_streak, tuning.HIGHEST_COMBO)

    @property
    def running(self) -> bool:
        return self.beat is Beat.PUZZLE and not self.paused

    @property
    def finished(self) -> bool:
        """It got past the last puzzle before the clock ran out."""
        return self.beat is Beat.OVER and self.seconds > 0

    @property
    def all_clear(self) -> bool:
        return self.finished and all(attempt.cracked for attempt in self.attempts)

    @property
    def rows(self) -> tuple[Row, ...]:
        """What may be seen: nothing of a puzzle that is still open, unless the clock is running."""
        if not (self.running or self.beat in (Beat.ANSWER, Beat.OVER)):
            return ()
        (clues, answer), attempt = self.puzzle, self.attempts[-1]
        tried = *attempt.wrong, *[answer] * attempt.cracked
        return *clues, *(Row(code, *score(answer, code, rules=self.rules)) for code in tried)

    def at(self, now: float) -> Self:
        """The run once the time has passed."""
        passed, run = max(0, now - self.now), replace(self, now=max(now, self.now))
        while not run.paused and run.beat is not Beat.OVER:
            if run.beat is Beat.PUZZLE:
                return run._less(passed)
            if passed < run.beat_seconds:
                return replace(run, beat_seconds=run.beat_seconds - passed)
            passed, run = passed - run.beat_seconds, run._next_beat()
        return run

    def answer(self, code: str, now: float) -> Self:
        """Raises BadNumber, or NotAllowed unless the clock is running."""
        run = self._running_at(now)
        run.rules.check(code)
        attempt = run.attempts[-1]
        if code != run.puzzle.answer:
            run = run._with(replace(attempt, wrong=(*attempt.wrong, code)), streak=0)
            return run._less(tuning.WRONG_ANSWER_SECONDS)
        streak = 0 if attempt.wrong else run.streak + 1
        combo = max(1, min(streak, tuning.HIGHEST_COMBO))
        points = run.stage.points * combo // 2 ** len(attempt.wrong)
        return run._with(
            replace(attempt, cracked=True, points=points),
            streak=streak,
            best_streak=max(streak, run.best_streak),
            hints=run.hints + (streak > 0 and streak % tuning.CRACKS_PER_HINT == 0),
            seconds=run.seconds + run.stage.seconds_won,
            beat=Beat.ANSWER,
            beat_seconds=tuning.CRACKED_SECONDS,
        )

    def skip(self, now: float) -> Self:
        run = self._running_at(now)
        skipped = replace(run.attempts[-1], skipped=True)
        run = run._with(skipped, streak=0, beat=Beat.ANSWER, beat_seconds=tuning.SKIPPED_SECONDS)
        return run._less(tuning.SKIP_SECONDS)

    def spend_hint(self, now: float) -> Self:
        run = self._running_at(now)
        if not run.hints:
            raise NotAllowed(Why.NO_HINT, count=tuning.CRACKS_PER_HINT)
        return replace(run, hints=run.hints - 1)

    def pause(self, now: float) -> Self:
        run = self.at(now)
        return replace(run, paused=run.beat is not Beat.OVER)

    def resume(self, now: float) -> Self:
        return replace(self.at(now), paused=False)

    def give_up(self, now: float) -> Self:
        run = self.at(now)
        if run.beat is Beat.ANSWER and len(run.attempts) == tuning.PUZZLES:
            return replace(run._next_beat(), paused=False)  # The finish is already earned.
        return run if run.beat is Beat.OVER else run._less(run.seconds)

    def to_store(self) -> Self:
        """Paused, and rounded down to a second. If each change is stored, a crash wins no time."""
        seconds = floor(self.seconds) if self.running else self.seconds
        over = self.beat is Beat.OVER
        return replace(self, seconds=seconds, paused=not over, now=0, beat_seconds=1)

    def _running_at(self, now: float) -> Self:
        run = self.at(now)
        if not run.running:
            raise NotAllowed(Why.CLOCK_STOPPED)
        return run

    def _with(self, attempt: Attempt, **changes: object) -> Self:
        return replace(self, attempts=(*self.attempts[:-1], attempt), **changes)

    def _less(self, seconds: float) -> Self:
        if seconds < self.seconds:
            return replace(self, seconds=self.seconds - seconds)
        return replace(self, seconds=0, beat=Beat.OVER, paused=False)

    def _next_beat(self) -> Self:
        if self.beat is not Beat.ANSWER:
            return replace(self, beat=Beat.PUZZLE)
        if len(self.attempts) == tuning.PUZZLES:
            bonus = floor(self.seconds) * tuning.POINTS_PER_SECOND_LEFT
            return replace(self, beat=Beat.OVER, time_bonus=bonus)
        new_stage = len(self.attempts) % tuning.PUZZLES_PER_STAGE == 0
        return replace(
            self,
            attempts=(*self.attempts, Attempt()),
            beat=Beat.STAGE_CARD if new_stage else Beat.PUZZLE,
            beat_seconds=tuning.STAGE_CARD_SECONDS,
        )
