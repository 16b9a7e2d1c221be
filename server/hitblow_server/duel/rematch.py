"""Offering, accepting, declining and withdrawing a rematch."""

from msgspec.structs import replace

from hitblow.language import marked
from hitblow.protocol import Error, Rematch
from hitblow.rules import Game
from hitblow_server.duel.room import Decline, Room
from hitblow_server.duel.seat_holder import SeatHolder
from hitblow_server.rooms.refusal import Refusal


def answer_rematch(room: Room, side: int, move: Rematch, now: float) -> Room:
    """A yes is an offer, or begins the next game if the opponent has offered. A no ends offers."""
    opponent = room.players[1 - side]
    if not room.game.outcome:
        raise Refusal(Error.WRONG_PHASE, marked("This game is not over yet."))
    if move.accept and opponent.left:
        raise Refusal(Error.OPPONENT_LEFT)
    if _predates_last_decline(room, move):
        return room
    if not move.accept:
        return _decline(room, side, now)
    if room.players[side].wants_rematch:
        return room
    if not opponent.wants_rematch:
        return room.change_player(side, wants_rematch=True)
    return _next_game(room, now)


def players_without_offers(room: Room) -> tuple[SeatHolder, ...]:
    return tuple(replace(player, wants_rematch=False) for player in room.players)


def _predates_last_decline(room: Room, move: Rematch) -> bool:
    """Whether the player pressed before seeing the last decline, as with a resent command."""
    if not room.last_decline or move.version is None:
        return False
    return move.version < room.last_decline.version


def _decline(room: Room, side: int, now: float) -> Room:
    if not any(player.wants_rematch for player in room.players):
        return room
    return room.change(
        players=players_without_offers(room),
        last_decline=Decline(version=room.version + 1, at=now, side=side),
        withdrawn=room.players[side].wants_rematch,
    )


def _next_game(room: Room, now: float) -> Room:
    """The players change sides."""
    return room.change(
        players=tuple(player.for_a_new_game() for player in reversed(room.players)),
        game_number=room.game_number + 1,
        game=Game(room.game.rules),
        started_at=now,
        earlier=room.tally.with_sides_swapped(),
        last_decline=None,
    )
