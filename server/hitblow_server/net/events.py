"""Handles Socket.IO events: passes each command on, acknowledges it, and sends the messages."""

import asyncio
import logging
import time
from collections import Counter
from typing import Any, NamedTuple

from aiohttp import web
from socketio.exceptions import ConnectionRefusedError as ConnectionRefused

from hitblow.protocol import VERSION, Create, Error
from hitblow.race_protocol import RaceCreate
from hitblow_server.commands import CommandRunner
from hitblow_server.limits import Limits
from hitblow_server.logs import log_limit
from hitblow_server.net.origins import request_origin
from hitblow_server.net.socket_limits import PARTING_SECONDS, TcpConnection
from hitblow_server.net.socketio_patches import (
    BURST_SECONDS,
    COMMAND_EVENT,
    encode_event,
    make_socketio,
)
from hitblow_server.net.strangers import (
    MOST_CONNECTIONS,
    NO_NEW_ROOMS,
    comes_from_outside,
    comes_from_this_machine,
)
from hitblow_server.rate_limit import RateLimit
from hitblow_server.rooms.refusal import LIMITS, Refusal, bad_protocol
from hitblow_server.rooms.store import StoreError
from hitblow_server.rooms.subscribers import DROP, Outbox, Subscriber
from hitblow_server.rooms.validation import read_command

log = logging.getLogger(__name__)


class _Client(NamedTuple):
    """What is known of one Socket.IO connection."""

    subscriber: Subscriber
    tcp: TcpConnection
    engine_id: str
    origin: str
    """What the links that it is given begin with."""
    rate_limit: RateLimit
    on_hosts_computer: bool


