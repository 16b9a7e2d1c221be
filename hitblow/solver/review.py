"""What each guess of a game was worth, and the best guess to make next.

Skill and luck are both counted in guesses, so that over a solved game

    guesses used = expected at the start + the sum of lost - the sum of luck.
"""

import math
from threading import Event, Lock
from typing import NamedTuple

from cachetools import FIFOCache, cached

from hitblow.rules import Rules
from hitblow.rules.assessment import Verdict
from hitblow.solver.advice import SECONDS, Advice, advise, appraise
from hitblow.solver.book import look_up
from hitblow.solver.budget import Budget
from hitblow.solver.estimate import USUAL_SCALE, estimates
from hitblow.solver.position import History, Position, Rows, fitting, read_position, read_unsolved

HARD_WITH_5_DIGITS = {True: 5.721, False: 5.644}
"""By whether a leading 0 is allowed. Measured by `python -m scripts.bench.solver every`."""
REMEMBERED = 256
"""How many positions keep their advice."""
_COMPARED_ON_A_LAST_CHANCE = 100
_MOST_CANDIDATES_COMPARED = 300


class Facts(NamedTuple):
    """What Review can say of one row without a search."""

    before: int
    after: int
    """`before` and `after` count the candidates. A solving row leaves 1."""
    bits: float
    expected_bits: float
    """The information that this guess gives, averaged over its possible results."""
    candidate: bool
    """True for a guess "to win", False for one "to learn"."""


class Suggestion(NamedTuple):
    """The best next guess, with the figures that Hint gives for it."""

    guess: str
    candidates: int
    candidate: bool
    expected: float
    """Further guesses, this one included."""
    worst: int
    """The most candidates that a miss can leave: 0 when the guess is sure to solve."""
    exact: bool


def facts(history: History, *, rules: Rules) -> list[Facts]:
    """What can be said of each row without a search."""
    position = read_position(history, rules)
    space = position.space
    left = space.everything
    found = []
    for code, result in position.rows:
        before = len(left)
        guess = space.index(code)
        is_candidate = guess in left
        sizes = [len(part) for part in space.split(left, guess).values()]
        if is_candidate:
            sizes.append(1)  # solving is a possible result too
        expected_bits = sum(size * math.log2(before / size) for size in sizes) / before
        left = fitting(space, left, code, result)
        row_facts = Facts(
            before=before,
            after=len(left),
            bits=math.log2(before / len(left)),
            expected_bits=expected_bits,
            candidate=is_candidate,
        )
        found.append(row_facts)
    return found


def judge(history: History, index: int, *, rules: Rules, cancel: Event | None = None) -> Verdict:
    """Compare the row at `index` with the best play. Raises Cancelled soon after `cancel`.

    Its three searches share one second: each but the last may take half of what is left.
    """
    budget = Budget(SECONDS)
    rows = read_position(history, rules).rows
    index = range(len(rows))[index]  # a negative index counts from the end
    code, result = rows[index]
    before = without_idle_rows(rows[:index], rules)
    best = _best(before, rules, budget.seconds_left() / 2, cancel)

    expected_after = 0.0
    exact_after = True
    if result.hits < rules.digits:
        after = without_idle_rows(rows[: index + 1], rules)
        sequel = _best(after, rules, budget.seconds_left() / 2, cancel)
        expected_after = sequel.total / len(after.candidates)
        exact_after = sequel.exact

    excess, exact = _excess(before, code, best, rules, budget.seconds_left(), cancel)
    expected = best.total / len(before.candidates)
    lost = excess / len(before.candidates)
    # A tiny floating-point error would show as "-0.0". Round it away; adding 0 turns -0.0 into 0.0.
    luck = round(expected + lost - 1 - expected_after, 12) + 0.0
    return Verdict(
        best=best.guess if excess else code,
        expected=expected,
        lost=lost,
        luck=luck,
        exact=exact and exact_after,
    )


