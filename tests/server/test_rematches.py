"""Offers that are sent again, and the series score."""

import pytest
from msgspec.structs import replace

from hitblow.protocol import Guess, Rematch, Resign, Secret, Series
from hitblow_server.rooms.room import Connection
from tests.server.test_room import ANN, BOB, over, playing, seen


def press(room, connection, accept, now=0):
    return room.play(connection, Rematch(room.game_number, accept, room.version), now)


def rematch(room):
    return press(press(room, ANN, True), BOB, True)


@pytest.mark.parametrize("decliner", [ANN, BOB])
def test_an_offer_sent_again_after_its_decline_changes_nothing(decliner):
    offer = Rematch(1, True, over().version)
    room = press(over().play(ANN, offer, 0), decliner, False)
    assert room.play(ANN, offer, 60) is room
    offered_back = press(room, BOB, True)
    assert offered_back.play(ANN, offer, 60) is offered_back
    assert seen(press(room, ANN, True), 0).rematch == (True, False)


def test_a_decline_sent_again_spares_a_newer_offer():
    room = press(over(), ANN, True)
    decline = Rematch(1, False, room.version)
    room = press(room.play(BOB, decline, 0), ANN, True)
    assert room.play(BOB, decline, 60) is room
    assert seen(press(room, BOB, False), 0).rematch == (False, False)


def test_without_a_version_an_offer_counts_a_second_after_the_decline_was_shown():
    offer = Rematch(1, True)
    room = press(over().play(ANN, offer, 0), BOB, False, now=10)
    assert room.play(ANN, offer, 10.9) is room
    assert seen(room.play(ANN, offer, 11), 0).rematch == (True, False)

    again = Connection("server", "again", since=50)
    room = room.join("ann", again, 50, heads=False)
    assert room.play(again, offer, 50.9) is room
    assert seen(room.play(again, offer, 51), 0).rematch == (True, False)
    assert press(room, BOB, True).play(again, offer, 50).game_number == 2


def test_without_a_version_a_decline_resent_on_reconnecting_spares_a_newer_offer():
    decline, again = Rematch(1, False), Connection("server", "again", since=50)
    room = press(press(over(), ANN, True).play(BOB, decline, 0), ANN, True)
    room = room.join("bob", again, 50, heads=False)
    assert room.play(again, decline, 50.1) is room
    assert seen(room.play(again, decline, 51), 0).rematch == (False, False)


def test_the_series_follows_the_players_as_they_swap_sides():
    def series(room):
        return [seen(room, room.side_of(player)).series for player in (ANN, BOB)]

    assert series(playing()) == [Series(0, 0, 0)] * 2
    room = rematch(over())
    assert series(over()) == series(room) == [Series(1, 0, 0), Series(0, 1, 0)]
    room = room.play(ANN, Secret(2, "0123"), 0).play(BOB, Secret(2, "4567"), 0)
    room = room.play(BOB, Guess(2, 1, "0123"), 0).play(ANN, Guess(2, 1, "4567"), 0)
    room = rematch(rematch(room).play(BOB, Resign(3), 0)).play(ANN, Resign(4), 0)
    assert series(room) == [Series(2, 1, 1), Series(1, 2, 1)]


def test_no_series_is_shown_once_an_older_server_has_dropped_the_count():
    room = replace(rematch(over()), earlier=None)
    for later in (room, rematch(room.play(ANN, Resign(2), 0))):
        assert "series" not in later.state(0, 0).to_wire()
