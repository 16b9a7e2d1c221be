"""A client's connection on a bad network: it is cut, and it delays and repeats commands."""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple, Protocol

import aiohttp

from hitblow.protocol import PASSING
from scripts.bench.trials.link import Link, Payload

_FAULT_CHANCE = 0.04
RETRY_SECONDS = 0.1


class Broken(Exception):
    """The server did what it must never do."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Broken(fault)


class Network(NamedTuple):
    """What all the clients of one trial share."""

    http: aiohttp.ClientSession
    urls: Sequence[str]
    tally: Counter[str]


class Client(Protocol):
    """Whoever uses a `BadConnection`."""

    event: str
    """The one event that it expects."""

    def check(self, payload: Any) -> None:
        """Take in that event. Raises Broken or ValueError."""

    def way_back(self) -> tuple[str, Payload]:
        """The command that returns it to its seat."""

    async def enter(self, link: Link) -> None:
        """Take its seat on a new link."""


class BadConnection:
    """Keeps one client in its seat, and gets each of its commands through in the end."""

    def __init__(
        self, network: Network, rng: Random, client: Client, harmless: Collection[str] = ()
    ) -> None:
        """`harmless` names the refusals that a correct server may give this client."""
        self._network = network
        self._rng = rng
        self._client = client
        self._harmless = harmless
        self._sent: list[tuple[str, Payload]] = []
        self._link: Link | None = None
        self._abandoned: list[Link] = []
        self._news = asyncio.Event()
        self._fault: Exception | None = None

    async def sit_down(self) -> Link:
        """Connect and join, as many times as it takes."""
        while not self._link or self._link.listener.done():
            try:
                await self._connect()
            except ConnectionError:
                self.cut()
                await asyncio.sleep(RETRY_SECONDS)
        return self._link

    async def command(self, name: str, fields: Payload) -> bool:
        """False if it met a harmless refusal."""
        while True:
            link = await self.sit_down()
            try:
                await self._misbehave(link, name, fields)
                answer = self.accept(await link.call(name, fields))
            except ConnectionError:
                self.cut()
                await asyncio.sleep(RETRY_SECONDS * self._rng.random())
                continue
            if answer["ok"]:
                self._sent.append((name, fields))
                self._network.tally["moves"] += 1
            return bool(answer["ok"])

    async def until(self, condition: Callable[[], object]) -> None:
        """It only listens: an event that went missing must come without being asked for."""
        while True:
            link = await self.sit_down()
            self._news.clear()
            if self._fault:
                raise self._fault
            if condition():
                return
            if not link.listener.done():
                await self._news.wait()

    def accept(self, answer: Payload) -> Payload:
        if answer.get("error") in PASSING:
            self._network.tally["refusals that passed"] += 1
            raise ConnectionError(answer["error"])
        require(answer["ok"] or answer["error"] in self._harmless, f"refused: {answer}")
        return answer

    def cut(self) -> None:
        if self._link:
            self._link.cut()
        self._link = None

    async def close(self) -> None:
        self.cut()
        for link in self._abandoned:
            link.cut()
            await link.listener

    async def _connect(self) -> None:
        def on_event(name: str, payload: Any) -> None:
            try:
                if name == self._client.event:
                    self._client.check(payload)
                else:
                    require(link is not self._link, f"the newest connection was told `{name}`")
            except (Broken, ValueError) as fault:
                self._fault = fault
            self._news.set()

        url = self._rng.choice(self._network.urls)
        link = self._link = await Link.open(self._network.http, url, on_event)
        link.listener.add_done_callback(lambda _: self._news.set())
        await self._client.enter(link)

    async def _misbehave(self, link: Link, name: str, fields: Payload) -> None:
        def strikes(fault: str, chance: float = _FAULT_CHANCE) -> bool:
            struck = self._rng.random() < chance
            self._network.tally[fault] += struck
            return struck

        if strikes("delayed commands"):
            await asyncio.sleep(self._rng.random() * 0.2)
        if self._sent and strikes("repeated commands"):
            self.accept(await link.call(*self._rng.choice(self._sent)))
        if strikes("doubled commands"):
            await link.send(name, fields)
        if strikes("cuts with a command in flight"):
            await link.send(name, fields)
            raise ConnectionError
        if self._abandoned and strikes("late commands on an old connection", chance=0.3):
            late = self._abandoned[-1]
            with suppress(ConnectionError):
                await late.send(*self._client.way_back())
                await late.send(name, fields)
        if strikes("connections abandoned while open"):
            self._abandoned.append(link)
            self._link = None
            raise ConnectionError
