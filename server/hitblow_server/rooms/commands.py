"""Carries out commands, within the limits on new rooms and on trying unknown room codes."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from hitblow.protocol import (
    KNOCK_ID_LENGTH,
    ROOM_ALPHABET,
    ROOM_LENGTH,
    Admit,
    AnyCommand,
    Create,
    Error,
    Join,
    Knock,
    Leave,
    Move,
    Peek,
    rules_to_wire,
)
from hitblow_server.limits import Limits
from hitblow_server.rate_limit import RateLimitPerKey
from hitblow_server.rooms.away import AwayTracker
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.room import Claim, Gone, Request, Room
from hitblow_server.rooms.seat_holder import SocketId
from hitblow_server.rooms.store import Record, StoreError
from hitblow_server.rooms.subscribers import DROP, Message, Outbox, Subscriber
from hitblow_server.rooms.updates import ATTEMPTS, RoomUpdater
from hitblow_server.rooms.validation import hash_token, read_room_code, read_rules

log = logging.getLogger(__name__)

KNOCKS_PER_ADDRESS = 3
KNOCKS_PER_ROOM = 8
KNOCK_SECONDS = 180
"""So many new knocks at one room in this time, so that nobody can pester its players."""


class CommandRunner:
    def __init__(
        self, updater: RoomUpdater, away: AwayTracker, limits: Limits, rng: Random
    ) -> None:
        self._updater, self._store, self._clock = updater, updater.store, updater.clock
        self._subscribers = updater.subscribers
        self._away = away
        self._most_rooms = limits.rooms
        self._new_rooms = RateLimitPerKey(limits.rooms_per_hour, seconds=3600)
        self._failed_joins = RateLimitPerKey(limits.failed_joins_per_minute, seconds=60)
        self._knocks_by_address = RateLimitPerKey(KNOCKS_PER_ADDRESS, KNOCK_SECONDS)
        self._knocks_by_room = RateLimitPerKey(KNOCKS_PER_ROOM, KNOCK_SECONDS)
        self._rng = rng

    def connect(self, socket: str, address: str) -> Subscriber:
        return Subscriber(SocketId(self._updater.name, socket, self._clock()), address)

    async def disconnect(self, subscriber: Subscriber, outbox: Outbox) -> None:
        subscriber.disconnected = True
        if self._subscribers.remove(subscriber):
            await self._away.mark_away(subscriber.room_code, subscriber.connection, outbox)

    async def run(
        self, subscriber: Subscriber, command: AnyCommand, outbox: Outbox
    ) -> dict[str, object]:
        """Returns the fields of the acknowledgement. Raises Refusal or StoreError."""
        match command:
            case Create():
                return {"room": await self._create(subscriber, command, outbox)}
            case Join():
                token_hash = hash_token(command.token)
                room = await self._find(subscriber, command.room, token_hash, outbox)
                claim = Claim(command.place, command.held, command.resume)
                await self._join(subscriber, room.code, token_hash, claim, outbox)
            case Peek():
                return _glimpse(await self._find(subscriber, command.room, None, outbox))
            case Knock():
                return await self._knock(subscriber, command, outbox)
            case _:
                await self._play(subscriber, command, outbox)
        return {}

    async def _create(self, subscriber: Subscriber, command: Create, outbox: Outbox) -> str:
        rules, maker = read_rules(command.rules), hash_token(command.token)
        for _ in range(ATTEMPTS):
            if room_code := await self._store.made_by(maker):
                await self._join(subscriber, room_code, maker, Claim(command.place), outbox)
                return room_code
            if await self._store.count() >= self._most_rooms:
                raise Refusal(Error.SERVER_FULL)
            room_code = "".join(self._rng.choices(ROOM_ALPHABET, k=ROOM_LENGTH))
            room = Room.make(
                room_code, rules, maker, subscriber.connection, self._clock(), command.place
            )
            if await self._add(subscriber, room):
                log.info("room %s made", room_code)
                await self._seat(subscriber, room, maker, outbox)
                return room_code
        raise StoreError("no free room code was found")

    async def _add(self, subscriber: Subscriber, room: Room) -> bool:
        if not self._new_rooms.take(subscriber.address, self._clock()):
            raise Refusal(Error.TOO_MANY_ROOMS)
        added = False
        try:
            with self._undo_seat_on_error(subscriber, room.code):
                added = await self._store.add(room, self._most_rooms)
        finally:
            if not added:
                self._new_rooms.take(subscriber.address, self._clock(), uses=-1)
        return added

    async def _find(
        self, subscriber: Subscriber, text: str, token_hash: str | None, outbox: Outbox
    ) -> Room:
        """An address that tried too many unknown room codes gets in only where it has a seat."""
        room_code = read_room_code(text)
        try:
            room = await self._updater.load(room_code, outbox)
        except Refusal as refusal:
            if self._failed_joins.is_spent(subscriber.address, self._clock()):
                raise Refusal(Error.TOO_MANY_FAILED_JOINS) from None
            if refusal.error is Error.NO_ROOM:
                self._failed_joins.take(subscriber.address, self._clock())
            raise
        seated = token_hash and room.side_claimed_by(token_hash) is not None
        if not seated and self._failed_joins.is_spent(subscriber.address, self._clock()):
            raise Refusal(Error.TOO_MANY_FAILED_JOINS)
        return room

    async def _join(
        self, subscriber: Subscriber, room_code: str, token_hash: str, claim: Claim, outbox: Outbox
    ) -> None:
        now, heads = self._clock(), self._rng.random() < 0.5
        with self._undo_seat_on_error(subscriber, room_code):
            room = await self._updater.update(
                room_code,
                lambda at: at.join(
                    token_hash, subscriber.connection, now, heads=heads, claim=claim
                ),
                outbox,
            )
        await self._seat(subscriber, room, token_hash, outbox)

    async def _knock(
        self, subscriber: Subscriber, command: Knock, outbox: Outbox
    ) -> dict[str, object]:
        token_hash = hash_token(command.token)
        found = await self._find(subscriber, command.room, token_hash, outbox)
        if any(player.connection == subscriber.connection for player in found.players):
            raise Refusal(Error.CANNOT_KNOCK)
        knock_id = "".join(self._rng.choices(ROOM_ALPHABET, k=KNOCK_ID_LENGTH))
        request = Request(knock_id, token_hash, subscriber.connection)
        if found.knock(request).request == request:  # it is neither refused nor a repeat
            self._count_knock(found.code, subscriber.address)
        with self._undo_seat_on_error(subscriber, found.code):
            room = await self._updater.update(found.code, lambda at: at.knock(request), outbox)
        await self._seat(subscriber, room, token_hash, outbox, knocking=True)
        if isinstance(room, Room) and room.request and room.request.token_hash == token_hash:
            return {"id": room.request.id}
        return {}

    def _count_knock(self, room_code: str, address: str) -> None:
        now = self._clock()
        if not self._knocks_by_address.take((room_code, address), now):
            raise Refusal(Error.TOO_MANY_KNOCKS)
        if not self._knocks_by_room.take(room_code, now):
            raise Refusal(Error.TOO_MANY_KNOCKS)

    @contextmanager
    def _undo_seat_on_error(self, subscriber: Subscriber, room_code: str) -> Iterator[None]:
        """A write that seems to fail may have been made, so mark its seat as away later."""
        try:
            yield
        except StoreError:
            if room_code != subscriber.room_code:
                self._away.mark_away_later(room_code, subscriber.connection)
            raise

    async def _seat(
        self,
        subscriber: Subscriber,
        room: Record,
        token_hash: str,
        outbox: Outbox,
        knocking: bool = False,
    ) -> None:
        previous = subscriber.room_code
        self._away.cancel_pending(room.code, subscriber.connection)
        self._subscribers.add(subscriber, room.code, token_hash, knocking)
        self._updater.notify(room, outbox)
        if previous and previous != room.code:
            await self._away.mark_away(previous, subscriber.connection, outbox)
        if subscriber.disconnected:  # while the store was being asked
            await self.disconnect(subscriber, outbox)

    async def _play(
        self, subscriber: Subscriber, command: Move | Admit | Leave, outbox: Outbox
    ) -> None:
        def change(room: Room) -> Record:
            if isinstance(command, Admit):
                return room.admit(subscriber.connection, command, self._clock())
            if not isinstance(command, Leave):
                return room.play(subscriber.connection, command, self._clock())
            if any(p.left and p.has_claim(subscriber.token_hash) for p in room.players):
                return room
            return room.leave(
                subscriber.connection,
                self._clock(),
                self._updater.up_since,
                abandon=command.abandon,
            )

        if not subscriber.room_code or subscriber.knocking:
            raise Refusal(Error.NO_SEAT)
        try:
            if isinstance(await self._updater.update(subscriber.room_code, change, outbox), Gone):
                log.info("room %s closed", subscriber.room_code)
        except Refusal as refusal:
            if refusal.error is Error.OPPONENT_PRESENT:  # so that the client counts anew
                subscriber.version_sent = 0
                await self._updater.refresh([subscriber.room_code], outbox)
            if refusal.error is Error.ROOM_CLOSED:  # by this player's own `leave`
                if isinstance(command, Leave):
                    return
                raise Refusal(Error.NO_SEAT) from None
            if refusal.error is Error.NO_SEAT and subscriber.dropping:
                raise Refusal(Error.UNAVAILABLE) from None  # so that the move is sent again
            if refusal.error is Error.NO_SEAT and self._subscribers.remove(subscriber):
                outbox.append(
                    Message(subscriber.connection.socket, DROP, {})
                )  # the store forgot it
            raise


def _glimpse(room: Room) -> dict[str, object]:
    """What anyone with the link may know of a room."""
    answer: dict[str, object] = {"rules": rules_to_wire(room.game.rules), "full": room.full}
    if any(player.left for player in room.players):
        answer["left"] = True
    if room.game.outcome:
        answer["over"] = True
    if room.takes_knocks:
        answer["can_knock"] = True
    return answer
