from random import Random

import pytest

from hitblow.play.mistakes import Mistakes, relabelled
from hitblow.rules import Rules, history_of
from hitblow.solver import candidates
from tests.profile.profiles import played, solo, wait_until


def mistakes(player):
    search = Mistakes(player)

    def complete():
        search.poll()
        return search.complete

    wait_until(complete)
    assert not search.failure
    return search.found


def test_a_guess_that_broke_a_row_is_a_mistake_but_a_sweep_is_not(player):
    player.games.keep(solo("5082", "0123 4567 0123 5082"))
    player.games.keep(played("hotseat", 12, "solved"))
    (mistake,) = mistakes(player)
    assert [row.code for row in mistake.rows] == ["0123", "4567"]
    assert (mistake.guess, mistake.answer) == ("0123", "5082")


def test_a_good_guess_to_learn_is_no_mistake_even_in_a_game_never_reviewed(player):
    player.games.keep(solo("0124", "0123 0245 0124"))
    assert mistakes(player) == []


def test_a_mistake_that_was_put_right_is_retired(player):
    player.games.keep(solo("5082", "5028 5028 5028 5082"))
    first, second = mistakes(player)
    player.progress.mend(first.id)
    assert mistakes(player) == [second]


@pytest.mark.parametrize("leading_zero", [True, False])
def test_relabelling_keeps_the_position_and_the_rules(player, leading_zero):
    rules = Rules(leading_zero=leading_zero)
    player.games.keep(solo("5082", "1023 4567 1023", rules))
    (mistake,) = mistakes(player)
    dealt = {relabelled(mistake, Random(seed)) for seed in range(30)}
    assert len(dealt) == 30
    for other in dealt:
        left = candidates(history_of(other.rows), rules=rules)
        assert other.answer in left
        assert other.guess == other.rows[0].code
        assert len(left) == len(candidates(history_of(mistake.rows), rules=rules))
