"""The Socket.IO adapter: events in, acknowledgements and the hub's messages out."""

import asyncio
import logging
from typing import Any

from aiohttp import web
from socketio.exceptions import ConnectionRefusedError as ConnectionRefused

from hitblow.protocol import VERSION, Error
from hitblow_server.commands import read_command
from hitblow_server.hub import Hub, Outbox
from hitblow_server.origins import request_origin
from hitblow_server.refusal import Refusal
from hitblow_server.store import StoreError
from hitblow_server.transport import COMMAND_EVENT, make_socketio

log = logging.getLogger(__name__)

CONNECT_SECONDS = 20
"""A socket that has not named its protocol by then is dropped, even if it answers pings."""


class Gateway:
    def __init__(self, hub: Hub, public_url: str | None) -> None:
        self._hub = hub
        self._public_url = public_url
        self._deadlines: dict[asyncio.Transport, asyncio.TimerHandle] = {}
        self._deliveries: set[asyncio.Task[None]] = set()  # the loop holds tasks only weakly
        self._socketio = make_socketio()
        self._socketio.on("connect", self._on_connect)
        self._socketio.on("disconnect", self._on_disconnect)
        self._socketio.on(COMMAND_EVENT, self._on_command)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        """Serve one WebSocket for as long as it lasts."""
        if request.headers.get("Origin") not in (None, self._public_url, request_origin(request)):
            raise web.HTTPForbidden(text="Another site's page may not connect. See --public-url.")
        transport = request.transport
        if transport is None or not web.WebSocketResponse().can_prepare(request):
            raise web.HTTPBadRequest(text="This address takes only Socket.IO over a WebSocket.")
        loop = asyncio.get_running_loop()
        self._deadlines[transport] = loop.call_later(CONNECT_SECONDS, transport.abort)
        try:
            response: web.StreamResponse = await self._socketio.handle_request(request)
        finally:
            self._deadlines.pop(transport).cancel()
        return response

    async def deliver(self, outbox: Outbox) -> None:
        for socket, event, payload in outbox:
            await self._socketio.emit(event, payload, to=socket)

    def drop_connections(self) -> None:
        """Clients take this for a network fault, and come back. A polite close would wait."""
        for transport in self._deadlines:
            transport.abort()

    async def _on_connect(self, socket: str, environ: dict[str, Any], auth: object) -> None:
        version = auth.get("protocol") if isinstance(auth, dict) else None
        if type(version) is not int or version != VERSION:
            raise ConnectionRefused(
                f"This server speaks room protocol {VERSION} and your game does not. "
                "Update whichever is older.",
                {"error": Error.BAD_PROTOCOL.value},
            )
        if deadline := self._deadlines.get(environ["aiohttp.request"].transport):
            deadline.cancel()

    async def _on_disconnect(self, socket: str, reason: str) -> None:
        outbox: Outbox = []
        await self._hub.disconnect(socket, outbox)
        await self.deliver(outbox)

    async def _on_command(
        self, socket: str, name: object, arguments: list[object]
    ) -> dict[str, object]:
        outbox: Outbox = []
        answer = await self._answer(socket, name, arguments, outbox)
        if name == "create" and answer["ok"]:
            request = self._socketio.get_environ(socket)["aiohttp.request"]
            answer["link"] = f"{self._public_url or request_origin(request)}/r/{answer['room']}"
            # The answer goes first, so that the client knows which room the state is about.
            delivery = asyncio.create_task(self.deliver(outbox))
            self._deliveries.add(delivery)
            delivery.add_done_callback(self._deliveries.discard)
        else:
            await self.deliver(outbox)
        return answer

    async def _answer(
        self, socket: str, name: object, arguments: list[object], outbox: Outbox
    ) -> dict[str, object]:
        try:
            return {"ok": True} | await self._hub.run(socket, read_command(name, arguments), outbox)
        except Refusal as refusal:
            return {"ok": False} | refusal.to_wire()
        except StoreError as error:
            log.error("the store refused a command: %s", error)
        except Exception:  # a command is always acknowledged
            log.exception("a command met a fault")
        return {"ok": False} | Refusal(Error.UNAVAILABLE).to_wire()
