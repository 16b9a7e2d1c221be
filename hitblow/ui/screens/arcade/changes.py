"""Notices what has just happened in a run: it plays the sound, and times the animation."""

from collections.abc import Callable
from math import ceil

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView
from hitblow.play.arcade.run import Beat
from hitblow.ui.drawing.motion import NEVER


class Changes:
    def __init__(self, sound: Callable[[str], None], now: float) -> None:
        self.scored_at = self.clock_at = self.ticked_at = NEVER
        self.beat_at = now
        self.points = 0
        self.seconds = 0
        """Won at `clock_at`, or if negative, lost."""
        self._sound = sound

    def follow(self, before: RunView, run: RunView, now: float) -> bool:
        """True if the run has moved on to another beat, or has been paused or resumed."""
        ticked = run.running and before.running and ceil(run.seconds) < ceil(before.seconds)
        if ticked and run.seconds <= tuning.TENSE_SECONDS:
            self.ticked_at = now
            self._sound("tick")
        if run.beat is Beat.COUNTDOWN and ceil(run.beat_seconds) != ceil(before.beat_seconds):
            self.beat_at = now
            self._sound("countdown")
        if run.score > before.score:
            self.scored_at, self.points = now, run.score - before.score
        if run.round == before.round and run.attempts != before.attempts:
            self._follow_answer(before, run, now)
        if (run.beat, run.paused, run.round) == (before.beat, before.paused, before.round):
            return False
        self.beat_at = now
        if run.beat is Beat.OVER:
            self._sound("finish" if run.all_clear else "game-over")
        elif run.beat is Beat.VAULT_CARD and not run.paused:
            self._sound("stage")
        elif run.running and before.beat is not Beat.ANSWER:
            self._sound("go")
        return True

    def _follow_answer(self, before: RunView, run: RunView, now: float) -> None:
        attempt, self.clock_at = run.attempts[-1], now
        if attempt.cracked:
            self.seconds, sound = run.terms.seconds_won, f"crack-{max(1, run.combo)}"
        elif attempt.skipped:
            self.seconds, sound = -20, "skip"
        else:
            self.seconds, sound = -10, "wrong"
        self._sound(sound)
        if run.hints > before.hints:
            self._sound("hint-earned")
