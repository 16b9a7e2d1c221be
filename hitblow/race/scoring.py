"""How far a racer has got in a round, and what that earns."""

from collections.abc import Sequence
from math import log

from hitblow.race import tuning
from hitblow.race.candidates import every_number, narrow
from hitblow.race.tuning import RoundTerms
from hitblow.rules import Row


def progress(given: Sequence[Row], guesses: Sequence[Row], digits: int) -> float:
    """From 0 to 1. Each halving of the candidates is the same step, and only a crack gives 1."""
    if guesses and guesses[-1].solves:
        return 1.0
    at_first = narrow(every_number(digits), given)
    left = narrow(at_first, guesses)
    narrowed = 1 - log(left.bit_count()) / log(at_first.bit_count())
    return round(tuning.FOUND_PROGRESS * narrowed, 3)


def crack_points(terms: RoundTerms, guesses: int, seconds: float) -> int:
    spared = tuning.SPARED_GUESS_POINTS * (tuning.GUESS_LIMIT - guesses)
    speed = round(tuning.SPEED_POINTS * (1 - seconds / terms.seconds))
    return _in_round(terms, tuning.CRACK_POINTS + spared + speed)


def consolation_points(terms: RoundTerms, guesses: int, progress: float) -> int:
    """For a racer who has not cracked it when the round ends."""
    if not guesses:
        return 0
    return _in_round(terms, tuning.TRYING_POINTS + round(tuning.PROGRESS_POINTS * progress))


def _in_round(terms: RoundTerms, points: int) -> int:
    return 2 * points if terms.double else points
