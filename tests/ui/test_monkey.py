"""Thousands of random keys, clicks and resizes: no crash, no dead end and no leaked secret.

The path is the same on every run, since nothing is left to the speed of a thread or the network.
"""

import re
from functools import partial
from random import Random

import pygame
import pytest
from pygame import Vector2

from hitblow.play.modes.puzzle import PuzzleMatch
from hitblow.play.online.match import OnlineMatch
from hitblow.play.race.hosted import HostedRace
from hitblow.solver import candidates
from hitblow.tunnel import Fetching, Opening
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.menus.title import TitleScreen
from tests.solver.conftest import slow_clock

__all__ = ["slow_clock"]

KEYS = [
    *"0123456789renuhbvpms=-",
    "return",
    "space",
    "backspace",
    "escape",
    "f1",
    "page up",
    "page down",
    "end",
]
MOVES = ["tab", "left", "right", "up", "down"]
SIZES = [(480, 720), (320, 320), (900, 640), (1100, 400), (600, 1000)]
EVERY_SCREEN = {
    *(
        "TitleScreen",
        "LocalPresenter",
        "DailyPresenter",
        "Review",
        "PuzzlePresenter",
        "ArcadeGame",
        "Front",
        "Learning",
        "Confirm",
        "Help",
        "Lobby",
    ),
    *("Records", "SettingsSheet", "HouseRules", "Prompt"),
}


class AtOnce:
    """Stands in for a Job's thread, and does the work before `start` returns."""

    def __init__(self, target, args, **_):
        self.start = partial(target, *args)


def is_awaiting_news(room):
    if room.ended:
        return False
    if isinstance(room.sharing.tunnel, Fetching | Opening):
        return True
    if isinstance(room, HostedRace):
        return room.closing or not (room.connected and room.track)
    return room.leaving or not (room.connected and room.state)


def let_the_rest_catch_up(game):
    """Wait for the disk and the game's own server, while the game's clock stands still."""

    def all_is_quiet():
        held = [part for screen in game.app.screens for part in vars(screen).values()]
        rooms = [room for room in held if isinstance(room, OnlineMatch | HostedRace)]
        return not any(map(is_awaiting_news, rooms))

    game.app.player.database.wait_until_stored()
    game.wait_for(all_is_quiet, seconds=0)
    game.step(0)


def act(game, rng):
    roll, screen = rng.random(), game.app.screens[-1]
    size = Vector2(game.app.window.size)
    anywhere = Vector2(rng.random() * size.x, rng.random() * size.y)
    if roll < 0.25:
        game.press(rng.choice(KEYS))
    elif roll < 0.4:
        game.press(rng.choice(MOVES), mod=rng.choice([0, 0, 0, pygame.KMOD_SHIFT]))
    elif roll < 0.65:
        game.look()
        game.drag(game.point_of(rng.choice([w.id for w in game.widgets if w.focusable])))
    elif roll < 0.72:
        game.drag(anywhere, *[size - anywhere] * rng.randrange(2))
    elif roll < 0.74:
        game.post(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, 3]))
    elif roll < 0.745:
        game.resize(rng.choice(SIZES))
    elif roll < 0.76:
        game.post(pygame.TEXTINPUT, text=rng.choice(["７", "²", "é\0", "\U0001f600"]))
    elif isinstance(screen, GameScreen) and not game.match.view.outcome:
        view = game.match.view
        guess = rng.choice(candidates(view.history(game.match.active_side), rules=view.rules))
        game.press(*["backspace"] * 5, *guess, "return")
        game.step(1)


def check_no_leak(game):
    if not isinstance(game.app.screens[0], GameScreen) or game.match.view.outcome:
        return
    match = game.match
    if isinstance(match, PuzzleMatch):  # a lesson or a hint may name a puzzle's answer
        return
    hidden = (0, 1) if match.shared else (1 - match.side,)
    known = {row.code for rows in match.view.guesses for row in rows}
    known |= {game.app.screens[0].entry.shown, *match.view.secrets}
    shown = f"{game.title} {game.text} {game.app.toast_text} {game.signs}"
    shown = re.sub(r"\d+(%| of| numbers| that fit)|could be \d+", "", shown)  # counts, not numbers
    for side in hidden:
        assert match.view.secrets[side] is None
        if (secret := match._game.secrets[side]) and secret not in known:
            assert secret not in shown


def check_way_back(game):
    game.app.player.change(language="en")  # the monkey may have found that setting
    for _ in range(12):
        let_the_rest_catch_up(game)
        if isinstance(game.app.screens[-1], TitleScreen):
            return
        if re.search(r"^(Leave|Close) .*\?$", game.text, re.MULTILINE):
            game.hurry("right", "return")
            let_the_rest_catch_up(game)
            game.look()
        else:
            game.press("escape")
    pytest.fail(f"No way back from:\n{game.text}")


@pytest.fixture
def wander(launch, monkeypatch, slow_clock):
    """Acts at random, and yields the name of the top screen after each act."""
    # Whatever is typed as a server or a link, only the game's own server is ever called.
    monkeypatch.setattr("hitblow.ui.screens.online.prompts.read_server", lambda _: "")
    monkeypatch.setattr("hitblow.ui.app.App.join", lambda *_: None)
    monkeypatch.setattr("hitblow.play.job.Thread", AtOnce)
    rng = Random(1)
    monkeypatch.setattr("hitblow.ui.screens.game.entry.SystemRandom", lambda: rng)
    game = launch(size=SIZES[0])

    def acts(count):
        for step in range(1, count + 1):
            act(game, rng)
            let_the_rest_catch_up(game)
            screen = game.app.screens[-1]
            yield type(getattr(screen, "presenter", screen)).__name__
            check_no_leak(game)
            assert game.app.focused(game.widgets)
            if step % 50 == 0:
                check_way_back(game)

    return acts


@pytest.mark.painted
def test_a_short_monkey(wander):
    assert len(set(wander(200))) >= 4


@pytest.mark.slow
@pytest.mark.timeout(900)
@pytest.mark.painted
def test_monkey(wander):
    seen = set()
    for step, screen in enumerate(wander(9000), 1):
        seen.add(screen)
        if step >= 2000 and seen >= EVERY_SCREEN:
            break
    assert seen >= EVERY_SCREEN
