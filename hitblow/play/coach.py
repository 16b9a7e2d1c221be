"""Help during a game: hints, building a guess, the best guess, and the count of candidates."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from hitblow.play.job import Job
from hitblow.play.lessons import LessonHint
from hitblow.play.notes import Notebook, Notes
from hitblow.profile.settings import Settings
from hitblow.rules import STANDARD, Row, Rules, View, history_of
from hitblow.rules.sweep import calls_for_sweep

if TYPE_CHECKING:
    from hitblow.solver.reasoning import Doubt, Step
    from hitblow.solver.reasoning.building import Move
    from hitblow.solver.reasoning.teaching import Told
    from hitblow.solver.review import Suggestion


class HintKind(Enum):
    """What the coach is telling the player. `_ONWARD` says where Hint leads from each."""

    DOUBT = auto()
    """One of their marks is wrong, or does not follow yet."""
    LOOK = auto()
    """They are shown only which rows to look at."""
    STEP = auto()
    BUILD = auto()
    POINTER = auto()
    """A lesson's own hint."""
    OPENING = auto()
    SWEEP = auto()
    WHOLE = auto()
    """Their notes show the whole number."""
    BEST = auto()
    FAILED = auto()


class Tip(NamedTuple):
    rung: HintKind
    pages: tuple["Told | Doubt | Move | LessonHint", ...] = ()
    """The one on show, and those that follow it."""
    best: "Suggestion | None" = None

    @property
    def rows(self) -> tuple[int, ...]:
        cited = self.pages[: None if self.rung is HintKind.LOOK else 1]
        return tuple(sorted({row for page in cited for row in page.rows}))


class CoachedPosition(NamedTuple):
    rules: Rules = STANDARD
    rows: tuple[Row, ...] = ()
    last_chance: bool = False
    """Only solving counts."""
    pointers: tuple[LessonHint, ...] = ()
    """Hint gives these, and nothing else."""
    only_builds: bool = False


def only_solving_counts(view: View, side: int) -> bool:
    """The side's next guess is its last: the opponent has solved, or no more are allowed."""
    return (view.last_chance and side == 1) or len(view.guesses[side]) == view.guess_limit - 1


class Coach:
    """Advises one player from their rows and notes. It works only when it is asked."""

    def __init__(self, notebook: Notebook) -> None:
        self.position = CoachedPosition()
        self.tip: Tip | None = None
        self.candidates: int | None = None
        self.has_helped = False
        self.given = ""
        """The best guess in this position, once the player has been told it."""
        self._notebook, self._notes = notebook, notebook.notes
        self._typed = self._built_on = ""
        self._job: Job[Tip] | None = None
        self._counting: Job[int] | None = None
        self._hurried = self._wants_best = False

    @property
    def busy(self) -> bool:
        return self._job is not None

    def follow(self, position: CoachedPosition) -> None:
        if position != self.position:
            still_wanted = self._wants_best and position.rows == self.position.rows
            self.position, self.candidates, self._counting, self.given = position, None, None, ""
            self.dismiss()
            if still_wanted:
                self.ask_for_best()

    def hint(self, typed: str = "") -> None:
        """Climb one rung. A press while the last is being worked out counts too."""
        self.has_helped, self._typed = True, typed
        if self._job and not self._wants_best:
            self._hurried = True
        else:
            _ONWARD.get(self.tip.rung if self.tip else None, Coach._look)(self)

    def build(self, typed: str) -> None:
        """Go straight to building a guess, from whatever has been typed."""
        self.has_helped, self._typed = True, typed
        self._look(only_builds=True)

    def ask_for_best(self) -> None:
        self.dismiss()
        self.has_helped = self._wants_best = True
        self._job = Job(partial(_best, self.position))

    def dismiss(self) -> None:
        if self._job:
            self._job.cancel()
        self.tip = self._job = None
        self._hurried = self._wants_best = False

    def poll(self, settings: Settings) -> bool:
        before = self.tip, self.candidates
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
            self.tip = Tip(HintKind.FAILED)
        return before != (self.tip, self.candidates)

    def _take(self, tip: Tip) -> None:
        hurried = self._hurried
        self.dismiss()
        self.tip, self.given = tip, tip.best.guess if tip.best else self.given
        if tip.rung is HintKind.LOOK and (hurried or not tip.rows):
            self._tell()

    def _look(self, only_builds: bool = False) -> None:
        """The last tip stays until the next has been found."""
        self._notes, self._wants_best, self._built_on = self._notebook.notes, False, self._typed
        position = self.position._replace(only_builds=True) if only_builds else self.position
        self._job = Job(partial(_next_tip, position, self._notes, self._typed))

    def _tell(self) -> None:
        assert self.tip
        self._show(self.tip._replace(rung=HintKind.STEP))

    def _turn_page(self) -> None:
        assert self.tip
        if self.tip.rung is HintKind.BUILD and not self._on_course(self.tip):
            self._look(only_builds=True)
        elif rest := self.tip.pages[1:]:
            self._show(self.tip._replace(pages=rest))
        else:
            self._look(only_builds=self.tip.rung is HintKind.BUILD)

    def _on_course(self, tip: Tip) -> bool:
        """Nothing has been typed since the build began, except what it is leading to."""
        goal: str = getattr(tip.pages[-1], "draft", "")
        return self._typed == self._built_on or goal.startswith(self._typed)

    def _show(self, tip: Tip) -> None:
        from hitblow.solver.reasoning.counts import Group

        page = tip.pages[0]
        notes = self._notes.with_marks(page.marks)
        if isinstance(page, Group) and not page.marks:
            notes = notes.with_count(page.digits, page.exactly)
        self._notebook.write(notes)
        self.tip, self._notes = tip, notes

    def _rub_out(self) -> None:
        assert self.tip
        self._notebook.write(self._notes.without(self.tip.pages[0].marks[0]))
        self.dismiss()
        self._look()


