"""What each connection is told of a duel: a player, someone who knocks, or anyone with the link."""

from hitblow.language import marked
from hitblow.protocol import Error, NoRematch, Opponent, Series, State, rules_to_wire
from hitblow.rules import Phase
from hitblow.rules.view import replace_at
from hitblow_server.duel.knocking import knock_shown_to
from hitblow_server.duel.room import Room
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.subscribers import DROP, Subscriber, Update

_SEAT_GIVEN_AWAY = marked("Your seat has gone to someone else.")
_NOT_LET_IN = marked("You have not been let in.")


def tell_player(subscriber: Subscriber, room: Room, now: float, up_since: float) -> Update:
    """The `Messenger` of a connection that has taken a seat: its state, or why it has no seat."""
    for player in room.players:
        if player.connection == subscriber.connection:
            return Update("state", state_for(room, player.token_hash, now, up_since).to_wire())

    side = room.side_claimed_by(subscriber.token_hash)
    if side is None:
        refusal = Refusal(Error.ROOM_FULL, _SEAT_GIVEN_AWAY)
        return Update("replaced", refusal.to_wire(), is_last=True)
    player = room.players[side]
    if player.left:  # the leaver too is shown how the game ended
        state = state_for(room, subscriber.token_hash, now, up_since)
        return Update("state", state.to_wire(), is_last=True)
    if player.connection and player.connection.since >= subscriber.connection.since:
        return Update("replaced", {}, is_last=True)
    # The seat was lost by accident: a delayed `join` from the client's old connection took it,
    # or another process thought that this one had died. `replaced` would make the client
    # stop, so cut the connection instead, and the client will join again.
    return Update(DROP, {}, is_last=True)


def tell_knocker(subscriber: Subscriber, room: Room, now: float, up_since: float) -> Update | None:
    """The `Messenger` of a connection that has knocked. It is sent nothing but the answer."""
    if room.request and room.request.connection == subscriber.connection:
        return None
    if room.side_claimed_by(subscriber.token_hash) is not None:
        return Update("admitted", {"accept": True}, is_last=True)
    refusal = Refusal(Error.CANNOT_KNOCK, _NOT_LET_IN if room.takes_knocks else None)
    return Update("admitted", {"accept": False, **refusal.to_wire()}, is_last=True)


def glimpse(room: Room) -> dict[str, object]:
    """What anyone with the link may know of a room. It is the answer to `peek`."""
    answer: dict[str, object] = {"rules": rules_to_wire(room.game.rules), "full": room.full}
    if room.someone_has_left:
        answer["left"] = True
    if room.game.outcome:
        answer["over"] = True
    if room.takes_knocks:
        answer["can_knock"] = True
    return answer


def state_for(room: Room, token_hash: str, now: float, up_since: float = 0) -> State:
    """The `state` message. It is built from a View, which does not hold the hidden secret."""
    side = room.side_claimed_by(token_hash)
    assert side is not None
    player = room.players[side]
    view = room.game.view(side)
    secrets = view.secrets
    if not view.outcome and not player.may_see_secret(token_hash):
        secrets = replace_at(secrets, side, None)
    tally = room.tally
    return State(
        room=room.code,
        version=room.version,
        game=room.game_number,
        phase=view.phase if room.full else Phase.WAITING,
        you=side,  # type: ignore[arg-type]  # State narrows a side to 0 or 1
        turn=view.turn,  # type: ignore[arg-type]
        ready=view.ready,
        guesses=view.guesses,
        secrets=secrets,
        outcome=view.outcome,
        rematch=(room.players[0].wants_rematch, room.full and room.players[1].wants_rematch),
        opponent=_opponent_of(room, side, now, up_since),
        rules=view.rules,
        series=Series(you=tally.wins(side), opponent=tally.wins(1 - side), draws=tally.draws),
        notes=player.notes,
        no_rematch=_no_rematch(room),
        left=player.left,
        knock=knock_shown_to(room, side),
        taken_back=player.taken_back,
    )


def _opponent_of(room: Room, side: int, now: float, up_since: float) -> Opponent:
    if not room.full:
        return Opponent(connected=False, away_seconds=0)
    opponent = room.players[1 - side]
    return Opponent(
        connected=opponent.connection is not None,
        away_seconds=room.away_seconds(opponent, now, up_since),
        left=opponent.left,
    )


def _no_rematch(room: Room) -> NoRematch | None:
    """The last decline is shown until someone makes a new offer."""
    if not room.last_decline or any(player.wants_rematch for player in room.players):
        return None
    return NoRematch(room.last_decline.side, room.withdrawn)  # type: ignore[arg-type]
