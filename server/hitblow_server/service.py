"""One server process from start to stop."""

import asyncio
import logging
import os
import signal
import socket
import threading
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import SystemRandom

from aiohttp import web

from hitblow_server.gateway import Gateway
from hitblow_server.hub import LEASE_SECONDS, Hub, Outbox
from hitblow_server.origins import http_origin
from hitblow_server.routes import make_app
from hitblow_server.store import Store, StoreError

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 1
_GRACE_SECONDS = 0.25


async def serve(
    listener: socket.socket, store: Store, public_url: str | None, *, exit_with_stdin: bool
) -> None:
    """Serve until told to stop. Raises StoreError if the store is unusable from the start."""
    stopping = _stop_signal(exit_with_stdin)
    host, port, *_ = listener.getsockname()
    # Holding the address proves that the last process with this name is dead.
    hub = Hub(store, f"{socket.gethostname()}/{host}/{port}", time.time, SystemRandom())
    gateway = Gateway(hub, public_url)

    async def sweep() -> None:
        outbox: Outbox = []
        try:
            await hub.sweep(outbox)
        finally:
            await gateway.deliver(outbox)

    async def renew_lease() -> None:
        if not await hub.renew_lease():
            log.warning("another process took this one for dead; its players will rejoin")
            gateway.drop_connections()

    await hub.start()
    app = make_app(gateway.handle, store, public_url)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_GRACE_SECONDS)
    await runner.setup()
    site = web.SockSite(runner, listener)
    await site.start()
    chores = [
        asyncio.create_task(_repeat(sweep, _SWEEP_SECONDS)),
        asyncio.create_task(_repeat(renew_lease, LEASE_SECONDS / 4)),
    ]
    print(f"Listening on {http_origin(host, port)}", flush=True)
    try:
        await stopping.wait()
    finally:
        for chore in chores:
            chore.cancel()
        await site.stop()
        gateway.drop_connections()
        with suppress(StoreError):  # the lease then lapses by itself
            await hub.stop()
        await runner.cleanup()
        await store.close()


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    failing = False  # a lasting fault is logged once
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except Exception as error:
            if not failing:
                cause = error if isinstance(error, StoreError) else "a fault"
                log.exception("%s failed: %s", chore.__name__, cause)
            failing = True
        else:
            failing = False


def _stop_signal(exit_with_stdin: bool) -> asyncio.Event:
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels the main task instead
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stopping.set)

    def watch_stdin() -> None:
        # A thread, since Windows cannot poll a pipe; os.read, since sys.stdin's lock would
        # stop the interpreter from exiting.
        with suppress(OSError):
            while os.read(0, 4096):
                pass
        with suppress(RuntimeError):  # the loop has already closed
            loop.call_soon_threadsafe(stopping.set)

    if exit_with_stdin:
        threading.Thread(target=watch_stdin, daemon=True).start()
    return stopping
