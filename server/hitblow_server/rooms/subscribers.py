"""Which of this process's connections follow each room, and the messages that they are due.

Every message follows from comparing a stored room with the version that a connection last saw.
So it makes no difference who changed the room, or how late this process hears of it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hitblow.protocol import Error
from hitblow_server.rooms.refusal import NOT_LET_IN, SEAT_GIVEN_AWAY, Refusal
from hitblow_server.rooms.room import Gone, Room
from hitblow_server.rooms.seat_holder import SocketId
from hitblow_server.rooms.store import Record

DROP = "drop"
"""Not an event: cut this connection, so that its client connects and joins again."""


class Message(NamedTuple):
    socket: str
    event: str
    payload: dict[str, object]


Outbox = list[Message]
"""Filled as changes are stored. It is to be sent even when the call goes on to raise."""


@dataclass(slots=True, eq=False)
class Subscriber:
    """One connected client."""

    connection: SocketId
    address: str
    room_code: str = ""
    """The room it last joined. The room says whether it is still seated."""
    token_hash: str = ""
    knocking: bool = False
    """It has asked for a seat, and is sent nothing but the answer."""
    following: bool = False
    """It is told of its room's changes."""
    version_sent: int = 0
    disconnected: bool = False
    dropping: bool = False
    """It is about to be cut: its DROP message is in an outbox, and may not have been sent."""


class Subscribers:
    def __init__(self) -> None:
        self._by_room: dict[str, list[Subscriber]] = {}

    def __contains__(self, room_code: str) -> bool:
        return room_code in self._by_room

    def room_codes(self) -> list[str]:
        return list(self._by_room)

    def newest_sent(self, room_code: str) -> int:
        in_room = self._by_room.get(room_code, ())
        return max((subscriber.version_sent for subscriber in in_room), default=0)

    def is_behind(self, room_code: str, version: int) -> bool:
        return any(
            subscriber.version_sent < version for subscriber in self._by_room.get(room_code, ())
        )

    def add(
        self, subscriber: Subscriber, room_code: str, token_hash: str, knocking: bool = False
    ) -> None:
        self.remove(subscriber)
        subscriber.room_code = room_code
        subscriber.token_hash = token_hash
        subscriber.knocking = knocking
        subscriber.following = True
        subscriber.version_sent = 0
        self._by_room.setdefault(room_code, []).append(subscriber)

    def remove(self, subscriber: Subscriber) -> bool:
        in_room = self._by_room.get(subscriber.room_code, [])
        if subscriber not in in_room:
            return False
        in_room.remove(subscriber)
        subscriber.following = False
        if not in_room:
            del self._by_room[subscriber.room_code]
        return True

    def notify(self, record: Record, now: float, up_since: float, outbox: Outbox) -> None:
        if isinstance(record, Gone):
            self.close(record.code, record.error, outbox)
            return
        for subscriber in tuple(self._by_room.get(record.code, ())):
            if subscriber.version_sent < record.version:
                subscriber.version_sent = record.version
                if subscriber.knocking:
                    self._answer_knock(subscriber, record, outbox)
                else:
                    event, payload = self._message_for(subscriber, record, now, up_since)
                    outbox.append(Message(subscriber.connection.socket, event, payload))

    def close(self, room_code: str, error: Error, outbox: Outbox) -> None:
        for subscriber in self._by_room.pop(room_code, ()):
            subscriber.following = False
            if error is not Error.ROOM_CLOSED:  # that is the player's own doing
                outbox.append(
                    Message(subscriber.connection.socket, "closed", Refusal(error).to_wire())
                )

    def drop_all(self, room_code: str, outbox: Outbox) -> None:
        """Cut every connection to a room, so that each client joins again and starts afresh."""
        for subscriber in self._by_room.get(room_code, ()):
            subscriber.dropping = True
            outbox.append(Message(subscriber.connection.socket, DROP, {}))

    def _answer_knock(self, subscriber: Subscriber, room: Room, outbox: Outbox) -> None:
        if room.request and room.request.connection == subscriber.connection:
            return
        self.remove(subscriber)
        answer: dict[str, object] = {"accept": True}
        if room.side_claimed_by(subscriber.token_hash) is None:
            why = NOT_LET_IN if room.takes_knocks else None
            answer = {"accept": False, **Refusal(Error.CANNOT_KNOCK, why).to_wire()}
        outbox.append(Message(subscriber.connection.socket, "admitted", answer))

    def _message_for(
        self, subscriber: Subscriber, room: Room, now: float, up_since: float
    ) -> tuple[str, dict[str, object]]:
        for player in room.players:
            if player.connection == subscriber.connection:
                return "state", room.state(player.token_hash, now, up_since).to_wire()
        self.remove(subscriber)
        token_hash = subscriber.token_hash
        side = room.side_claimed_by(token_hash)
        if side is None:
            return "replaced", Refusal(Error.ROOM_FULL, SEAT_GIVEN_AWAY).to_wire()
        player = room.players[side]
        if player.left:  # the leaver too is shown how the game ended
            return "state", room.state(token_hash, now, up_since).to_wire()
        if player.connection and player.connection.since >= subscriber.connection.since:
            return "replaced", {}
        # The seat was lost by accident: a delayed `join` from the client's old connection took it,
        # or another process thought that this one had died. `replaced` would make the client
        # stop, so cut the connection instead, and the client will join again.
        subscriber.dropping = True
        return DROP, {}
