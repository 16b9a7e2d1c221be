"""A finished game's review, worked out a row at a time so that the screen can fill in."""

from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from hitblow.play.assessor import Assessor, attempt_of, view_before
from hitblow.play.job import Job
from hitblow.profile.reviews import Reviews
from hitblow.rules import DIGITS, View
from hitblow.rules.assessment import Assessment, Grade, grade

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


class Analysis:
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
        self._turns = [(s, i) for s, rows in enumerate(view.guesses) for i in range(len(rows))]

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
                self.failure = str(error) or type(error).__name__
        if not self.facts:
            return news
        turns = sorted(self._turns, key=lambda t: (t[0] != showing[0], abs(t[1] - showing[1])))
        news |= self._assessor.poll((self._attempts[side], index) for side, index in turns)
        if news:
            self._gather()
        return news

    def close(self) -> None:
        self._assessor.stop()

    def _gather(self) -> None:
        self.failure = self._assessor.failure
        for side, attempt in enumerate(self._attempts):
            known = self._assessor.known(attempt)
            self.assessments |= {(side, i): found for i, found in known.items() if i >= self.given}
            if whole := self._assessor.whole(attempt):
                self.grades[side] = grade(whole, self.given)

    def _count(self, _: Event) -> tuple[list[list["Facts"]], list[list[Possible]]]:
        from hitblow.solver import candidates
        from hitblow.solver.review import facts

        def possible(side: int, index: int) -> Possible:
            left = candidates(self.view.history(side)[:index], rules=self.view.rules)
            digits = "".join(left)
            inside = "".join(digit for digit in DIGITS if digits.count(digit) == len(left))
            outside = "".join(digit for digit in DIGITS if digit not in digits)
            return Possible(len(left), left if len(left) <= MOST_LISTED else [], inside, outside)

        return (
            [facts(self.view.history(side), rules=self.view.rules) for side in (0, 1)],
            [
                [possible(side, index) for index in range(len(rows) + 1)]
                for side, rows in enumerate(self.view.guesses)
            ],
        )
