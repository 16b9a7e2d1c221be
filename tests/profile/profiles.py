"""Games and whole profiles, made by playing."""

import sqlite3
import time
from contextlib import closing, contextmanager
from datetime import date, timedelta
from random import Random
from unittest.mock import MagicMock, Mock, patch

import pytest
from msgspec.structs import replace

from hitblow.play.modes import MODES, playable
from hitblow.play.player import Player
from hitblow.profile.database import Database
from hitblow.profile.files import FILE_NAME
from hitblow.profile.games import Games
from hitblow.profile.saved import Ticket
from hitblow.profile.settings import Settings, change_settings
from hitblow.rules import STANDARD, Outcome, Reason, Row, score

DAY = date(2026, 3, 1)
STORED = "easy", "medium", "hard", "expert", "second", "solo", "daily", "hotseat", "friend"
TICKET = Ticket("sample-token-sample-token", "", "7KQ2M9XD", 8426, "hosted-8426.sqlite3")


def player_without_a_profile(rng, day=DAY):
    return Player(MagicMock(read=lambda query: []), Mock(), rng, lambda: day)


def played(name, guesses=4, ending=None, seed=1, day=DAY):
    """`ending` is "solved", "resigned" or None."""
    rng = Random(f"{name} {guesses} {ending} {seed}")
    mode = MODES["hotseat" if name == "friend" else name]
    match = mode.match(mode, player_without_a_profile(rng, day))
    match.id = rng.randbytes(16).hex()
    while match.wants_secret:
        match.submit(STANDARD.random_number(rng))
    game = match._game
    for _ in range(guesses):
        game = game.guess(game.turn, STANDARD.random_number(rng))
    while ending == "solved" and not game.outcome:
        game = game.guess(game.turn, game.secrets[1 - game.turn])
    match._become(game.forfeit(match.side) if ending == "resigned" else game)
    saved = match._record()
    if name != "friend":
        return saved
    friend = replace(saved, category=replace(saved.category, kind="friend"), seed=0)
    if ending == "solved":
        return friend
    unseen = replace(friend, secrets=(saved.secrets[0], None))
    if ending:
        return replace(unseen, outcome=Outcome(0, Reason.ABANDONED))
    return replace(unseen, ticket=TICKET)


def solo(secret, guesses, rules=STANDARD):
    """A finished Solo game, given up unless the last guess solves."""
    rows = tuple(Row(code, *score(secret, code, rules=rules)) for code in guesses.split())
    game = played("solo", 0, "solved" if rows[-1].solves else "resigned")
    category, name = replace(game.category, rules=rules), "-".join([secret, *guesses.split()])
    return replace(game, id=name, category=category, secrets=(None, secret), guesses=(rows, ()))


def fill_profile(folder):
    """Store a few weeks of play, the same bytes each time. Returns the games."""
    saved = [played(name, 6, ending) for name in STORED for ending in ("solved", "resigned")]
    saved += [played("daily", 3, "solved", n, DAY - timedelta(n)) for n in (1, 2, 3)]
    saved += [played(name) for name in ("friend", "hotseat", "daily", "solo", "hard")]
    with closing(Database(folder)) as database, closing(Games(database, playable)) as games:
        change_settings(
            database,
            Settings(),
            volume=50,
            text_size=115,
            window_size=(900, 700),
            server="http://127.0.0.1:8426",
            rules=STANDARD,
        )
        for index, game in enumerate(saved):
            with patch("time.time", return_value=1_772_000_000.25 + 3600 * index):
                games.keep(game)
    return saved


def notices_of(database):
    return [notice.said for notice in iter(database.take_notice, None)]


def wait_until(condition):
    """For what the profile's thread does by itself."""
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def stored_games(folder):
    """Those that a new launch finds: the unfinished, then the past, each with the latest first."""
    with closing(Database(folder)) as database:
        games = Games(database, playable)
        return [*games.resumable(), *(past.game for past in games.past(0, 999))]


@contextmanager
def full_disk():
    """The system refuses this process any write to a file."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def write_lock(folder):
    """Meanwhile the game gives up on a lock sooner than usual."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None, timeout=30)) as db:
        db.execute("BEGIN EXCLUSIVE")
        with patch("hitblow.profile.files._PATIENCE_SECONDS", 0.5):
            yield
