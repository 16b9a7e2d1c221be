"""Carries out commands: load the room, change it, store it, and only then tell the players.

It holds no room and takes no lock. A write succeeds only if the room is still as it was loaded;
otherwise the command runs again. So processes can share a store.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from hitblow.protocol import ROOM_ALPHABET, ROOM_LENGTH, Error, rules_to_wire
from hitblow_server import commands
from hitblow_server.refusal import Refusal
from hitblow_server.room import Connection, Gone, Room
from hitblow_server.store import Record, Store, StoreError

log = logging.getLogger(__name__)

LEASE_SECONDS = 20
_ATTEMPTS = 20
_SWEEP_BATCH = 500


class Message(NamedTuple):
    socket: str
    event: str
    payload: dict[str, object]


Outbox = list[Message]
"""Filled as changes are stored. It is to be sent even when the call goes on to raise."""


class Hub:
    def __init__(self, store: Store, name: str, clock: Callable[[], float], rng: Random) -> None:
        """No two running processes may have the same `name`."""
        self._store = store
        self._name = name
        self._clock = clock
        self._rng = rng
        self._rooms: dict[str, str] = {}  # socket: room code. The room says if it is still seated
        self._leavers: set[str] = set()
        self._vacated: list[tuple[str, Connection]] = []  # seats not yet stored as empty

    async def start(self) -> None:
        """Take over from the last process of this name, whose players are connected no more."""
        for server, seen_at, lapses_at in await self._store.leases():
            if server == self._name or lapses_at <= self._clock():
                await self._release(server, seen_at, [])
        await self.renew_lease()

    async def stop(self) -> None:
        """One write, however many are connected: the next process marks them as away."""
        self._rooms.clear()
        now = self._clock()
        await self._store.renew_lease(self._name, now, now)

    async def renew_lease(self) -> bool:
        """False if another process took this one for dead, so that its players must rejoin."""
        now = self._clock()
        return await self._store.renew_lease(self._name, now, now + LEASE_SECONDS)

    async def sweep(self, outbox: Outbox) -> None:
        """Do what no command prompts: mark absent players, and end old rooms."""
        await self._store_vacated(outbox)
        for server, seen_at, lapses_at in await self._store.leases():
            if server != self._name and lapses_at <= self._clock():
                await self._release(server, seen_at, outbox)
        for code in await self._store.due(self._clock(), _SWEEP_BATCH):
            await self._tend(code, lambda room: room, outbox)

    async def disconnect(self, socket: str, outbox: Outbox) -> None:
        self._leavers.discard(socket)
        if code := self._rooms.pop(socket, None):
            await self._vacate(code, socket, outbox)

    async def run(
        self, socket: str, command: commands.AnyCommand, outbox: Outbox
    ) -> dict[str, object]:
        """The fields of the acknowledgement. Raises Refusal or StoreError."""
        connection = Connection(self._name, socket)
        match command:
            case commands.Create():
                return {"room": await self._create(connection, command, outbox)}
            case commands.Join():
                code = commands.read_room_code(command.room)
                await self._join(connection, code, commands.hash_token(command.token), outbox)
            case commands.Peek():
                room = await self._load(commands.read_room_code(command.room), outbox)
                return {"rules": rules_to_wire(room.game.rules), "full": room.full}
            case commands.Leave():
                await self._leave(connection, outbox)
            case move:
                code = self._room_of(socket)
                await self._update(code, lambda room: room.play(connection, move), outbox)
        return {}

    async def _create(
        self, connection: Connection, command: commands.Create, outbox: Outbox
    ) -> str:
        rules, maker = commands.read_rules(command.rules), commands.hash_token(command.token)
        for _ in range(_ATTEMPTS):
            if code := await self._store.made_by(maker):
                await self._join(connection, code, maker, outbox)
                return code
            code = "".join(self._rng.choices(ROOM_ALPHABET, k=ROOM_LENGTH))
            room = Room.make(code, rules, maker, connection, self._clock())
            if await self._store.add(room):
                log.info("room %s made", code)
                self._send_states(room, outbox)
                await self._seat(connection.socket, code, outbox)
                return code
        raise StoreError("no free room code was found")

    async def _join(
        self, connection: Connection, code: str, token_hash: str, outbox: Outbox
    ) -> None:
        now, heads = self._clock(), self._rng.random() < 0.5
        before, after = await self._update(
            code, lambda room: room.join(token_hash, connection, now, heads=heads), outbox
        )
        if after is before:
            state = before.state(before.side_of(connection), now)
            outbox.append(Message(connection.socket, "state", state))
        for player in before.players:
            old = player.connection
            if player.token_hash == token_hash and old and old != connection:
                outbox.insert(0, Message(old.socket, "replaced", {}))
        await self._seat(connection.socket, code, outbox)

    async def _leave(self, connection: Connection, outbox: Outbox) -> None:
        socket, now = connection.socket, self._clock()
        if socket in self._leavers:
            return
        before, after = await self._update(
            self._room_of(socket), lambda room: room.leave(connection, now), outbox
        )
        self._rooms.pop(socket, None)
        self._leavers.add(socket)
        if isinstance(after, Room):  # the leaver too is shown how the game ended
            outbox.append(Message(socket, "state", after.state(before.side_of(connection), now)))

    def _room_of(self, socket: str) -> str:
        if socket not in self._rooms:
            raise Refusal(Error.NO_SEAT)
        return self._rooms[socket]

    async def _seat(self, socket: str, code: str, outbox: Outbox) -> None:
        previous = self._rooms.get(socket, code)
        self._rooms[socket] = code
        self._leavers.discard(socket)
        seat = code, Connection(self._name, socket)
        if seat in self._vacated:
            self._vacated.remove(seat)
        if previous != code:
            await self._vacate(previous, socket, outbox)

    async def _vacate(self, code: str, socket: str, outbox: Outbox) -> None:
        connection, now = Connection(self._name, socket), self._clock()
        try:
            await self._tend(code, lambda room: room.disconnect(connection, now), outbox)
        except StoreError:
            self._vacated.append((code, connection))  # the sweep tries again

    async def _store_vacated(self, outbox: Outbox) -> None:
        for code, connection in self._vacated.copy():
            vacate = partial(Room.disconnect, connection=connection, now=self._clock())
            await self._tend(code, vacate, outbox)
            if (code, connection) in self._vacated:
                self._vacated.remove((code, connection))

    async def _release(self, server: str, seen_at: float, outbox: Outbox) -> None:
        for code in await self._store.served_by(server):
            await self._tend(code, lambda room: room.lose_server(server, seen_at), outbox)
        await self._store.drop_lease(server)

    async def _tend(self, code: str, change: Callable[[Room], Record], outbox: Outbox) -> None:
        """Update a room that may well be gone."""
        with suppress(Refusal):
            await self._update(code, change, outbox)

    async def _update(
        self, code: str, change: Callable[[Room], Record], outbox: Outbox
    ) -> tuple[Room, Record]:
        for _ in range(_ATTEMPTS):
            before = await self._load(code, outbox)
            after = change(before)
            if after is before:
                return before, after
            if await self._store.swap(before, after):
                if isinstance(after, Room):
                    self._send_states(after, outbox)
                else:
                    log.info("room %s closed", code)
                return before, after
        raise StoreError("the room keeps changing")

    async def _load(self, code: str, outbox: Outbox) -> Room:
        """A live room. One whose time is up ends here, so no rule waits for the sweep."""
        for _ in range(_ATTEMPTS):
            record, now = await self._store.load(code), self._clock()
            if record is None:
                raise Refusal(Error.NO_ROOM)
            if now < record.expires_at:
                if isinstance(record, Gone):
                    raise Refusal(record.error)
                return record
            if isinstance(record, Gone):
                await self._store.swap(record, None)
            elif await self._store.swap(record, record.end(Error.ROOM_EXPIRED, now)):
                log.info("room %s expired", code)
                notice = Refusal(Error.ROOM_EXPIRED).to_wire()
                for player in record.players:
                    if player.connection:
                        outbox.append(Message(player.connection.socket, "closed", notice))
        raise StoreError("the room keeps changing")

    def _send_states(self, room: Room, outbox: Outbox) -> None:
        now = self._clock()
        for side, player in enumerate(room.players):
            if player.connection:
                outbox.append(Message(player.connection.socket, "state", room.state(side, now)))
