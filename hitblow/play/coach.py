"""Help during a game: hints, building a guess, the best guess, and the count of candidates.

The solver is imported where it is used, on a worker, so that no frame waits for numpy to load.
"""

from enum import Enum, auto
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple, cast

from hitblow.play.job import Job
from hitblow.play.lessons.lesson import LessonHint
from hitblow.play.notes import Notebook, Notes
from hitblow.profile.settings import Settings
from hitblow.rules import DIGITS, STANDARD, Row, Rules, View, history_of
from hitblow.rules.sweep import calls_for_sweep

if TYPE_CHECKING:
    from hitblow.solver.reasoning import Doubt
    from hitblow.solver.reasoning.building import Move
    from hitblow.solver.reasoning.teaching import Told
    from hitblow.solver.review import Suggestion


_ZERO_LAST = DIGITS[1:] + DIGITS[0]
"""The order in which a sweep takes its digits, since a house rule may forbid a leading 0."""


Checks = tuple[bool | None, ...]
"""For each row, whether a guess that is being made can fit it. None where it is too soon to say."""


class Ghost(NamedTuple):
    """A digit of the guess that is being built, as it stands in the next row."""

    digit: str
    place: int
    """Counted from 0."""
    is_placed: bool
    """If not, it has been chosen, and only waits here."""


class HintKind(Enum):
    """What the coach is telling the player. `Coach.hint` says where Hint leads from each."""

    DOUBT = auto()
    """One of their marks is wrong, or does not follow yet."""
    LOOK = auto()
    """They are shown only which rows to look at."""
    STEP = auto()
    """A piece of reasoning, whose marks go into their notes."""
    BUILD = auto()
    """How to put together a guess that fits."""
    LESSON = auto()
    """A lesson's own hint."""
    OPENING = auto()
    """There are no rows to reason from."""
    SWEEP = auto()
    """Their second guess should be all new digits."""
    WHOLE = auto()
    """Their notes show the whole number."""
    BEST = auto()
    FAILED = auto()
    """The solver raised an error."""


class Hint(NamedTuple):
    """What the coach has to say, as facts. The screen puts it into words."""

    kind: HintKind
    pages: tuple["Told | Doubt | Move | LessonHint", ...] = ()
    """The one on show, and those that follow it."""
    best: "Suggestion | None" = None

    @property
    def rows(self) -> tuple[int, ...]:
        """The indexes of the rows that it points at."""
        cited = self.pages if self.kind is HintKind.LOOK else self.pages[:1]
        return tuple(sorted({row for page in cited for row in page.rows}))

    @property
    def has_more_pages(self) -> bool:
        return len(self.pages) > 1

    @property
    def move(self) -> "Move | None":
        """The page on show, if a guess is being built."""
        return cast("Move", self.pages[0]) if self.kind is HintKind.BUILD else None

    @property
    def built(self) -> str:
        """The guess, once the last move of its build is on show."""
        return self.move.draft if self.move and not self.has_more_pages else ""

    @property
    def ghosts(self) -> tuple[Ghost, ...]:
        """The digits of the build so far. Those with no place yet wait in the last empty ones."""
        move = self.move
        if not (move and move.chosen):
            return ()
        ghosts = []
        waiting = sorted(set(move.chosen) - set(move.draft))
        for place, digit in reversed(list(enumerate(move.draft))):
            if digit.isdigit():
                ghosts.append(Ghost(digit, place, is_placed=True))
            elif waiting:
                ghosts.append(Ghost(waiting.pop(), place, is_placed=False))
        return tuple(reversed(ghosts))


class CoachedPosition(NamedTuple):
    """All that the coach is told of a game. It never learns a secret."""

    rules: Rules = STANDARD
    rows: tuple[Row, ...] = ()
    last_chance: bool = False
    """Only solving counts."""
    lesson_hints: tuple[LessonHint, ...] = ()
    """Hint gives these and nothing else, while any of them is still of use."""
    only_builds: bool = False
    """Hint builds a guess, and gives no steps of reasoning."""


