"""One Socket.IO connection, from opening to loss. No wait in here outlasts the connection."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol, Self, TypeVar
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import socketio

from hitblow import protocol
from hitblow.play.online.messages import Ended, nonsense, refusal
from hitblow.play.online.reach import Reach, reach_of
from hitblow.problems import Problem, Why
from hitblow.system.tls import system_trust

PATIENCE = 8.0
"""Seconds to wait for a connection or an answer before starting afresh."""
_PARTING_SECONDS = 0.5


class Versioned(Protocol):
    """An event that holds the whole of how a room stands."""

    @property
    def version(self) -> int: ...


T = TypeVar("T")
News = TypeVar("News", bound=Versioned)


class Session:
    """One open socket to a room server. A Connection makes a new one for each try.

    It knows the events that end any room. Its user subscribes to the rest with `on`.
    """

    def __init__(self, client: Any) -> None:
        self._client = client
        self._lost: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        """Its result is why the session is over."""
        self._open = asyncio.Event()
        self.on("connect", lambda _: self._open.set())
        self.on("connect_error", self._on_refused)
        self.on("disconnect", lambda _: self.lose(ConnectionError()))
        self.on("closed", lambda payload: self.lose(refusal(payload)))
        self.on("replaced", self._on_replaced)

    @classmethod
    @asynccontextmanager
    async def opened(cls, server: str, listen: Callable[[Self], None]) -> AsyncIterator[Self]:
        """Connect to `server`. `listen` is called first, so that it misses no event.

        Raises Ended for a refusal, and a Problem, ConnectionError or TimeoutError for a fault that
        may pass.
        """
        connector = aiohttp.TCPConnector(ssl=system_trust() if server.startswith("https") else True)
        async with aiohttp.ClientSession(connector=connector) as http:
            # The library's own reconnection retries after a refusal, and not after a restart.
            client = socketio.AsyncClient(
                reconnection=False,
                handle_sigint=False,
                http_session=http,
                websocket_extra_options={"proxy": _proxy_for(server)},
            )
            session = cls(client)
            listen(session)
            try:
                await session._connect(server)
                yield session
            finally:
                with suppress(Exception):
                    await asyncio.wait_for(client.disconnect(), _PARTING_SECONDS)

    def on(self, event: str, handler: Callable[[object], None]) -> None:
        """The handler gets the event's payload, or None, however many values a server sends."""
        self._client.on(event, lambda payload=None, *_: handler(payload))

    def on_newest(
        self, event: str, read: Callable[[object], News], handler: Callable[[News], None]
    ) -> None:
        """Pass on each event that is not stale. A ValueError from `read` ends the session.

        Versions compare only within a session, since a store can lose its latest changes.
        """
        latest_version = 0

        def take(payload: object) -> None:
            nonlocal latest_version
            try:
                news = read(payload)
            except ValueError:
                self.lose(nonsense())
                return
            if news.version >= latest_version:
                latest_version = news.version
                handler(news)

        self.on(event, take)

    def lose(self, cause: Exception) -> None:
        """End the session, so that every wait on it raises `cause`. The first cause stands."""
        if not self._lost.done():
            self._lost.set_result(cause)

    async def ask(self, command: protocol.Command) -> dict[str, object]:
        """A refusal is returned, unless it will pass: then it is raised, to start afresh."""
        answer: asyncio.Queue[object] = asyncio.Queue()
        try:
            await self._client.emit(
                command.name,
                protocol.to_wire(command),
                callback=lambda reply=None, *_: answer.put_nowait(reply),
            )
        except socketio.exceptions.SocketIOError:
            self.lose(ConnectionError())
        reply = await self.unless_lost(answer.get(), PATIENCE)
        if not isinstance(reply, dict) or not isinstance(reply.get("ok"), bool):
            raise nonsense()
        if not reply["ok"]:
            reason = refusal(reply)
            if reason.error in protocol.PASSING:
                raise reason
        return reply

    async def unless_lost(self, work: Awaitable[T], seconds: float | None = None) -> T:
        """Wait for `work`, but raise as soon as the session is lost or the time is up."""
        task = asyncio.ensure_future(work)
        either: list[asyncio.Future[Any]] = [task, self._lost]
        try:
            await asyncio.wait(either, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
            if task.done():
                return task.result()
            if self._lost.done():
                raise self._lost.result()
            raise TimeoutError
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

    def _on_refused(self, payload: object) -> None:
        if isinstance(payload, dict):  # the library reports its own failures here too, as text
            self.lose(refusal(payload))

    def _on_replaced(self, payload: object) -> None:
        if payload:  # the seat has gone to another token
            self.lose(refusal(payload))
        else:
            self.lose(Ended(protocol.Error.REPLACED, Problem(Why.SEAT_REPLACED)))


def _proxy_for(server: str) -> str | None:
    """The system's proxy, unless the server is local or the system exempts it."""
    address = urlsplit(server)
    if reach_of(server) is not Reach.ANYONE or proxy_bypass(address.netloc):
        return None
    return getproxies().get(address.scheme)


def _why_unreachable(error: BaseException | None) -> Problem:
    """The library wraps the true cause, so it is looked for along the chain of errors."""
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
