"""A player on a bad network, who checks every state against what it knows to be true."""

from collections.abc import Callable
from random import Random
from typing import Any

from hitblow.protocol import State, read_state
from hitblow.rules import STANDARD, Phase, score
from scripts.bench.trials.bad_network import BadConnection, Network, require
from scripts.bench.trials.link import Link, Payload


class Player:
    """One side of a duel, for the faults benchmark."""

    event = "state"

    def __init__(self, network: Network, rng: Random) -> None:
        self._rng = rng
        self._token = f"{rng.getrandbits(128):032x}"
        self.connection = BadConnection(network, rng, self)
        self.secret = STANDARD.random_number(rng)
        self.guesses: list[str] = []
        self.other: Player = self
        self.room = ""
        self.state: State | None = None
        self._secret_acknowledged = False
        self._guesses_acknowledged = 0

    def plan_guesses(self) -> None:
        """Mostly a few misses and then the answer. Sometimes only misses, for the longest game."""
        misses = 20 if self._rng.random() < 0.1 else self._rng.randrange(8)
        self.guesses = [STANDARD.random_number(self._rng) for _ in range(misses)]
        self.guesses.append(self.other.secret)

    async def play(self) -> None:
        await self.connection.command("secret", {"game": 1, "code": self.secret})
        self._secret_acknowledged = True
        for n, code in enumerate(self.guesses, 1):
            state = await self._until(self._may_guess)
            if state.outcome:
                return
            await self.connection.command("guess", {"game": 1, "n": n, "code": code})
            self._guesses_acknowledged = n
        await self._until(lambda state: state.outcome)

    async def stored_state(self) -> State:
        self.connection.cut()
        self.state = None
        return await self._until(lambda state: True)

    def way_back(self) -> tuple[str, Payload]:
        return "join", {"room": self.room, "token": self._token}

    async def enter(self, link: Link) -> None:
        if not self.room:
            made = self.connection.accept(await link.call("create", {"token": self._token}))
            self.room = made["room"]
            return
        known = self._secret_acknowledged + self._guesses_acknowledged
        self.connection.accept(await link.call(*self.way_back()))
        require(self.state, "a join brought no state")
        require(self._progress_shown() >= known, "an acknowledged move was lost")

    def check(self, payload: Any) -> None:
        state = read_state(payload)
        you = state.you
        early = state.secrets[1 - you] is not None and state.phase is not Phase.OVER
        require(not early, "a secret was sent early")
        require(state.secrets[you] in (None, self.secret), "the wrong secret")
        for rows, guesser in (state.guesses[you], self), (state.guesses[1 - you], self.other):
            due = [(code, score(guesser.other.secret, code)) for code in guesser.guesses]
            shown = [(row.code, row.result) for row in rows]
            require(shown == due[: len(shown)], "a move was doubled, changed or wrongly scored")
        if self.state and state.version < self.state.version:
            return
        before = self._progress_shown()
        self.state = state
        require(self._progress_shown() >= before, "a move was taken back")

    def _may_guess(self, state: State) -> bool:
        mine = len(state.guesses[state.you])
        return bool(state.outcome) or (state.turn, mine) == (state.you, self._guesses_acknowledged)

    def _progress_shown(self) -> int:
        state = self.state
        return state.ready[state.you] + len(state.guesses[state.you]) if state else 0

    async def _until(self, condition: Callable[[State], object]) -> State:
        await self.connection.until(lambda: self.state and condition(self.state))
        assert self.state
        return self.state
