from random import Random

import pytest

from hitblow.play.mistakes import mistakes, relabelled
from hitblow.play.skill import own_attempt
from hitblow.rules import Rules, history_of
from hitblow.solver import candidates
from hitblow.solver.grading import assess
from tests.profile.profiles import played, solo


def test_a_guess_that_broke_a_row_is_a_mistake_but_a_sweep_is_not(player):
    player.games.keep(solo("5082", "0123 4567 0189 5082"))
    player.games.keep(played("hotseat", 12, "solved"))
    (mistake,) = mistakes(player)
    assert ([row.code for row in mistake.rows], mistake.answer) == (["0123", "4567"], "5082")


def test_a_guess_that_review_found_worth_playing_is_no_mistake(player):
    game = solo("0124", "0123 0245 0124")
    player.games.keep(game)
    assert len(mistakes(player)) == 1
    attempt = own_attempt(game)
    probe = assess(history_of(attempt.rows), 1, rules=attempt.rules, last_chance=False)
    player.reviews.keep(attempt, 1, probe)
    assert mistakes(player) == []


@pytest.mark.parametrize("leading_zero", [True, False])
def test_relabelling_keeps_the_position_and_the_rules(player, leading_zero):
    rules = Rules(leading_zero=leading_zero)
    player.games.keep(solo("5082", "1023 4567 1089", rules))
    (mistake,) = mistakes(player)
    dealt = {relabelled(mistake, Random(seed)) for seed in range(30)}
    assert len(dealt) == 30
    for other in dealt:
        left = candidates(history_of(other.rows), rules=rules)
        assert other.answer in left
        assert len(left) == len(candidates(history_of(mistake.rows), rules=rules))
