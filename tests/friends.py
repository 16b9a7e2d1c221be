"""Two desktops in one room."""

import sys
from contextlib import contextmanager

import pytest

from tests.games import both, join, shows
from tests.serving import Cable, Server

REMATCH = "Rematch (swap sides)"


@pytest.fixture
def cable(server):
    with Cable(server) as relay:
        yield relay


def invite(launch, url="", **options):
    game = launch(**options)
    game.app.player.change(server=url)
    game.choose("Play a friend (send a link)")
    shows(game, "Waiting for your friend")
    return game, game.widget("link").text


@pytest.fixture
def pair(launch, server, cable):
    """The maker is on the cable, and the friend reaches the server directly."""
    maker, link = invite(launch, cable.url)
    friend = join(launch, f"{server.url}/r/{link[-8:]}")
    both(maker, friend, "Set your number")
    return maker, friend


def set_secrets(maker, friend):
    maker.enter("0271")
    friend.enter("5082")
    shows(maker, "Your turn")
    shows(friend, "Your friend’s turn")


def ask_to_be_let_in(game):
    """Returns the request's id."""
    shows(game, "Ask to be let in")
    game.click("Ask to be let in")
    shows(game, "Waiting to be let in")
    return game.widget("request").text


def let_in(game, request_id):
    shows(game, request_id)
    game.click("Let in…", "Let them in")


def finish(maker, friend):
    maker.enter("5082")
    shows(friend, "last chance")
    friend.enter("0123")
    shows(maker, "You win!")
    shows(friend, "Your friend wins")


_ON_A_CLOCK_THAT_CAN_JUMP = """
import os, sys
from hitblow_server.cli import main
from hitblow_server.duel.room import Room
real, jumped = Room.away_seconds, sys.argv.pop(1)
Room.away_seconds = lambda room, player, now, up_since: real(
    room, player, now + 120 * os.path.exists(jumped), up_since
)
sys.exit(main())
"""


@contextmanager
def server_that_can_jump(folder, monkeypatch):
    """Yields a server, and a function that adds two minutes to every absence."""
    jumped = folder / "jumped"
    command = [sys.executable, "-c", _ON_A_CLOCK_THAT_CAN_JUMP, str(jumped)]
    monkeypatch.setattr("scripts.bench.trials.processes.COMMAND", command)
    with Server(folder / "rooms.sqlite3") as server:
        yield server, jumped.touch


@pytest.fixture
def long_absence(launch, tmp_path, monkeypatch):
    """The maker has been cut off for two minutes, by the server's clock and by the friend's."""
    with server_that_can_jump(tmp_path, monkeypatch) as (server, jump), Cable(server) as cable:
        maker, link = invite(launch, cable.url)
        friend = join(launch, f"{server.url}/r/{link[-8:]}")
        both(maker, friend, "Set your number")
        cable.cut()
        shows(friend, "has been away for 0:0")
        assert "New game vs computer" not in friend.text
        jump()
        friend.step(120)
        yield maker, friend, cable
