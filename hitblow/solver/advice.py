"""The best guess in a position, and what any other guess would cost."""

import math
from threading import Event
from typing import NamedTuple

from hitblow.rules import STANDARD, Rules
from hitblow.solver.book import look_up
from hitblow.solver.budget import Budget, OutOfTime
from hitblow.solver.estimate import promising_guesses
from hitblow.solver.position import History, Position, read_unsolved
from hitblow.solver.search import Search

SECONDS = 1.0
ALWAYS_EXACT = 150
"""Unless it is given a limit, `best_guess` searches this many candidates to the end."""
LARGEST_SEARCH = {3: 720, 4: 1440, 5: ALWAYS_EXACT}
"""The most candidates to search, by length of number. It keeps the search's table under 25 MB."""


class Advice(NamedTuple):
    """A guess to make next, and what it costs in all."""

    guess: str
    total: int
    """Further guesses summed over all the candidates, this one included."""
    exact: bool
    """If False, the total is an estimate or the best that was found in time."""


def best_guess(
    history: History, *, rules: Rules = STANDARD, seconds: float | None = None
) -> Advice:
    """The guess with the least total after these rows.

    By default, a position with up to 150 candidates is searched to the end, and a larger one
    gets one second. If `seconds` is given, it limits the search in every position.
    """
    if seconds is not None and not seconds >= 0:  # unlike `< 0`, this refuses NaN
        raise ValueError(f"seconds must be 0 or more, not {seconds}.")
    position = read_unsolved(history, rules)
    if seconds is None:
        seconds = math.inf if len(position.candidates) <= ALWAYS_EXACT else SECONDS
    return _advise(position, Budget(seconds))


def advise(
    history: History,
    *,
    rules: Rules = STANDARD,
    seconds: float = SECONDS,
    cancel: Event | None = None,
) -> Advice:
    """`best_guess` that always has a limit. Raises Cancelled soon after `cancel` is set."""
    return _advise(read_unsolved(history, rules), Budget(seconds, cancel))


def appraise(
    history: History,
    guess: str,
    *,
    rules: Rules = STANDARD,
    seconds: float = SECONDS,
    cancel: Event | None = None,
) -> Advice:
    """The total if `guess` comes next and the best play follows it."""
    budget = Budget(seconds, cancel)
    position = read_unsolved(history, rules)
    rules.check(guess)
    space = position.space
    parts = space.split(position.candidates, space.index(guess))
    # Smallest first, so that as many parts as possible are exact before time runs out.
    sequels = []
    for result, part in sorted(parts.items(), key=lambda item: len(item[1])):
        after = Position(space, (*position.rows, (guess, result)), part)
        sequels.append(_advise(after, budget))
    total = len(position.candidates) + sum(sequel.total for sequel in sequels)
    return Advice(guess, total, all(sequel.exact for sequel in sequels))


def _advise(position: Position, budget: Budget) -> Advice:
    """Take the answer from the book, or else from a search, or else from an estimate."""
    space = position.space
    candidates = position.candidates
    # Raise only if cancelled: a caller who is out of time still gets an estimate.
    budget.without_deadline().check()
    if len(candidates) <= 2:
        # Guess them in turn: one candidate costs 1 guess, and two cost 1 + 2.
        return Advice(space.code(candidates[0]), 2 * len(candidates) - 1, exact=True)
    if entry := look_up(position):
        return Advice(entry.guess, entry.total, exact=True)

    best = None
    if len(candidates) <= LARGEST_SEARCH[space.length]:
        try:
            for choice in Search(space, candidates, budget).improvements(candidates):
                best = Advice(space.code(choice.guess), choice.total, exact=False)
        except OutOfTime:
            pass
        else:
            assert best, "a candidate is always a possible guess"
            return best._replace(exact=True)
    if best:
        return best
    guesses, total = promising_guesses(space, candidates)
    return Advice(space.code(guesses[0]), total, exact=False)
