"""A short run of scripts/bench/faults.py, which raises if the server breaks a promise."""

import pytest

from scripts.bench.faults import run_trial
from tests.needs import program


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_every_game_ends_through_cuts_repeats_and_kills(store):
    redis = program("redis-server") if store == "redis" else None
    tally = run_trial(redis, games=30, kills=2, seed=1)
    assert tally["games"] == 30
    assert tally["kills of a server"] + tally["kills of Redis"] == 2
    assert tally["cuts with a command in flight"]
    assert tally["late commands on an old connection"]
