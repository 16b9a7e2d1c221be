"""Limits on TCP connections: how many an address may have, and how long one may stay idle.

They sit below HTTP, so they also hold for a client that connects and sends nothing.
"""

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
"""How long a client has to close its socket politely before the server cuts it."""

_TOO_MANY = (
    "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    f"Content-Length: {len(Error.TOO_MANY_CONNECTIONS)}\r\n\r\n{Error.TOO_MANY_CONNECTIONS}"
).encode()


class SocketLimits:
    """Counts the open sockets of each address."""

    def __init__(self, limits: Limits, proxies: Sequence[Network]) -> None:
        self.limits = limits
        self.proxies = proxies
        self._sockets: Counter[str] = Counter()

    def wrap(self, http: Callable[[], asyncio.Protocol]) -> Callable[[], "TcpConnection"]:
        return lambda: TcpConnection(self, http())

    def add(self, address: str) -> bool:
        """Count one more socket. False if the address has too many already."""
        if self._sockets[address] >= SOCKETS_PER_CONNECTION * self.limits.connections_per_address:
            log_limit(Error.TOO_MANY_CONNECTIONS, address)
            return False
        self._sockets[address] += 1
        return True

    def remove(self, address: str) -> None:
        self._sockets[address] -= 1
        if not self._sockets[address]:
            del self._sockets[address]


class TcpConnection(asyncio.Protocol):
    """One TCP connection, passed on to aiohttp. Until a player is on it, it has a deadline."""

    def __init__(self, socket_limits: SocketLimits, http: asyncio.Protocol) -> None:
        self.limits = socket_limits.limits
        self.address = ""
        self.from_outside = False
        self.websocket: web.WebSocketResponse | None = None
        self._socket_limits = socket_limits
        self._http = http
        self._admitted = False  # aiohttp has been given it
        self._counted = False  # it counts against `address`
        self._deadline: asyncio.TimerHandle | None = None
        self._closing: asyncio.Task[bool] | None = None

    @staticmethod
    def of(request: web.BaseRequest) -> "TcpConnection | None":
        """None if the client has already gone."""
        return cast("TcpConnection | None", request.transport and request.transport.get_protocol())

    def begin_websocket(self, request: web.BaseRequest, from_outside: bool) -> bool:
        """False if the client is behind a proxy, and its own address has too many sockets."""
        self.from_outside = from_outside
        if not self._counted:
            forwarded = request.headers.getall("X-Forwarded-For", [])
            peer = self.address
            # A tunnel that names nobody must not use up the share of the host's own game.
            unnamed = f"{peer} (outside)" if from_outside else peer
            named = client_address(peer, forwarded, self._socket_limits.proxies)
            if not self._count(named or unnamed):
                return False
        # Left alone, the kernel would hold megabytes before any of it counted as unsent.
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, self.limits.unsent_bytes)
        self._transport.set_write_buffer_limits(self.limits.unsent_bytes)
        self._set_deadline(self.limits.connect_seconds, lambda: self.refuse("connect_timeout"))
        return True

    @property
    def is_closing(self) -> bool:
        return self._transport.is_closing()

    def keep_open(self) -> None:
        """Lift the deadline, since a player is on it."""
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
        """Cut the connection at once. A client takes that for a network fault, and reconnects."""
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._socket = transport.get_extra_info("socket")
        self.address, *_ = transport.get_extra_info("peername") or [""]
        direct = client_address(self.address, [], self._socket_limits.proxies)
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
            self._socket_limits.remove(self.address)
        if self._admitted:
            self._http.connection_lost(error)
        self._admitted = False
        self._deadline = None
        self.websocket = None

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def pause_writing(self) -> None:
        if self.websocket is None:
            self._http.pause_writing()
        else:  # the client is not reading, and Engine.IO would queue for it without end
            log_limit("not_reading", self.address)
            self.drop()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def _count(self, address: str) -> bool:
        self._counted = self._socket_limits.add(address)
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
