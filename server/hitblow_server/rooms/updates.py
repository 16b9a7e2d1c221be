"""Changes to rooms: load, change, store, and only then tell the players.

It holds no room and takes no lock. A write succeeds only if the room is still as it was loaded;
otherwise the change is made again. So processes can share a store.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress

from hitblow.protocol import Error
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.room import Gone, Room
from hitblow_server.rooms.store import Record, Store, StoreError
from hitblow_server.rooms.subscribers import Audience, Outbox

log = logging.getLogger(__name__)

ATTEMPTS = 20
_BATCH = 500

Change = Callable[[Room], Record]


class Ledger:
    def __init__(
        self, store: Store, name: str, clock: Callable[[], float], announce: Callable[[str], None]
    ) -> None:
        """`announce` is given the code of each changed room that concerns another process."""
        self.store = store
        self.name = name
        self.clock = clock
        self.audience = Audience()
        self._announce = announce

    async def load(self, code: str, outbox: Outbox) -> Room:
        """A live room. One whose time is up ends here, so no rule waits for the sweep."""
        for _ in range(ATTEMPTS):
            record, now = await self.store.load(code), self.clock()
            if record is None:
                self.audience.close(code, Error.NO_ROOM, outbox)
                raise Refusal(Error.NO_ROOM)
            if now < record.expires_at:
                self.audience.show(record, now, outbox)
                if isinstance(record, Gone):
                    raise Refusal(record.error)
                return record
            if isinstance(record, Gone):
                await self.store.swap(record, None)
            elif await self._swap(record, record.end(Error.ROOM_EXPIRED, now), outbox):
                log.info("room %s expired", code)
        raise StoreError("the room keeps changing")

    async def update(self, code: str, change: Change, outbox: Outbox) -> Record:
        for _ in range(ATTEMPTS):
            before = await self.load(code, outbox)
            after = change(before)
            if after is before or await self._swap(before, after, outbox):
                return after
        raise StoreError("the room keeps changing")

    async def tend(self, code: str, change: Change, outbox: Outbox) -> None:
        """Update a room that may well be gone."""
        with suppress(Refusal):
            await self.update(code, change, outbox)

    async def refresh(self, codes: Iterable[str], outbox: Outbox) -> None:
        """Bring these rooms, and their players in this process, up to date."""
        for code in codes:
            with suppress(Refusal):
                await self.load(code, outbox)
            await asyncio.sleep(0)  # SQLite never yields, and moves must not wait for a batch

    async def expire(self, outbox: Outbox) -> None:
        await self.refresh(await self.store.due(self.clock(), _BATCH), outbox)

    async def catch_up(self, outbox: Outbox) -> None:
        """Find the changes that this process was never told of."""
        codes = self.audience.codes()
        for start in range(0, len(codes), _BATCH):
            batch = codes[start : start + _BATCH]
            versions = zip(batch, await self.store.versions(batch), strict=True)
            missed = [code for code, at in versions if not at or self.audience.is_behind(code, at)]
            await self.refresh(missed, outbox)

    async def _swap(self, before: Room, after: Record, outbox: Outbox) -> bool:
        if not await self.store.swap(before, after):
            return False
        self.audience.show(after, self.clock(), outbox)
        for player in before.players:
            if player.connection and player.connection.server != self.name:
                self._announce(before.code)
        return True
