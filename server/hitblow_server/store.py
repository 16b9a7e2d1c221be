"""What the server needs of a place to keep rooms, and the form in which a room is kept."""

from typing import Protocol

import msgspec

from hitblow_server.room import Gone, Room

FORMAT_VERSION = 1

Record = Room | Gone

encode_record = msgspec.json.Encoder().encode
decode_record = msgspec.json.Decoder[Record](Record).decode


class StoreError(Exception):
    """The store cannot be used just now, and nothing was changed. The message names the cause."""


class Store(Protocol):
    """Several processes may share one. Each write is atomic, and has been made when it returns.

    A process holds a lease. When the lease lapses, any process may mark its players as away.
    """

    async def load(self, code: str) -> Record | None: ...

    async def made_by(self, token_hash: str) -> str | None:
        """The code of the room that this token made, unless it is gone."""

    async def add(self, room: Room) -> bool:
        """False if its code is taken, or its maker already has a room."""

    async def swap(self, before: Record, after: Record | None) -> bool:
        """Replace or delete a record. False if it has changed since `before` was loaded."""

    async def due(self, now: float, limit: int) -> list[str]:
        """Codes whose `expires_at` has come, found without looking at the others."""

    async def renew_lease(self, server: str, now: float, until: float) -> bool:
        """False if there was none to renew, and one was made."""

    async def leases(self) -> list[tuple[str, float, float]]:
        """Each server, when it was last seen, and when its lease lapses."""

    async def drop_lease(self, server: str) -> None: ...

    async def served_by(self, server: str) -> list[str]:
        """The codes of the rooms that have a player connected to this server."""

    async def close(self) -> None: ...
