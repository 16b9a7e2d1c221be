"""A real Socket.IO client that records all it receives."""

import asyncio
import functools
import secrets

import socketio

from hitblow.protocol import VERSION, read_state
from tests.serving import DEADLINE

OK = {"ok": True}
_open_clients = []


def in_loop(test):
    """Run an async test under a deadline, and close its clients afterwards."""

    async def bounded(*args, **kwargs):
        try:
            async with asyncio.timeout(2 * DEADLINE):
                await test(*args, **kwargs)
        finally:
            while _open_clients:
                await _open_clients.pop().disconnect()

    @functools.wraps(test)
    def run(*args, **kwargs):
        asyncio.run(bounded(*args, **kwargs))

    return run


class Client:
    def __init__(self, token=None):
        self.token = token or secrets.token_urlsafe(24)
        self.received = []
        self.state = None
        self.connected = False
        self._news = asyncio.Event()

    async def connect(self, url, auth=None):
        self._socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        _open_clients.append(self._socket)
        self._socket.on("*", self._record)
        self._socket.on("connect_error", functools.partial(self._record, "connect_error"))
        self._socket.on("disconnect", self._lost)
        auth = {"protocol": VERSION} if auth is None else auth
        await self._socket.connect(url, auth=auth, transports=["websocket"], wait_timeout=DEADLINE)
        self.connected = True
        return self

    async def disconnect(self):
        await self._socket.disconnect()

    async def call(self, name, payload):
        answer = await self._socket.call(name, payload, timeout=DEADLINE)
        self.received.append(("answer", answer))
        return answer

    async def send(self, name, /, **fields):
        return await self.call(name, fields)

    async def create(self, **fields):
        self.room = (await self.send("create", token=self.token, **fields))["room"]
        await self.until(lambda: self.state and self.state.room == self.room)
        return self.room

    async def join(self, room):
        self.room = room
        return await self.send("join", room=room, token=self.token)

    async def rejoin(self, url):
        await self.connect(url)
        self.state = None
        assert await self.join(self.room) == OK
        await self.until(lambda: self.state)

    async def until(self, condition):
        async with asyncio.timeout(DEADLINE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def catch_up(self):
        """Messages keep their order, so all that was sent before this answer has arrived."""
        await self._socket.call("peek", {"room": ""}, timeout=DEADLINE)

    def events(self, name):
        return [payload for event, payload in self.received if event == name]

    def _record(self, event, payload):
        self.received.append((event, payload))
        if event == "state":
            state, last = read_state(payload), self.state
            if not last or state.room != last.room or state.version >= last.version:
                self.state = state
        self._news.set()

    def _lost(self, reason):
        self.connected = False
        self._news.set()


async def pair(url, guest_url=None, numbers=(), **fields):
    """A host and a guest in one room, with these secrets set."""
    host, guest = await Client().connect(url), await Client().connect(guest_url or url)
    assert await guest.join(await host.create(**fields)) == OK
    for client, number in zip((host, guest), numbers, strict=False):
        assert await client.send("secret", game=1, code=number) == OK
    await host.catch_up()
    await guest.catch_up()
    return host, guest
