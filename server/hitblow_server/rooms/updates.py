"""Changes to rooms: load, change, store, and only then tell the players.

It holds no room. A write succeeds only if the room is still as it was loaded; otherwise the change
is made again. So processes can share a store. Within a process, a room's changes take turns, or a
hundred racers would keep spoiling each other's writes.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

from hitblow.protocol import Error
from hitblow_server.rooms.outages import Outages
from hitblow_server.rooms.record import Gone, LiveRecord, Record
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.store import Store, StoreError
from hitblow_server.rooms.subscribers import Outbox, Subscribers

log = logging.getLogger(__name__)

ATTEMPTS = 20
"""How often a write is tried when other writes keep getting in first."""
_BATCH = 500

Change = Callable[[LiveRecord], Record]


class RoomUpdater:
    """The one way in which a stored room is read or changed. It keeps subscribers up to date."""

    def __init__(
        self, store: Store, name: str, clock: Callable[[], float], announce: Callable[[str], None]
    ) -> None:
        """`name` is this process's. `announce` tells other processes that a room has changed."""
        self.store = store
        self.name = name
        self.clock = clock
        self.subscribers = Subscribers()
        self.up_since = 0.0
        """Since when some process has been serving this store. `AwayTracker` keeps it true."""
        self.outages = Outages()
        """This process's own. `AwayTracker` keeps them true as well."""
        self._announce = announce
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def notify(self, record: Record, outbox: Outbox) -> None:
        self.subscribers.notify(record, self.clock(), self.up_since, outbox)

    async def load(self, room_code: str, outbox: Outbox) -> LiveRecord:
        """Raises Refusal if the room is gone. One whose time is up is ended here and now."""
        for _ in range(ATTEMPTS):
            record = await self.store.load(room_code)
            now = self.clock()
            if record is None:
                self.subscribers.close(room_code, Error.NO_ROOM, outbox)
                raise Refusal(Error.NO_ROOM)
            if now < record.expires_at:
                self.notify(record, outbox)
                if isinstance(record, Gone):
                    raise Refusal(record.error)
                return record
            if isinstance(record, Gone):
                await self.store.swap(record, None)
            elif await self._swap(record, Gone.replacing(record, Error.ROOM_EXPIRED, now), outbox):
                log.info("room %s expired", room_code)
        raise StoreError("the room keeps changing")

    async def update(self, room_code: str, change: Change, outbox: Outbox) -> Record:
        """Store what `change` makes of the room, and return it. It may be called again."""
        async with self._turns.setdefault(room_code, asyncio.Lock()):
            for _ in range(ATTEMPTS):
                before = await self.load(room_code, outbox)
                after = change(self.after_outage(before))
                if after is before or await self._swap(before, after, outbox):
                    return after
        raise StoreError("the room keeps changing")

    def after_outage(self, record: LiveRecord) -> LiveRecord:
        """What our latest outage makes of a room, if any of its players sat through that.

        Every change starts from this, since a command may be the first thing to follow an outage.
        """
        outage = self.outages.latest(self.clock())
        if outage is None:
            return record
        own = (each for each in record.connections if each.server == self.name)
        if any(connection.since <= outage.noticed for connection in own):
            return record.after_outage(outage)
        return record

    async def update_if_present(self, room_code: str, change: Change, outbox: Outbox) -> None:
        """Like `update`, but do nothing if the room is gone."""
        with suppress(Refusal):
            await self.update(room_code, change, outbox)

    async def refresh(self, room_codes: Iterable[str], outbox: Outbox) -> None:
        """Bring these rooms, and their players in this process, up to date."""
        for room_code in room_codes:
            with suppress(Refusal):
                await self.load(room_code, outbox)
            await asyncio.sleep(0)  # SQLite never yields, and moves must not wait for a batch

    async def expire(self, outbox: Outbox) -> None:
        """End a batch of the rooms whose time is up."""
        await self.refresh(await self.store.due(self.clock(), _BATCH), outbox)

    async def catch_up(self, outbox: Outbox) -> None:
        """Compare versions with the store, to find changes whose announcement was lost."""
        room_codes = self.subscribers.room_codes()
        for start in range(0, len(room_codes), _BATCH):
            batch = room_codes[start : start + _BATCH]
            sent = [self.subscribers.newest_sent(room_code) for room_code in batch]
            stored = await self.store.versions(batch)
            missed = []
            for room_code, sent_version, version in zip(batch, sent, stored, strict=True):
                if 0 < version < sent_version:  # the store has lost the latest changes
                    self.subscribers.drop_all(room_code, outbox)
                elif version == 0 or self.subscribers.is_behind(room_code, version):
                    missed.append(room_code)
            await self.refresh(missed, outbox)

    async def _swap(self, before: LiveRecord, after: Record, outbox: Outbox) -> bool:
        if not await self.store.swap(before, after):
            return False
        self.notify(after, outbox)
        if any(connection.server != self.name for connection in before.connections):
            self._announce(before.code)
        return True