def suggest(
    history: History, *, rules: Rules, cancel: Event | None = None, last_chance: bool = False
) -> Suggestion:
    """The best next guess found in a second. On a `last_chance` it is a candidate."""
    budget = Budget(SECONDS)
    position = without_idle_rows(read_unsolved(history, rules).rows, rules)
    space = position.space
    left = position.candidates
    advice = _best(position, rules, SECONDS / 2 if last_chance else SECONDS, cancel)
    if last_chance and space.index(advice.guess) not in left:
        # Every candidate is as likely to solve, so it is enough to compare a few.
        choices = left[:_COMPARED_ON_A_LAST_CHANCE]
        code = space.code(choices[estimates(space, left, choices).argmin()])
        seconds = budget.seconds_left()
        advice = appraise(position.rows, code, rules=rules, seconds=seconds, cancel=cancel)
    guess = space.index(advice.guess)
    return Suggestion(
        guess=advice.guess,
        candidates=len(left),
        candidate=guess in left,
        expected=advice.total / len(left),
        worst=space.largest_part(left, guess),
        exact=advice.exact,
    )


def best_candidate(history: History, *, rules: Rules) -> str:
    """About the best guess that fits every row. It uses no clock, so it never varies."""
    position = read_unsolved(history, rules)
    space = position.space
    left = position.candidates
    choices = left[:: math.ceil(len(left) / _MOST_CANDIDATES_COMPARED)]
    return space.code(choices[estimates(space, left, choices).argmin()])


def best_average(rules: Rules) -> tuple[float, bool]:
    """The least possible average and True, or where that is unknown, Hard's average and False."""
    start = read_position([], rules)
    if entry := look_up(start):
        return entry.total / start.space.size, True
    return HARD_WITH_5_DIGITS[rules.leading_zero], False


def without_idle_rows(rows: Rows, rules: Rules) -> Position:
    """Drop the rows that ruled out no candidate, so that the book may recognise the rest."""
    told = zip(rows, facts(read_unsolved(rows, rules).rows, rules=rules), strict=True)
    return read_position([row for row, fact in told if fact.after < fact.before], rules)


def _best(position: Position, rules: Rules, seconds: float, cancel: Event | None) -> Advice:
    Budget(cancel=cancel).check()
    return _remembered(position.rows, rules, seconds, cancel)


def _position_key(rows: Rows, rules: Rules, *_: object) -> tuple[Rows, int, bool]:
    """What remembered advice depends on. The time allowed and the order of turns are left out."""
    return rows, rules.digits, rules.leading_zero


@cached(FIFOCache(REMEMBERED), key=_position_key, lock=Lock())
def _remembered(rows: Rows, rules: Rules, seconds: float, cancel: Event | None) -> Advice:
    """Search a position only once. A timed search can vary, and neighbouring rows must agree."""
    return advise(rows, rules=rules, seconds=seconds, cancel=cancel)


def _excess(
    position: Position, code: str, best: Advice, rules: Rules, seconds: float, cancel: Event | None
) -> tuple[float, bool]:
    """How far the total after this guess lies above the best, and whether that is exact."""
    space = position.space
    left = position.candidates
    guess = space.index(code)
    if code == best.guess:
        return 0, best.exact
    if space.largest_part(left, guess) == len(left):
        # The guess tells nothing, so it costs every candidate exactly one guess.
        return len(left), best.exact
    if best.exact:
        own = appraise(position.rows, code, rules=rules, seconds=seconds, cancel=cancel)
        return max(0, own.total - best.total), own.exact
    # An unfinished search and an estimate from part sizes differ by more than two good guesses
    # do, so compare both guesses by the estimate.
    pair = space.everything[[guess, space.index(best.guess)]]
    own_parts, best_parts = estimates(space, left, pair).tolist()
    return max(0, own_parts - best_parts) / USUAL_SCALE, False
