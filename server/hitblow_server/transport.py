"""A python-socketio server without the defaults that a careless or hostile client can abuse."""

import logging
import re
from types import SimpleNamespace
from typing import Any

import msgspec
import socketio
from aiohttp import web
from engineio.async_drivers.aiohttp import WebSocket
from socketio import packet

MAX_MESSAGE_BYTES = 4096
PING_SECONDS = 10
"""Both the interval and the time to answer, so a dead peer is noticed within twice this."""

COMMAND_EVENT = "command"
"""Every event arrives as this one, with its name and a list of its arguments."""

_ENGINE_FRAME = re.compile(r"[13]\Z|4[0-6]")  # close, pong, or a Socket.IO packet


class _Packet(packet.Packet):  # type: ignore[misc]
    uses_binary_events = False
    allow_binary_packets = False
    json = SimpleNamespace(
        loads=msgspec.json.decode,
        dumps=lambda value, separators: msgspec.json.encode(value).decode(),
    )

    def decode(self, encoded_packet: str) -> int:
        """Wrap events, so that none can pose as `disconnect` and unknown ones are answered too."""
        try:
            super().decode(encoded_packet)
        except (ValueError, RecursionError, msgspec.DecodeError):
            self.data: Any = None
        if self.packet_type in (packet.CONNECT, packet.DISCONNECT):
            return 0
        is_event = self.packet_type == packet.EVENT and isinstance(self.data, list) and self.data
        name, *arguments = self.data if is_event else [None]
        self.packet_type: int = packet.EVENT
        self.data = [COMMAND_EVENT, name, arguments]
        return 0


class _WebSocket(WebSocket):  # type: ignore[misc]
    async def __call__(self, environ: dict[str, Any]) -> web.WebSocketResponse:
        # Compression, which browsers offer, would take four times the memory per connection.
        self._sock = web.WebSocketResponse(
            max_msg_size=MAX_MESSAGE_BYTES, compress=False, timeout=1
        )
        await self._sock.prepare(environ["aiohttp.request"])
        await self.handler(self)
        return self._sock

    async def wait(self) -> str:
        frame = (await self._sock.receive()).data
        if not isinstance(frame, str) or not _ENGINE_FRAME.match(frame):
            raise OSError  # Engine.IO then closes cleanly; the frame itself would crash its reader
        return frame


def make_socketio() -> socketio.AsyncServer:
    quiet = logging.getLogger("hitblow_server.socketio")
    quiet.setLevel(logging.ERROR)  # below this the libraries log whole messages, secrets and all
    server = socketio.AsyncServer(
        async_mode="aiohttp",
        async_handlers=False,  # a connection's commands run in the order sent
        transports=["websocket"],
        serializer=_Packet,
        max_http_buffer_size=MAX_MESSAGE_BYTES,
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        cors_allowed_origins=[],  # the gateway checks the origin, since it knows the public URL
        logger=quiet,
        engineio_logger=quiet,
    )
    # Engine.IO has no option for either of the things that _WebSocket changes.
    server.eio._async = {**server.eio._async, "websocket": _WebSocket}
    return server
