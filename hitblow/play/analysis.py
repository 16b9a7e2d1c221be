"""A finished game's review, worked out a row at a time so that the screen can fill in."""

from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from hitblow.play.job import Job
from hitblow.rules import View

if TYPE_CHECKING:
    from hitblow.solver.review import Facts, Verdict

Step = tuple[int, int]
"""A side, and the index of one of its rows."""


class Analysis:
    def __init__(self, view: View) -> None:
        self.view = view
        self.facts: list[list[Facts]] = []
        """For each side, once known."""
        self.verdicts: dict[Step, Verdict] = {}
        self.failure = ""
        self._counting = Job(self._count)
        self._judging: tuple[Step, Job[Verdict]] | None = None
        self._unjudged = [(s, i) for s, rows in enumerate(view.guesses) for i in range(len(rows))]

    def verdicts_of(self, side: int) -> list["Verdict"] | None:
        """None until they are all in."""
        steps = [(side, index) for index in range(len(self.view.guesses[side]))]
        return [self.verdicts[s] for s in steps] if self.verdicts.keys() >= set(steps) else None

    def poll(self, showing: Step) -> bool:
        """Take in an answer, and go on with the row nearest to the one on show."""
        try:
            if self._counting.done:
                self.facts = self._counting.take()
                return True
            if self._judging and self._judging[1].done:
                (step, job), self._judging = self._judging, None
                self.verdicts[step] = job.take()
                return True
        except Exception as error:
            self.failure = str(error) or type(error).__name__
            return True
        if self.facts and self._unjudged and not self._judging and not self.failure:
            step = min(self._unjudged, key=lambda s: (s[0] != showing[0], abs(s[1] - showing[1])))
            self._unjudged.remove(step)
            self._judging = step, Job(partial(self._judge, step))
        return False

    def close(self) -> None:
        if self._judging:
            self._judging[1].cancel()

    def _count(self, _: Event) -> list[list["Facts"]]:
        from hitblow.solver.review import facts

        return [facts(self.view.history(side), rules=self.view.rules) for side in (0, 1)]

    def _judge(self, step: Step, cancel: Event) -> "Verdict":
        from hitblow.solver.review import judge

        return judge(self.view.history(step[0]), step[1], rules=self.view.rules, cancel=cancel)
