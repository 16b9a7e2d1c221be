"""A number that release 1.0 had yet to send comes back, from a profile or from its backup."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from hitblow.profile.files import FILE_NAME
from hitblow.profile.reading import read_game
from hitblow.profile.recovery import open_profile
from hitblow.profile.saved import Delivery, Number

SAMPLE = Path(__file__).with_name("format-1.sql").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", [FILE_NAME, "profile-copy.sqlite3"])
def test_an_unsent_number_goes_back_into_the_field(tmp_path, name):
    with closing(sqlite3.connect(tmp_path / name)) as old:
        old.executescript(SAMPLE.replace('"ticket":{', '"ticket":{"unsent":"9876",'))
    with closing(open_profile(tmp_path)) as profile:
        games = [read_game(text) for (text,) in profile.execute("SELECT game FROM unfinished")]
    (game,) = (game for game in games if game.ticket)
    next_move = len(game.guesses[game.side]) + 1
    assert game.ticket.pending.numbers == (Number(next_move, "9876", Delivery.HELD),)
