"""Carries out a duel's commands: finds the room, stores its next value, and seats the sender."""

import logging
from random import Random

from hitblow.protocol import (
    KNOCK_ID_LENGTH,
    ROOM_ALPHABET,
    Admit,
    Create,
    Error,
    Join,
    Knock,
    Leave,
    Move,
)
from hitblow_server.duel import joining, knocking, leaving, moves
from hitblow_server.duel.joining import JoinTerms
from hitblow_server.duel.messages import tell_knocker, tell_player
from hitblow_server.duel.room import Request, Room
from hitblow_server.rate_limit import RateLimitPerKey
from hitblow_server.rooms.entrance import RoomEntrance
from hitblow_server.rooms.record import Gone, LiveRecord, Record
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.subscribers import DROP, Outbox, Subscriber
from hitblow_server.rooms.updates import RoomUpdater
from hitblow_server.rooms.validation import hash_token, read_rules

log = logging.getLogger(__name__)

KNOCKS_PER_ADDRESS = 3
KNOCKS_PER_ROOM = 8
KNOCK_SECONDS = 180
"""So many new knocks at one room in this time, so that nobody can pester its players."""


class DuelCommands:
    """A duel's commands, for `CommandRunner`. What one returns goes in its acknowledgement."""

    def __init__(self, updater: RoomUpdater, entrance: RoomEntrance, rng: Random) -> None:
        self._updater = updater
        self._clock = updater.clock
        self._entrance = entrance
        self._rng = rng
        self._knocks_by_address = RateLimitPerKey(KNOCKS_PER_ADDRESS, KNOCK_SECONDS)
        self._knocks_by_room = RateLimitPerKey(KNOCKS_PER_ROOM, KNOCK_SECONDS)

    async def create(
        self, subscriber: Subscriber, command: Create, outbox: Outbox
    ) -> dict[str, object]:
        rules = read_rules(command.rules)
        maker = hash_token(command.token)

        def build(room_code: str) -> Room:
            now = self._clock()
            return Room.make(room_code, rules, maker, subscriber.connection, now, command.claim)

        made = await self._entrance.make(subscriber, maker, build)
        if isinstance(made, str):  # the code of the room that this token made before
            await self._take_seat(subscriber, made, maker, JoinTerms(command.claim), outbox)
            return {"room": made}
        await self._entrance.follow(subscriber, made, maker, tell_player, outbox)
        return {"room": made.code}

    async def join(self, subscriber: Subscriber, command: Join, outbox: Outbox) -> None:
        token_hash = hash_token(command.token)
        room = await self._find(subscriber, command.room, outbox, token_hash)
        terms = JoinTerms(command.claim, held=command.held, resume=command.resume)
        await self._take_seat(subscriber, room.code, token_hash, terms, outbox)

    async def knock(
        self, subscriber: Subscriber, command: Knock, outbox: Outbox
    ) -> dict[str, object]:
        """The answer has the knock's id, unless this token has been let in already."""
        token_hash = hash_token(command.token)
        found = await self._find(subscriber, command.room, outbox, token_hash)
        if any(player.connection == subscriber.connection for player in found.players):
            raise Refusal(Error.CANNOT_KNOCK)
        knock_id = "".join(self._rng.choices(ROOM_ALPHABET, k=KNOCK_ID_LENGTH))
        request = Request(knock_id, token_hash, subscriber.connection)

        def change(record: LiveRecord) -> Room:
            return knocking.knock(_as_duel(record), request)

        is_new = change(found).request == request  # it is neither refused nor a repeat
        if is_new:
            self._count_knock(found.code, subscriber.address)
        room = await self._entrance.enter(subscriber, found.code, change, outbox)
        await self._entrance.follow(subscriber, room, token_hash, tell_knocker, outbox)
        if isinstance(room, Room) and room.request and room.request.token_hash == token_hash:
            return {"id": room.request.id}
        return {}

    async def act(
        self, subscriber: Subscriber, command: Move | Admit | Leave, outbox: Outbox
    ) -> None:
        """Carry out a command that only a seated player may send."""
        if subscriber.messenger is not tell_player:
            raise Refusal(Error.NO_SEAT)

        def change(record: LiveRecord) -> Record:
            return self._after(_as_duel(record), subscriber, command)

        try:
            after = await self._updater.update(subscriber.room_code, change, outbox)
        except Refusal as refusal:
            match refusal.error:
                case Error.OPPONENT_PRESENT:  # send the state again, so that the client counts anew
                    subscriber.version_sent = 0
                    await self._updater.refresh([subscriber.room_code], outbox)
                case Error.ROOM_CLOSED:  # by this player's own `leave`
                    if isinstance(command, Leave):
                        return
                    raise Refusal(Error.NO_SEAT) from None
                case Error.NO_SEAT if subscriber.dropping:
                    raise Refusal(Error.UNAVAILABLE) from None  # so that the move is sent again
                case Error.NO_SEAT:
                    if self._updater.subscribers.remove(subscriber):  # the store forgot it
                        outbox.append(subscriber.message(DROP, {}))
            raise
        if isinstance(after, Gone):
            log.info("room %s closed", subscriber.room_code)

    def _after(self, room: Room, subscriber: Subscriber, command: Move | Admit | Leave) -> Record:
        connection = subscriber.connection
        now = self._clock()
        match command:
            case Admit():
                return knocking.admit(room, connection, command, now)
            case Leave() if leaving.has_left(room, subscriber.token_hash):
                return room
            case Leave():
                up_since = self._updater.up_since
                return leaving.leave(room, connection, now, up_since, abandon=command.abandon)
            case _:
                return moves.play(room, connection, command, now)

    async def _find(
        self, subscriber: Subscriber, typed_code: str, outbox: Outbox, token_hash: str
    ) -> Room:
        def has_seat(record: LiveRecord) -> bool:
            if not isinstance(record, Room):
                return False
            return record.side_claimed_by(token_hash) is not None

        return _as_duel(await self._entrance.find(subscriber, typed_code, outbox, has_seat))

    async def _take_seat(
        self,
        subscriber: Subscriber,
        room_code: str,
        token_hash: str,
        terms: JoinTerms,
        outbox: Outbox,
    ) -> None:
        now = self._clock()
        heads = self._rng.random() < 0.5

        def change(record: LiveRecord) -> Room:
            return joining.join(
                _as_duel(record), token_hash, subscriber.connection, now, heads=heads, terms=terms
            )

        room = await self._entrance.enter(subscriber, room_code, change, outbox)
        await self._entrance.follow(subscriber, room, token_hash, tell_player, outbox)

    def _count_knock(self, room_code: str, address: str) -> None:
        now = self._clock()
        if not self._knocks_by_address.take((room_code, address), now):
            raise Refusal(Error.TOO_MANY_KNOCKS)
        if not self._knocks_by_room.take(room_code, now):
            raise Refusal(Error.TOO_MANY_KNOCKS)


def _as_duel(record: LiveRecord) -> Room:
    if not isinstance(record, Room):
        raise Refusal(Error.IS_RACE)
    return record
