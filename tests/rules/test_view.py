import pytest

from hitblow.rules import Game
from hitblow.rules.sweep import is_sweep
from hitblow.rules.view import Row


@pytest.mark.parametrize(("you", "order"), [(0, (0, 1)), (1, (1, 0)), (None, (0, 1))])
def test_your_side_is_on_the_left(you, order):
    assert Game().view(you).sides_left_to_right == order


def test_a_sweep_follows_one_row_that_found_two_digits_or_fewer():
    found_two = Row("0123", 1, 1)
    assert is_sweep([found_two], "4567")
    assert not is_sweep([found_two], "4560")
    assert not is_sweep([Row("0123", 1, 2)], "4567")
    assert not is_sweep([found_two, found_two], "4567")
    assert not is_sweep([], "4567")
