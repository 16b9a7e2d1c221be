"""Deals a round: one position, which each racer gets with its digits and places relabelled."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from hitblow.race.candidates import all_codes, count_candidates
from hitblow.race.tuning import RoundTerms
from hitblow.rules import DIGITS, Row, Rules, score

DISTINCT_SECRETS = 720
"""All that three digits have. Racers' secrets differ unless their ids are a multiple apart."""


class RacePosition(NamedTuple):
    """A secret, and the rows that a racer starts with."""

    secret: str
    given: tuple[Row, ...]

    def row_for(self, code: str) -> Row:
        """Raises BadNumber."""
        hits, blows = score(self.secret, code, rules=Rules(digits=len(self.secret)))
        return Row(code, hits, blows)


@lru_cache(maxsize=256)
def base_position(seed: str, terms: RoundTerms) -> RacePosition:
    """The round before it is relabelled. No racer sees it."""
    rng = Random(seed)
    codes = all_codes(terms.digits)
    blank = RacePosition(secret=rng.choice(codes), given=())
    while True:
        given = tuple(blank.row_for(code) for code in rng.sample(codes, terms.given_rows))
        if _suits(given, terms):
            return RacePosition(blank.secret, given)


@lru_cache(maxsize=4096)
def position_for(seed: str, terms: RoundTerms, racer_id: int) -> RacePosition:
    """The base position, relabelled so that its secret becomes this racer's own."""
    base = base_position(seed, terms)
    secret = _secrets(seed, terms.digits)[racer_id % DISTINCT_SECRETS]
    rng = Random(f"{seed}/racer {racer_id}")
    places = rng.sample(range(terms.digits), terms.digits)

    def reorder(code: str) -> str:
        return "".join(code[place] for place in places)

    unused_in_base = [digit for digit in DIGITS if digit not in base.secret]
    unused_in_own = [digit for digit in DIGITS if digit not in secret]
    rng.shuffle(unused_in_own)
    labels = str.maketrans(
        reorder(base.secret) + "".join(unused_in_base), secret + "".join(unused_in_own)
    )
    given = [Row(reorder(row.code).translate(labels), row.hits, row.blows) for row in base.given]
    return RacePosition(secret, tuple(given))


@lru_cache(maxsize=256)
def _secrets(seed: str, digits: int) -> list[str]:
    return Random(f"{seed}/secrets").sample(all_codes(digits), DISTINCT_SECRETS)


def _suits(given: tuple[Row, ...], terms: RoundTerms) -> bool:
    """The rows show both a hit and a blow, leave enough to find, and each says something new."""
    if not any(row.hits for row in given) or not any(row.blows for row in given):
        return False
    candidates = count_candidates(given, terms.digits)
    if candidates not in terms.candidates:
        return False
    for left_out in given:
        others = [row for row in given if row is not left_out]
        if count_candidates(others, terms.digits) == candidates:
            return False
    return True
