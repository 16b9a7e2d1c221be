"""Carries out a race's commands: finds the race, stores its next value, and answers the sender."""

import logging
from collections.abc import Callable
from random import Random

from hitblow.protocol import KNOCK_ID_LENGTH, ROOM_ALPHABET, Admit, Error, Knock
from hitblow.race_protocol import HostCommand, RaceCreate, RaceGuess, RaceHost, RaceJoin
from hitblow_server.race import guessing, hosting, seats
from hitblow_server.race.audience import Audience
from hitblow_server.race.race import Race, SeatRequest
from hitblow_server.race.viewers import HostViewer, KnockViewer, RacerViewer, Viewer
from hitblow_server.rate_limit import RateLimitPerKey
from hitblow_server.rooms.entrance import RoomEntrance
from hitblow_server.rooms.record import Gone, LiveRecord, Record
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.subscribers import Outbox, Subscriber
from hitblow_server.rooms.updates import Change, RoomUpdater
from hitblow_server.rooms.validation import hash_token

log = logging.getLogger(__name__)

KNOCKS_PER_ADDRESS = 20
KNOCK_SECONDS = 180
"""So many new knocks at one race in this time. A whole roomful may share the address."""
_SEED_BITS = 128

RaceChange = Callable[[Race, float], Record]
"""Makes the next value from a race whose clock has run until the time given."""


