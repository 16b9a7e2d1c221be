"""Plays a run: it keeps the time, the notes and the hints, and saves."""

import os
import time
from datetime import date, timedelta
from math import ceil, inf
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hitblow.play.arcade import standings, tuning
from hitblow.play.arcade.challenge import (
    DealtRound,
    daily_code,
    new_code,
    puzzles,
    read_code,
    version_of,
)
from hitblow.play.arcade.hints import Proof, hardest_place, load_ahead, number_that_fits
from hitblow.play.arcade.run import Attempt, Beat, Run
from hitblow.play.arcade.standings import Target, Whose
from hitblow.play.match import Asking
from hitblow.play.notes import Notebook, Pencil
from hitblow.play.player import Player
from hitblow.problems import Why
from hitblow.profile.arcade import Score
from hitblow.profile.reading import read_json
from hitblow.profile.saved import Count, Pencils
from hitblow.rules import NotAllowed, Row, Rules

_LONGEST_CLOCK = 3600
"""In seconds. A stored clock beyond this cannot have come from play."""
_READING_SECONDS = 1
"""A second press this soon is a slip, and must not spend a second hint."""


class SavedRun(msgspec.Struct, frozen=True):
    """An unfinished run as the profile stores it. An impossible one is refused as it is read."""

    run: Run
    replayed: bool = False
    """Someone had seen these puzzles before the run began."""
    notes: Pencils = ""
    rival: Count = 0
    """The challenger's score."""
    seen: bool = False
    """The player had seen these puzzles before the run began."""
    began_at: Count = 0
    proofs: tuple[Proof, ...] = ()
    wrong_at_hint: Count = 0
    notes_at_hint: Pencils = ""
    offered: str = ""
    """With the three before it, what hints have bought in the present round."""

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
        if self.offered:
            run.rules.check(self.offered)
        row_count = len(run.puzzle.rows) + len(run.attempts[-1].wrong)
        for mark, rows in self.proofs:
            is_true = (mark.place, mark.digit) in list(enumerate(run.puzzle.answer, 1))
            if not is_true or not all(0 <= row < row_count for row in rows):
                raise ValueError("No hint says this.")


class RunView(NamedTuple):
    """What a screen may see of a run: the Run's attributes of these names, and no secret."""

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


