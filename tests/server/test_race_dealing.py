"""What makes a race fair: one position for all, and points in the right order."""

from itertools import permutations
from random import Random

import pytest

from hitblow.race import tuning
from hitblow.race.candidates import count_candidates
from hitblow.race.dealing import base_position, position_for
from hitblow.race.scoring import consolation_points, crack_points, progress
from hitblow.rules import Rules, history_of
from hitblow.solver import candidates
from hitblow_server.race.names import allowed_signs
from scripts.build.name_signs import drawable_signs

ALL_TERMS = [*tuning.ROUNDS, *tuning.GENTLE_ROUNDS[1:]]


def is_relabelling(one, other):
    """Some order of the places, and some one-to-one change of digits, turns one into the other."""
    ours = [one.secret, *(row.code for row in one.given)]
    theirs = "".join([other.secret, *(row.code for row in other.given)])
    for places in permutations(range(len(one.secret))):
        reordered = [code[place] for code in ours for place in places]
        pairs = set(zip(reordered, theirs, strict=True))
        if len(pairs) == len(set(reordered)) == len(set(theirs)):
            return True
    return False


@pytest.mark.parametrize("terms", ALL_TERMS)
def test_every_racer_gets_the_same_position_with_a_secret_of_their_own(terms):
    positions = [position_for("seed", terms, racer_id) for racer_id in range(1, 101)]
    assert len({position.secret for position in positions}) == 100
    assert count_candidates(positions[0].given, terms.digits) in terms.candidates
    for position in positions:
        assert is_relabelling(position, positions[0])
        assert position.given == tuple(position.row_for(row.code) for row in position.given)


def test_another_seed_deals_another_position():
    terms = tuning.ROUNDS[2]
    assert not is_relabelling(base_position("one", terms), base_position("two", terms))


@pytest.mark.parametrize("terms", tuning.ROUNDS)
def test_candidates_are_counted_as_the_solver_counts_them(terms):
    rules = Rules(digits=terms.digits)
    rng = Random(1)
    position = base_position("seed", terms)
    for length in [1, 2, 3] * 5:
        rows = [position.row_for(rules.random_number(rng)) for _ in range(length)]
        expected = len(candidates(history_of(rows), rules=rules))
        assert count_candidates(rows, terms.digits) == expected


def test_only_news_moves_a_racer_and_only_a_crack_gets_home():
    position = base_position("seed", tuning.ROUNDS[4])
    given = position.given
    fitting = [position.row_for(code) for code in candidates(history_of(given))]
    misses = [row for row in fitting if not row.solves]
    assert progress(given, given[:1], digits=4) == 0
    assert 0 < progress(given, misses[:1], digits=4) < progress(given, misses, digits=4) < 1
    assert progress(given, [position.row_for(position.secret)], digits=4) == 1


def test_a_crack_earns_the_most_and_the_last_round_counts_double():
    first, *_, last = tuning.ROUNDS
    worst_crack = crack_points(first, tuning.GUESS_LIMIT, first.seconds)
    assert worst_crack > consolation_points(first, 3, tuning.FOUND_PROGRESS)
    assert crack_points(first, 2, 30) > crack_points(first, 2, 40) > crack_points(first, 3, 30)
    assert crack_points(last, 2, 0) == 2 * crack_points(first, 2, 0)
    assert consolation_points(first, 1, 0) > consolation_points(first, 0, 0) == 0


def test_the_signs_allowed_in_a_name_are_those_of_the_fonts():
    assert allowed_signs() == drawable_signs(), "run python -m scripts.build.name_signs"
