"""A run of Arcade as a match: it shows the run's present puzzle as a Solo game, and saves it."""

from math import ceil, inf
from typing import Annotated

import msgspec
from msgspec.structs import replace

from hitblow.play.arcade import tuning
from hitblow.play.arcade.challenge import new_code, puzzles, read_code
from hitblow.play.arcade.run import Beat, Run
from hitblow.play.hints import Rung
from hitblow.play.match import Mode
from hitblow.play.modes.solo import Solo
from hitblow.play.notes import Notes
from hitblow.play.player import Player
from hitblow.profile.arcade import Score
from hitblow.profile.reading import read_json
from hitblow.profile.saved import SavedGame
from hitblow.rules import Game, Outcome, Reason, Rules

_LONGEST_CLOCK = 3600
_READING_SECONDS = 1
"""A second press this soon is a slip, and must not spend a second hint."""


class SavedRun(msgspec.Struct, frozen=True):
    run: Run
    replayed: bool = False
    notes: Annotated[str, msgspec.Meta(pattern=r"\A[.xo]{0,60}\Z")] = ""

    def __post_init__(self) -> None:
        run = self.run
        if run.code != read_code(run.code) or not 0 < len(run.attempts) <= tuning.PUZZLES:
            raise ValueError("This run cannot have been played.")
        if not (0 <= run.seconds < _LONGEST_CLOCK and 0 <= run.beat_seconds < _LONGEST_CLOCK):
            raise ValueError("This run's clock is impossible.")
        for attempt, puzzle in zip(run.attempts, puzzles(run.code), strict=False):
            for code in attempt.wrong:
                Rules(digits=len(puzzle.answer)).check(code)


class Arcade(Solo):
    kind = "arcade"
    recorded = False

    def __init__(self, player: Player, saved: SavedRun, run_id: str = "") -> None:
        self.run, self.replayed = saved.run, saved.replayed
        self.result: Score | None = None
        self._stored: SavedRun | None = saved if run_id else None
        self._now: float | None = None
        self._hint_paid, self._hinted_at = False, -inf
        super().__init__(Mode(Arcade), player)
        self.id, self.notes = run_id or self.id, (Notes(saved.notes), Notes())

    @classmethod
    def start(cls, mode: Mode, player: Player) -> "Arcade":
        """A run that was left goes on before a new one starts."""
        return cls._resumed(player) or cls.fresh(player)

    @classmethod
    def seeded(cls, player: Player) -> "Arcade":
        """The run that the player's dice deal next: from where it was left, or else afresh."""
        code = new_code(player.rng)
        return cls._resumed(player, code) or cls(player, SavedRun(Run(code)))

    @classmethod
    def _resumed(cls, player: Player, code: str = "") -> "Arcade | None":
        if left := player.arcade.claim_run(code):
            if saved := read_json(left[1], SavedRun):
                return cls(player, replace(saved, run=replace(saved.run, paused=True)), left[0])
            player.arcade.drop_run(left[0])
            player.arcade.release(left[0])
            player.database.tell_once(
                "Your unfinished run could not be read, so this is a new one."
            )
        return None

    @classmethod
    def fresh(cls, player: Player, challenge: str = "") -> "Arcade":
        """A challenge that was left unfinished goes on."""
        left = cls._resumed(player, challenge) if challenge else None
        return left or cls(
            player, SavedRun(Run(challenge or new_code(player.rng)), bool(challenge))
        )

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        return False

    @property
    def rank(self) -> int | None:
        """The finished run's place in the top ten, from 1."""
        best = [score.id for score in self._player.arcade.scores()[: tuning.HIGH_SCORES]]
        return best.index(self.id) + 1 if self.id in best else None

    @property
    def is_saved(self) -> bool:
        return bool(self._stored) and self._player.database.saving

    def submit(self, code: str) -> None:
        self._move_to(self.run.answer(code, self.run.now))

    def skip(self) -> None:
        self._move_to(self.run.skip(self.run.now))

    def pause(self) -> None:
        self._move_to(self.run.pause(self.run.now))

    def resume(self) -> None:
        self._move_to(self.run.resume(self.run.now))

    def resign(self) -> None:
        self._move_to(self.run.give_up(self.run.now))

    def hint(self) -> None:
        """One hint buys one whole step, even if wrong marks have to be rubbed out first."""
        if not self._hint_paid:
            if self.run.now < self._hinted_at + _READING_SECONDS:
                return
            self._move_to(self.run.spend_hint(self.run.now))
            self._hint_paid, self._hinted_at = True, self.run.now
        super().hint()
        self._coach.step_wanted = True

    def sign(self, initials: str) -> None:
        if self.result:
            self.result = replace(self.result, initials=initials)
            self._player.arcade.keep_score(self.result)
            self._player.change(initials=initials)

    def close(self) -> None:
        self.pause()
        self._save()
        self._player.arcade.release(self.id)
        super().close()

    def _advance(self, now: float) -> bool:
        before = self._on_show()
        if self._now is None:  # the run's own time starts here
            self.run = replace(self.run, now=now)
        elif now > self._now + tuning.FROZEN_SECONDS:
            self.pause()
        self._now = now
        self._move_to(self.run.at(now))
        changed = super()._advance(now)
        if (tip := self._coach.tip) and tip.rung is not Rung.DOUBT and not self._coach.looking:
            if self._hint_paid and tip.rung is Rung.NOTHING_MORE:
                self.run = replace(self.run, hints=self.run.hints + 1)
            self._hint_paid = False
        self._save()
        return changed or before != self._on_show()

    def _on_show(self) -> object:
        run = self.run
        return (
            ceil(run.seconds),
            run.beat,
            run.index,
            run.beat is Beat.COUNTDOWN and ceil(run.beat_seconds),
        )

    def _move_to(self, run: Run) -> None:
        before, self.run = self.run, run
        if run.index != before.index:
            self.notes, self._hint_paid = (Notes(), Notes()), False
        if (run.attempts, run.beat, run.paused) != (before.attempts, before.beat, before.paused):
            self._become(self._new_game())

    def _lead_coach(self) -> None:
        if not self.run.paused:  # the rows are only covered, so a hint that was paid for stays
            super()._lead_coach()

    def _new_game(self) -> Game:
        run, outcome = self.run, None
        if run.beat in (Beat.ANSWER, Beat.OVER):
            cracked = run.attempts[-1].cracked
            outcome = Outcome(0, Reason.SOLVED) if cracked else Outcome(1, Reason.RESIGNED)
        return Game(run.rules, True, (None, run.puzzle.answer), (run.rows, ()), outcome)

    def _save(self) -> None:
        run, records = self.run, self._player.arcade
        # A run that has not begun is worth keeping only for a friend's code.
        if (run.beat is Beat.COUNTDOWN and not self.replayed) or self.result:
            return
        if not self._stored:
            self.replayed |= records.note_code(run.code)
        if run.beat is not Beat.OVER:
            saved = SavedRun(run.to_store(), self.replayed, self.notes[0].stored)
            if saved != self._stored:
                records.keep_run(self.id, saved)
            self._stored = saved
            return
        cracked, player = sum(attempt.cracked for attempt in run.attempts), self._player
        self.result = Score(
            self.id,
            player.settings.initials,
            run.score,
            cracked,
            run.best_combo,
            run.code,
            self.replayed,
            player.today(),
        )
        if run.score:
            records.keep_score(self.result)
        records.drop_run(self.id)
