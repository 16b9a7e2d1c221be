"""Which of this process's connections follow each room, and the messages that they are due.

Every message follows from comparing a stored record with the version that a connection last saw.
So it makes no difference who changed the room, or how late this process hears of it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from hitblow.protocol import Error
from hitblow_server.rooms.record import Gone, Record, SocketId
from hitblow_server.rooms.refusal import Refusal

DROP = "drop"
"""Not an event: cut this connection, so that its client connects and joins again."""


class Message(NamedTuple):
    """An event for one socket."""

    socket: str
    event: str
    payload: dict[str, object]


Outbox = list[Message]
"""Filled as changes are stored. It is to be sent even when the call goes on to raise."""


class Update(NamedTuple):
    """What one subscriber is told of a change to its room."""

    event: str
    payload: dict[str, object]
    is_last: bool = False
    """The subscriber stops following the room."""


Messenger = Callable[["Subscriber", Any, float, float], Update | None]
"""Says what a subscriber is told of a new version, or None if the change does not concern it.

It is given the subscriber, the live record, the time, and since when the store has been served.
The command that adds a subscriber chooses its messenger, and so knows the kind of the record.
"""


@dataclass(slots=True, eq=False)
class Subscriber:
    """One connected client."""

    connection: SocketId
    address: str
    room_code: str = ""
    """The room it last joined. The room says whether it is still seated."""
    token_hash: str = ""
    messenger: Messenger | None = None
    in_race: bool = False
    """That room is a race."""
    following: bool = False
    """It is told of its room's changes."""
    version_sent: int = 0
    disconnected: bool = False
    dropping: bool = False
    """It is about to be cut: its DROP message is in an outbox, and may not have been sent."""

    def message(self, event: str, payload: dict[str, object]) -> Message:
        return Message(self.connection.socket, event, payload)


class Subscribers:
    """This process's subscribers, by room. `RoomUpdater` shows it each record that it meets."""

    def __init__(self) -> None:
        self._by_room: dict[str, list[Subscriber]] = {}

    def __contains__(self, room_code: str) -> bool:
        return room_code in self._by_room

    def room_codes(self) -> list[str]:
        return list(self._by_room)

    def newest_sent(self, room_code: str) -> int:
        """The highest version of the room that any subscriber has been sent."""
        in_room = self._by_room.get(room_code, ())
        return max((subscriber.version_sent for subscriber in in_room), default=0)

    def is_behind(self, room_code: str, version: int) -> bool:
        """Whether any subscriber of the room has yet to be sent this version."""
        in_room = self._by_room.get(room_code, ())
        return any(subscriber.version_sent < version for subscriber in in_room)

    def add(
        self, subscriber: Subscriber, room_code: str, token_hash: str, messenger: Messenger
    ) -> None:
        """Have it follow this room, in place of any other."""
        self.remove(subscriber)
        subscriber.room_code = room_code
        subscriber.token_hash = token_hash
        subscriber.messenger = messenger
        subscriber.in_race = False
        subscriber.following = True
        subscriber.version_sent = 0
        self._by_room.setdefault(room_code, []).append(subscriber)

    def remove(self, subscriber: Subscriber) -> bool:
        """False if it was following no room."""
        in_room = self._by_room.get(subscriber.room_code, [])
        if subscriber not in in_room:
            return False
        in_room.remove(subscriber)
        subscriber.following = False
        if not in_room:
            del self._by_room[subscriber.room_code]
        return True

    def notify(self, record: Record, now: float, up_since: float, outbox: Outbox) -> None:
        """Add a message for each subscriber that has news in this version of its room."""
        if isinstance(record, Gone):
            self.close(record.code, record.error, outbox)
            return
        for subscriber in tuple(self._by_room.get(record.code, ())):
            if subscriber.version_sent >= record.version:
                continue
            subscriber.version_sent = record.version
            assert subscriber.messenger, "`add` has set it"
            news = subscriber.messenger(subscriber, record, now, up_since)
            if news:
                self.tell(subscriber, news, outbox)

    def tell(self, subscriber: Subscriber, news: Update, outbox: Outbox) -> None:
        if news.is_last:
            self.remove(subscriber)
        if news.event == DROP:
            subscriber.dropping = True
        outbox.append(subscriber.message(news.event, news.payload))

    def close(self, room_code: str, error: Error, outbox: Outbox) -> None:
        """Tell a room's subscribers that it is gone, and forget them."""
        for subscriber in self._by_room.pop(room_code, ()):
            subscriber.following = False
            is_own_doing = error is Error.ROOM_CLOSED and not subscriber.in_race
            if not is_own_doing:
                outbox.append(subscriber.message("closed", Refusal(error).to_wire()))

    def drop_all(self, room_code: str, outbox: Outbox) -> None:
        """Cut every connection to a room, so that each client joins again and starts afresh."""
        for subscriber in self._by_room.get(room_code, ()):
            subscriber.dropping = True
            outbox.append(subscriber.message(DROP, {}))
