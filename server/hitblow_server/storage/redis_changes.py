"""Tells the other processes which rooms have changed, through Redis's publish and subscribe.

Only room codes travel, and the receiver reads the store. So a message that is lost, late or
repeated can cost time, and nothing else.
"""

import asyncio
import logging
from typing import Any

import socketio

from hitblow_server.storage.redis import PATIENCE_SECONDS
from hitblow_server.storage.redis_url import RedisUrl


class Codes:
    """A queue that holds each code once, and hands over all that it has."""

    def __init__(self) -> None:
        self._codes: set[str] = set()
        self._filled = asyncio.Event()

    def add(self, code: str) -> None:
        self._codes.add(code)
        self._filled.set()

    async def take(self) -> set[str]:
        await self._filled.wait()
        self._filled.clear()
        codes, self._codes = self._codes, set()
        return codes


class Relay(socketio.AsyncRedisManager):  # type: ignore[misc]
    def __init__(self, url: RedisUrl) -> None:
        quiet = logging.getLogger(__name__)
        quiet.setLevel(logging.ERROR)
        super().__init__(
            url.text,
            channel=f"hitblow:changes:{url.database}",  # channels are shared by all databases
            logger=quiet,
            redis_options={
                "password": url.password,
                "protocol": 2,
                "socket_timeout": None,  # the listener may hear nothing for hours
                "socket_keepalive": True,
                "socket_connect_timeout": PATIENCE_SECONDS,
            },
        )
        self.outgoing, self.incoming = Codes(), Codes()

    async def publish(self) -> None:
        """Wait for changes, and send them."""
        codes = await self.outgoing.take()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.emit("changed", " ".join(codes))

    async def _handle_emit(self, message: dict[str, Any]) -> None:
        if message["event"] == "changed" and message["host_id"] != self.host_id:
            for code in message["data"][0].split():
                self.incoming.add(code)
