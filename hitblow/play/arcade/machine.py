"""Plays a run: it keeps the time, the notes and the hints, and saves."""

import os
from enum import Enum, auto
from math import ceil, inf
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import DealtRound, new_code, puzzles, read_code, version_of
from hitblow.play.arcade.hints import Proof, hardest_place, load_ahead, number_that_fits
from hitblow.play.arcade.run import Attempt, Beat, Run
from hitblow.play.match import Asking
from hitblow.play.notes import Notebook, Pencil
from hitblow.play.player import Player
from hitblow.problems import Why
from hitblow.profile.arcade import Score
from hitblow.profile.reading import read_json
from hitblow.profile.saved import Count, Pencils
from hitblow.rules import NotAllowed, Row, Rules

_LONGEST_CLOCK = 3600
_READING_SECONDS = 1
"""A second press this soon is a slip, and must not spend a second hint."""


class SavedRun(msgspec.Struct, frozen=True):
    run: Run
    replayed: bool = False
    notes: Pencils = ""
    rival: Count = 0
    """The challenger's score."""

    def __post_init__(self) -> None:
        run = self.run
        if run.code != read_code(run.code):
            raise ValueError("This run cannot have been played.")
        if not (0 <= run.seconds < _LONGEST_CLOCK and 0 <= run.beat_seconds < _LONGEST_CLOCK):
            raise ValueError("This run's clock is impossible.")
        for attempt, puzzle in zip(run.attempts, puzzles(run.code), strict=False):
            if attempt.seconds >= _LONGEST_CLOCK:
                raise ValueError("No round lasts this long.")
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
    vault: int
    table: tuning.Tuning
    terms: tuning.Round
    given: tuple[int, ...]
    bonus: int
    guesses_left: int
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


class Whose(Enum):
    CHALLENGER = auto()
    OWN = auto()
    HOUSE = auto()


class Target(NamedTuple):
    points: int
    whose: Whose


class Arcade:
    kind = "arcade"

    def __init__(self, player: Player, saved: SavedRun, run_id: str = "") -> None:
        self.id, self.replayed = run_id or os.urandom(16).hex(), saved.replayed
        self.notebook = Notebook(saved.notes)
        self.rival, self.version = saved.rival, version_of(saved.run.code)
        self.proofs: list[Proof] = []
        """What hints have shown of the present lock."""
        self.wrong_at_hint = 0
        """How many wrong answers it had had at the last of those."""
        self.result: Score | None = None
        self._player, self._run = player, saved.run
        self._stored: SavedRun | None = saved if run_id else None
        self._now: float | None = None
        self._hinted_at = -inf
        self._suggested: dict[tuple[Row, ...], str] = {}
        self._best = player.arcade.best_score(self.version)
        self._move_to(saved.run)
        load_ahead()

    @classmethod
    def start(cls, player: Player) -> Self:
        """A run that was left goes on before a new one starts."""
        return cls._resumed(player) or cls.fresh(player)

    @classmethod
    def seeded(cls, player: Player) -> Self:
        """The run that the player's dice deal next: from where it was left, or else afresh."""
        code = new_code(player.rng)
        return cls._resumed(player, code) or cls(player, SavedRun(Run.begin(code)))

    @classmethod
    def fresh(cls, player: Player, challenge: str = "", rival: int = 0) -> Self:
        """A challenge that was left unfinished goes on."""
        if challenge and (left := cls._resumed(player, challenge)):
            left.rival = rival or left.rival
            return left
        run = Run.begin(challenge or new_code(player.rng))
        return cls(player, SavedRun(run, bool(challenge), rival=rival))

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
        scores = self._player.arcade.scores(self.version)
        best = [score.id for score in scores[: tuning.HIGH_SCORES]]
        return best.index(self.id) + 1 if self.id in best else None

    @property
    def target(self) -> Target:
        """The challenger's score until it is beaten, and otherwise the player's own best."""
        score, best = self.view.score, self._best
        if self.rival and (score <= self.rival or best <= self.rival):
            return Target(self.rival, Whose.CHALLENGER)
        if best:
            return Target(best, Whose.OWN)
        return Target(self.view.table.first_target, Whose.HOUSE)

    @property
    def is_saved(self) -> bool:
        return bool(self._stored) and self._player.database.saving

    @property
    def puzzles_played(self) -> tuple[DealtRound, ...]:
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

    def hint(self) -> str:
        """At a door, returns a number that fits. One with nothing new to tell is not spent."""
        run, notes = self._run, self.notebook.notes
        if run.rows in self._suggested:
            return self._suggested[run.rows]
        if run.running and self._pencil_in_proofs():
            return ""  # They had been rubbed out.
        if run.now < self._hinted_at + _READING_SECONDS:
            return ""
        spent = run.spend_hint(run.now)
        if run.terms.is_door:
            self._suggested[run.rows] = number_that_fits(run.rows, run.rules)
        elif proof := hardest_place(run.rows, notes, run.rules):
            self.proofs.append(proof)
            self.wrong_at_hint = len(run.attempts[-1].wrong)
            self._pencil_in_proofs()
        else:
            raise NotAllowed(Why.NOTHING_TO_HINT)
        self._hinted_at = run.now
        self._move_to(spent)
        return self._suggested.get(run.rows, "")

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
        self._move_to(self._run.at(now))
        self._save()
        return before != self._on_show()

    def close(self) -> None:
        self.pause()
        self._save()
        self._player.arcade.release(self.id)

    def _pencil_in_proofs(self) -> bool:
        """Whether the notes lacked any."""
        notes = before = self.notebook.notes
        for (digit, place, _), _ in self.proofs:
            if place and notes.at(place, digit) is not Pencil.IN:
                notes = notes.with_certain(digit, place)
        self.notebook.write(notes)
        return notes != before

    def _on_show(self) -> object:
        run = self._run
        count = run.beat is Beat.COUNTDOWN and ceil(run.beat_seconds)
        return ceil(run.seconds), run.beat, run.paused, count, run.bonus

    def _move_to(self, run: Run) -> None:
        before, self._run = self._run, run
        self.view = RunView(*(getattr(run, name) for name in RunView._fields))
        if run.round != before.round:
            self.notebook.turn_to()
            self.proofs, self.wrong_at_hint = [], 0

    def _save(self) -> None:
        run, player = self._run, self._player
        # A run that has not begun is worth keeping only for a friend's code.
        if (run.beat is Beat.COUNTDOWN and not self.replayed) or self.result:
            return
        if not self._stored:
            self.replayed |= player.arcade.note_code(run.code)
        if run.beat is not Beat.OVER:
            saved = SavedRun(run.to_store(), self.replayed, self.notebook.notes.stored, self.rival)
            if saved != self._stored:
                player.arcade.keep_run(self.id, saved)
            self._stored = saved
            return
        self.result = Score(
            self.id,
            player.settings.initials,
            run.score,
            sum(attempt.cracked for attempt in run.attempts),
            run.best_combo,
            run.code,
            self.replayed,
            player.today(),
            len(run.attempts),
        )
        if run.score:
            player.arcade.keep_score(self.result)
        player.arcade.drop_run(self.id)
