"""How a connection comes into a room of any kind, and goes out of it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random

from hitblow.protocol import ROOM_ALPHABET, ROOM_LENGTH, Error
from hitblow_server.limits import Limits
from hitblow_server.rate_limit import RateLimitPerKey
from hitblow_server.rooms.away import AwayTracker
from hitblow_server.rooms.record import LiveRecord, Record
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.store import StoreError
from hitblow_server.rooms.subscribers import Messenger, Outbox, Subscriber
from hitblow_server.rooms.updates import ATTEMPTS, Change, RoomUpdater
from hitblow_server.rooms.validation import read_room_code

log = logging.getLogger(__name__)


class RoomEntrance:
    """Makes, finds and enters rooms for the commands of each kind of play.

    It keeps the limits on new rooms and on trying unknown room codes.
    """

    def __init__(
        self, updater: RoomUpdater, away: AwayTracker, limits: Limits, rng: Random
    ) -> None:
        self._updater = updater
        self._store = updater.store
        self._clock = updater.clock
        self._away = away
        self._rng = rng
        self._most_rooms = limits.rooms
        self._new_rooms = RateLimitPerKey(limits.rooms_per_hour, seconds=3600)
        self._failed_joins = RateLimitPerKey(limits.failed_joins_per_minute, seconds=60)

    async def make(
        self, subscriber: Subscriber, maker: str, build: Callable[[str], LiveRecord]
    ) -> LiveRecord | str:
        """Store what `build` makes of a free room code, and return it.

        If this token has made a room already, as when a command is sent again, return its code.
        """
        for _ in range(ATTEMPTS):
            if earlier_code := await self._store.made_by(maker):
                return earlier_code
            if await self._store.count() >= self._most_rooms:
                raise Refusal(Error.SERVER_FULL)
            record = build("".join(self._rng.choices(ROOM_ALPHABET, k=ROOM_LENGTH)))
            if await self._add(subscriber, record):
                log.info("room %s made", record.code)
                return record
        raise StoreError("no free room code was found")

    async def find(
        self,
        subscriber: Subscriber,
        typed_code: str,
        outbox: Outbox,
        has_seat: Callable[[LiveRecord], bool],
    ) -> LiveRecord:
        """An address that tried too many unknown room codes gets in only where it has a seat."""
        room_code = read_room_code(typed_code)
        try:
            record = await self._updater.load(room_code, outbox)
        except Refusal as refusal:
            if self._has_failed_too_often(subscriber):
                raise Refusal(Error.TOO_MANY_FAILED_JOINS) from None
            if refusal.error is Error.NO_ROOM:
                self._failed_joins.take(subscriber.address, self._clock())
            raise
        if self._has_failed_too_often(subscriber) and not has_seat(record):
            raise Refusal(Error.TOO_MANY_FAILED_JOINS)
        return record

    async def enter(
        self, subscriber: Subscriber, room_code: str, change: Change, outbox: Outbox
    ) -> Record:
        """Store a change that puts this connection in the room. `follow` comes next."""
        with self._undo_seat_on_error(subscriber, room_code):
            return await self._updater.update(room_code, change, outbox)

    async def follow(
        self,
        subscriber: Subscriber,
        record: Record,
        token_hash: str,
        messenger: Messenger,
        outbox: Outbox,
    ) -> None:
        """Tell the connection of this room from now on. It is away from any earlier one."""
        earlier_code = subscriber.room_code
        self._away.cancel_pending(record.code, subscriber.connection)
        self._updater.subscribers.add(subscriber, record.code, token_hash, messenger)
        self._updater.notify(record, outbox)
        if earlier_code and earlier_code != record.code:
            await self._away.mark_away(earlier_code, subscriber.connection, outbox)
        if subscriber.disconnected:  # while the store was being asked
            await self.disconnect(subscriber, outbox)

    async def disconnect(self, subscriber: Subscriber, outbox: Outbox) -> None:
        subscriber.disconnected = True
        if self._updater.subscribers.remove(subscriber):
            await self._away.mark_away(subscriber.room_code, subscriber.connection, outbox)

    def _has_failed_too_often(self, subscriber: Subscriber) -> bool:
        return self._failed_joins.is_spent(subscriber.address, self._clock())

    async def _add(self, subscriber: Subscriber, record: LiveRecord) -> bool:
        """Only a room that is really stored counts against the address."""
        if not self._new_rooms.take(subscriber.address, self._clock()):
            raise Refusal(Error.TOO_MANY_ROOMS)
        added = False
        try:
            with self._undo_seat_on_error(subscriber, record.code):
                added = await self._store.add(record, self._most_rooms)
        finally:
            if not added:
                self._new_rooms.take(subscriber.address, self._clock(), uses=-1)
        return added

    @contextmanager
    def _undo_seat_on_error(self, subscriber: Subscriber, room_code: str) -> Iterator[None]:
        """A write that seems to fail may have been made, so mark its seat as away later."""
        try:
            yield
        except StoreError:
            if room_code != subscriber.room_code:
                self._away.mark_away_later(room_code, subscriber.connection)
            raise
