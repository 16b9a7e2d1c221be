"""Offers that are sent again, and the series score."""

import pytest

from hitblow.protocol import Guess, Rematch, Resign, Secret, Series
from hitblow_server.duel.moves import play
from tests.server.test_room import ANN, BOB, over, playing, seen


def press(room, connection, accept, now=0):
    return play(room, connection, Rematch(room.game_number, accept, room.version), now)


def rematch(room):
    return press(press(room, ANN, True), BOB, True)


@pytest.mark.parametrize("decliner", [ANN, BOB])
def test_an_offer_sent_again_after_its_decline_changes_nothing(decliner):
    offer = Rematch(1, True, over().version)
    room = press(play(over(), ANN, offer, 0), decliner, False)
    assert play(room, ANN, offer, 60) is room
    offered_back = press(room, BOB, True)
    assert play(offered_back, ANN, offer, 60) is offered_back
    assert seen(press(room, ANN, True), 0).rematch == (True, False)


def test_a_decline_sent_again_spares_a_newer_offer():
    room = press(over(), ANN, True)
    decline = Rematch(1, False, room.version)
    room = press(play(room, BOB, decline, 0), ANN, True)
    assert play(room, BOB, decline, 60) is room
    assert seen(press(room, BOB, False), 0).rematch == (False, False)


def test_without_a_version_every_press_counts():
    room = press(play(over(), ANN, Rematch(1, True), 0), BOB, False)
    assert seen(play(room, ANN, Rematch(1, True), 0), 0).rematch == (True, False)


def test_the_series_follows_the_players_as_they_swap_sides():
    def series(room):
        return [seen(room, room.side_of(player)).series for player in (ANN, BOB)]

    assert series(playing()) == [Series(0, 0, 0)] * 2
    room = rematch(over())
    assert series(over()) == series(room) == [Series(1, 0, 0), Series(0, 1, 0)]
    room = play(play(room, ANN, Secret(2, "0123"), 0), BOB, Secret(2, "4567"), 0)
    room = play(play(room, BOB, Guess(2, 1, "0123"), 0), ANN, Guess(2, 1, "4567"), 0)
    room = play(rematch(play(rematch(room), BOB, Resign(3), 0)), ANN, Resign(4), 0)
    assert series(room) == [Series(2, 1, 1), Series(1, 2, 1)]
