"""A finished game's review, worked out a row at a time so that the screen can fill in."""

from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from hitblow.play.assessor import Assessor, attempt_of, view_before
from hitblow.play.job import Job, cause_of
from hitblow.profile.reviews import Reviews
from hitblow.rules import DIGITS, View
from hitblow.rules.assessment import Assessment, Grade, grade
from hitblow.rules.marks import Mark

if TYPE_CHECKING:
    from hitblow.solver.reasoning.teaching import Told
    from hitblow.solver.review import Facts

MOST_LISTED = 12
Turn = tuple[int, int]
"""A side, and the index of one of its rows."""


class Possible(NamedTuple):
    """The candidates in one position."""

    total: int
    listed: list[str]
    """Empty when there are more than MOST_LISTED."""
    inside: str
    outside: str
    """The digits that all of them have, and those that none has."""
    places: tuple[str, ...]
    """For each place, the digits that some candidate has there."""
    best: str
    """About the best of them to play. It is found only where the guess played was none of them."""

    def marks(self) -> list[Mark]:
        """All that the candidates have in common, as notes would say it."""
        marks = [Mark(digit, None, holds=False) for digit in self.outside]
        marks += [Mark(digit, None, holds=True) for digit in self.inside]
        for place, allowed in enumerate(self.places, 1):
            if len(allowed) == 1:
                marks.append(Mark(allowed, place, holds=True))
            elsewhere = [digit for digit in DIGITS if digit not in allowed + self.outside]
            marks += [Mark(digit, place, holds=False) for digit in elsewhere]
        return marks


class Analysis:
    """All that Review knows of one game. It grows while the screen polls it."""

    def __init__(self, view: View, reviews: Reviews, given: int = 0) -> None:
        self.view = view
        self.given = given
        """How many rows the game began with. They have no assessment, and no part in the grade."""
        self.facts: list[list[Facts]] = []
        """For each side, once known."""
        self.possible: list[list[Possible]] = []
        """For each side, once known: before each row, and then after the last."""
        self.assessments: dict[Turn, Assessment] = {}
        self.grades: dict[int, Grade | None] = {}
        """A side is here once all its rows are assessed. None means too few rows to grade."""
        self.failure = ""
        self._counting = Job(self._count)
        self._assessor = Assessor(reviews)
        self._attempts = [attempt_of(view, side) for side in (0, 1)]
        self._turns = [
            (side, index) for side, rows in enumerate(view.guesses) for index in range(len(rows))
        ]

    def before(self, side: int, index: int) -> View:
        return view_before(self.view, side, index)

    def answer(self, side: int) -> str | None:
        """The number that a side was after. A friend who left may never have shown it."""
        solving = (row.code for row in self.view.guesses[side] if row.solves)
        return self.view.secrets[1 - side] or next(solving, None)

    def reason(self, side: int, index: int) -> Job[list["Told"]]:
        """Start working out what a side could know from its rows before this one."""

        def work(cancel: Event) -> list["Told"]:
            from hitblow.solver.reasoning.teaching import all_told

            history = self.view.history(side)[:index]
            return list(all_told(history, rules=self.view.rules, cancel=cancel))

        return Job(work)

    def poll(self, showing: Turn) -> bool:
        """Take in an answer, and go on with the row nearest to the one on show."""
        news = self._counting.done
        if news:
            try:
                self.facts, self.possible = self._counting.take()
            except Exception as error:
                self.failure = cause_of(error)
        if not self.facts:
            return news
        turns = sorted(self._turns, key=partial(_distance, showing))
        news |= self._assessor.poll((self._attempts[side], index) for side, index in turns)
        if news:
            self._gather()
        return news

    def close(self) -> None:
        self._assessor.stop()

    def _gather(self) -> None:
        """Take in what the assessor has found so far."""
        self.failure = self._assessor.failure
        for side, attempt in enumerate(self._attempts):
            for index, assessment in self._assessor.known(attempt).items():
                if index >= self.given:
                    self.assessments[side, index] = assessment
            if whole := self._assessor.whole(attempt):
                self.grades[side] = self._grade(whole, solved=attempt.rows[-1].solves)

    def _grade(self, whole: list[Assessment], solved: bool) -> Grade | None:
        """Every guess counts towards the letter, but the one that solved is never the lesson."""
        earned = grade(whole, self.given)
        if not (earned and solved):
            return earned
        before_solving = grade(whole[:-1], self.given)
        return earned._replace(lesson=before_solving.lesson if before_solving else None)

    def _count(self, _: Event) -> tuple[list[list["Facts"]], list[list[Possible]]]:
        """Runs on a worker. Returns `facts` and `possible`."""
        from hitblow.solver.review import facts

        view = self.view
        all_facts = []
        all_possible = []
        for side in (0, 1):
            all_facts.append(facts(view.history(side), rules=view.rules))
            positions = range(len(view.guesses[side]) + 1)
            all_possible.append([_possible_before(view, side, index) for index in positions])
        return all_facts, all_possible


def _possible_before(view: View, side: int, index: int) -> Possible:
    from hitblow.solver import candidates
    from hitblow.solver.review import best_candidate

    rows = view.guesses[side]
    history = view.history(side)[:index]
    left = candidates(history, rules=view.rules)
    played_no_candidate = index < len(rows) and rows[index].code not in left
    # No number repeats a digit, so a digit's count is the number of candidates that have it.
    digits = "".join(left)
    length = view.rules.digits
    return Possible(
        total=len(left),
        listed=left if len(left) <= MOST_LISTED else [],
        inside="".join(digit for digit in DIGITS if digits.count(digit) == len(left)),
        outside="".join(digit for digit in DIGITS if digit not in digits),
        places=tuple("".join(sorted(set(digits[place::length]))) for place in range(length)),
        best=best_candidate(history, rules=view.rules) if played_no_candidate else "",
    )


def _distance(showing: Turn, turn: Turn) -> tuple[bool, int]:
    """Sorts the rows of the side on show first, and the nearest first within each side."""
    shown_side, shown_index = showing
    side, index = turn
    return side != shown_side, abs(index - shown_index)
