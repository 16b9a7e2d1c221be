"""The one ticker of all the races: it moves their phases on, and sends what has become due.

A guess is answered at once, but only to its racer. Everyone else hears of it from here, so that a
hundred guesses do not become ten thousand messages.
"""

import asyncio

from hitblow_server.race.messages import Standings
from hitblow_server.race.race import Race
from hitblow_server.race.viewers import HostViewer, Viewer
from hitblow_server.rooms.record import LiveRecord
from hitblow_server.rooms.subscribers import Outbox, Subscriber
from hitblow_server.rooms.updates import RoomUpdater

TICK_SECONDS = 0.125
STALL_SECONDS = 5
"""A longer gap between ticks means that the process was not running, as when a laptop sleeps."""


class Audience:
    """This process's viewers of races. `RaceCommands` adds them, and the service calls `run`."""

    def __init__(self, updater: RoomUpdater) -> None:
        self._updater = updater
        self._clock = updater.clock
        self._by_room: dict[str, dict[Subscriber, Viewer]] = {}
        self._has_viewers = asyncio.Event()
        self._last_tick = self._clock()

    def add(self, viewer: Viewer) -> None:
        self._by_room.setdefault(viewer.race.code, {})[viewer.subscriber] = viewer
        self._has_viewers.set()

    def answer(self, subscriber: Subscriber, outbox: Outbox) -> None:
        """Show a subscriber what its own command has done."""
        viewer = self._by_room.get(subscriber.room_code, {}).get(subscriber)
        if viewer and subscriber.following:
            self._tell(viewer, Standings(viewer.race), outbox, asked=True)

    def tell_room(self, room_code: str, outbox: Outbox) -> None:
        """Send whatever is due to the viewers of one race."""
        standings = None
        for viewer in self._viewers(room_code):
            if viewer.version_told == viewer.race.version:
                continue
            if standings is None or standings.race is not viewer.race:
                standings = Standings(viewer.race)
            self._tell(viewer, standings, outbox, asked=False)

    async def run(self, outbox: Outbox) -> None:
        """One turn of the ticker. With no race, it sleeps here."""
        if not self._by_room:
            self._has_viewers.clear()
            await self._has_viewers.wait()
        elif self._clock() - self._last_tick > STALL_SECONDS:
            await self._pause_hosted_races(self._last_tick, outbox)
        await self.tick(outbox)

    async def tick(self, outbox: Outbox) -> None:
        self._last_tick = self._clock()
        try:
            for room_code in list(self._by_room):
                await self._move_on(room_code, outbox)
        finally:  # while the store fails, what it has already taken is still told
            for room_code in list(self._by_room):
                self._forget_those_gone(room_code)
                self.tell_room(room_code, outbox)

    async def _pause_hosted_races(self, since: float, outbox: Outbox) -> None:
        def pause(record: LiveRecord) -> LiveRecord:
            return record.pause(since) if isinstance(record, Race) else record

        for room_code in list(self._by_room):
            if any(isinstance(viewer, HostViewer) for viewer in self._viewers(room_code)):
                await self._updater.update_if_present(room_code, pause, outbox)

    async def _move_on(self, room_code: str, outbox: Outbox) -> None:
        def until_now(record: LiveRecord) -> LiveRecord:
            return record.at(self._clock()) if isinstance(record, Race) else record

        viewer = next(iter(self._by_room[room_code].values()))
        if until_now(viewer.race) is not viewer.race:
            await self._updater.update_if_present(room_code, until_now, outbox)

    def _viewers(self, room_code: str) -> list[Viewer]:
        """Those whose subscriber has neither gone nor moved to another room."""
        return [
            viewer
            for subscriber, viewer in self._by_room.get(room_code, {}).items()
            if subscriber.following and subscriber.room_code == room_code
        ]

    def _forget_those_gone(self, room_code: str) -> None:
        staying = self._viewers(room_code)
        if not staying:
            del self._by_room[room_code]
        elif len(staying) < len(self._by_room[room_code]):
            self._by_room[room_code] = {viewer.subscriber: viewer for viewer in staying}

    def _tell(self, viewer: Viewer, standings: Standings, outbox: Outbox, asked: bool) -> None:
        if news := viewer.news(standings, self._clock(), asked):
            self._updater.subscribers.tell(viewer.subscriber, news, outbox)