class RaceCommands:
    """A race's commands, for `CommandRunner`. What one returns goes in its acknowledgement."""

    def __init__(self, updater: RoomUpdater, entrance: RoomEntrance, rng: Random) -> None:
        self.audience = Audience(updater)
        self._updater = updater
        self._clock = updater.clock
        self._entrance = entrance
        self._rng = rng
        self._knocks = RateLimitPerKey(KNOCKS_PER_ADDRESS, KNOCK_SECONDS)

    async def create(
        self, subscriber: Subscriber, command: RaceCreate, outbox: Outbox
    ) -> dict[str, object]:
        maker = hash_token(command.token)

        def build(room_code: str) -> Race:
            return Race(
                format=1,
                code=room_code,
                version=1,
                made_at=self._clock(),
                maker=maker,
                seed=f"{self._rng.getrandbits(_SEED_BITS):x}",
                host=subscriber.connection,
            )

        made = await self._entrance.make(subscriber, maker, build)
        if isinstance(made, str):  # the code of the race that this token made before
            await self.host(subscriber, RaceHost(made, command.token), outbox)
            return {"room": made}
        await self._follow(HostViewer(subscriber, _as_race(made)), maker, outbox)
        return {"room": made.code}

    async def host(self, subscriber: Subscriber, command: RaceHost, outbox: Outbox) -> None:
        token_hash = hash_token(command.token)
        found = await self._find(subscriber, command.room, token_hash, outbox)
        last_seen = await self._last_seen_elsewhere(found)

        def change(record: LiveRecord) -> Race:
            race = _as_race(record)
            if last_seen is not None and race.host and race.host == found.host:
                race = race.disconnect(race.host, last_seen)  # paused from then, not from now
            return hosting.take_over(race, token_hash, subscriber.connection, self._clock())

        race = await self._enter(subscriber, found.code, change, outbox)
        await self._follow(HostViewer(subscriber, race), token_hash, outbox)

    async def join(self, subscriber: Subscriber, command: RaceJoin, outbox: Outbox) -> None:
        token_hash = hash_token(command.token)
        found = await self._find(subscriber, command.room, token_hash, outbox)

        def change(record: LiveRecord) -> Race:
            name = command.racer_name
            now = self._clock()
            return seats.join(_as_race(record), token_hash, name, subscriber.connection, now)

        race = await self._enter(subscriber, found.code, change, outbox)
        await self._follow(RacerViewer(subscriber, race), token_hash, outbox)

    async def knock(
        self, subscriber: Subscriber, command: Knock, outbox: Outbox
    ) -> dict[str, object]:
        """The answer has the knock's id, unless this token has been let in already."""
        assert command.racer, "that is how a knock at a race is known"
        token_hash = hash_token(command.token)
        found = await self._find(subscriber, command.room, token_hash, outbox)
        knock_id = "".join(self._rng.choices(ROOM_ALPHABET, k=KNOCK_ID_LENGTH))
        request = SeatRequest(knock_id, command.racer, token_hash, subscriber.connection)

        def change(record: LiveRecord) -> Race:
            return seats.knock(_as_race(record), request)

        is_new = request in change(found).knocks  # it is neither refused nor a repeat
        if is_new and not self._knocks.take((found.code, subscriber.address), self._clock()):
            raise Refusal(Error.TOO_MANY_KNOCKS)
        race = await self._enter(subscriber, found.code, change, outbox)
        await self._follow(KnockViewer(subscriber, race), token_hash, outbox)
        waiting = seats.knock_of(race, token_hash)
        return {"id": waiting.id} if waiting else {}

    async def guess(self, subscriber: Subscriber, command: RaceGuess, outbox: Outbox) -> None:
        if not subscriber.in_race:
            raise Refusal(Error.NO_SEAT)

        def change(race: Race, now: float) -> Race:
            racer = race.racer_on(subscriber.connection)
            if racer is None:
                holds_seat = race.racer_with_token(subscriber.token_hash) is not None
                raise _unseated(subscriber, holds_seat, otherwise=Error.NO_SEAT)
            return guessing.guess(race, racer, command, now)

        await self._update(subscriber, change, outbox)
        self.audience.answer(subscriber, outbox)

    async def obey(
        self, subscriber: Subscriber, command: HostCommand | Admit, outbox: Outbox
    ) -> None:
        """Carry out a command that only the host may send."""
        if not subscriber.in_race:
            raise Refusal(Error.NOT_HOST)

        def change(race: Race, now: float) -> Race:
            if race.host != subscriber.connection:
                holds_seat = subscriber.token_hash == race.maker
                raise _unseated(subscriber, holds_seat, otherwise=Error.NOT_HOST)
            return hosting.obey(race, command, now)

        await self._update(subscriber, change, outbox)
        self.audience.answer(subscriber, outbox)
        self.audience.tell_room(subscriber.room_code, outbox)

    async def leave(self, subscriber: Subscriber, outbox: Outbox) -> None:
        """The host closes the race, a racer gives up the seat, and a knock is withdrawn."""
        connection = subscriber.connection

        def change(race: Race, now: float) -> Record:
            if race.host == connection:
                return Gone.replacing(race, Error.ROOM_CLOSED, now)
            return seats.leave(race, connection).disconnect(connection, now)

        try:
            after = await self._update(subscriber, change, outbox)
        except Refusal as refusal:
            if refusal.error is Error.ROOM_CLOSED:  # there is nothing more to leave
                return
            raise
        self._updater.subscribers.remove(subscriber)
        if isinstance(after, Gone):
            log.info("room %s closed", after.code)

    async def _find(
        self, subscriber: Subscriber, typed_code: str, token_hash: str, outbox: Outbox
    ) -> Race:
        def has_seat(record: LiveRecord) -> bool:
            if not isinstance(record, Race):
                return False
            return token_hash == record.maker or record.racer_with_token(token_hash) is not None

        return _as_race(await self._entrance.find(subscriber, typed_code, outbox, has_seat))

    async def _last_seen_elsewhere(self, race: Race) -> float | None:
        """When another process that holds the host was last alive. It may have died unnoticed."""
        if race.host is None or race.host.server == self._updater.name:
            return None
        leases = await self._updater.store.leases()
        return next((lease.seen_at for lease in leases if lease.server == race.host.server), None)

    async def _enter(
        self, subscriber: Subscriber, room_code: str, change: Change, outbox: Outbox
    ) -> Race:
        return _as_race(await self._entrance.enter(subscriber, room_code, change, outbox))

    async def _follow(self, viewer: Viewer, token_hash: str, outbox: Outbox) -> None:
        subscriber = viewer.subscriber
        await self._entrance.follow(subscriber, viewer.race, token_hash, viewer.note, outbox)
        subscriber.in_race = True
        self.audience.add(viewer)
        self.audience.answer(subscriber, outbox)

    async def _update(self, subscriber: Subscriber, change: RaceChange, outbox: Outbox) -> Record:
        def change_now(record: LiveRecord) -> Record:
            now = self._clock()
            return change(_as_race(record).at(now), now)

        return await self._updater.update(subscriber.room_code, change_now, outbox)


def _as_race(record: Record) -> Race:
    if not isinstance(record, Race):
        raise Refusal(Error.NOT_RACE)
    return record


def _unseated(subscriber: Subscriber, holds_seat: bool, otherwise: Error) -> Refusal:
    """The refusal for a connection that is not in the seat, which its token may still hold.

    One that lost its seat by accident is about to be cut, and must send its command again.
    """
    is_being_cut = subscriber.following or subscriber.dropping
    return Refusal(Error.UNAVAILABLE if holds_seat and is_being_cut else otherwise)
