"""Keeps "away" true when the store fails, or a process dies with players connected.

Each process holds a lease in the store. When one lapses, any other marks its players as away.
"""

import logging
from functools import partial

from hitblow_server.rooms.room import Connection, Room
from hitblow_server.rooms.store import StoreError
from hitblow_server.rooms.subscribers import Outbox
from hitblow_server.rooms.updates import Ledger

log = logging.getLogger(__name__)

LEASE_SECONDS = 10
RENEW_SECONDS = 2


def _place(name: str) -> str:
    return name.partition("#")[0]


class Presence:
    """A process is named PLACE#RUN. Holding a place shows that its earlier runs are dead."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._store, self._clock = ledger, ledger.store, ledger.clock
        self._name = ledger.name
        self._owed: dict[tuple[str, Connection], float] = {}  # seats not yet stored as empty
        self._lapses_at = self._judge_from = 0.0
        self._stopped = False
        self.store_is_writable = True

    async def start(self) -> None:
        for server, seen_at, lapses_at in await self._store.leases():
            if _place(server) == _place(self._name) or lapses_at <= self._clock():
                await self._release(server, seen_at, [])
        await self.renew_lease()
        self._judge_from = 0

    async def stop(self) -> None:
        """One write, however many are connected: the next process marks them as away."""
        self._stopped = True
        now = self._clock()
        await self._store.renew_lease(self._name, now, now)

    async def renew_lease(self) -> bool:
        """False if another process took this one for dead, so that its players must rejoin."""
        now = self._clock()
        try:
            held = await self._store.renew_lease(self._name, now, now + LEASE_SECONDS)
        except StoreError:
            self.store_is_writable = False
            raise
        if not self.store_is_writable or now >= self._lapses_at:
            # The others could not renew either, and get the time to do so.
            self._judge_from = now + LEASE_SECONDS / 2
        self._lapses_at, self.store_is_writable = now + LEASE_SECONDS, True
        return held

    async def vacate(self, code: str, connection: Connection, outbox: Outbox) -> None:
        if self._stopped:
            return
        try:
            await self._mark_away(code, connection, self._clock(), outbox)
        except StoreError:
            self.vacate_later(code, connection)

    def vacate_later(self, code: str, connection: Connection) -> None:
        self._owed.setdefault((code, connection), self._clock())

    def keep(self, code: str, connection: Connection) -> None:
        self._owed.pop((code, connection), None)

    async def sweep(self, outbox: Outbox) -> None:
        for seat in list(self._owed):
            if seat in self._owed:
                await self._mark_away(*seat, self._owed[seat], outbox)
                self._owed.pop(seat, None)
        if self.store_is_writable and self._judge_from <= self._clock() < self._lapses_at:
            for server, seen_at, lapses_at in await self._store.leases():
                if server != self._name and lapses_at <= self._clock():
                    log.info("process %s has stopped; its players are away", server)
                    await self._release(server, seen_at, outbox)

    async def _mark_away(
        self, code: str, connection: Connection, since: float, outbox: Outbox
    ) -> None:
        away = partial(Room.disconnect, connection=connection, now=since)
        await self._ledger.tend(code, away, outbox)

    async def _release(self, server: str, seen_at: float, outbox: Outbox) -> None:
        for code in await self._store.served_by(server):
            await self._ledger.tend(code, lambda room: room.lose_server(server, seen_at), outbox)
        await self._store.drop_lease(server)
