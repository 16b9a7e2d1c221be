"""What the server needs of a place to keep rooms. `storage` has the two that there are."""

from typing import NamedTuple, Protocol

from hitblow_server.rooms.record import LiveRecord, Record


class StoreError(Exception):
    """The store cannot be used just now. The message names the cause.

    A write has not been made, or, if only its answer was lost, has been made whole.
    """


class Lease(NamedTuple):
    """A process's sign of life, which it keeps renewing."""

    server: str
    seen_at: float
    lapses_at: float


class Store(Protocol):
    """Keeps a record under each room code, and a lease for each process.

    Several processes may share one. Each write is atomic, and has been made when it returns.
    """

    kind: str

    async def load(self, room_code: str) -> Record | None: ...

    async def versions(self, room_codes: list[str]) -> list[int]:
        """The version of each record, or 0 where there is none."""

    async def made_by(self, token_hash: str) -> str | None:
        """The room code of the room that this token made, unless it is gone."""

    async def count(self) -> int:
        """How many rooms there are, apart from those that are gone."""

    async def add(self, record: LiveRecord, most: int) -> bool:
        """False if its room code is taken, its maker has a room, or there are `most` rooms."""

    async def swap(self, before: Record, after: Record | None) -> bool:
        """Replace or delete a record. False if it has changed since `before` was loaded."""

    async def due(self, now: float, limit: int) -> list[str]:
        """Room codes whose `expires_at` has come, found without looking at the others."""

    async def renew_lease(self, server: str, now: float, until: float) -> bool:
        """False if there was none to renew, and one was made."""

    async def leases(self) -> list[Lease]: ...

    async def drop_lease(self, server: str) -> None: ...

    async def up_since(self) -> float:
        """When a process last came up and found no other alive, or 0 if none has said so."""

    async def set_up_since(self, now: float) -> None: ...

    async def served_by(self, server: str) -> list[str]:
        """The room codes of the rooms that have a player connected to this server."""

    async def close(self) -> None: ...
