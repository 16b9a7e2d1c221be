"""What is stored under a room code, as far as the shared parts need to know."""

from typing import NamedTuple, Protocol, Self

import msgspec

from hitblow.protocol import Error
from hitblow_server.rooms.outages import Outage

REMEMBER_SECONDS = 7 * 24 * 60 * 60


class SocketId(NamedTuple):
    """Names one connection, among all the processes that share a store."""

    server: str
    """The process that holds the socket."""
    socket: str
    since: float


class LiveRecord(Protocol):
    """An immutable value that people are playing in, such as a duel's `Room`.

    A change gives a new value with a higher `version`, and no change gives the very same object.
    `storage/records.py` lists the kinds that there are.
    """

    @property
    def code(self) -> str:
        """The room code."""

    @property
    def version(self) -> int: ...

    @property
    def maker(self) -> str:
        """The hash of the token that made it."""

    @property
    def expires_at(self) -> float: ...

    @property
    def connections(self) -> list[SocketId]:
        """Every connection that it counts as present."""

    def disconnect(self, connection: SocketId, now: float) -> Self:
        """The value once this connection has gone. An unknown connection changes nothing."""

    def after_outage(self, outage: Outage) -> Self:
        """The value with that time charged to nobody. The same outage may be given again."""


class Gone(msgspec.Struct, frozen=True, tag="gone"):
    """What is kept of a deleted room, so that an old link can say what became of it."""

    code: str
    version: int
    error: Error
    expires_at: float

    @classmethod
    def replacing(cls, record: LiveRecord, error: Error, now: float) -> Self:
        return cls(record.code, record.version + 1, error, expires_at=now + REMEMBER_SECONDS)


Record = LiveRecord | Gone
