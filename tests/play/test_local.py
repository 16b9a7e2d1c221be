import time
from dataclasses import replace
from random import Random
from threading import Event

import pytest

from hitblow.play.modes import MODES
from hitblow.play.modes.computer import PAUSE, VersusComputer
from hitblow.rules import Rules


def await_computer(match):
    deadline = time.monotonic() + 10
    match.poll(0)
    while not match.poll(PAUSE):
        assert time.monotonic() < deadline
        time.sleep(0.001)


@pytest.fixture
def opened(player):
    def open_game(seed=1, secret="4271"):
        player.rng = Random(seed)
        match = VersusComputer(MODES["second"], player)
        match.submit(secret)
        return match

    return open_game


@pytest.fixture
def slow_solver(monkeypatch):
    """Stands in for a long search: it answers only when it is cancelled."""
    asked, answered = Event(), Event()

    def next_guess(*_, cancel, **__):
        asked.set()
        if cancel.wait(10):
            answered.set()
        return "9876"

    monkeypatch.setattr("hitblow.solver.next_guess", next_guess)
    return asked, answered


@pytest.mark.parametrize("command", ["undo", "resign", "close"])
def test_a_command_during_thought_cancels_it_and_drops_its_answer(opened, slow_solver, command):
    asked, answered = slow_solver
    match = opened()
    match.poll(0)
    assert asked.wait(10)
    getattr(match, command)()
    assert answered.wait(10)
    match.poll(100)
    assert match.view.guesses == ((), ())
    match.close()


def test_the_computer_pauses_before_it_moves(opened):
    match = opened()
    assert not any(match.poll(PAUSE * tick / 100) for tick in range(100))
    await_computer(match)
    assert len(match.view.guesses[0]) == 1


def test_the_solver_is_never_handed_the_secret(opened, monkeypatch):
    calls = []
    monkeypatch.setattr(
        "hitblow.solver.next_guess", lambda *a, cancel, **k: calls.append((a, k)) or "0123"
    )
    for secret in "4271", "9058":
        await_computer(opened(secret=secret))
    assert calls[0] == calls[1]


def test_a_seed_repeats_the_computer(opened):
    def game(seed):
        match = opened(seed)
        await_computer(match)
        match.resign()
        return match.view

    assert game(5) == game(5) != game(6)


def sides_taken(player, name, **changes):
    """The player's side in each of 60 new games of this mode."""
    mode = replace(MODES[name], **changes)
    return [mode.match(mode, player).side for _ in range(60)]


@pytest.mark.parametrize("name", ["easy", "second", "hotseat"])
def test_a_coin_toss_is_fair_whoever_would_have_started(player, name):
    assert 20 <= sides_taken(player, name, rules=Rules(coin_toss=True)).count(0) <= 40


def test_no_coin_is_tossed_alone_or_unless_the_rules_ask(player):
    assert set(sides_taken(player, "solo", rules=Rules(coin_toss=True))) == {0}
    assert set(sides_taken(player, "easy")) == {0}
    assert set(sides_taken(player, "second")) == {1}
