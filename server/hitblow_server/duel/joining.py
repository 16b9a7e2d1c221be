"""Taking a seat: the free one, or one that the token has held before."""

from typing import NamedTuple

from msgspec.structs import replace

from hitblow.language import marked
from hitblow.protocol import Error
from hitblow_server.duel.room import Room
from hitblow_server.duel.seat_holder import SeatHolder
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.refusal import Refusal

_NO_SUCH_SEAT = marked("That link holds no seat in this room. It may have been cut short.")
_SOMEONE_WAS_LET_IN = marked("While you were away, your opponent let someone in to your seat.")


class JoinTerms(NamedTuple):
    """Which seats a `join` may take. `protocol.Join` explains each field."""

    claim: str = ""
    held: bool = False
    resume: bool = False


_ANY_SEAT = JoinTerms()


def join(
    room: Room,
    token_hash: str,
    connection: SocketId,
    now: float,
    *,
    heads: bool,
    terms: JoinTerms = _ANY_SEAT,
) -> Room:
    """If the rules ask for a coin toss, `heads` lets the newcomer guess first."""
    side = room.side_claimed_by(token_hash)
    if side is not None:
        return _rejoin(room, side, token_hash, connection, now, terms)
    if terms.held:
        raise Refusal(Error.NO_SEAT, _NO_SUCH_SEAT)
    if room.full:
        raise Refusal(Error.ROOM_FULL)
    room = room.disconnect(connection, now)  # a connection holds one seat at most
    (maker,) = room.players
    newcomer = SeatHolder(token_hash, connection, claim=terms.claim)
    newcomer_is_first = heads and room.game.rules.coin_toss
    players = (newcomer, maker) if newcomer_is_first else (maker, newcomer)
    return room.change(players=players, started_at=now)


def _rejoin(
    room: Room, side: int, token_hash: str, connection: SocketId, now: float, terms: JoinTerms
) -> Room:
    player = room.players[side]
    if player.left and not terms.claim:
        raise Refusal(Error.ROOM_CLOSED, marked("You have left this room."))
    if player.left:  # they are only shown how the game ended
        return room
    is_holder = player.token_hash == token_hash
    if is_holder and player.connection == connection:
        return room
    if terms.resume and not is_holder:
        raise Refusal(Error.REPLACED, _SOMEONE_WAS_LET_IN)
    is_claimed_elsewhere = player.claim not in (terms.claim, None)
    if terms.resume and is_claimed_elsewhere:
        raise Refusal(Error.REPLACED)

    if not is_holder:
        player = player.taken_back_by(token_hash, secret_is_set=room.game.ready[side])
    player = replace(player, connection=connection, away_since=None, claim=terms.claim)
    room = room.disconnect(connection, now)  # a connection holds one seat at most
    return room.seat(side, player)
