"""Help during a game: hints, the best guess, the count of candidates, and warnings."""

from collections.abc import Sequence
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from hitblow.play.hints import Tip, find_tip
from hitblow.play.job import Job
from hitblow.profile.settings import Settings
from hitblow.rules import STANDARD, Row, View, history_of, score
from hitblow.rules.marks import Mark

if TYPE_CHECKING:
    from hitblow.solver.review import Suggestion


def only_solving_counts(view: View, side: int) -> bool:
    """The side's next guess is its last: the opponent has solved, or no more are allowed."""
    return (view.last_chance and side == 1) or len(view.guesses[side]) == view.guess_limit - 1


class Coach:
    """Advises one side. It asks the solver for nothing until it is asked itself."""

    def __init__(self) -> None:
        self.rows: tuple[Row, ...] = ()
        self.last_chance = False
        self.has_helped = False
        self.best_wanted = False
        self._rules = STANDARD
        self._settings = Settings()
        self._forget()

    def _forget(self) -> None:
        self.candidates: int | None = None
        self.best: Suggestion | None = None
        self.tip: Tip | None = None
        self.step_wanted = self.failed = False
        self.looking: Job[Tip] | None = None
        self._counting: Job[int] | None = None
        self._finding_best: Job[Suggestion] | None = None

    def follow(self, view: View, side: int) -> None:
        position = view.guesses[side], only_solving_counts(view, side)
        self._rules = view.rules
        if position != (self.rows, self.last_chance):
            self.best_wanted &= position[0] == self.rows
            self.rows, self.last_chance = position
            self.close()
            self._forget()

    def look(self, marks: Sequence[Mark]) -> None:
        """Find the next tip. The last one stays until it has been found."""
        self.has_helped, self.step_wanted = True, False
        self.looking = Job(partial(find_tip, self.rows, marks, self._rules))

    def dismiss_tip(self) -> None:
        if self.looking:
            self.looking.cancel()
        self.tip, self.looking, self.step_wanted = None, None, False

    def ask_for_best(self) -> None:
        self.dismiss_tip()
        self.has_helped = self.best_wanted = True

    def contradicted_row(self, guess: str) -> int | None:
        """If the player wants warnings, the first row which shows that `guess` cannot win."""
        if not self._settings.warn_of_contradictions or (self.best and self.best.guess == guess):
            return None
        fits = [score(guess, row.code, rules=self._rules) == row.result for row in self.rows]
        return None if all(fits) else fits.index(False)

    def poll(self, settings: Settings) -> bool:
        self._settings = settings
        if self.rows and (settings.count_candidates or settings.warn_of_contradictions):
            self.has_helped = True
        if settings.count_candidates and not self._counting:
            self._counting = Job(self._count)
        if self.best_wanted and not self._finding_best:
            self._finding_best = Job(self._find_best)
        try:
            if self._counting and self._counting.done:
                self.candidates = self._counting.take()
            elif self._finding_best and self._finding_best.done:
                self.best = self._finding_best.take()
            elif self.looking and self.looking.done:
                looked, self.looking = self.looking, None
                self.tip = looked.take()
            else:
                return False
        except Exception:
            self.failed, self._finding_best = True, None
        return True

    def close(self) -> None:
        self.dismiss_tip()
        if self._finding_best:
            self._finding_best.cancel()

    def _count(self, _: Event) -> int:
        from hitblow.solver import candidates

        return len(candidates(history_of(self.rows), rules=self._rules))

    def _find_best(self, cancel: Event) -> "Suggestion":
        from hitblow.solver.review import suggest

        history = history_of(self.rows)
        return suggest(history, rules=self._rules, cancel=cancel, last_chance=self.last_chance)
