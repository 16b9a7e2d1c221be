"""A player on a bad network, who checks every state against what it knows to be true."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import aiohttp

from hitblow.protocol import PASSING, State, read_state
from hitblow.rules import STANDARD, Phase, score
from scripts.bench.trials.link import Link, Payload

_FAULT_CHANCE = 0.04
_RETRY_SECONDS = 0.1


class Broken(Exception):
    """The server did what it must never do."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Broken(fault)


class Player:
    def __init__(
        self, http: aiohttp.ClientSession, urls: Sequence[str], rng: Random, tally: Counter[str]
    ) -> None:
        self._http, self._urls, self._rng, self._tally = http, urls, rng, tally
        self._token = f"{rng.getrandbits(128):032x}"
        self.secret = STANDARD.random_number(rng)
        self.guesses: list[str] = []
        self.other: Player = self
        self.room = ""
        self.state: State | None = None
        self._secret_acknowledged = False
        self._guesses_acknowledged = 0
        self._sent: list[tuple[str, Payload]] = []
        self._link: Link | None = None
        self._abandoned: list[Link] = []
        self._news = asyncio.Event()
        self._fault: Exception | None = None

    def plan_guesses(self) -> None:
        """Mostly a few misses and then the answer. Sometimes only misses, for the longest game."""
        misses = 20 if self._rng.random() < 0.1 else self._rng.randrange(8)
        self.guesses = [STANDARD.random_number(self._rng) for _ in range(misses)]
        self.guesses.append(self.other.secret)

    async def play(self) -> None:
        await self._command("secret", {"game": 1, "code": self.secret})
        self._secret_acknowledged = True
        for n, code in enumerate(self.guesses, 1):
            state = await self._until(self._may_guess)
            if state.outcome:
                return
            await self._command("guess", {"game": 1, "n": n, "code": code})
            self._guesses_acknowledged = n
        await self._until(lambda state: state.outcome)

    async def sit_down(self) -> Link:
        """Connect and join, as many times as it takes."""
        while not self._link or self._link.listener.done():
            try:
                await self._connect()
            except ConnectionError:
                self._cut()
                await asyncio.sleep(_RETRY_SECONDS)
        return self._link

    async def stored_state(self) -> State:
        self._cut()
        self.state = None
        return await self._until(lambda state: True)

    async def close(self) -> None:
        self._cut()
        for link in self._abandoned:
            link.cut()
            await link.listener

    def _may_guess(self, state: State) -> bool:
        mine = len(state.guesses[state.you])
        return bool(state.outcome) or (state.turn, mine) == (state.you, self._guesses_acknowledged)

    async def _connect(self) -> None:
        def on_event(name: str, payload: Any) -> None:
            try:
                if name == "state":
                    self._check(read_state(payload))
                else:
                    require(link is not self._link, f"the newest connection was told `{name}`")
            except (Broken, ValueError) as fault:
                self._fault = fault
            self._news.set()

        link = self._link = await Link.open(self._http, self._rng.choice(self._urls), on_event)
        link.listener.add_done_callback(lambda _: self._news.set())
        known = self._progress()
        if self.room:
            self._accept(await link.call("join", {"room": self.room, "token": self._token}))
            require(self.state, "a join brought no state")
            require(self._progress_shown() >= known, "an acknowledged move was lost")
        else:
            self.room = self._accept(await link.call("create", {"token": self._token}))["room"]

    def _progress(self) -> int:
        return self._secret_acknowledged + self._guesses_acknowledged

    def _progress_shown(self) -> int:
        state = self.state
        return state.ready[state.you] + len(state.guesses[state.you]) if state else 0

    def _accept(self, answer: Payload) -> Payload:
        if answer.get("error") in PASSING:
            self._tally["refusals that passed"] += 1
            raise ConnectionError(answer["error"])
        require(answer["ok"], f"refused: {answer}")
        return answer

    async def _command(self, name: str, fields: Payload) -> None:
        while True:
            link = await self.sit_down()
            try:
                await self._misbehave(link, name, fields)
                self._accept(await link.call(name, fields))
            except ConnectionError:
                self._cut()
                await asyncio.sleep(_RETRY_SECONDS * self._rng.random())
            else:
                self._sent.append((name, fields))
                self._tally["moves"] += 1
                return

    async def _misbehave(self, link: Link, name: str, fields: Payload) -> None:
        def strikes(fault: str, chance: float = _FAULT_CHANCE) -> bool:
            struck = self._rng.random() < chance
            self._tally[fault] += struck
            return struck

        if strikes("delayed commands"):
            await asyncio.sleep(self._rng.random() * 0.2)
        if self._sent and strikes("repeated commands"):
            self._accept(await link.call(*self._rng.choice(self._sent)))
        if strikes("doubled commands"):
            await link.send(name, fields)
        if strikes("cuts with a command in flight"):
            await link.send(name, fields)
            raise ConnectionError
        if self._abandoned and strikes("late commands on an old connection", chance=0.3):
            late = self._abandoned[-1]
            with suppress(ConnectionError):
                await late.send("join", {"room": self.room, "token": self._token})
                await late.send(name, fields)
        if strikes("connections abandoned while open"):
            self._abandoned.append(link)
            self._link = None
            raise ConnectionError

    def _cut(self) -> None:
        if self._link:
            self._link.cut()
        self._link = None

    async def _until(self, condition: Callable[[State], object]) -> State:
        """It only listens: a state that went missing must come without being asked for."""
        while True:
            link = await self.sit_down()
            self._news.clear()
            if self._fault:
                raise self._fault
            if self.state and condition(self.state):
                return self.state
            if not link.listener.done():
                await self._news.wait()

    def _check(self, state: State) -> None:
        you, other = state.you, self.other
        early = state.secrets[1 - you] is not None and state.phase is not Phase.OVER
        require(not early, "a secret was sent early")
        require(state.secrets[you] in (None, self.secret), "the wrong secret")
        for rows, guesser in (state.guesses[you], self), (state.guesses[1 - you], other):
            due = [(code, score(guesser.other.secret, code)) for code in guesser.guesses]
            shown = [(row.code, row.result) for row in rows]
            require(shown == due[: len(shown)], "a move was doubled, changed or wrongly scored")
        if self.state and state.version < self.state.version:
            return
        before, self.state = self._progress_shown(), state
        require(self._progress_shown() >= before, "a move was taken back")
