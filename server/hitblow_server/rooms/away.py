"""Marks players as away when they disconnect, even if the store is failing or their process dies.

A write that fails is tried again by `sweep`. To show that it is alive, each process keeps renewing
a lease in the store. When a lease lapses, another process marks that one's players as away.
The leases also show when no process was serving at all, which does not count as time away.
"""

import logging

from hitblow_server.rooms.record import LiveRecord, SocketId
from hitblow_server.rooms.store import Lease, StoreError
from hitblow_server.rooms.subscribers import Outbox
from hitblow_server.rooms.updates import RoomUpdater

log = logging.getLogger(__name__)

LEASE_SECONDS = 10
RENEW_SECONDS = 2


def _address(name: str) -> str:
    return name.partition("#")[0]


class AwayTracker:
    """Keeps this process's lease, and stores who is away, in rooms of any kind.

    A process is named ADDRESS#RUN, where RUN is random. Only one process can listen on an address,
    so at the start any other run with this address is known to be dead, whatever its lease says.
    """

    def __init__(self, updater: RoomUpdater) -> None:
        self._updater = updater
        self._store = updater.store
        self._clock = updater.clock
        self._name = updater.name
        self._pending: dict[tuple[str, SocketId], float] = {}  # away since, not yet stored
        self._lapses_at = 0.0
        self._check_others_from = 0.0
        self._stopped = False
        self.store_is_writable = True

    async def start(self) -> None:
        """Clear up after the processes that have stopped, and take a lease."""
        for lease in await self._store.leases():
            is_earlier_run = _address(lease.server) == _address(self._name)
            if is_earlier_run or lease.lapses_at <= self._clock():
                await self._mark_all_away(lease, outbox=[])
        await self.renew_lease()
        self._check_others_from = 0

    async def stop(self) -> None:
        """End the lease. That is one quick write, and the next process marks the players away."""
        self._stopped = True
        now = self._clock()
        await self._store.renew_lease(self._name, now, now)

    async def renew_lease(self) -> bool:
        """False if another process took this one for dead, so that its players must rejoin."""
        now = self._clock()
        try:
            if now >= self._lapses_at:
                await self._find_up_since(now)
            held = await self._store.renew_lease(self._name, now, now + LEASE_SECONDS)
        except StoreError:
            self.store_is_writable = False
            raise
        if not self.store_is_writable or now >= self._lapses_at:
            # After an outage the other leases have lapsed too. Give them time to be renewed.
            self._check_others_from = now + LEASE_SECONDS / 2
        self._lapses_at = now + LEASE_SECONDS
        self._updater.outages.note_working(now)
        self.store_is_writable = True
        return held

    async def _find_up_since(self, now: float) -> None:
        """At the start, or after an outage: away time starts anew, unless another was serving."""
        if all(lease.lapses_at <= now for lease in await self._store.leases()):
            await self._store.set_up_since(now)
        self._updater.up_since = await self._store.up_since()

    async def mark_away(self, room_code: str, connection: SocketId, outbox: Outbox) -> None:
        if self._stopped:
            return
        try:
            await self._store_away(room_code, connection, self._clock(), outbox)
        except StoreError:
            self.mark_away_later(room_code, connection)

    def mark_away_later(self, room_code: str, connection: SocketId) -> None:
        self._pending.setdefault((room_code, connection), self._clock())

    def cancel_pending(self, room_code: str, connection: SocketId) -> None:
        """The connection has taken its seat after all, so it must not be marked as away."""
        self._pending.pop((room_code, connection), None)

    async def sweep(self, outbox: Outbox) -> None:
        """Try the writes that failed again, and look for processes that have stopped."""
        for room_code, connection in list(self._pending):
            since = self._pending.get((room_code, connection))
            if since is not None:  # it may have been cancelled during an earlier write
                await self._store_away(room_code, connection, since, outbox)
                self.cancel_pending(room_code, connection)
        if not self._can_judge_others():
            return
        for lease in await self._store.leases():
            if lease.server != self._name and lease.lapses_at <= self._clock():
                log.info("process %s has stopped; its players are away", lease.server)
                await self._mark_all_away(lease, outbox)

    def _can_judge_others(self) -> bool:
        """A lapsed lease proves nothing unless this process has been able to keep its own."""
        return self.store_is_writable and self._check_others_from <= self._clock() < self._lapses_at

    async def _store_away(
        self, room_code: str, connection: SocketId, since: float, outbox: Outbox
    ) -> None:
        await self._updater.update_if_present(
            room_code, lambda record: record.disconnect(connection, since), outbox
        )

    async def _mark_all_away(self, lease: Lease, outbox: Outbox) -> None:
        """Whoever was connected to a process that has stopped has been away since it was seen."""

        def without_server(record: LiveRecord) -> LiveRecord:
            lost = [each for each in record.connections if each.server == lease.server]
            for connection in lost:
                record = record.disconnect(connection, lease.seen_at)
            return record

        for room_code in await self._store.served_by(lease.server):
            await self._updater.update_if_present(room_code, without_server, outbox)
        await self._store.drop_lease(lease.server)
