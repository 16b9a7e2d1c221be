"""Accepts connections, and goes on doing so after one that fails."""

import asyncio
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

log = logging.getLogger(__name__)

_BACKLOG = 1024
_PAUSE_SECONDS = 0.01

Protocols = Callable[[], asyncio.Protocol]


async def start_accepting(listener: socket.socket, protocols: Protocols) -> Callable[[], object]:
    """Returns the function that stops it."""
    if sys.platform == "win32":
        # There, asyncio's own server closes the listener at the first connection that was reset
        # before it was accepted: https://github.com/python/cpython/issues/93821
        listener.listen(_BACKLOG)
        return asyncio.create_task(keep_accepting(listener, protocols)).cancel
    loop = asyncio.get_running_loop()
    return (await loop.create_server(protocols, sock=listener, backlog=_BACKLOG)).close


async def keep_accepting(listener: socket.socket, protocols: Protocols) -> None:
    loop = asyncio.get_running_loop()

    async def connect(connection: socket.socket) -> None:
        with suppress(OSError):  # the client has already gone
            await loop.connect_accepted_socket(protocols, connection)

    listener.setblocking(False)
    async with asyncio.TaskGroup() as connecting:
        while True:
            try:
                connection, _ = await loop.sock_accept(listener)
            except OSError as error:
                log.warning("a connection could not be accepted: %s", error.strerror)
                await asyncio.sleep(_PAUSE_SECONDS)  # a lasting fault must not stop the games
            else:
                connecting.create_task(connect(connection))
