"""Finds the verdicts on finished games in the profile, and works out those that it lacks."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from threading import Event
from typing import NamedTuple

from hitblow.play.coach import only_solving_counts
from hitblow.play.job import Job, cause_of
from hitblow.profile.reviews import GuessHistory, Reviews
from hitblow.rules import View, history_of
from hitblow.rules.assessment import Assessment

Guess = tuple[GuessHistory, int]
"""One side's attempt at a number, and the index of one of its rows."""


class _Work(NamedTuple):
    attempt: GuessHistory
    row: int
    job: Job[Assessment]


def view_before(view: View, side: int, index: int) -> View:
    """A finished game with only the rows that had been played before this one."""
    first, second = view.guesses
    rows_of_first = index + 1 if side == 1 else index  # side 0 guesses first in each round
    return replace(view, guesses=(first[:rows_of_first], second[:index]))


def attempt_of(view: View, side: int) -> GuessHistory:
    """One side's rows, with all else that their verdicts depend on."""
    rows = view.guesses[side]
    before_last_guess = replace(view_before(view, side, len(rows) - 1), turn=side)
    ends_on_last_chance = bool(rows) and only_solving_counts(before_last_guess, side)
    return GuessHistory(view.rules, rows, ends_on_last_chance)


class Assessor:
    """Assesses guesses for Review and Records: one at a time, and only while it is polled."""

    def __init__(self, reviews: Reviews) -> None:
        self.failure = ""
        self._reviews = reviews
        self._known: dict[GuessHistory, dict[int, Assessment]] = {}
        self._working: _Work | None = None

    def known(self, attempt: GuessHistory) -> dict[int, Assessment]:
        """The assessments so far, by the index of their row."""
        if attempt not in self._known:
            self._known[attempt] = self._reviews.of(attempt)
        return self._known[attempt]

    def whole(self, attempt: GuessHistory) -> list[Assessment] | None:
        """One for every guess, once all are known."""
        known = self.known(attempt)
        if len(known) != len(attempt.rows):
            return None
        return [known[index] for index in sorted(known)]

    def poll(self, wanted: Iterable[Guess]) -> bool:
        """Take in an answer, and start on the first unknown guess. True if there is news."""
        news = self._take()
        if not self._working and not self.failure:
            for attempt, index in wanted:
                if index not in self.known(attempt):
                    self._working = _Work(attempt, index, Job(partial(_assess, attempt, index)))
                    break
        return news

    def stop(self) -> None:
        """Cancel the work. A later poll sees what others have stored meanwhile."""
        if self._working:
            self._working.job.cancel()
        self._working = None
        self._known = {}

    def _take(self) -> bool:
        if not self._working or not self._working.job.done:
            return False
        attempt, index, job = self._working
        self._working = None
        try:
            assessment = job.take()
        except Exception as error:
            self.failure = cause_of(error)
        else:
            self._reviews.keep(attempt, index, assessment)
            self._known[attempt] = {index: assessment} | self._reviews.of(attempt)
        return True


def _assess(attempt: GuessHistory, index: int, cancel: Event) -> Assessment:
    from hitblow.solver.grading import assess

    last_chance = attempt.ends_on_last_chance and index == len(attempt.rows) - 1
    history = history_of(attempt.rows)
    return assess(history, index, rules=attempt.rules, last_chance=last_chance, cancel=cancel)
