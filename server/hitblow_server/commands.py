"""Leads each command to the kind of play that it belongs to."""

from random import Random

from hitblow.protocol import Admit, AnyCommand, Create, Join, Knock, Leave, Peek
from hitblow.race_protocol import (
    HostCommand,
    RaceCommand,
    RaceCreate,
    RaceGuess,
    RaceHost,
    RaceJoin,
)
from hitblow_server.duel import messages as duel_messages
from hitblow_server.duel.commands import DuelCommands
from hitblow_server.duel.room import Room
from hitblow_server.limits import Limits
from hitblow_server.race import messages as race_messages
from hitblow_server.race.commands import RaceCommands
from hitblow_server.race.race import Race
from hitblow_server.rooms.away import AwayTracker
from hitblow_server.rooms.entrance import RoomEntrance
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.subscribers import Outbox, Subscriber
from hitblow_server.rooms.updates import RoomUpdater


class CommandRunner:
    """All that the network layer asks of the game: connect, run a command, and disconnect."""

    def __init__(
        self, updater: RoomUpdater, away: AwayTracker, limits: Limits, rng: Random
    ) -> None:
        self._updater = updater
        self._entrance = RoomEntrance(updater, away, limits, rng)
        self._duel = DuelCommands(updater, self._entrance, rng)
        self._race = RaceCommands(updater, self._entrance, rng)
        self.race_audience = self._race.audience

    def connect(self, socket: str, address: str) -> Subscriber:
        connection = SocketId(self._updater.name, socket, since=self._updater.clock())
        return Subscriber(connection, address)

    async def disconnect(self, subscriber: Subscriber, outbox: Outbox) -> None:
        await self._entrance.disconnect(subscriber, outbox)

    async def run(
        self, subscriber: Subscriber, command: AnyCommand | RaceCommand, outbox: Outbox
    ) -> dict[str, object]:
        """Returns the fields of the acknowledgement. Raises Refusal or StoreError."""
        match command:
            case Create():
                return await self._duel.create(subscriber, command, outbox)
            case Peek():
                return await self._peek(subscriber, command, outbox)
            case Knock() if command.racer:
                return await self._race.knock(subscriber, command, outbox)
            case Knock():
                return await self._duel.knock(subscriber, command, outbox)
            case Join():
                await self._duel.join(subscriber, command, outbox)
            case RaceCreate():
                return await self._race.create(subscriber, command, outbox)
            case RaceHost():
                await self._race.host(subscriber, command, outbox)
            case RaceJoin():
                await self._race.join(subscriber, command, outbox)
            case RaceGuess():
                await self._race.guess(subscriber, command, outbox)
            case Leave() if subscriber.in_race:
                await self._race.leave(subscriber, outbox)
            case Admit() if subscriber.in_race:
                await self._race.obey(subscriber, command, outbox)
            case _ if isinstance(command, HostCommand):
                await self._race.obey(subscriber, command, outbox)
            case _:
                await self._duel.act(subscriber, command, outbox)
        return {}

    async def _peek(
        self, subscriber: Subscriber, command: Peek, outbox: Outbox
    ) -> dict[str, object]:
        record = await self._entrance.find(
            subscriber, command.room, outbox, has_seat=lambda record: False
        )
        if isinstance(record, Race):
            return race_messages.glimpse(record)
        assert isinstance(record, Room)
        return duel_messages.glimpse(record)
