"""Finds the verdicts on finished games in the profile, and works out those that it lacks."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from threading import Event

from hitblow.play.coach import only_solving_counts
from hitblow.play.job import Job
from hitblow.profile.reviews import GuessHistory, Reviews
from hitblow.rules import View, history_of
from hitblow.rules.assessment import Assessment

Guess = tuple[GuessHistory, int]


def view_before(view: View, side: int, index: int) -> View:
    """A finished game with only the rows that had been played before this one."""
    first, second = view.guesses
    return replace(view, guesses=(first[: index + side], second[:index]))


def attempt_of(view: View, side: int) -> GuessHistory:
    rows = view.guesses[side]
    last = replace(view_before(view, side, len(rows) - 1), turn=side)
    return GuessHistory(view.rules, rows, bool(rows) and only_solving_counts(last, side))


class Assessor:
    """It works on one guess at a time, and only while it is polled."""

    def __init__(self, reviews: Reviews) -> None:
        self.failure = ""
        self._reviews = reviews
        self._known: dict[GuessHistory, dict[int, Assessment]] = {}
        self._working: tuple[Guess, Job[Assessment]] | None = None

    def known(self, attempt: GuessHistory) -> dict[int, Assessment]:
        if attempt not in self._known:
            self._known[attempt] = self._reviews.of(attempt)
        return self._known[attempt]

    def whole(self, attempt: GuessHistory) -> list[Assessment] | None:
        """One for every guess, once all are known."""
        known = self.known(attempt)
        return [known[i] for i in sorted(known)] if len(known) == len(attempt.rows) else None

    def poll(self, wanted: Iterable[Guess]) -> bool:
        """Take in an answer, and start on the first unknown guess. True if there is news."""
        news = self._take()
        if not self._working and not self.failure:
            for attempt, index in wanted:
                if index not in self.known(attempt):
                    self._working = (attempt, index), Job(partial(_assess, attempt, index))
                    break
        return news

    def stop(self) -> None:
        """It may be polled again, and then sees what others have stored meanwhile."""
        if self._working:
            self._working[1].cancel()
        self._working, self._known = None, {}

    def _take(self) -> bool:
        if not self._working or not self._working[1].done:
            return False
        ((attempt, index), job), self._working = self._working, None
        try:
            assessment = job.take()
        except Exception as error:
            self.failure = str(error) or type(error).__name__
        else:
            self._reviews.keep(attempt, index, assessment)
            self._known[attempt] = {index: assessment} | self._reviews.of(attempt)
        return True


def _assess(attempt: GuessHistory, index: int, cancel: Event) -> Assessment:
    from hitblow.solver.grading import assess

    last = attempt.ends_on_last_chance and index == len(attempt.rows) - 1
    history = history_of(attempt.rows)
    return assess(history, index, rules=attempt.rules, last_chance=last, cancel=cancel)