class Arcade:
    """A run being played in the window. Arcade's screen sends it commands, and reads `view`."""

    kind = "arcade"

    def __init__(self, player: Player, saved: SavedRun, run_id: str = "") -> None:
        self.id = run_id or os.urandom(16).hex()
        self.replayed = saved.replayed
        is_new = not run_id
        self.seen = saved.seen or (is_new and player.arcade.has_played(saved.run.code))
        """This is a replay: the player has seen its rounds before."""
        self.notebook = Notebook(saved.notes)
        self.rival = saved.rival
        self.version = version_of(saved.run.code)
        self.proofs = list(saved.proofs)
        """What hints have shown of the present lock."""
        self.wrong_at_hint = saved.wrong_at_hint
        """How many wrong answers the lock had had when the last of those hints was given."""
        self.notes_at_hint = saved.notes_at_hint
        self.result: Score | None = None
        self._player = player
        self._run = saved.run
        self._stored: SavedRun | None = saved if run_id else None
        self._now: float | None = None
        self._hinted_at = -inf
        self._offered = saved.offered
        self._began_at = round(time.time() * 1000) if is_new else saved.began_at
        scores = player.arcade.scores(self.version)
        self._targets = standings.targets(scores, self.version, is_replay=self.seen)
        self._move_to(saved.run)
        load_ahead()

    @classmethod
    def start(cls, player: Player) -> Self:
        """Resumes a run that was left, or else begins a new one."""
        return cls._resumed(player) or cls.fresh(player)

    @classmethod
    def seeded(cls, player: Player) -> Self:
        """Plays the code that the player's seed gives next, resuming it if it was left."""
        code = new_code(player.rng)
        return cls._resumed(player, code) or cls(player, SavedRun(Run.begin(code)))

    @classmethod
    def todays(cls, player: Player) -> Self:
        """Plays the run that everyone gets today, resuming it if it was left."""
        code = daily_code(player.today())
        return cls._resumed(player, code) or cls(player, SavedRun(Run.begin(code)))

    @classmethod
    def fresh(cls, player: Player, challenge: str = "", rival: int = 0) -> Self:
        """Begins a run, with a friend's code if there is one. A challenge that was left resumes."""
        left = cls._resumed(player, challenge) if challenge else None
        if left:
            left.rival = rival or left.rival
            return left
        run = Run.begin(challenge or new_code(player.rng))
        return cls(player, SavedRun(run, replayed=bool(challenge), rival=rival))

    @classmethod
    def _resumed(cls, player: Player, code: str = "") -> Self | None:
        claimed = player.arcade.claim_run(code)
        if not claimed:
            return None
        run_id, stored = claimed
        saved = read_json(stored, SavedRun)
        if not saved:
            player.arcade.drop_unreadable_run(run_id)
            return None
        paused = replace(saved.run, paused=True)
        return cls(player, replace(saved, run=paused), run_id)

    @property
    def asking(self) -> Asking:
        return Asking(self.view.rules, self.view.rows)

    @property
    def rank(self) -> int | None:
        """The finished run's rank in the top ten, from 1."""
        scores = self._player.arcade.scores(self.version)
        for rank, line in enumerate(standings.top_ten(scores, self.version), 1):
            if isinstance(line, Score) and line.id == self.id:
                return rank
        return None

    @property
    def is_best(self) -> bool:
        """Whether the finished run is the player's best. A replay never is."""
        scores = self._player.arcade.scores(self.version)
        best = next((score for score in scores if score.points and not score.seen), None)
        return best is not None and best.id == self.id

    @property
    def day(self) -> date | None:
        """The day whose run this is, if that is today or, for one left overnight, yesterday."""
        today = self._player.today()
        days = today, today - timedelta(days=1)
        return next((day for day in days if daily_code(day) == self._run.code), None)

    @property
    def target(self) -> Target | None:
        """The challenger's score until it is beaten, and then the next score up, if any."""
        score = self.view.score
        if self.rival and score <= self.rival:
            return Target(self.rival, Whose.CHALLENGER)
        return next((target for target in self._targets if score <= target.points), None)

    def passed_since(self, score: int) -> Target | None:
        """The most notable score that the run has passed since it stood at `score`."""
        targets = self._targets
        if self.rival:
            targets = [*targets, Target(self.rival, Whose.CHALLENGER)]
        passed = [target for target in targets if score <= target.points < self.view.score]
        return min(passed, key=lambda target: (target.whose.value, -target.points), default=None)

    @property
    def offered(self) -> str:
        """The number that a hint gave at this door, for as long as it fits the rows on show."""
        run = self._run
        if run.running and self._offered and all(row.fits(self._offered) for row in run.rows):
            return self._offered
        return ""

    @property
    def is_saved(self) -> bool:
        return bool(self._stored) and self._player.database.saving

    @property
    def puzzles_played(self) -> tuple[DealtRound, ...]:
        """Empty until the run is over, since they hold the answers."""
        return puzzles(self._run.code) if self.result else ()

    def submit(self, code: str) -> None:
        self._move_to(self._run.answer(code, self._run.now))

    def take_back(self) -> None:
        """Does nothing: in Arcade an answer is scored at once, so none waits to be taken back."""

    def skip(self) -> None:
        self._move_to(self._run.skip(self._run.now))

    def pause(self) -> None:
        self._move_to(self._run.pause(self._run.now))

    def resume(self) -> None:
        self._move_to(self._run.resume(self._run.now))

    def resign(self) -> None:
        self._move_to(self._run.give_up(self._run.now))

    def hint(self) -> str:
        """Spends a hint, unless it has nothing new to tell.

        At a door it returns a number that fits. At a lock it writes in the notes, and returns "".
        """
        run = self._run
        notes = self.notebook.notes
        if self.offered:
            return self.offered
        if run.running and self._pencil_in_proofs():
            return ""  # They had been rubbed out.
        if run.now < self._hinted_at + _READING_SECONDS:
            return ""
        spent = run.spend_hint(run.now)
        if run.terms.is_door:
            self._offered = number_that_fits(run.rows, run.rules)
        elif proof := hardest_place(run.rows, notes, run.rules):
            self.proofs.append(proof)
            self.notes_at_hint = notes.stored
            self.wrong_at_hint = len(run.attempts[-1].wrong)
            self._pencil_in_proofs()
        else:
            raise NotAllowed(Why.NOTHING_TO_HINT)
        self._hinted_at = run.now
        self._move_to(spent)
        return self.offered

    def sign(self, initials: str) -> None:
        if self.result:
            self.result = replace(self.result, initials=initials)
            self._player.arcade.keep_score(self.result)
            self._player.change(initials=initials)

    def poll(self, now: float) -> bool:
        """Brings the clock up to `now` and saves. True if there is something new to draw."""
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
        """Writes what hints have proved into the notes. True if the notes lacked any of it."""
        before = self.notebook.notes
        notes = before
        for proof in self.proofs:
            mark = proof.mark
            if mark.place and notes.at(mark.place, mark.digit) is not Pencil.IN:
                notes = notes.with_certain(mark.digit, mark.place)
        self.notebook.write(notes)
        return notes != before

    def _on_show(self) -> object:
        """All that the mere passing of time can change on the screen."""
        run = self._run
        countdown = ceil(run.beat_seconds) if run.beat is Beat.COUNTDOWN else 0
        return ceil(run.seconds), run.beat, run.paused, countdown, run.bonus

    def _move_to(self, run: Run) -> None:
        before = self._run
        self._run = run
        self.view = RunView(*(getattr(run, name) for name in RunView._fields))
        if run.round != before.round:
            self.notebook.turn_to()
            self.proofs = []
            self.wrong_at_hint = 0
            self._offered = ""

    def _save(self) -> None:
        run = self._run
        if self.result:
            return
        if run.beat is Beat.COUNTDOWN and not self.replayed:
            return  # A run that has not begun is worth keeping only for a friend's code.
        if not self._stored:
            self.seen = self._player.arcade.note_code(run.code)
            self.replayed = self.replayed or self.seen
        if run.beat is Beat.OVER:
            self._save_score()
        else:
            self._save_progress()

    def _save_progress(self) -> None:
        saved = SavedRun(
            run=self._run.to_store(),
            replayed=self.replayed,
            notes=self.notebook.notes.stored,
            rival=self.rival,
            seen=self.seen,
            began_at=self._began_at,
            proofs=tuple(self.proofs),
            wrong_at_hint=self.wrong_at_hint,
            notes_at_hint=self.notes_at_hint,
            offered=self._offered,
        )
        if saved != self._stored:
            self._player.arcade.keep_run(self.id, saved)
        self._stored = saved

    def _save_score(self) -> None:
        run = self._run
        player = self._player
        self.result = Score(
            id=self.id,
            initials=player.settings.initials,
            points=run.score,
            cracked=sum(attempt.cracked for attempt in run.attempts),
            best_combo=run.best_combo,
            code=run.code,
            replayed=self.replayed,
            day=player.today(),
            rounds=len(run.attempts),
            seen=self.seen,
            began_at=self._began_at,
        )
        counts_for_a_day = self.day is not None and not self.seen
        if run.score or counts_for_a_day:
            player.arcade.keep_score(self.result)
        player.arcade.drop_run(self.id)
