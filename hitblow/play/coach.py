"""Help during a game: hints, the best guess, the count of candidates, and warnings."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from hitblow.play.job import Job
from hitblow.play.notes import Notebook, Notes
from hitblow.profile.settings import Settings
from hitblow.rules import STANDARD, Row, Rules, View, history_of

if TYPE_CHECKING:
    from hitblow.solver.reasoning import Doubt, Step
    from hitblow.solver.review import Suggestion


class Rung(Enum):
    """What the coach is telling the player. `_ONWARD` says where Hint leads from each."""

    DOUBT = auto()
    """One of their marks is wrong, or does not follow yet."""
    LOOK = auto()
    """They are shown only which rows to look at."""
    STEP = auto()
    NOTHING_MORE = auto()
    """Their notes hold all that the rows tell."""
    BEST = auto()
    FAILED = auto()


class Tip(NamedTuple):
    rung: Rung
    finding: "Step | Doubt | None" = None
    candidates: int = 0
    best: "Suggestion | None" = None

    @property
    def rows(self) -> tuple[int, ...]:
        return self.finding.rows if self.finding else ()


class Position(NamedTuple):
    rules: Rules = STANDARD
    rows: tuple[Row, ...] = ()
    last_chance: bool = False
    """Only solving counts."""


def only_solving_counts(view: View, side: int) -> bool:
    """The side's next guess is its last: the opponent has solved, or no more are allowed."""
    return (view.last_chance and side == 1) or len(view.guesses[side]) == view.guess_limit - 1


class Coach:
    """Advises one player from their rows and notes. It works only when it is asked."""

    def __init__(self, notebook: Notebook) -> None:
        self.position = Position()
        self.tip: Tip | None = None
        self.candidates: int | None = None
        self.has_helped = False
        self.given = ""
        """The best guess in this position, once the player has been told it."""
        self._notebook, self._notes = notebook, notebook.notes
        self._settings = Settings()
        self._job: Job[Tip] | None = None
        self._counting: Job[int] | None = None
        self._hurried = self._wants_best = False

    @property
    def busy(self) -> bool:
        return self._job is not None

    def follow(self, position: Position) -> None:
        if position != self.position:
            still_wanted = self._wants_best and position.rows == self.position.rows
            self.position, self.candidates, self._counting, self.given = position, None, None, ""
            self.dismiss()
            if still_wanted:
                self.ask_for_best()

    def hint(self) -> None:
        """Climb one rung. A press while the last is being worked out counts too."""
        self.has_helped = True
        if self._job and not self._wants_best:
            self._hurried = True
        else:
            _ONWARD.get(self.tip.rung if self.tip else None, Coach._look)(self)

    def ask_for_best(self) -> None:
        self.dismiss()
        self.has_helped = self._wants_best = True
        self._job = Job(partial(_best, self.position))

    def dismiss(self) -> None:
        if self._job:
            self._job.cancel()
        self.tip = self._job = None
        self._hurried = self._wants_best = False

    def contradicted_row(self, guess: str) -> int | None:
        """If the player wants warnings, the first row which shows that `guess` cannot win."""
        if not self._settings.warn_of_contradictions or guess == self.given:
            return None
        return next((i for i, row in enumerate(self.position.rows) if not row.fits(guess)), None)

    def poll(self, settings: Settings) -> bool:
        before, self._settings = (self.tip, self.candidates), settings
        if self.position.rows and (settings.count_candidates or settings.warn_of_contradictions):
            self.has_helped = True
        if self._notes != self._notebook.notes and not self._wants_best:
            self.dismiss()  # the tip was worked out from other notes
        self._notes = self._notebook.notes
        if settings.count_candidates and not self._counting:
            self._counting = Job(partial(_count, self.position))
        try:
            if self._counting and self._counting.done:
                self.candidates = self._counting.take()
            if self._job and self._job.done:
                self._take(self._job.take())
        except Exception:
            self.dismiss()
            self.tip = Tip(Rung.FAILED)
        return before != (self.tip, self.candidates)

    def _take(self, tip: Tip) -> None:
        hurried = self._hurried
        self.dismiss()
        self.tip, self.given = tip, tip.best.guess if tip.best else self.given
        if tip.rung is Rung.LOOK and (hurried or not tip.rows):
            self._tell()

    def _look(self) -> None:
        """The last tip stays until the next has been found."""
        self._notes, self._wants_best = self._notebook.notes, False
        self._job = Job(partial(_next_tip, self.position, self._notes))

    def _tell(self) -> None:
        assert self.tip
        assert self.tip.finding
        self._notebook.write(notes := self._notes.with_marks(self.tip.finding.marks))
        self.tip, self._notes = self.tip._replace(rung=Rung.STEP), notes

    def _rub_out(self) -> None:
        assert self.tip
        assert self.tip.finding
        self._notebook.write(self._notes.without(self.tip.finding.marks[0]))
        self.dismiss()
        self._look()


_ONWARD: dict[Rung | None, Callable[[Coach], None]] = {
    Rung.DOUBT: Coach._rub_out,
    Rung.LOOK: Coach._tell,
}
"""From any other rung, or none, Hint looks for the next thing to say."""


def _next_tip(position: Position, notes: Notes, cancel: Event) -> Tip:
    from hitblow.solver import reasoning

    history, marks, rules = history_of(position.rows), notes.as_marks(), position.rules
    if doubt := reasoning.doubt(history, marks, rules=rules):
        return Tip(Rung.DOUBT, doubt)
    if step := reasoning.next_step(history, marks, rules=rules, cancel=cancel):
        return Tip(Rung.LOOK, step)
    return Tip(Rung.NOTHING_MORE, candidates=_count(position, cancel))


def _count(position: Position, _: Event) -> int:
    from hitblow.solver import candidates

    return len(candidates(history_of(position.rows), rules=position.rules))


def _best(position: Position, cancel: Event) -> Tip:
    from hitblow.solver.review import suggest

    rules, rows, last_chance = position
    best = suggest(history_of(rows), rules=rules, cancel=cancel, last_chance=last_chance)
    return Tip(Rung.BEST, best=best)


def all_steps(rows: tuple[Row, ...], cancel: Event) -> list["Step"]:
    """The reasoning of a puzzle."""
    from hitblow.solver.reasoning import steps

    return steps(history_of(rows), rules=Rules(digits=len(rows[0].code)), cancel=cancel)
