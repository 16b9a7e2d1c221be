"""A Socket.IO client light enough to run by the thousand, which can also misbehave."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Self

import aiohttp
import msgspec

from hitblow.protocol import VERSION

Payload = dict[str, Any]

# As a browser sends them, since the server keeps a request's headers while it is connected.
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/130.0.0.0 Safari/537.36",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-GB,en;q=0.9",
    "Cache-Control": "no-cache",
    "Pragma": "no-cache",
}


def open_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), headers=_HEADERS)


class Link:
    """Whatever goes wrong with the connection is raised as ConnectionError."""

    def __init__(
        self, websocket: aiohttp.ClientWebSocketResponse, on_event: Callable[[str, Any], None]
    ) -> None:
        self._websocket, self._on_event = websocket, on_event
        self._ids = count()
        self._answers: dict[int, asyncio.Future[Payload | None]] = {}
        self.listener = asyncio.create_task(self._listen())

    @classmethod
    async def open(
        cls,
        http: aiohttp.ClientSession,
        url: str,
        on_event: Callable[[str, Any], None],
        *,
        offer_compression: bool = True,
    ) -> Self:
        address = f"{url}/socket.io/?EIO=4&transport=websocket"
        try:
            websocket = await http.ws_connect(address, compress=15 * offer_compression, origin=url)
            await websocket.receive()
            await websocket.send_str(f'40{{"protocol":{VERSION}}}')
            welcome = (await websocket.receive()).data
        except aiohttp.ClientError as error:
            raise ConnectionError(str(error)) from None
        if not str(welcome).startswith("40"):
            await websocket.close()
            raise ConnectionError(f"not let in: {welcome}")
        return cls(websocket, on_event)

    async def send(self, name: str, fields: Payload, answer_id: int | str = "") -> None:
        if self.listener.done():
            raise ConnectionError("the link is down")
        await self._websocket.send_str(
            f"42{answer_id}{msgspec.json.encode([name, fields]).decode()}"
        )

    async def call(self, name: str, fields: Payload) -> Payload:
        answer_id = next(self._ids)
        waiting: asyncio.Future[Payload | None] = asyncio.Future()
        self._answers[answer_id] = waiting
        await self.send(name, fields, answer_id)
        if (answer := await waiting) is None:
            raise ConnectionError("the link went down")
        return answer

    def cut(self) -> None:
        """With no goodbye."""
        if connection := self._websocket.get_extra_info("socket"):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    async def _listen(self) -> None:
        try:
            with suppress(ConnectionError):
                async for message in self._websocket:
                    if message.type is aiohttp.WSMsgType.TEXT:
                        await self._receive(message.data)
        finally:
            for waiting in self._answers.values():
                if not waiting.done():
                    waiting.set_result(None)

    async def _receive(self, frame: str) -> None:
        if frame == "2":
            await self._websocket.send_str("3")
        elif frame.startswith("42"):
            self._on_event(*msgspec.json.decode(frame[2:]))
        elif frame.startswith("43"):
            start = frame.index("[")
            waiting = self._answers.pop(int(frame[2:start]))
            if not waiting.done():
                waiting.set_result(msgspec.json.decode(frame[start:])[0])
