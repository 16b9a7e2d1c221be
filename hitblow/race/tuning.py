"""Every number of the party race. `python -m scripts.bench.race_balance` tries them out.

A stored race is dealt and scored again from these, so a change after a release needs a new
format of that record.
"""

from typing import NamedTuple

MOST_RACERS = 100
NAME_LENGTH = 16
LEADERS_SHOWN = 5

COUNTDOWN_SECONDS = 4
RESULTS_SECONDS = 15
AWAY_GRACE_SECONDS = 10
"""A round waits this long for a racer whose phone has dropped, as when it reloads."""
GUESS_LIMIT = 10

CRACK_POINTS = 500
SPARED_GUESS_POINTS = 40
"""For each guess of the limit that a crack did not need."""
SPEED_POINTS = 140
"""For a crack at once. It falls evenly to nothing as the clock runs out."""
PROGRESS_POINTS = 200
"""Without a crack, a racer earns their progress's share of this."""
TRYING_POINTS = 20
"""Without a crack, any guess at all earns this as well."""

FOUND_PROGRESS = 0.9
"""Where a racer stands whose rows leave one candidate, which they have yet to guess."""


class RoundTerms(NamedTuple):
    """What one round asks."""

    digits: int
    given_rows: int
    candidates: range
    """How many numbers fit the given rows."""
    seconds: int
    double: bool = False


ROUNDS = (
    RoundTerms(digits=3, given_rows=3, candidates=range(3, 5), seconds=150),
    RoundTerms(digits=4, given_rows=3, candidates=range(5, 10), seconds=110),
    RoundTerms(digits=4, given_rows=3, candidates=range(10, 20), seconds=120),
    RoundTerms(digits=4, given_rows=2, candidates=range(20, 50), seconds=120),
    RoundTerms(digits=4, given_rows=2, candidates=range(40, 100), seconds=130, double=True),
)
GENTLE_ROUNDS = (
    ROUNDS[0],
    RoundTerms(digits=3, given_rows=3, candidates=range(3, 5), seconds=110),
    RoundTerms(digits=3, given_rows=3, candidates=range(3, 6), seconds=120),
    RoundTerms(digits=3, given_rows=3, candidates=range(4, 7), seconds=120),
    RoundTerms(digits=3, given_rows=3, candidates=range(5, 9), seconds=130, double=True),
)


def rounds_of(gentle: bool) -> tuple[RoundTerms, ...]:
    return GENTLE_ROUNDS if gentle else ROUNDS
