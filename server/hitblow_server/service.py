"""One server process from start to stop: joins the parts together, and runs the periodic jobs."""

import asyncio
import logging
import os
import secrets
import signal
import socket
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING, NamedTuple

from aiohttp import web

from hitblow.system.ports import http_origin, own_address
from hitblow_server.commands import CommandRunner
from hitblow_server.garbage_collection import collect_garbage
from hitblow_server.limits import Limits
from hitblow_server.net.accepting import start_accepting
from hitblow_server.net.addresses import Network
from hitblow_server.net.events import EventHandler
from hitblow_server.net.routes import make_app
from hitblow_server.net.socket_limits import SocketLimits
from hitblow_server.net.strangers import limit_requests
from hitblow_server.net.tunnelling import keep_tunnel
from hitblow_server.race.audience import Audience
from hitblow_server.rooms.away import RENEW_SECONDS, AwayTracker
from hitblow_server.rooms.store import Store, StoreError
from hitblow_server.rooms.subscribers import Outbox
from hitblow_server.rooms.updates import RoomUpdater
from hitblow_server.storage.redis_url import RedisUrl
from hitblow_server.storage.sqlite import SqliteStore

if TYPE_CHECKING:
    from hitblow_server.storage.redis_changes import ChangeChannel

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 1
_WATCH_FILE_SECONDS = 0.1
_SYNC_SECONDS = 0.5
_GRACE_SECONDS = 0.25


class ServerSettings(NamedTuple):
    """What the command line asks of one server process."""

    store: Path | RedisUrl
    limits: Limits
    proxies: Sequence[Network]
    public_url: str | None
    exit_with_stdin: bool
    tunnel: bool = False
    hosted_on: str | None = None
    """The `--host` of a game's own server, and None for any other."""


async def serve(listener: socket.socket, settings: ServerSettings) -> None:
    """Serve until told to stop. Raises StoreError or NoTunnel if either fails from the start."""
    stopping = _stop_signal(settings.exit_with_stdin)
    store, changes = await _open(settings.store)
    try:
        await _serve(listener, settings, store, changes, stopping)
    finally:
        await store.close()
        if changes:
            await changes.close()


async def _open(location: Path | RedisUrl) -> "tuple[Store, ChangeChannel | None]":
    if isinstance(location, Path):
        return SqliteStore(location), None
    try:
        from hitblow_server.storage.redis import RedisStore
        from hitblow_server.storage.redis_changes import ChangeChannel
    except ImportError:
        raise StoreError("it needs the redis package: pip install redis") from None
    return await RedisStore.open(location), ChangeChannel(location)


async def _serve(
    listener: socket.socket,
    settings: ServerSettings,
    store: Store,
    changes: "ChangeChannel | None",
    stopping: asyncio.Event,
) -> None:
    limits = settings.limits
    host, port, *_ = listener.getsockname()
    name = f"{socket.gethostname()}/{host}/{port}#{secrets.token_hex(4)}"
    updater = RoomUpdater(
        store, name, time.time, changes.outgoing.add if changes else lambda room_code: None
    )
    away = AwayTracker(updater)
    commands = CommandRunner(updater, away, limits, SystemRandom())
    events = EventHandler(commands, limits, settings.public_url, settings.hosted_on)

    proxies = list(settings.proxies)
    if settings.tunnel or settings.hosted_on:
        proxies.append(ip_network(own_address(host)))
    app = make_app(events.handle, store, away, settings.public_url, settings.hosted_on)
    if settings.hosted_on:
        app.middlewares.append(limit_requests(settings.hosted_on, proxies))

    await away.start()
    runner = web.AppRunner(
        app,
        access_log=None,
        keepalive_timeout=limits.connect_seconds,
        shutdown_timeout=_GRACE_SECONDS,
    )
    await runner.setup()
    assert runner.server
    socket_limits = SocketLimits(limits, proxies)
    stop_accepting = await start_accepting(listener, socket_limits.wrap(runner.server))
    jobs = _start_jobs(updater, away, commands.race_audience, events, changes)
    print(f"Listening on {http_origin(host, port)}", flush=True)
    endings: list[asyncio.Task[object]] = [asyncio.create_task(stopping.wait())]
    if settings.tunnel:
        own_url = http_origin(own_address(host), port)
        endings.append(asyncio.create_task(keep_tunnel(own_url, events.use_tunnel)))
    try:
        first_ending = next(asyncio.as_completed(endings))
        await first_ending
    finally:
        for job in [*jobs, *endings]:
            job.cancel()
        stop_accepting()
        with suppress(StoreError, TimeoutError):  # the lease then lapses by itself
            async with asyncio.timeout(_GRACE_SECONDS):
                await away.stop()
        events.drop_connections()
        await runner.cleanup()