class EventHandler:
    """Stands between Socket.IO and the `CommandRunner`, and keeps the limits on each client."""

    def __init__(
        self, commands: CommandRunner, limits: Limits, public_url: str | None, hosted_on: str | None
    ) -> None:
        """`hosted_on` is the `--host` of a game's own server, and None for any other."""
        self._hosted_on = hosted_on
        self._tunnel_url: str | None = None
        self._commands = commands
        self._limits = limits
        self._public_url = public_url
        self._clients: dict[str, _Client] = {}
        self._per_address: Counter[str] = Counter()
        self._deliveries: set[asyncio.Task[None]] = set()  # the loop holds tasks only weakly
        self._socketio = make_socketio(limits)
        self._socketio.on("connect", self._on_connect)
        self._socketio.on("disconnect", self._on_disconnect)
        self._socketio.on(COMMAND_EVENT, self._on_command)

    def count_clients(self) -> int:
        return len(self._clients)

    def use_tunnel(self, url: str | None) -> None:
        self._tunnel_url = url

    async def handle(self, request: web.Request) -> web.StreamResponse:
        """Serve one WebSocket for as long as it lasts."""
        if request.headers.get("Origin") not in (None, self._public_url, request_origin(request)):
            raise web.HTTPForbidden(text="Another site's page may not connect. See --public-url.")
        tcp = TcpConnection.of(request)
        if tcp is None or not _opens_a_session(request):
            raise web.HTTPBadRequest(text="This address takes only Socket.IO over a WebSocket.")
        from_outside = self._hosted_on is not None and comes_from_outside(request, self._hosted_on)
        if not tcp.begin_websocket(request, from_outside):
            raise web.HTTPTooManyRequests(text=Error.TOO_MANY_CONNECTIONS.value)
        try:
            response: web.StreamResponse = await self._socketio.handle_request(request)
        finally:
            tcp.hang_up_within(PARTING_SECONDS)
        return response

    async def deliver(self, outbox: Outbox) -> None:
        for socket, event, payload in outbox:
            client = self._clients.get(socket)
            if client is None:
                continue
            if event == DROP:
                client.tcp.drop()
            else:  # `emit` would start and await a task for each message
                await self._socketio.eio.send(client.engine_id, encode_event(event, payload))

    def drop_connections(self) -> None:
        for client in self._clients.values():
            client.tcp.drop()

    async def _on_connect(self, socket: str, environ: dict[str, Any], auth: object) -> None:
        request = environ["aiohttp.request"]
        version = auth.get("protocol") if isinstance(auth, dict) else None
        if type(version) is not int or version != VERSION:
            raise _refuse_connection(bad_protocol())
        tcp = TcpConnection.of(request)
        if tcp is None:
            raise _refuse_connection(Refusal(Error.UNAVAILABLE))
        if self._hosted_on is not None:
            self._make_way()
        if self._per_address[tcp.address] >= self._limits.connections_per_address:
            log_limit(Error.TOO_MANY_CONNECTIONS, tcp.address)
            raise _refuse_connection(Refusal(Error.TOO_MANY_CONNECTIONS))
        tcp.keep_open()
        self._per_address[tcp.address] += 1
        is_hosted = self._hosted_on is not None
        is_local = not tcp.from_outside and comes_from_this_machine(request)
        self._clients[socket] = _Client(
            subscriber=self._commands.connect(socket, tcp.address),
            tcp=tcp,
            engine_id=self._socketio.manager.eio_sid_from_sid(socket, "/"),
            origin=self._public_url or request_origin(request),
            rate_limit=RateLimit(self._limits.commands_per_second * BURST_SECONDS, BURST_SECONDS),
            on_hosts_computer=is_hosted and is_local,
        )
        # Socket.IO puts each client in a broadcast group (its word is "room") and searches all
        # the groups at each disconnect. None is needed here.
        await self._socketio.leave_room(socket, socket)

    def _make_way(self) -> None:
        """Drop the oldest connection with no seat, so that idle strangers keep no player out."""
        clients = [client for client in self._clients.values() if not client.tcp.is_closing]
        unseated = [client for client in clients if not client.subscriber.following]
        if len(clients) >= MOST_CONNECTIONS and unseated:
            unseated[0].tcp.drop()

    async def _on_disconnect(self, socket: str, reason: str) -> None:
        client = self._clients.pop(socket, None)
        if client is None:
            return
        client.tcp.hang_up_within(PARTING_SECONDS)
        self._per_address[client.tcp.address] -= 1
        if not self._per_address[client.tcp.address]:
            del self._per_address[client.tcp.address]
        outbox: Outbox = []
        await self._commands.disconnect(client.subscriber, outbox)
        await self.deliver(outbox)

    async def _on_command(
        self, socket: str, name: object, arguments: list[object]
    ) -> dict[str, object]:
        client = self._clients[socket]
        outbox: Outbox = []
        answer = await self._answer(client, name, arguments, outbox)
        if name == "peek" and answer["ok"] and client.on_hosts_computer:
            answer["own"] = True
        if name in (Create.name, RaceCreate.name) and answer["ok"]:
            answer["link"] = f"{self._tunnel_url or client.origin}/r/{answer['room']}"
            # The answer goes first, so that the client knows which room the state is about.
            delivery = asyncio.create_task(self.deliver(outbox))
            self._deliveries.add(delivery)
            delivery.add_done_callback(self._deliveries.discard)
        else:
            await self.deliver(outbox)
        return answer

    async def _answer(
        self, client: _Client, name: object, arguments: list[object], outbox: Outbox
    ) -> dict[str, object]:
        try:
            if not client.rate_limit.take(time.monotonic()):
                raise Refusal(Error.TOO_FAST)
            command = read_command(name, arguments)
            if isinstance(command, Create | RaceCreate) and client.tcp.from_outside:
                raise Refusal(Error.SERVER_FULL, NO_NEW_ROOMS)
            return {"ok": True} | await self._commands.run(client.subscriber, command, outbox)
        except Refusal as refusal:
            if refusal.error in LIMITS:
                log_limit(refusal.error, client.tcp.address)
            return {"ok": False} | refusal.to_wire()
        except StoreError as error:
            log.error("the store refused a command: %s", error)
        except Exception:  # a command is always acknowledged
            log.exception("a command met a fault")
        return {"ok": False} | Refusal(Error.UNAVAILABLE).to_wire()


def _opens_a_session(request: web.Request) -> bool:
    """Engine.IO would refuse any other request too, but would log what the client sent."""
    query = request.query
    return (
        query.getall("EIO", []) == ["4"]
        and query.getall("transport", []) == ["websocket"]
        and not query.keys() & {"sid", "j"}
        and request.headers.getall("Upgrade", [""])[-1].lower() == "websocket"
        and bool(web.WebSocketResponse().can_prepare(request))
    )


def _refuse_connection(refusal: Refusal) -> Exception:
    """Socket.IO sends the message, with the refusal's other fields beside it as `data`."""
    fields = refusal.to_wire()
    message = fields.pop("message")
    error: Exception = ConnectionRefused(message, fields)
    return error
