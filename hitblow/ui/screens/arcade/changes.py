"""Notices what has just happened in a run: it plays the sound, and times the animation."""

from collections.abc import Callable
from math import ceil

from hitblow.play.arcade import tuning
from hitblow.play.arcade.machine import RunView, Target
from hitblow.play.arcade.run import Beat
from hitblow.ui.drawing.motion import NEVER


class Changes:
    def __init__(self, sound: Callable[[str], None], now: float) -> None:
        self.scored_at = self.clock_at = self.ticked_at = self.passed_at = NEVER
        self.beat_at = now
        self.points = 0
        self.seconds = 0
        """Won at `clock_at`, or if negative, lost."""
        self.passed: Target | None = None
        self._sound = sound

    def follow(self, before: RunView, run: RunView, target: Target, now: float) -> bool:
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
        if before.score <= target.points < run.score:
            self.passed, self.passed_at = target, now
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
        attempt, terms = run.attempts[-1], run.terms
        costly = not before.guesses_left if terms.is_door else not attempt.cracked
        seconds = terms.seconds_won * attempt.cracked - run.table.wrong_answer_seconds * costly
        if attempt.skipped:
            seconds, sounds = -run.table.skip_seconds, ["skip"]
        elif attempt.cracked:
            sounds = ["stage"] if terms.is_door else ["lock", f"crack-{max(1, run.combo)}"]
        else:
            sounds = ["wrong" if costly else f"result-{run.rows[-1].hits}-{run.rows[-1].blows}"]
        if seconds:
            self.seconds, self.clock_at = seconds, now
        for sound in sounds + ["hint-earned"] * (run.hints > before.hints):
            self._sound(sound)


def _answers(run: RunView) -> object:
    attempt = run.attempts[-1]
    return attempt.wrong, attempt.cracked, attempt.skipped
