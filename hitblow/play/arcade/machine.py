"""Plays a run: it keeps the time, the notes and the hints, and saves."""

import os
from math import ceil, inf
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import Puzzle, new_code, puzzles, read_code
from hitblow.play.arcade.run import Attempt, Beat, Run
from hitblow.play.coach import Coach, Position, Rung
from hitblow.play.match import Asking
from hitblow.play.notes import Notebook
from hitblow.play.player import Player
from hitblow.profile.arcade import Score
from hitblow.profile.reading import read_json
from hitblow.profile.saved import Pencils
from hitblow.profile.settings import Settings
from hitblow.rules import Row, Rules

_LONGEST_CLOCK = 3600
_READING_SECONDS = 1
"""A second press this soon is a slip, and must not spend a second hint."""


class SavedRun(msgspec.Struct, frozen=True):
    run: Run
    replayed: bool = False
    notes: Pencils = ""

    def __post_init__(self) -> None:
        run = self.run
        if run.code != read_code(run.code):
            raise ValueError("This run cannot have been played.")
        if not (0 <= run.seconds < _LONGEST_CLOCK and 0 <= run.beat_seconds < _LONGEST_CLOCK):
            raise ValueError("This run's clock is impossible.")
        for attempt, puzzle in zip(run.attempts, puzzles(run.code), strict=False):
            for code in attempt.wrong:
                Rules(digits=len(puzzle.answer)).check(code)


class RunView(NamedTuple):
    """What may be seen of a run. Each field is the Run's own, which has no secret here."""

    beat: Beat
    beat_seconds: float
    seconds: float
    paused: bool
    running: bool
    attempts: tuple[Attempt, ...]
    round: int
    stage: tuning.Stage
    stage_index: int
    rules: Rules
    rows: tuple[Row, ...]
    shown_answer: str | None
    score: int
    combo: int
    best_combo: int
    hints: int
    time_bonus: int
    finished: bool
    all_clear: bool


class Arcade:
    kind = "arcade"

    def __init__(self, player: Player, saved: SavedRun, run_id: str = "") -> None:
        self.id, self.replayed = run_id or os.urandom(16).hex(), saved.replayed
        self.notebook = Notebook(saved.notes)
        self.coach = Coach(self.notebook)
        self.result: Score | None = None
        self._player, self._run = player, saved.run
        self._stored: SavedRun | None = saved if run_id else None
        self._now: float | None = None
        self._hint_paid, self._hinted_at = False, -inf
        self._move_to(saved.run)

    @classmethod
    def start(cls, player: Player) -> Self:
        """A run that was left goes on before a new one starts."""
        return cls._resumed(player) or cls.fresh(player)

    @classmethod
    def seeded(cls, player: Player) -> Self:
        """The run that the player's dice deal next: from where it was left, or else afresh."""
        code = new_code(player.rng)
        return cls._resumed(player, code) or cls(player, SavedRun(Run(code)))

    @classmethod
    def fresh(cls, player: Player, challenge: str = "") -> Self:
        """A challenge that was left unfinished goes on."""
        if challenge and (left := cls._resumed(player, challenge)):
            return left
        return cls(player, SavedRun(Run(challenge or new_code(player.rng)), bool(challenge)))

    @classmethod
    def _resumed(cls, player: Player, code: str = "") -> Self | None:
        if left := player.arcade.claim_run(code):
            if saved := read_json(left[1], SavedRun):
                return cls(player, replace(saved, run=replace(saved.run, paused=True)), left[0])
            player.arcade.drop_unreadable_run(left[0])
        return None

    @property
    def asking(self) -> Asking:
        return Asking(self.view.rules, self.view.rows)

    @property
    def rank(self) -> int | None:
        """The finished run's place in the top ten, from 1."""
        best = [score.id for score in self._player.arcade.scores()[: tuning.HIGH_SCORES]]
        return best.index(self.id) + 1 if self.id in best else None

    @property
    def is_saved(self) -> bool:
        return bool(self._stored) and self._player.database.saving

    @property
    def puzzles_played(self) -> tuple[Puzzle, ...]:
        """None until the run is over."""
        return puzzles(self._run.code) if self.result else ()

    def submit(self, code: str) -> None:
        self._move_to(self._run.answer(code, self._run.now))

    def take_back(self) -> None:
        """No answer ever waits."""

    def skip(self) -> None:
        self._move_to(self._run.skip(self._run.now))

    def pause(self) -> None:
        self._move_to(self._run.pause(self._run.now))

    def resume(self) -> None:
        self._move_to(self._run.resume(self._run.now))

    def resign(self) -> None:
        self._move_to(self._run.give_up(self._run.now))

    def hint(self) -> None:
        """One hint buys one whole step, even if wrong marks have to be rubbed out first."""
        if not self._hint_paid:
            if self._run.now < self._hinted_at + _READING_SECONDS:
                return
            self._move_to(self._run.spend_hint(self._run.now))
            self._hint_paid, self._hinted_at = True, self._run.now
        self.coach.hint()
        self.coach.hint()

    def sign(self, initials: str) -> None:
        if self.result:
            self.result = replace(self.result, initials=initials)
            self._player.arcade.keep_score(self.result)
            self._player.change(initials=initials)

    def poll(self, now: float) -> bool:
        before = self._on_show()
        if self._now is None:  # the run's own time starts here
            self._run = replace(self._run, now=now)
        elif now > self._now + tuning.FROZEN_SECONDS:
            self.pause()
        self._now = now
        changed = self.coach.poll(Settings())
        if (tip := self.coach.tip) and tip.rung is not Rung.DOUBT and not self.coach.busy:
            if self._hint_paid and tip.rung is Rung.WHOLE:
                self._run = replace(self._run, hints=self._run.hints + 1)
            self._hint_paid = False
        self._move_to(self._run.at(now))
        self._save()
        return changed or before != self._on_show()

    def close(self) -> None:
        self.pause()
        self._save()
        self._player.arcade.release(self.id)

    def _on_show(self) -> object:
        run = self._run
        return ceil(run.seconds), run.beat, run.beat is Beat.COUNTDOWN and ceil(run.beat_seconds)

    def _move_to(self, run: Run) -> None:
        before, self._run = self._run, run
        self.view = RunView(*(getattr(run, name) for name in RunView._fields))
        if run.round != before.round:
            self.notebook.turn_to()
            self._hint_paid = False
        if not run.paused:  # the rows are only covered, so a hint that was paid for stays
            self.coach.follow(Position(run.rules, run.rows))

    def _save(self) -> None:
        run, player = self._run, self._player
        # A run that has not begun is worth keeping only for a friend's code.
        if (run.beat is Beat.COUNTDOWN and not self.replayed) or self.result:
            return
        if not self._stored:
            self.replayed |= player.arcade.note_code(run.code)
        if run.beat is not Beat.OVER:
            saved = SavedRun(run.to_store(), self.replayed, self.notebook.notes.stored)
            if saved != self._stored:
                player.arcade.keep_run(self.id, saved)
            self._stored = saved
            return
        cracked = sum(attempt.cracked for attempt in run.attempts)
        tally = run.score, cracked, run.best_combo
        self.result = Score(
            self.id, player.settings.initials, *tally, run.code, self.replayed, player.today()
        )
        if run.score:
            player.arcade.keep_score(self.result)
        player.arcade.drop_run(self.id)
