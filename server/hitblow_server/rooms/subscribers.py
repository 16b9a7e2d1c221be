"""This process's connections, and what each has yet to be told.

Every message follows from comparing a stored room with the version that a connection last saw.
So it makes no difference who changed the room, or how late this process hears of it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from hitblow.protocol import Error
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.room import Connection, Gone, Room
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
class Visitor:
    connection: Connection
    address: str
    code: str = ""
    """The room it last joined. The room says whether it is still seated."""
    token_hash: str = ""
    shown: int = 0
    disconnected: bool = False
    dropping: bool = False
    """Its DROP may still be waiting in some outbox."""


class Audience:
    def __init__(self) -> None:
        self._watchers: dict[str, list[Visitor]] = {}

    def __contains__(self, code: str) -> bool:
        return code in self._watchers

    def codes(self) -> list[str]:
        return list(self._watchers)

    def is_behind(self, code: str, version: int) -> bool:
        return any(visitor.shown < version for visitor in self._watchers.get(code, ()))

    def add(self, visitor: Visitor, code: str, token_hash: str) -> None:
        self.remove(visitor)
        visitor.code, visitor.token_hash, visitor.shown = code, token_hash, 0
        self._watchers.setdefault(code, []).append(visitor)

    def remove(self, visitor: Visitor) -> bool:
        watchers = self._watchers.get(visitor.code, [])
        if visitor not in watchers:
            return False
        watchers.remove(visitor)
        if not watchers:
            del self._watchers[visitor.code]
        return True

    def show(self, record: Record, now: float, outbox: Outbox) -> None:
        if isinstance(record, Gone):
            self.close(record.code, record.error, outbox)
            return
        for visitor in tuple(self._watchers.get(record.code, ())):
            if visitor.shown < record.version:
                visitor.shown = record.version
                outbox.append(Message(visitor.connection.socket, *self._news(visitor, record, now)))

    def close(self, code: str, error: Error, outbox: Outbox) -> None:
        for visitor in self._watchers.pop(code, ()):
            if error is not Error.ROOM_CLOSED:  # that is the player's own doing
                outbox.append(
                    Message(visitor.connection.socket, "closed", Refusal(error).to_wire())
                )

    def _news(self, visitor: Visitor, room: Room, now: float) -> tuple[str, dict[str, object]]:
        for side, player in enumerate(room.players):
            if player.connection == visitor.connection:
                return "state", room.state(side, now).to_wire()
        self.remove(visitor)
        for side, player in enumerate(room.players):
            if player.token_hash == visitor.token_hash:
                if player.left:  # the leaver too is shown how the game ended
                    return "state", room.state(side, now).to_wire()
                if player.connection and player.connection.since >= visitor.connection.since:
                    return "replaced", {}
        # A late `join` from a connection that the client had given up took the seat, or this
        # process was taken for dead. Either way the player is still here, and must not stop.
        visitor.dropping = True
        return DROP, {}
