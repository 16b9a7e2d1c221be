"""One Socket.IO connection, from opening to loss. No wait in here outlasts the connection."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import socketio

from hitblow import protocol
from hitblow.play.online.messages import Ended, nonsense, refusal
from hitblow.play.online.reach import Reach, reach_of
from hitblow.problems import Problem, Why
from hitblow.system.tls import system_trust

T = TypeVar("T")
PATIENCE = 8.0
"""Seconds to wait for a connection or an answer before starting afresh."""


class Session:
    def __init__(self, client: Any, on_state: Callable[[protocol.State], None]) -> None:
        self._client = client
        self._on_state = on_state
        self._lost: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        self._open = asyncio.Event()
        self._version = 0
        """Versions compare only within a connection, since a store can lose its latest moves."""
        self.admissions: asyncio.Queue[object] = asyncio.Queue()
        client.on("connect", self._open.set)
        client.on("connect_error", self._refused)
        client.on("disconnect", lambda *_: self._lose(ConnectionError()))
        client.on("state", self._state)
        client.on("closed", lambda payload=None, *_: self._lose(refusal(payload)))
        client.on("replaced", self._replaced)
        client.on("admitted", lambda payload=None, *_: self.admissions.put_nowait(payload))

    @classmethod
    @asynccontextmanager
    async def opened(
        cls, server: str, on_state: Callable[[protocol.State], None]
    ) -> AsyncIterator[Self]:
        """Raises Ended for a refusal. An Objection, ConnectionError or TimeoutError may pass."""
        connector = aiohttp.TCPConnector(ssl=system_trust() if server.startswith("https") else True)
        async with aiohttp.ClientSession(connector=connector) as http:
            # The library's own reconnection retries after a refusal, and not after a restart.
            client = socketio.AsyncClient(
                reconnection=False,
                handle_sigint=False,
                http_session=http,
                websocket_extra_options={"proxy": _proxy_for(server)},
            )
            session = cls(client, on_state)
            try:
                await session._connect(server)
                yield session
            finally:
                with suppress(Exception):
                    await asyncio.wait_for(client.disconnect(), 0.5)

    async def ask(self, command: protocol.Command) -> dict[str, object]:
        """A refusal is returned, unless it will pass: then it is raised, to start afresh."""
        answer: asyncio.Queue[object] = asyncio.Queue()
        try:
            await self._client.emit(
                command.name,
                protocol.to_wire(command),
                callback=lambda a=None, *_: answer.put_nowait(a),
            )
        except socketio.exceptions.SocketIOError:
            self._lose(ConnectionError())
        reply = await self.unless_lost(answer.get(), PATIENCE)
        if not isinstance(reply, dict) or not isinstance(reply.get("ok"), bool):
            raise nonsense()
        if not reply["ok"] and (reason := refusal(reply)).error in protocol.PASSING:
            raise reason
        return reply

    async def unless_lost(self, work: Awaitable[T], seconds: float | None = None) -> T:
        task = asyncio.ensure_future(work)
        racers: list[asyncio.Future[Any]] = [task, self._lost]
        try:
            await asyncio.wait(racers, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
            raise (self._lost.result() if self._lost.done() else TimeoutError())
        finally:
            task.cancel()

    async def _connect(self, server: str) -> None:
        auth = {"protocol": protocol.VERSION}
        opening = self._client.connect(server, auth=auth, transports=["websocket"], wait=False)
        try:
            await self.unless_lost(opening, PATIENCE)
        except (Ended, TimeoutError):
            raise
        except Exception as error:
            raise _why_unreachable(error) from None
        await self.unless_lost(self._open.wait(), PATIENCE)

    def _refused(self, payload: object = None, *_: object) -> None:
        if isinstance(payload, dict):  # the library reports its own failures here too, as text
            self._lose(refusal(payload))

    def _replaced(self, payload: object = None, *_: object) -> None:
        if payload:  # the seat has gone to another token
            self._lose(refusal(payload))
        else:
            self._lose(Ended(protocol.Error.REPLACED, Problem(Why.SEAT_REPLACED)))

    def _state(self, payload: object = None, *_: object) -> None:
        try:
            state = protocol.read_state(payload)
        except ValueError:
            self._lose(nonsense())
            return
        if state.version >= self._version:
            self._version = state.version
            self._on_state(state)

    def _lose(self, cause: Exception) -> None:
        if not self._lost.done():
            self._lost.set_result(cause)


def _proxy_for(server: str) -> str | None:
    """The system's proxy, unless the server is local or the system exempts it."""
    address = urlsplit(server)
    if reach_of(server) is not Reach.ANYONE or proxy_bypass(address.netloc):
        return None
    return getproxies().get(address.scheme)


def _why_unreachable(error: BaseException | None) -> Problem:
    while error:
        if isinstance(error, aiohttp.ClientProxyConnectionError | aiohttp.ClientHttpProxyError):
            return Problem(Why.PROXY_FAILED)
        if isinstance(error, aiohttp.ClientSSLError):
            return Problem(Why.BAD_CERTIFICATE)
        if isinstance(error, aiohttp.ClientConnectorDNSError):
            return Problem(Why.UNKNOWN_NAME)
        if isinstance(error, aiohttp.WSServerHandshakeError):
            return Problem(Why.NOT_A_ROOM, status=error.status)
        error = error.__context__
    return Problem(Why.NOBODY_THERE)
