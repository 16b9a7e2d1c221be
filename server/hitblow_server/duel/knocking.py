"""Asking for a seat that another token holds, and the other player's answer."""

from msgspec.structs import replace

from hitblow.protocol import Admit, Error, Knocking
from hitblow_server.duel.room import Request, Room
from hitblow_server.duel.seat_holder import SeatHolder
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.refusal import Refusal


def knock(room: Room, request: Request) -> Room:
    """One token knocks at a time. If it knocks again on a new connection, it keeps its id."""
    if room.side_claimed_by(request.token_hash) is not None:
        return room  # it has been let in already
    if not room.takes_knocks:
        raise Refusal(Error.CANNOT_KNOCK)
    if not room.request:
        return room.change(request=request)
    if room.request.token_hash != request.token_hash:
        raise Refusal(Error.KNOCK_WAITING)
    if room.request.connection == request.connection:
        return room
    return room.change(request=request._replace(id=room.request.id))


def admit(room: Room, connection: SocketId, answer: Admit, now: float) -> Room:
    """An answer to any knock but the present one changes nothing."""
    side = room.side_of(connection)
    request = room.request
    if not request or request.id != answer.knock or side != _side_that_is_asked(room):
        return room
    if not answer.accept:
        return room.change(request=None)

    other = 1 - side
    holder = room.players[other]
    game = room.game
    newcomer = holder.lent_to(request.token_hash, secret_is_set=game.ready[other])
    if _would_start_afresh(room, side):
        game = game.clear_secret(other)
        newcomer = newcomer.for_a_new_game()
    if holder.connection:  # the maker has turned its holder out, who must not come back
        newcomer = SeatHolder(request.token_hash, connection=None)
    room = replace(room, game=game, request=None)
    return room.seat(other, replace(newcomer, away_since=now))


def knock_shown_to(room: Room, side: int) -> Knocking | None:
    """The knock that this side is asked to answer, if any."""
    if not room.request or side != _side_that_is_asked(room):
        return None
    return Knocking(room.request.id, afresh=_would_start_afresh(room, side))


def _side_that_is_asked(room: Room) -> int | None:
    """Who answers a knock: the one player who is here, or else the maker."""
    here = [side for side, player in enumerate(room.players) if player.connection]
    if len(here) == 2:
        return room.side_claimed_by(room.maker)
    return here[0] if here else None


def _would_start_afresh(room: Room, asked_side: int) -> bool:
    """Only the maker can give the other seat a clean start, and only before the first guess."""
    return room.is_before_first_guess and room.players[asked_side].has_claim(room.maker)
