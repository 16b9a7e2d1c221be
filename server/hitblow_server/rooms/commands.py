"""Carries out commands, within the limits on rooms and on guessing at their codes."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from hitblow.protocol import (
    ROOM_ALPHABET,
    ROOM_LENGTH,
    AnyCommand,
    Create,
    Error,
    Join,
    Leave,
    Move,
    Peek,
    rules_to_wire,
)
from hitblow_server.limits import Limits
from hitblow_server.rate_limit import Allowances
from hitblow_server.rooms.away import Presence
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.room import Connection, Gone, Room
from hitblow_server.rooms.store import Record, StoreError
from hitblow_server.rooms.subscribers import DROP, Message, Outbox, Visitor
from hitblow_server.rooms.updates import ATTEMPTS, Ledger
from hitblow_server.rooms.validation import hash_token, read_room_code, read_rules

log = logging.getLogger(__name__)


class Hub:
    def __init__(self, ledger: Ledger, presence: Presence, limits: Limits, rng: Random) -> None:
        self._ledger, self._store, self._clock = ledger, ledger.store, ledger.clock
        self._audience = ledger.audience
        self._presence = presence
        self._most_rooms = limits.rooms
        self._new_rooms = Allowances(limits.rooms_per_hour, seconds=3600)
        self._failed_joins = Allowances(limits.failed_joins_per_minute, seconds=60)
        self._rng = rng

    def connect(self, socket: str, address: str) -> Visitor:
        return Visitor(Connection(self._ledger.name, socket, self._clock()), address)

    async def disconnect(self, visitor: Visitor, outbox: Outbox) -> None:
        visitor.disconnected = True
        if self._audience.remove(visitor):
            await self._presence.vacate(visitor.code, visitor.connection, outbox)

    async def run(self, visitor: Visitor, command: AnyCommand, outbox: Outbox) -> dict[str, object]:
        """The fields of the acknowledgement. Raises Refusal or StoreError."""
        match command:
            case Create():
                return {"room": await self._create(visitor, command, outbox)}
            case Join():
                token_hash = hash_token(command.token)
                room = await self._find(visitor, command.room, token_hash, outbox)
                await self._join(visitor, room.code, token_hash, outbox)
            case Peek():
                room = await self._find(visitor, command.room, None, outbox)
                return {"rules": rules_to_wire(room.game.rules), "full": room.full}
            case _:
                await self._play(visitor, command, outbox)
        return {}

    async def _create(self, visitor: Visitor, command: Create, outbox: Outbox) -> str:
        rules, maker = read_rules(command.rules), hash_token(command.token)
        for _ in range(ATTEMPTS):
            if code := await self._store.made_by(maker):
                await self._join(visitor, code, maker, outbox)
                return code
            if await self._store.count() >= self._most_rooms:
                raise Refusal(Error.SERVER_FULL)
            code = "".join(self._rng.choices(ROOM_ALPHABET, k=ROOM_LENGTH))
            room = Room.make(code, rules, maker, visitor.connection, self._clock())
            if await self._add(visitor, room):
                log.info("room %s made", code)
                await self._seat(visitor, room, maker, outbox)
                return code
        raise StoreError("no free room code was found")

    async def _add(self, visitor: Visitor, room: Room) -> bool:
        if not self._new_rooms.take(visitor.address, self._clock()):
            raise Refusal(Error.TOO_MANY_ROOMS)
        added = False
        try:
            with self._claiming(visitor, room.code):
                added = await self._store.add(room, self._most_rooms)
        finally:
            if not added:
                self._new_rooms.take(visitor.address, self._clock(), uses=-1)
        return added

    async def _find(
        self, visitor: Visitor, text: str, token_hash: str | None, outbox: Outbox
    ) -> Room:
        """An address that keeps missing learns nothing more, but its players still get back in."""
        code = read_room_code(text)
        try:
            room = await self._ledger.load(code, outbox)
        except Refusal as refusal:
            if self._failed_joins.is_spent(visitor.address, self._clock()):
                raise Refusal(Error.TOO_MANY_FAILED_JOINS) from None
            if refusal.error is Error.NO_ROOM:
                self._failed_joins.take(visitor.address, self._clock())
            raise
        seated = any(player.token_hash == token_hash for player in room.players)
        if not seated and self._failed_joins.is_spent(visitor.address, self._clock()):
            raise Refusal(Error.TOO_MANY_FAILED_JOINS)
        return room

    async def _join(self, visitor: Visitor, code: str, token_hash: str, outbox: Outbox) -> None:
        now, heads = self._clock(), self._rng.random() < 0.5
        with self._claiming(visitor, code):
            room = await self._ledger.update(
                code, lambda at: at.join(token_hash, visitor.connection, now, heads=heads), outbox
            )
        await self._seat(visitor, room, token_hash, outbox)

    @contextmanager
    def _claiming(self, visitor: Visitor, code: str) -> Iterator[None]:
        """A write whose answer was lost may yet have seated a connection that nobody tracks."""
        try:
            yield
        except StoreError:
            if code != visitor.code:
                self._presence.vacate_later(code, visitor.connection)
            raise

    async def _seat(self, visitor: Visitor, room: Record, token_hash: str, outbox: Outbox) -> None:
        previous = visitor.code
        self._presence.keep(room.code, visitor.connection)
        self._audience.add(visitor, room.code, token_hash)
        self._audience.show(room, self._clock(), outbox)
        if previous and previous != room.code:
            await self._presence.vacate(previous, visitor.connection, outbox)
        if visitor.disconnected:  # while the store was being asked
            await self.disconnect(visitor, outbox)

    async def _play(self, visitor: Visitor, command: Move | Leave, outbox: Outbox) -> None:
        def change(room: Room) -> Record:
            if not isinstance(command, Leave):
                return room.play(visitor.connection, command)
            if any(p.left and p.token_hash == visitor.token_hash for p in room.players):
                return room
            return room.leave(visitor.connection, self._clock())

        if not visitor.code:
            raise Refusal(Error.NO_SEAT)
        try:
            if isinstance(await self._ledger.update(visitor.code, change, outbox), Gone):
                log.info("room %s closed", visitor.code)
        except Refusal as refusal:
            if refusal.error is Error.ROOM_CLOSED:  # by this player's own `leave`
                if isinstance(command, Leave):
                    return
                raise Refusal(Error.NO_SEAT) from None
            if refusal.error is Error.NO_SEAT and visitor.dropping:
                raise Refusal(Error.UNAVAILABLE) from None  # so that the move is sent again
            if refusal.error is Error.NO_SEAT and self._audience.remove(visitor):
                outbox.append(Message(visitor.connection.socket, DROP, {}))  # the store forgot it
            raise