def only_solving_counts(view: View, side: int) -> bool:
    """The side's next guess is its last: the opponent has solved, or no more are allowed."""
    opponent_has_solved = view.last_chance and side == 1
    one_guess_left = len(view.guesses[side]) == view.guess_limit - 1
    return opponent_has_solved or one_guess_left


def sweep_after(row: Row) -> str:
    """A second guess of all new digits, which any house rules allow."""
    unused = "".join(digit for digit in _ZERO_LAST if digit not in row.code)
    return unused[: len(row.code)]


class Coach:
    """Advises one player from their rows and notes. It works only when it is asked."""

    def __init__(self, notebook: Notebook) -> None:
        self.position = CoachedPosition()
        self.showing: Hint | None = None
        self.candidates: int | None = None
        """How many there are, once they have been counted."""
        self.has_helped = False
        self.given = ""
        """The best guess in this position, once the player has been told it."""
        self._notebook = notebook
        self._notes = notebook.notes
        """Those from which the hint was worked out."""
        self._typed = ""
        self._typed_at_start = ""
        """What was in the field when the hint was asked for."""
        self._job: Job[Hint] | None = None
        self._counting: Job[int] | None = None
        self._pressed_again = False
        self._wants_best = False

    @property
    def busy(self) -> bool:
        return self._job is not None

    def follow(self, position: CoachedPosition) -> None:
        """Drop whatever was worked out for another position."""
        if position == self.position:
            return
        still_wants_best = self._wants_best and position.rows == self.position.rows
        self.position = position
        self.candidates = None
        self._counting = None
        self.given = ""
        self.dismiss()
        if still_wants_best:
            self.ask_for_best()

    def hint(self, typed: str = "") -> None:
        """Say the next thing. A press while the last is being worked out counts too."""
        self.has_helped = True
        self._typed = typed
        if self._job and not self._wants_best:
            self._pressed_again = True
            return
        match self.showing:
            case Hint(kind=HintKind.DOUBT) as doubt:
                self._rub_out(doubt)
            case Hint(kind=HintKind.LOOK) as look:
                self._tell(look)
            case Hint(kind=HintKind.STEP | HintKind.BUILD | HintKind.LESSON) as hint:
                self._turn_page(hint)
            case _:
                self._find_hint()

    def build(self, typed: str) -> None:
        """Go straight to building a guess, from whatever has been typed."""
        self.has_helped = True
        self._typed = typed
        self._find_hint(only_builds=True)

    def is_following(self, typed: str) -> bool:
        """A guess is being built, and nothing has been typed since, except what it leads to."""
        if not (self.showing and self.showing.move):
            return False
        goal = cast("Move", self.showing.pages[-1]).draft
        return typed == self._typed_at_start or goal.startswith(typed)

    def ask_for_best(self) -> None:
        self.dismiss()
        self.has_helped = True
        self._wants_best = True
        self._job = Job(partial(_best_guess, self.position))

    def dismiss(self) -> None:
        """Put the hint away, and stop working on the next."""
        if self._job:
            self._job.cancel()
        self._job = None
        self.showing = None
        self._pressed_again = False
        self._wants_best = False

    def poll(self, settings: Settings) -> bool:
        """Take in what the workers have found. True if there is something new to show."""
        before = self.showing, self.candidates
        helps_unasked = settings.count_candidates or settings.warn_of_contradictions
        if self.position.rows and helps_unasked:
            self.has_helped = True
        if self._notes != self._notebook.notes and not self._wants_best:
            self.dismiss()  # the hint was worked out from other notes
        self._notes = self._notebook.notes
        if settings.count_candidates and not self._counting:
            self._counting = Job(partial(_count_candidates, self.position))
        try:
            if self._counting and self._counting.done:
                self.candidates = self._counting.take()
            if self._job and self._job.done:
                self._take(self._job.take())
        except Exception:
            self.dismiss()
            self.showing = Hint(HintKind.FAILED)
        return before != (self.showing, self.candidates)

    def _take(self, hint: Hint) -> None:
        skips_looking = self._pressed_again or not hint.rows
        self.dismiss()
        self.showing = hint
        if hint.best:
            self.given = hint.best.guess
        if hint.kind is HintKind.LOOK and skips_looking:
            self._tell(hint)
        elif hint.kind is HintKind.LESSON:
            self._show(hint)

    def _find_hint(self, only_builds: bool = False) -> None:
        """Start a worker. The last hint stays on show until the next has been found."""
        self._notes = self._notebook.notes
        self._wants_best = False
        self._typed_at_start = self._typed
        position = self.position
        if only_builds:
            position = position._replace(only_builds=True)
        self._job = Job(partial(_next_hint, position, self._notes, self._typed))

    def _tell(self, look: Hint) -> None:
        """Give the step for which the player has so far been shown only the rows."""
        self._show(look._replace(kind=HintKind.STEP))

    def _turn_page(self, hint: Hint) -> None:
        building = hint.kind is HintKind.BUILD
        if building and not self.is_following(self._typed):
            self._find_hint(only_builds=True)
        elif hint.has_more_pages:
            self._show(hint._replace(pages=hint.pages[1:]))
        else:
            self._find_hint(only_builds=building)

    def _show(self, hint: Hint) -> None:
        """Show the hint's first page, and write what it proves into the notes."""
        from hitblow.solver.reasoning.counts import Group

        page = hint.pages[0]
        notes = self._notes.with_marks(page.marks)
        if isinstance(page, Group) and not page.marks:
            notes = notes.with_count(page.digits, page.exactly)
        self._notebook.write(notes)
        self._notes = notes
        self.showing = hint

    def _rub_out(self, doubt: Hint) -> None:
        doubted_mark = doubt.pages[0].marks[0]
        self._notebook.write(self._notes.without(doubted_mark))
        self.dismiss()
        self._find_hint()


