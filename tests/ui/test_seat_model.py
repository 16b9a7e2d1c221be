from itertools import count

import pytest

from tests.seat_model import Desktop, Model
from tests.sweeps import sweep


@pytest.mark.parametrize("seed", sweep(range(4)))
def test_a_seat_comes_through_any_sequence_whole(launch, server, tmp_path, seed):
    folders = (tmp_path / str(number) for number in count())
    Model(seed, launch, server, lambda: Desktop(launch, next(folders))).play(16)