_ONWARD: dict[HintKind | None, Callable[[Coach], None]] = {
    HintKind.DOUBT: Coach._rub_out,
    HintKind.LOOK: Coach._tell,
    HintKind.STEP: Coach._turn_page,
    HintKind.BUILD: Coach._turn_page,
    HintKind.POINTER: Coach._turn_page,
}
"""From any other rung, or none, Hint looks for the next thing to say."""


def _next_tip(position: CoachedPosition, notes: Notes, typed: str, cancel: Event) -> Tip:
    from hitblow.solver.reasoning import doubt
    from hitblow.solver.reasoning.building import build
    from hitblow.solver.reasoning.teaching import next_told

    rules, rows, last_chance, pointers, only_builds = position
    history, marks, counted = history_of(rows), notes.as_marks(), dict(notes.counts)
    if pointers:
        return Tip(HintKind.POINTER, pointers)
    if doubted := doubt(history, marks, rules=rules):
        return Tip(HintKind.DOUBT, (doubted,))
    if not only_builds and (told := next_told(history, marks, counted, rules=rules, cancel=cancel)):
        return Tip(HintKind.LOOK, told)
    if not rows:
        return Tip(HintKind.OPENING)
    if sum(mark.holds and bool(mark.place) for mark in marks) == rules.digits:
        return Tip(HintKind.WHOLE)
    if calls_for_sweep(rows) and rules.digits == 4 and not (only_builds or typed or last_chance):
        return Tip(HintKind.SWEEP)
    return Tip(HintKind.BUILD, tuple(build(history, marks, typed, rules=rules)))


def _count(position: CoachedPosition, _: Event) -> int:
    from hitblow.solver import candidates

    return len(candidates(history_of(position.rows), rules=position.rules))


def _best(position: CoachedPosition, cancel: Event) -> Tip:
    from hitblow.solver.review import suggest

    rules, rows, last_chance, *_ = position
    best = suggest(history_of(rows), rules=rules, cancel=cancel, last_chance=last_chance)
    return Tip(HintKind.BEST, best=best)


def all_steps(rows: tuple[Row, ...], cancel: Event) -> list["Step"]:
    """The reasoning of a puzzle."""
    from hitblow.solver.reasoning import steps

    return steps(history_of(rows), rules=Rules(digits=len(rows[0].code)), cancel=cancel)
