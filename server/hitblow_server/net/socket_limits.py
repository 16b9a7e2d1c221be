"""The limits on sockets. They sit below HTTP, so they hold for one that never says a word."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import cast

from aiohttp import WSCloseCode, web

from hitblow.protocol import Error
from hitblow_server.limits import Limits
from hitblow_server.logs import log_limit
from hitblow_server.net.addresses import Network, client_address

SOCKETS_PER_CONNECTION = 4
"""Browsers fetch the page over several sockets, so an address may have more than it has players."""
PARTING_SECONDS = 1

_TOO_MANY = (
    "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    f"Content-Length: {len(Error.TOO_MANY_CONNECTIONS)}\r\n\r\n{Error.TOO_MANY_CONNECTIONS}"
).encode()


class Door:
    def __init__(self, limits: Limits, proxies: Sequence[Network]) -> None:
        self.limits = limits
        self.proxies = proxies
        self._sockets: Counter[str] = Counter()

    def guard(self, http: Callable[[], asyncio.Protocol]) -> Callable[[], "Wire"]:
        return lambda: Wire(self, http())

    def enter(self, address: str) -> bool:
        if self._sockets[address] >= SOCKETS_PER_CONNECTION * self.limits.connections_per_address:
            log_limit(Error.TOO_MANY_CONNECTIONS, address)
            return False
        self._sockets[address] += 1
        return True

    def leave(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]


class Wire(asyncio.Protocol):
    """One TCP connection, passed on to aiohttp. Until a player is on it, it has a deadline."""

    def __init__(self, door: Door, http: asyncio.Protocol) -> None:
        self.limits = door.limits
        self.address = ""
        self.websocket: web.WebSocketResponse | None = None
        self._door, self._http = door, http
        self._admitted = self._counted = False
        self._deadline: asyncio.TimerHandle | None = None
        self._closing: asyncio.Task[bool] | None = None

    @staticmethod
    def of(request: web.BaseRequest) -> "Wire | None":
        """None if the client has already gone."""
        return cast("Wire | None", request.transport and request.transport.get_protocol())

    def begin_websocket(self, request: web.BaseRequest) -> bool:
        """False if it comes through a proxy from an address that has too many."""
        if not self._counted:
            forwarded = request.headers.getall("X-Forwarded-For", [])
            peer = self.address
            if not self._count(client_address(peer, forwarded, self._door.proxies) or peer):
                return False
        # Left alone, the kernel would hold megabytes before any of it counted as unsent.
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, self.limits.unsent_bytes)
        self._transport.set_write_buffer_limits(self.limits.unsent_bytes)
        self._set_deadline(self.limits.connect_seconds, lambda: self.refuse("connect_timeout"))
        return True

    def keep_open(self) -> None:
        if self._deadline and not self._closing:
            self._deadline.cancel()
            self._deadline = None

    def hang_up_within(self, seconds: float) -> None:
        self._set_deadline(seconds, self._shut_down)

    def refuse(self, name: str) -> None:
        """Close the WebSocket, giving the limit's name as the reason."""
        log_limit(name, self.address)
        self.hang_up_within(PARTING_SECONDS)
        if self.websocket is not None and not self._closing:
            close = self.websocket.close(code=WSCloseCode.POLICY_VIOLATION, message=name.encode())
            self._closing = asyncio.create_task(close)

    def drop(self) -> None:
        """A client takes this for a network fault, and comes back. A polite close would wait."""
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._socket = transport.get_extra_info("socket")
        self.address, *_ = transport.get_extra_info("peername") or [""]
        direct = client_address(self.address, [], self._door.proxies)
        if direct and not self._count(direct):
            self._transport.write(_TOO_MANY)
            self._transport.close()
            return
        self._admitted = True
        self.hang_up_within(self.limits.connect_seconds)
        self._http.connection_made(transport)

    def connection_lost(self, error: Exception | None) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self._counted:
            self._door.leave(self.address)
        if self._admitted:
            self._http.connection_lost(error)
        self._admitted, self._deadline, self.websocket = False, None, None

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        if self.websocket is None:
            self._http.pause_writing()
        else:  # if it waited, Engine.IO's queue would grow without end
            log_limit("not_reading", self.address)
            self.drop()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def _count(self, address: str) -> bool:
        self._counted = self._door.enter(address)
        if self._counted:
            self.address = address
        return self._counted

    def _set_deadline(self, seconds: float, action: Callable[[], None]) -> None:
        if self._deadline:
            self._deadline.cancel()
        if self._admitted:
            self._deadline = asyncio.get_running_loop().call_later(seconds, action)

    def _shut_down(self) -> None:
        # Not abort(), which would leave a file that is being sent waiting on a closed socket.
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