def _next_hint(position: CoachedPosition, notes: Notes, typed: str, cancel: Event) -> Hint:
    """The most useful thing to say: a wrong mark, else a step, else how to make a guess."""
    from hitblow.solver.reasoning import doubt
    from hitblow.solver.reasoning.building import build
    from hitblow.solver.reasoning.teaching import next_told

    rules = position.rules
    history = history_of(position.rows)
    marks = notes.as_marks()
    of_use = [hint for hint in position.lesson_hints if hint.is_of_use(position.rows, marks)]
    if of_use:
        return Hint(HintKind.LESSON, tuple(of_use))
    if doubted := doubt(history, marks, rules=rules):
        return Hint(HintKind.DOUBT, (doubted,))
    if not position.only_builds:
        told = next_told(history, marks, dict(notes.counts), rules=rules, cancel=cancel)
        if told:
            return Hint(HintKind.LOOK, told)
    if not position.rows:
        return Hint(HintKind.OPENING)
    placed = [mark for mark in marks if mark.holds and mark.place]
    if len(placed) == rules.digits:
        return Hint(HintKind.WHOLE)
    sweep_is_due = rules.digits == STANDARD.digits and calls_for_sweep(position.rows)
    wants_one_that_fits = position.only_builds or typed or position.last_chance
    if sweep_is_due and not wants_one_that_fits:
        return Hint(HintKind.SWEEP)
    return Hint(HintKind.BUILD, tuple(build(history, marks, typed, rules=rules)))


def _count_candidates(position: CoachedPosition, _: Event) -> int:
    from hitblow.solver import candidates

    return len(candidates(history_of(position.rows), rules=position.rules))


def _best_guess(position: CoachedPosition, cancel: Event) -> Hint:
    from hitblow.solver.review import suggest

    history = history_of(position.rows)
    best = suggest(history, rules=position.rules, cancel=cancel, last_chance=position.last_chance)
    return Hint(HintKind.BEST, best=best)
