"""Leaving a room for good, and what that does to the game."""

from msgspec.structs import replace

from hitblow.language import marked
from hitblow.protocol import ABANDON_SECONDS, Error
from hitblow.rules import Game, Reason
from hitblow_server.duel.rematch import players_without_offers
from hitblow_server.duel.room import Room
from hitblow_server.rooms.record import Gone, SocketId
from hitblow_server.rooms.refusal import Refusal


def has_left(room: Room, token_hash: str) -> bool:
    return any(player.left and player.has_claim(token_hash) for player in room.players)


def leave(
    room: Room, connection: SocketId, now: float, up_since: float = 0, *, abandon: bool = False
) -> Room | Gone:
    """The last to leave closes the room. `protocol.Leave` explains `abandon`."""
    side = room.side_of(connection)
    if not room.full:
        return Gone.replacing(room, Error.ROOM_CLOSED, now)
    opponent = room.players[1 - side]
    if opponent.left and room.game.outcome:
        return Gone.replacing(room, Error.ROOM_CLOSED, now)
    opponent_is_long_away = room.away_seconds(opponent, now, up_since) >= ABANDON_SECONDS
    game = _game_after_leaving(room, side, opponent_is_long_away, abandon)
    room = replace(room, game=game, players=players_without_offers(room))
    return room.change_player(side, connection=None, away_since=now, left=True)


def _game_after_leaving(room: Room, side: int, opponent_is_long_away: bool, abandon: bool) -> Game:
    """Nobody wins just because the other is away, and whoever has solved keeps that."""
    game = room.game
    on_last_chance = game.view(side).last_chance
    has_solved = on_last_chance and side == 0
    owes_last_guess = on_last_chance and side == 1
    if abandon and owes_last_guess:
        message = marked("Your opponent has solved it. Guess, or resign.")
        raise Refusal(Error.OPPONENT_PRESENT, message)
    if abandon and not opponent_is_long_away:
        raise Refusal(Error.OPPONENT_PRESENT)
    if game.outcome:
        return game
    if has_solved:
        return game.forfeit(1 - side, Reason.ABANDONED) if opponent_is_long_away else game
    if room.is_before_first_guess or (opponent_is_long_away and not owes_last_guess):
        return game.abandon()
    return game.forfeit(side)
