"""A short run of scripts/bench/faults.py, which raises if the server breaks a promise."""

import pytest

from scripts.bench.faults import play_duel, play_race, run_trial
from tests.needs import program
from tests.sweeps import sweep

PLAYS = {"duel": (play_duel, 30), "race": (play_race, 3)}


@pytest.mark.parametrize(
    "trial", sweep(["redis duel", "sqlite race", "sqlite duel", "redis race"], always=2)
)
def test_every_game_ends_through_cuts_repeats_and_kills(trial):
    store, kind = trial.split()
    play, games = PLAYS[kind]
    redis = program("redis-server") if store == "redis" else None
    tally = run_trial(redis, games=games, kills=2, seed=1, play=play)
    assert tally["games"] == games
    assert tally["kills of a server"] + tally["kills of Redis"] == 2
    assert tally["cuts with a command in flight"]
    assert tally["late commands on an old connection"]
