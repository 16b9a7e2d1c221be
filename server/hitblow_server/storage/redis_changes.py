"""Tells the other processes which rooms have changed, through Redis's publish and subscribe.

Only room codes travel, and the receiver reads the store. So a message that is lost, late or
repeated can cost time, and nothing else. docs/server/protocol.md gives the form of a message.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from typing import Any

import msgspec
from redis.asyncio import Redis
from redis.exceptions import RedisError

from hitblow_server.rooms.store import StoreError
from hitblow_server.storage.redis import PATIENCE_SECONDS
from hitblow_server.storage.redis_url import RedisUrl

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1


class _Announcement(msgspec.Struct):
    """One message on the channel."""

    rooms: list[str]
    """The codes of those that have changed."""
    sender: str
    """Redis gives a process its own messages too."""


class RoomCodeQueue:
    """Holds each room code once, and hands over all that it has."""

    def __init__(self) -> None:
        self._room_codes: set[str] = set()
        self._filled = asyncio.Event()

    def add(self, room_code: str) -> None:
        self._room_codes.add(room_code)
        self._filled.set()

    async def take(self) -> set[str]:
        await self._filled.wait()
        self._filled.clear()
        room_codes = self._room_codes
        self._room_codes = set()
        return room_codes


class ChangeChannel:
    """Carries the codes of changed rooms between processes. The service runs its two loops."""

    def __init__(self, url: RedisUrl) -> None:
        self.outgoing = RoomCodeQueue()
        self.incoming = RoomCodeQueue()
        self._url = url
        self._channel = f"hitblow:changes:{url.database}"  # channels are shared by all databases
        self._own_name = secrets.token_hex(16)
        self._redis: Any = Redis.from_url(
            url.text,
            password=url.password,
            protocol=2,
            socket_timeout=None,  # the listener may hear nothing for hours
            socket_keepalive=True,
            socket_connect_timeout=PATIENCE_SECONDS,
        )

    async def publish(self) -> None:
        """Wait for room codes in `outgoing`, and send them. Raises StoreError."""
        message = _Announcement(list(await self.outgoing.take()), self._own_name)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._redis.publish(self._channel, msgspec.json.encode(message))
        except (RedisError, OSError) as error:
            raise StoreError(self._url.explain(error)) from None

    async def listen(self) -> None:
        """Put the other processes' room codes in `incoming`, until cancelled."""
        failing = False  # a lasting fault is logged once
        while True:
            try:
                async with self._redis.pubsub() as subscription:
                    await subscription.subscribe(self._channel)
                    async for message in subscription.listen():
                        failing = False
                        if message["type"] == "message":
                            self._receive(message["data"])
            except (RedisError, OSError) as error:
                if not failing:
                    log.error("listening for changes failed: %s", self._url.explain(error))
                failing = True
            await asyncio.sleep(_RETRY_SECONDS)

    async def close(self) -> None:
        await self._redis.aclose()

    def _receive(self, text: bytes) -> None:
        with suppress(msgspec.DecodeError, UnicodeDecodeError):  # not an announcement
            message = msgspec.json.decode(text, type=_Announcement)
            if message.sender != self._own_name:
                for room_code in message.rooms:
                    self.incoming.add(room_code)
