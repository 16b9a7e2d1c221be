"""Fixtures that start the game in this process."""

from contextlib import closing
from datetime import datetime, time
from random import Random
from unittest.mock import Mock

import pygame
import pytest

from hitblow.play.modes import playable
from hitblow.play.player import Player
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.solver import candidates
from hitblow.ui.board import stage
from hitblow.ui.board.tiles import TilePainter
from hitblow.ui.drawing.strokes import Repainter
from scripts.driver import TODAY, Driver

_TIME_OF_DAY = datetime.combine(TODAY, time(0, 40))
"""Soon after midnight, when the wait for the next daily number takes the most room to say."""


@pytest.fixture
def player(tmp_path):
    """For matches that are played with no window."""
    with closing(Database(tmp_path / "player")) as database:
        player = Player(database, Games(database, playable), Random(1), lambda: TODAY)
        yield player
        player.games.close()


def skip_painting(monkeypatch):
    """Frames are still laid out, lettered and animated, but no pixel reaches the window."""
    monkeypatch.setattr(Repainter, "paint", lambda *_: [])
    monkeypatch.setattr(TilePainter, "arrange", lambda *_: [])
    monkeypatch.setattr(stage, "draw_ground", lambda *_: None)
    # The kept picture of the board must not pass between painted and unpainted tests.
    monkeypatch.setattr(stage.Stage, "_still", None)
    monkeypatch.setattr(stage.Stage, "_coming", type(stage.Stage._coming)())
    monkeypatch.setattr(Driver, "picture", lambda _: pytest.fail("Mark this test `painted`."))


@pytest.fixture
def launch(request, monkeypatch):
    """Start the game, at the title screen or in a mode. Only a test marked so is `painted`."""
    if not request.node.get_closest_marker("painted"):
        skip_painting(monkeypatch)
    monkeypatch.setattr("hitblow.ui.screens.game.daily.datetime", Mock(now=lambda: _TIME_OF_DAY))
    drivers = []

    def start(mode=None, size=(900, 640), seed=1, folder=None, driver=Driver):
        driver = driver(size, seed, folder)
        drivers.append(driver)
        if mode:
            driver.app.start_named(mode)
            driver.step()
        return driver

    yield start
    for driver in drivers:
        driver.close()


@pytest.fixture
def hotseat(launch):
    """Player 1 is to find 5082, and Player 2 is to find 4271."""
    game = launch("hotseat")
    game.enter("4271")
    game.enter("5082")
    return game


def shows(game, words):
    game.wait_for(lambda: words in game.text, seconds=0.001)


def both(one, other, words):
    shows(one, words)
    shows(other, words)


def join(launch, link, **options):
    game = launch(**options)
    game.choose("Join a friend")
    pygame.scrap.put_text(link)
    game.press("v", mod=pygame.KMOD_CTRL)
    game.press("return")
    return game


def play_out(game, enter):
    """Play as a careful person would, from what the screen's View holds."""
    match = game.match
    for secret in "40271", "15082":
        if match.wants_secret:
            enter(secret[: match.view.rules.digits])
    while True:
        game.wait_for(lambda: match.wants_guess or match.view.outcome)
        if match.view.outcome:
            game.step(2)
            return match.view
        enter(candidates(match.view.history(match.active_side), rules=match.view.rules)[0])
