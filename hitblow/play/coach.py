"""Help during a game: a hint, the count of candidates, and the row that a guess contradicts."""

from threading import Event
from typing import TYPE_CHECKING

from hitblow.play.job import Job
from hitblow.rules import Row, Rules, View, score

if TYPE_CHECKING:
    from hitblow.solver.review import Hint


def contradicted_row(rows: tuple[Row, ...], guess: str, rules: Rules) -> int | None:
    """The index of the first row which shows that `guess` is not the secret."""
    misfits = (i for i, row in enumerate(rows) if score(guess, row.code, rules=rules) != row.result)
    return next(misfits, None)


def only_solving_counts(view: View, seat: int) -> bool:
    """The seat's next guess is its last: the opponent has solved, or no more are allowed."""
    return (view.last_chance and seat == 1) or len(view.guesses[seat]) == view.guess_limit - 1


class Coach:
    """Advises on one position. It asks the solver for nothing until it is asked itself."""

    def __init__(self, view: View, seat: int) -> None:
        self.rows = view.guesses[seat]
        self.last_chance = only_solving_counts(view, seat)
        self.candidates: int | None = None
        self.hint: Hint | None = None
        self.failed = False
        self._history, self._rules = view.history(seat), view.rules
        self._counting: Job[int] | None = None
        self._hinting: Job[Hint] | None = None

    def ask_for_count(self) -> None:
        self._counting = self._counting or Job(self._count)

    def ask_for_hint(self) -> None:
        if self.failed:
            self._hinting, self.failed = None, False
        self._hinting = self._hinting or Job(self._find_hint)

    def poll(self) -> bool:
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

        return len(candidates(self._history, rules=self._rules))

    def _find_hint(self, cancel: Event) -> "Hint":
        from hitblow.solver.review import hint

        return hint(self._history, rules=self._rules, cancel=cancel, last_chance=self.last_chance)
