"""Help during a game: a hint, the count of candidates, and the row that a guess contradicts."""

from threading import Event
from typing import TYPE_CHECKING

from hitblow.play.job import Job
from hitblow.profile.settings import Settings
from hitblow.rules import STANDARD, Row, View, score

if TYPE_CHECKING:
    from hitblow.solver.review import Hint


def only_solving_counts(view: View, side: int) -> bool:
    """The side's next guess is its last: the opponent has solved, or no more are allowed."""
    return (view.last_chance and side == 1) or len(view.guesses[side]) == view.guess_limit - 1


class Coach:
    """Advises one side. It asks the solver for nothing until it is asked itself."""

    def __init__(self) -> None:
        self.rows: tuple[Row, ...] = ()
        self.last_chance = False
        self.has_helped = False
        self.hint_wanted = False
        self._rules = STANDARD
        self._settings = Settings()
        self._forget()

    def _forget(self) -> None:
        self.candidates: int | None = None
        self.hint: Hint | None = None
        self.failed = False
        self._counting: Job[int] | None = None
        self._hinting: Job[Hint] | None = None

    def follow(self, view: View, side: int) -> None:
        position = view.guesses[side], only_solving_counts(view, side)
        self._rules = view.rules
        if position != (self.rows, self.last_chance):
            self.hint_wanted &= position[0] == self.rows
            self.rows, self.last_chance = position
            self.close()
            self._forget()

    def ask_for_hint(self) -> None:
        self.has_helped = self.hint_wanted = True
        if self.failed:
            self._hinting, self.failed = None, False

    def contradicted_row(self, guess: str) -> int | None:
        """If the player wants warnings, the first row which shows that `guess` cannot win."""
        if not self._settings.warn_of_contradictions or (self.hint and self.hint.guess == guess):
            return None
        fits = [score(guess, row.code, rules=self._rules) == row.result for row in self.rows]
        return None if all(fits) else fits.index(False)

    def poll(self, settings: Settings) -> bool:
        self._settings = settings
        if self.rows and (settings.count_candidates or settings.warn_of_contradictions):
            self.has_helped = True
        if settings.count_candidates and not self._counting:
            self._counting = Job(self._count)
        if self.hint_wanted and not self._hinting:
            self._hinting = Job(self._find_hint)
        try:
            if self._counting and self._counting.done:
                self.candidates = self._counting.take()
            elif self._hinting and self._hinting.done:
                self.hint = self._hinting.take()
            else:
                return False
        except Exception:
            self.failed = True
        return True

    def close(self) -> None:
        if self._hinting:
            self._hinting.cancel()

    def _count(self, _: Event) -> int:
        from hitblow.solver import candidates

        return len(candidates([(row.code, row.result) for row in self.rows], rules=self._rules))

    def _find_hint(self, cancel: Event) -> "Hint":
        from hitblow.solver.review import hint

        history = [(row.code, row.result) for row in self.rows]
        return hint(history, rules=self._rules, cancel=cancel, last_chance=self.last_chance)
