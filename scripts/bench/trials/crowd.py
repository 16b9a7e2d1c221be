"""Many well-behaved players, for the benchmark."""

import asyncio
import secrets
import time
from collections.abc import Sequence

import aiohttp

from scripts.bench.trials.link import Link, Payload

_ARRIVING_AT_ONCE = 25


async def call(link: Link, name: str, /, **fields: object) -> Payload:
    answer = await link.call(name, fields)
    if not answer["ok"]:
        raise RuntimeError(f"`{name}` was refused: {answer}")
    return answer


class Crowd:
    """Each room's maker connects to the first server, and the friend to the last."""

    def __init__(
        self, http: aiohttp.ClientSession, urls: Sequence[str], *, offer_compression: bool
    ) -> None:
        self.rooms: list[list[Link]] = []
        self._http, self._urls, self._offer = http, urls, offer_compression

    async def grow_to(self, rooms: int) -> None:
        while missing := min(rooms - len(self.rooms), _ARRIVING_AT_ONCE):
            self.rooms += await asyncio.gather(*(self._start_game() for _ in range(missing)))

    async def play(self, rooms: Sequence[list[Link]], turns: int, per_second: int) -> list[float]:
        """Seconds from when each move was due until its answer, so that a backlog counts."""
        began = time.perf_counter() + 0.1
        waits: list[float] = []

        async def play_room(index: int, links: list[Link]) -> None:
            for turn in range(turns):
                due = began + (turn * len(rooms) + index) / per_second
                await asyncio.sleep(due - time.perf_counter())
                await call(links[turn % 2], "guess", game=1, n=turn // 2 + 1, code="2398")
                waits.append(time.perf_counter() - due)

        await asyncio.gather(*(play_room(index, links) for index, links in enumerate(rooms)))
        return waits

    async def leave(self) -> None:
        while self.rooms:
            for link in self.rooms.pop():
                await call(link, "leave")
                link.cut()
                await link.listener

    async def _start_game(self) -> list[Link]:
        host, guest = [
            await Link.open(self._http, url, lambda *_: None, offer_compression=self._offer)
            for url in (self._urls[0], self._urls[-1])
        ]
        made = await call(host, "create", token=secrets.token_urlsafe())
        await call(guest, "join", room=made["room"], token=secrets.token_urlsafe())
        for link in (host, guest):
            await call(link, "secret", game=1, code="0123")
        return [host, guest]
