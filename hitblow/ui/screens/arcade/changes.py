"""Notices what has just happened in a run: it plays the sound, and times the animation."""

from collections.abc import Callable
from math import ceil

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.play.arcade.standings import Target
from hitblow.ui.drawing.motion import NEVER


class Changes:
    """When each thing last happened in a run. The dashboard and the effects animate from these."""

    def __init__(self, sound: Callable[[str], None], now: float) -> None:
        self.beat_at = now
        self.ticked_at = NEVER
        self.scored_at = NEVER
        self.clock_at = NEVER
        self.passed_at = NEVER
        self.points = 0
        """Won at `scored_at`."""
        self.seconds = 0
        """Won at `clock_at`, or if negative, lost."""
        self.passed: Target | None = None
        """The score that was beaten at `passed_at`."""
        self._sound = sound

    def follow(self, before: RunView, run: RunView, passed: Target | None, now: float) -> bool:
        """True if the run has moved on to another beat, or has been paused or resumed."""
        ticked = run.running and before.running and ceil(run.seconds) < ceil(before.seconds)
        if ticked and run.seconds <= tuning.TENSE_SECONDS:
            self.ticked_at = now
            self._sound("tick")
        if run.beat is Beat.COUNTDOWN and ceil(run.beat_seconds) != ceil(before.beat_seconds):
            self.beat_at = now
            self._sound("countdown")
        if run.score > before.score:
            self.scored_at = now
            self.points = run.score - before.score
        if passed:
            self.passed = passed
            self.passed_at = now
            self._sound("passed")
        if run.round == before.round and _answers(run) != _answers(before):
            self._follow_answer(before, run, now)
        if (run.beat, run.paused, run.round) == (before.beat, before.paused, before.round):
            return False
        self.beat_at = now
        if run.beat is Beat.OVER:
            self._sound("finish" if run.all_clear else "game-over")
        elif run.beat is Beat.VAULT_CARD and before.beat is Beat.ANSWER:
            self._sound("door")
        elif run.running and before.beat is not Beat.ANSWER:
            self._sound("go")
        return True

    def _follow_answer(self, before: RunView, run: RunView, now: float) -> None:
        attempt = run.attempts[-1]
        if attempt.skipped:
            seconds = -run.table.skip_seconds
            self._sound("skip")
        else:
            is_fault = before.guesses_left == 0 if run.terms.is_door else not attempt.cracked
            seconds = run.terms.seconds_won if attempt.cracked else 0
            if is_fault:
                seconds -= run.table.wrong_answer_seconds
            self._sound_answer(run, is_fault)
        if seconds:
            self.seconds = seconds
            self.clock_at = now
        if run.hints > before.hints:
            self._sound("hint-earned")

    def _sound_answer(self, run: RunView, is_fault: bool) -> None:
        cracked = run.attempts[-1].cracked
        if cracked and run.terms.is_door:
            self._sound("stage")
        elif cracked:
            self._sound("lock")
            self._sound(f"crack-{max(1, run.combo)}")
        elif is_fault:
            self._sound("wrong")
        else:
            row = run.rows[-1]
            self._sound(f"result-{row.hits}-{row.blows}")


def _answers(run: RunView) -> object:
    """What the player has done in this round, leaving out the time spent."""
    attempt = run.attempts[-1]
    return attempt.wrong, attempt.cracked, attempt.skipped
