"""The one ticker of all the races: it moves their phases on, and sends what has become due.

A guess is answered at once, but only to its racer. Everyone else hears of it from here, so that a
hundred guesses do not become ten thousand messages.
"""

import asyncio
from collections.abc import Awaitable, Callable
from heapq import nsmallest
from operator import attrgetter

from hitblow_server.race.messages import Standings
from hitblow_server.race.race import Race
from hitblow_server.race.viewers import Viewer
from hitblow_server.rooms.record import LiveRecord
from hitblow_server.rooms.store import StoreError
from hitblow_server.rooms.subscribers import Outbox, Subscriber
from hitblow_server.rooms.updates import RoomUpdater

TICK_SECONDS = 0.125
STANDINGS_PER_TICK = 2
"""A race's phones take turns to hear the standings. All at once, they would hold up the guesses."""

Deliver = Callable[[Outbox], Awaitable[None]]


class Audience:
    """This process's viewers of races. `RaceCommands` adds them, and the service calls `run`."""

    def __init__(self, updater: RoomUpdater) -> None:
        self._updater = updater
        self._clock = updater.clock
        self._by_room: dict[str, dict[Subscriber, Viewer]] = {}
        self._has_viewers = asyncio.Event()
        self._last_standings: Standings | None = None

    def add(self, viewer: Viewer) -> None:
        self._by_room.setdefault(viewer.race.code, {})[viewer.subscriber] = viewer
        self._has_viewers.set()

    def answer(self, subscriber: Subscriber, outbox: Outbox) -> None:
        """Show a subscriber what its own command has done."""
        viewer = self._by_room.get(subscriber.room_code, {}).get(subscriber)
        if viewer and viewer.is_watching:
            self._tell(viewer, outbox)

    def tell_room(self, room_code: str, outbox: Outbox) -> None:
        """Send whatever is due to the viewers of one race."""
        now = self._clock()
        waiting = []
        for viewer in self._viewers(room_code):
            if viewer.is_up_to_date:
                continue
            if viewer.cannot_wait(self._standings_of(viewer.race)):
                self._tell(viewer, outbox)
            elif viewer.next_turn <= now:
                waiting.append(viewer)
        for viewer in nsmallest(STANDINGS_PER_TICK, waiting, key=attrgetter("next_turn")):
            if viewer.take_turn(self._standings_of(viewer.race), now):
                self._tell(viewer, outbox)

    async def run(self, deliver: Deliver) -> None:
        """Tick once, and wait out the rest of that tick's time. With no race, it sleeps here."""
        await self._has_viewers.wait()
        interval = asyncio.create_task(asyncio.sleep(TICK_SECONDS))
        try:
            await self.tick(deliver)
        finally:  # a failing store is tried no more often
            await interval

    async def tick(self, deliver: Deliver) -> None:
        """Raises StoreError at the end, so that what the store took before it failed is told."""
        failure = None
        for room_code in list(self._by_room):
            outbox: Outbox = []
            if not failure:
                try:
                    await self._move_on(room_code, outbox)
                except StoreError as error:
                    failure = error
            self.tell_room(room_code, outbox)
            await deliver(outbox)
            await asyncio.sleep(0)  # a guess waits for one race's messages, and not for all
        if failure:
            raise failure

    async def _move_on(self, room_code: str, outbox: Outbox) -> None:
        """Store what time has done to a race, if it has done anything."""

        def until_now(record: LiveRecord) -> LiveRecord:
            return record.at(self._clock()) if isinstance(record, Race) else record

        viewers = self._by_room.get(room_code)
        if not viewers:
            return
        race = next(iter(viewers.values())).race
        if until_now(self._updater.after_outage(race)) is not race:
            await self._updater.update_if_present(room_code, until_now, outbox)

    def _viewers(self, room_code: str) -> list[Viewer]:
        """Those who are still watching this race. The others are forgotten."""
        known = self._by_room.get(room_code, {})
        watching = [viewer for viewer in known.values() if viewer.is_watching]
        if not watching:
            self._by_room.pop(room_code, None)
        elif len(watching) < len(known):
            self._by_room[room_code] = {viewer.subscriber: viewer for viewer in watching}
        if not self._by_room:
            self._has_viewers.clear()
        return watching

    def _standings_of(self, race: Race) -> Standings:
        if self._last_standings is None or self._last_standings.race is not race:
            self._last_standings = Standings(race)
        return self._last_standings

    def _tell(self, viewer: Viewer, outbox: Outbox) -> None:
        if news := viewer.news(self._standings_of(viewer.race), self._clock()):
            self._updater.subscribers.tell(viewer.subscriber, news, outbox)
