"""A python-socketio server without the defaults that a careless or hostile client can abuse.

This is the only module that replaces private parts of python-socketio and python-engineio.
pyproject.toml caps their versions for that reason. Read their changes before raising a cap.
"""

import logging
import re
import time
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

import msgspec
import socketio
from aiohttp import WSCloseCode, WSMsgType, web
from engineio.async_drivers.aiohttp import WebSocket
from socketio import packet

from hitblow.protocol import Error
from hitblow_server.limits import Limits
from hitblow_server.logs import log_limit
from hitblow_server.net.socket_limits import TcpConnection
from hitblow_server.rate_limit import RateLimit

BURST_SECONDS = 5
"""A connection may save up this many seconds' worth of commands, and send them at once."""
_FRAMES_PER_COMMAND = 4
"""A refusal takes work too, so a client this far over its rate is cut off."""
PING_SECONDS = 10
"""Both the interval and the time to answer, so a dead peer is noticed within twice this."""

COMMAND_EVENT = "command"
"""Every event arrives as this one, with its name and a list of its arguments."""

_ENGINE_FRAME = re.compile(r"[13]\Z|4[0-6]")  # close, pong, or a Socket.IO packet


class _Packet(packet.Packet):  # type: ignore[misc]
    """A Socket.IO packet that is only ever plain JSON."""

    uses_binary_events = False
    allow_binary_packets = False
    json = SimpleNamespace(
        loads=msgspec.json.decode,
        dumps=lambda value, **style: msgspec.json.encode(value).decode(),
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
    """Engine.IO's WebSocket, with limits on the size and rate of frames."""

    async def __call__(self, environ: dict[str, Any]) -> web.StreamResponse:
        request = environ["aiohttp.request"]
        tcp = TcpConnection.of(request)
        assert tcp, "EventHandler.handle has just checked it"
        self._tcp = tcp
        burst = tcp.limits.commands_per_second * BURST_SECONDS
        self._frames = RateLimit(burst * _FRAMES_PER_COMMAND, BURST_SECONDS)
        self._sock = web.WebSocketResponse(
            max_msg_size=tcp.limits.message_bytes,
            compress=False,  # browsers offer it, and it takes four times the memory
            autoping=False,  # so that pings count as frames
            timeout=1,
        )
        tcp.websocket = self._sock
        response: web.StreamResponse = self._sock
        try:
            await self._sock.prepare(request)
        except ConnectionError:
            response = web.Response(status=400)
        await self.handler(self)  # also after a failure, or Engine.IO would keep the session
        return response

    async def wait(self) -> str:
        """The next frame. A bad one would crash Engine.IO, so raise OSError: it then closes."""
        while True:
            kind, frame, *_ = await self._sock.receive()
            if not self._frames.take(time.monotonic()):
                self._tcp.refuse(Error.TOO_FAST)
                raise OSError
            if kind is WSMsgType.TEXT and _ENGINE_FRAME.match(frame):
                return str(frame)
            if kind is WSMsgType.PING:
                await self._sock.pong(frame)
            elif kind is not WSMsgType.PONG:
                if getattr(frame, "code", None) == WSCloseCode.MESSAGE_TOO_BIG:
                    log_limit("message_too_big", self._tcp.address)
                raise OSError

    async def close(self) -> None:
        with suppress(RuntimeError):  # the client went before the handshake was answered
            await self._sock.close()


def encode_event(name: str, payload: object) -> str:
    return f"{packet.EVENT}{msgspec.json.encode([name, payload]).decode()}"


def make_socketio(limits: Limits) -> socketio.AsyncServer:
    quiet = logging.getLogger("hitblow_server.socketio")
    quiet.setLevel(logging.ERROR)  # below this the libraries log whole messages, secrets and all
    server = socketio.AsyncServer(
        async_mode="aiohttp",
        async_handlers=False,  # a connection's commands run in the order sent
        transports=["websocket"],
        serializer=_Packet,
        max_http_buffer_size=limits.message_bytes,
        ping_interval=PING_SECONDS,
        ping_timeout=PING_SECONDS,
        cors_allowed_origins=[],  # EventHandler checks the origin, since it knows the public URL
        logger=quiet,
        engineio_logger=quiet,
    )
    # Engine.IO has no option for any of the things that _WebSocket changes.
    server.eio._async = {**server.eio._async, "websocket": _WebSocket}
    return server
