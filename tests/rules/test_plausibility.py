"""What a file or a server may claim about a game."""

import pytest

from hitblow.rules import STANDARD, Outcome, Reason
from hitblow.rules.plausibility import ending_fits, results_fit
from hitblow.rules.view import NO_RESULT, Row

MISS = Row("4567", 0, 0)
HIT = Row("0123", 4, 0)


def lost_by(side, reason):
    return Outcome(winner=1 - side, reason=reason)


@pytest.mark.parametrize(
    ("hits", "blows", "fits"),
    [
        (0, 0, True),
        (0, 4, True),
        (2, 2, True),
        (3, 1, False),
        (2, 3, False),
        (-1, 1, False),
        (1, -1, False),
    ],
)
def test_with_the_secret_unknown_a_result_need_only_be_possible(hits, blows, fits):
    assert results_fit(STANDARD, [Row("0123", hits, blows)], None) == fits


def test_with_the_secret_known_every_result_must_be_the_true_one():
    assert results_fit(STANDARD, [MISS, HIT], "0123")
    assert not results_fit(STANDARD, [MISS, HIT], "0132")


@pytest.mark.parametrize(
    ("first", "second", "outcome", "fits"),
    [
        ((MISS,), (MISS,), None, True),
        ((HIT,), (), None, True),
        ((HIT,), (MISS,), lost_by(1, Reason.SOLVED), True),
        ((HIT,), (MISS,), lost_by(0, Reason.SOLVED), False),
        ((HIT,), (MISS,), lost_by(0, Reason.RESIGNED), False),
        ((HIT,), (MISS,), None, False),
        ((HIT,), (MISS,), NO_RESULT, False),
        ((MISS, MISS), (MISS, HIT), lost_by(0, Reason.SOLVED), True),
        ((MISS, MISS), (HIT,), lost_by(0, Reason.SOLVED), False),
        ((MISS,), (MISS,), lost_by(0, Reason.SOLVED), False),
        ((MISS,), (MISS,), lost_by(0, Reason.RESIGNED), True),
        ((MISS,), (MISS,), lost_by(1, Reason.ABANDONED), True),
        ((), (), NO_RESULT, True),
    ],
)
def test_a_duel_ends_where_its_guesses_say(first, second, outcome, fits):
    assert ending_fits(STANDARD, False, (first, second), outcome) == fits


@pytest.mark.parametrize(
    ("rows", "outcome", "fits"),
    [
        ((MISS, HIT), lost_by(1, Reason.SOLVED), True),
        ((HIT, MISS), lost_by(1, Reason.SOLVED), False),
        ((MISS,), lost_by(0, Reason.RESIGNED), True),
        ((MISS,), lost_by(1, Reason.RESIGNED), False),
        ((), NO_RESULT, False),
    ],
)
def test_a_solo_game_ends_where_its_guesses_say(rows, outcome, fits):
    assert ending_fits(STANDARD, True, (rows, ()), outcome) == fits
