"""Leads each command to the kind of play that it belongs to."""

from random import Random

from hitblow.protocol import AnyCommand, Create, Join, Knock, Peek
from hitblow_server.duel.commands import DuelCommands
from hitblow_server.limits import Limits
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

    def connect(self, socket: str, address: str) -> Subscriber:
        connection = SocketId(self._updater.name, socket, since=self._updater.clock())
        return Subscriber(connection, address)

    async def disconnect(self, subscriber: Subscriber, outbox: Outbox) -> None:
        await self._entrance.disconnect(subscriber, outbox)

    async def run(
        self, subscriber: Subscriber, command: AnyCommand, outbox: Outbox
    ) -> dict[str, object]:
        """Returns the fields of the acknowledgement. Raises Refusal or StoreError."""
        match command:
            case Create():
                return await self._duel.create(subscriber, command, outbox)
            case Peek():
                return await self._duel.peek(subscriber, command, outbox)
            case Knock():
                return await self._duel.knock(subscriber, command, outbox)
            case Join():
                await self._duel.join(subscriber, command, outbox)
            case _:
                await self._duel.act(subscriber, command, outbox)
        return {}