def _start_jobs(
    updater: RoomUpdater,
    away: AwayTracker,
    races: Audience,
    events: EventHandler,
    changes: "ChangeChannel | None",
) -> list[asyncio.Task[None]]:
    """Start the work that no command asks for. Each task runs until it is cancelled."""

    async def repeat(name: str, job: Callable[[Outbox], Awaitable[None]], pause: float) -> None:
        failing = False  # a lasting fault is logged once
        while True:
            await asyncio.sleep(pause)
            outbox: Outbox = []
            try:
                await job(outbox)
                if failing:
                    log.info("%s works again", name)
                failing = False
            except Exception as error:
                if not failing:
                    _log_failure(name, error)
                failing = True
            await events.deliver(outbox)

    async def renew_lease(outbox: Outbox) -> None:
        if not await away.renew_lease():
            log.warning("this process's lease was gone from the store; its players will rejoin")
            events.drop_connections()

    jobs = [
        collect_garbage(events.count_clients),
        repeat("renewing the lease", renew_lease, RENEW_SECONDS),
        repeat("marking players away", away.sweep, _SWEEP_SECONDS),
        repeat("ending old rooms", updater.expire, _SWEEP_SECONDS),
        repeat("running the races", lambda outbox: races.run(events.deliver), pause=0),
    ]
    if changes:

        async def receive(outbox: Outbox) -> None:
            room_codes = await changes.incoming.take()
            await updater.refresh(
                [room_code for room_code in room_codes if room_code in updater.subscribers], outbox
            )

        jobs += [
            changes.listen(),
            repeat("announcing changes", lambda outbox: changes.publish(), pause=0),
            repeat("passing on changes", receive, pause=0),
            repeat("catching up", updater.catch_up, _SWEEP_SECONDS),
        ]
    if isinstance(updater.store, SqliteStore):
        file = updater.store
        jobs += [
            repeat("catching up", _watch_file(file, updater), _WATCH_FILE_SECONDS),
            repeat("syncing the file", lambda outbox: file.sync(), _SYNC_SECONDS),
        ]
    return [asyncio.create_task(job) for job in jobs]


def _log_failure(job_name: str, error: Exception) -> None:
    if isinstance(error, StoreError):
        log.error("%s failed: %s", job_name, error)
    else:
        log.error("%s failed", job_name, exc_info=error)


def _watch_file(store: SqliteStore, updater: RoomUpdater) -> Callable[[Outbox], Awaitable[None]]:
    """A job that catches up whenever another process, such as a second window's, has written."""
    caught_up_to: int | None = None

    async def watch(outbox: Outbox) -> None:
        nonlocal caught_up_to
        if (version := store.outside_version()) != caught_up_to:
            await updater.catch_up(outbox)
            caught_up_to = version

    return watch


def _stop_signal(exit_with_stdin: bool) -> asyncio.Event:
    """An event that is set by Ctrl+C, by SIGTERM or, if asked, by the end of standard input."""
    loop = asyncio.get_running_loop()
    stopping = asyncio.Event()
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
