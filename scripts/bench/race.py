"""Measure party races on a real server: python -m scripts.bench.race [--store redis] [LOAD ...]

A load such as 20x100 is 20 races of 100 racers. Ten races of 10 make as many connections and
guesses as one of 100, so between those two only the size of a race differs. It needs a Unix.
"""

import argparse
import asyncio
import gc
import resource
import secrets
import statistics
import time
from collections.abc import Sequence
from random import Random
from typing import Any

import aiohttp
import msgspec

from hitblow.rules import STANDARD
from scripts.bench.server import cpu_seconds, running
from scripts.bench.tables import print_table
from scripts.bench.trials.crowd import call
from scripts.bench.trials.link import Link, open_session
from scripts.bench.trials.processes import RedisServer

SECONDS_BETWEEN_GUESSES = 8
"""For each racer. The fastest model thinker takes about 12."""
GUESSES = 2


class Party:
    """One race: its big screen, its phones, and how long each guess took to reach them."""

    def __init__(self, http: aiohttp.ClientSession, urls: Sequence[str]) -> None:
        self._http = http
        self._urls = urls
        self.links: list[Link] = []
        self.sending_waits: list[float] = []
        """How late this process was with each guess. The other waits include that."""
        self.answer_waits: list[float] = []
        self.screen_waits: list[float] = []
        self.bytes_to_first_phone = 0
        self._phones: list[Link] = []
        self._unseen: dict[tuple[int, int], float] = {}  # when due, by racer's index and guess
        self._all_seen = asyncio.Event()

    async def gather(self, racers: int) -> None:
        self._host = await Link.open(self._http, self._urls[0], self._on_track)
        made = await call(self._host, "race_create", token=secrets.token_urlsafe())
        for index in range(racers):
            url = self._urls[index % len(self._urls)]
            phone = await Link.open(self._http, url, _ignore if index else self._count_bytes)
            token = secrets.token_urlsafe()
            await call(phone, "race_join", room=made["room"], token=token, name=f"Racer {index}")
            self._phones.append(phone)
        self.links = [self._host, *self._phones]

    async def skip_to_second_round(self) -> None:
        """The first has only three digits."""
        await call(self._host, "race_start", race=1)
        for phase in "countdown", "playing", "results":
            await call(self._host, "race_hurry", race=1, round=1, phase=phase)
        await call(self._host, "race_hurry", race=1, round=2, phase="countdown")

    async def play(self, began: float, rng: Random) -> None:
        self.bytes_to_first_phone = 0
        await asyncio.gather(*(self._race(index, began, rng) for index in range(len(self._phones))))
        while self._unseen:
            self._all_seen.clear()
            await self._all_seen.wait()

    async def _race(self, index: int, began: float, rng: Random) -> None:
        """Waits count from when a guess was due, so that a backlog counts."""
        for n in range(1, GUESSES + 1):
            due = began + (n - rng.random()) * SECONDS_BETWEEN_GUESSES
            await asyncio.sleep(due - time.perf_counter())
            self.sending_waits.append(time.perf_counter() - due)
            self._unseen[index, n] = due
            fields = {"race": 1, "round": 2, "n": n, "code": STANDARD.random_number(rng)}
            answer = await self._phones[index].call("race_guess", fields)
            self.answer_waits.append(time.perf_counter() - due)
            if not answer["ok"]:
                assert answer["error"] == "wrong_phase", answer  # the first was a lucky crack
                del self._unseen[index, n]

    def _on_track(self, event: str, track: Any) -> None:
        for index, n in list(self._unseen):
            if track["racers"][index]["guesses"] >= n:
                self.screen_waits.append(time.perf_counter() - self._unseen.pop((index, n)))
        if not self._unseen:
            self._all_seen.set()

    def _count_bytes(self, event: str, payload: Any) -> None:
        self.bytes_to_first_phone += len(msgspec.json.encode([event, payload]))


def _ignore(event: str, payload: Any) -> None:
    pass


def _median_and_99th(waits: Sequence[float]) -> str:
    percentiles = statistics.quantiles(waits, n=100, method="inclusive")
    return f"{percentiles[49] * 1000:.1f}, {percentiles[98] * 1000:.1f}"


async def measure(store: str, races: int, racers: int) -> list[str]:
    async with open_session() as http:
        with running(store) as processes:
            urls = [each.url for each in processes if not isinstance(each, RedisServer)]
            parties = [Party(http, urls) for _ in range(races)]
            await asyncio.gather(*(party.gather(racers) for party in parties))
            for party in parties:
                await party.skip_to_second_round()
            await asyncio.sleep(1)
            cpu_before = cpu_seconds(processes)
            began = time.perf_counter()
            await asyncio.gather(*(party.play(began, Random(n)) for n, party in enumerate(parties)))
            seconds = time.perf_counter() - began
            cpu = cpu_seconds(processes) - cpu_before
        await asyncio.gather(*(link.listener for party in parties for link in party.links))
    answer_waits = [wait for party in parties for wait in party.answer_waits]
    return [
        f"{races} × {racers}",
        _median_and_99th(answer_waits),
        _median_and_99th([wait for party in parties for wait in party.screen_waits]),
        f"{statistics.mean(party.bytes_to_first_phone for party in parties) / seconds:.0f}",
        f"{cpu / len(answer_waits) * 1000:.2f}",
        f"{cpu / seconds:.0%}",
        _median_and_99th([wait for party in parties for wait in party.sending_waits]),
    ]


def _load(text: str) -> tuple[int, int]:
    races, racers = text.split("x")
    return int(races), int(racers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loads", nargs="*", type=_load, default=[(10, 10), (1, 100), (20, 100)])
    parser.add_argument("--store", choices=["sqlite", "redis"], default="sqlite")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # this process's own pauses would count as the server's
    print_table(
        [
            "Races × racers",
            "Answer, ms: median, 99%",
            "Big screen, ms: median, 99%",
            "Bytes a second to a phone",
            "CPU ms a guess",
            "Share of a core",
            "Sent late, ms: median, 99%",
        ],
        [asyncio.run(measure(options.store, races, racers)) for races, racers in options.loads],
    )


if __name__ == "__main__":
    main()
