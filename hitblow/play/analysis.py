"""A finished game's review, worked out a row at a time so that the screen can fill in."""

from dataclasses import replace
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from hitblow.play.coach import only_solving_counts
from hitblow.play.job import Job
from hitblow.rules import View

if TYPE_CHECKING:
    from hitblow.solver.grading import Assessment, Grade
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


class Analysis:
    def __init__(self, view: View) -> None:
        self.view = view
        self.facts: list[list[Facts]] = []
        """For each side, once known."""
        self.possible: list[list[Possible]] = []
        """For each side, once known: before each row, and then after the last."""
        self.assessments: dict[Turn, Assessment] = {}
        self.grades: dict[int, Grade | None] = {}
        """A side is here once all its rows are assessed. None means too few rows to grade."""
        self.failure = ""
        self._counting = Job(self._count)
        self._judging: tuple[Turn, Job[Assessment]] | None = None
        self._unjudged = [(s, i) for s, rows in enumerate(view.guesses) for i in range(len(rows))]

    def before(self, side: int, index: int) -> View:
        """The finished game with only the rows that had been played before this one."""
        first, second = self.view.guesses
        return replace(self.view, guesses=(first[: index + side], second[:index]))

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
        try:
            if self._counting.done:
                self.facts, self.possible = self._counting.take()
                return True
            if self._judging and self._judging[1].done:
                (turn, job), self._judging = self._judging, None
                self.assessments[turn] = job.take()
                self._grade(turn[0])
                return True
        except Exception as error:
            self.failure = str(error) or type(error).__name__
            return True
        if self.facts and self._unjudged and not self._judging and not self.failure:
            turn = min(self._unjudged, key=lambda t: (t[0] != showing[0], abs(t[1] - showing[1])))
            self._unjudged.remove(turn)
            self._judging = turn, Job(partial(self._assess, *turn))
        return False

    def close(self) -> None:
        if self._judging:
            self._judging[1].cancel()

    def _grade(self, side: int) -> None:
        from hitblow.solver.grading import grade

        turns = [(side, index) for index in range(len(self.view.guesses[side]))]
        if self.assessments.keys() >= set(turns):
            self.grades[side] = grade([self.assessments[turn] for turn in turns])

    def _count(self, _: Event) -> tuple[list[list["Facts"]], list[list[Possible]]]:
        from hitblow.solver import candidates
        from hitblow.solver.review import facts

        def possible(side: int, index: int) -> Possible:
            left = candidates(self.view.history(side)[:index], rules=self.view.rules)
            return Possible(len(left), left if len(left) <= MOST_LISTED else [])

        return (
            [facts(self.view.history(side), rules=self.view.rules) for side in (0, 1)],
            [
                [possible(side, index) for index in range(len(rows) + 1)]
                for side, rows in enumerate(self.view.guesses)
            ],
        )

    def _assess(self, side: int, index: int, cancel: Event) -> "Assessment":
        from hitblow.solver.grading import assess

        last = only_solving_counts(replace(self.before(side, index), turn=side), side)
        history = self.view.history(side)
        return assess(history, index, rules=self.view.rules, last_chance=last, cancel=cancel)
