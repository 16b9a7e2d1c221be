"""A race's host and racers on a bad network, who check all that they are sent."""

import asyncio
from collections import defaultdict
from random import Random
from typing import Any

import msgspec

from hitblow.protocol import Error
from hitblow.race import tuning
from hitblow.race.scoring import consolation_points, crack_points
from hitblow.race_protocol import RacePhase, RaceState, Track, TrackRacer, read_track
from hitblow.rules import Rules, history_of
from hitblow.solver import candidates
from scripts.bench.trials.bad_network import RETRY_SECONDS, BadConnection, Network, require
from scripts.bench.trials.link import Link, Payload


class FlakyHost:
    """Starts a race, resumes it after each cut, and hurries whatever is not play."""

    event = "track"

    def __init__(self, network: Network, rng: Random) -> None:
        self._token = f"{rng.getrandbits(128):032x}"
        self.connection = BadConnection(network, rng, self)
        self.room = ""
        self.track: Track | None = None
        self.results: dict[int, Track] = {}
        """By round."""

    async def play(self) -> None:
        await self.connection.command("race_start", {"race": 1})
        while True:
            await self.connection.until(self._has_work)
            assert self.track
            if self.track.phase is RacePhase.PODIUM:
                return
            if self.track.paused:
                await self.connection.command("race_pause", {"race": 1, "paused": False})
            else:
                fields = {"race": 1, "round": self.track.round, "phase": self.track.phase}
                await self.connection.command("race_hurry", fields)

    def way_back(self) -> tuple[str, Payload]:
        return "race_host", {"room": self.room, "token": self._token}

    async def enter(self, link: Link) -> None:
        if self.room:
            self.connection.accept(await link.call(*self.way_back()))
        else:
            made = self.connection.accept(await link.call("race_create", {"token": self._token}))
            self.room = made["room"]

    def check(self, payload: Any) -> None:
        track = read_track(payload)
        known_fields = msgspec.json.decode(msgspec.json.encode(track))
        require(payload == known_fields, "the big screen was sent more than a track")
        if track.phase is RacePhase.RESULTS:
            self.results[track.round] = track
        if not self.track or track.version >= self.track.version:
            self.track = track

    def _has_work(self) -> bool:
        if not self.track:
            return False
        return self.track.paused or self.track.phase is not RacePhase.PLAYING


class FlakyRacer:
    """Always guesses a number that fits its rows."""

    event = "race"

    def __init__(self, network: Network, rng: Random, name: str) -> None:
        self._rng = rng
        self._name = name
        self._token = f"{rng.getrandbits(128):032x}"
        too_late_or_paused = (Error.STALE_GAME, Error.WRONG_PHASE)
        self.connection = BadConnection(network, rng, self, harmless=too_late_or_paused)
        self.room = ""
        self.state: RaceState | None = None
        self._tried: dict[int, list[str]] = defaultdict(list)  # by round, as is the next
        self._acknowledged: dict[int, int] = defaultdict(int)

    async def play(self) -> None:
        while True:
            await self.connection.until(self._has_work)
            state = self.state
            assert state
            if state.phase is RacePhase.PODIUM:
                return
            n = len(state.you.guesses) + 1
            fields = {"race": 1, "round": state.round, "n": n, "code": self._next_code(state)}
            if await self.connection.command("race_guess", fields):
                self._acknowledged[state.round] = n
            else:
                await asyncio.sleep(RETRY_SECONDS)

    def way_back(self) -> tuple[str, Payload]:
        return "race_join", {"room": self.room, "token": self._token, "name": self._name}

    async def enter(self, link: Link) -> None:
        self.connection.accept(await link.call(*self.way_back()))
        assert self.state, "a join brought no state"
        is_whole = len(self.state.you.guesses) >= self._acknowledged[self.state.round]
        require(is_whole, "an acknowledged guess was lost")

    def check(self, payload: Any) -> None:
        state = msgspec.convert(payload, RaceState)
        you = state.you
        cracked = any(row.solves for row in you.guesses)
        has_ended = state.phase in (RacePhase.RESULTS, RacePhase.PODIUM)
        require(
            bool(you.answer) == (cracked or has_ended), "a number was sent early, or not at all"
        )
        shown = [row.code for row in you.guesses]
        require(shown == self._tried[state.round][: len(shown)], "a guess was doubled or changed")
        if you.answer:
            rows = (*you.given, *you.guesses)
            require(all(row.score_of(you.answer) == row.result for row in rows), "a wrong result")
        if not self.state or state.version >= self.state.version:
            self.state = state

    def check_points(self, results: dict[int, Track]) -> None:
        """On the podium: each round counted every acknowledged guess, and paid for it once."""
        assert self.state
        total = 0
        for number, terms in enumerate(tuning.ROUNDS, 1):
            (shown,) = [each for each in results[number].racers if each.id == self.state.you.id]
            require(shown.guesses >= self._acknowledged[number], "an acknowledged guess was lost")
            require(shown.guesses <= len(self._tried[number]), "a guess was doubled")
            total += _points_due(terms, shown)
        require(self.state.you.points == total, "points were doubled or lost")

    def _has_work(self) -> bool:
        state = self.state
        if not state or state.phase is RacePhase.PODIUM:
            return bool(state)
        is_done = state.you.answer or len(state.you.guesses) == state.guess_limit
        return state.phase is RacePhase.PLAYING and not state.paused and not is_done

    def _next_code(self, state: RaceState) -> str:
        """One that was refused is sent again, since a copy of it may yet arrive."""
        tried = self._tried[state.round]
        played = len(state.you.guesses)
        if len(tried) == played:
            history = history_of((*state.you.given, *state.you.guesses))
            tried.append(self._rng.choice(candidates(history, rules=Rules(digits=state.digits))))
        return tried[played]


def _points_due(terms: tuning.RoundTerms, racer: TrackRacer) -> int:
    if racer.seconds is None:
        return consolation_points(terms, racer.guesses, racer.progress)
    return crack_points(terms, racer.guesses, racer.seconds)
