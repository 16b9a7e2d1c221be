"""A race as an immutable value, whose phase follows from its deadline. No I/O.

- A change raises `version`. A repeated command returns the very same race.
- These fields, and those of `Racer`, are the stored format: see docs/server/races.md.
"""

from typing import Any, Literal, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hitblow.race import tuning
from hitblow.race.dealing import RacePosition, position_for
from hitblow.race.scoring import consolation_points
from hitblow.race_protocol import RacePhase
from hitblow_server.race.racer import Racer
from hitblow_server.rooms.outages import Outage
from hitblow_server.rooms.record import SocketId

HOSTLESS_SECONDS = 2 * 60 * 60
"""A race expires once its host has been away this long."""
LIFETIME_SECONDS = 24 * 60 * 60


class SeatRequest(NamedTuple):
    """A knock that the host has yet to answer. It lapses with its connection."""

    id: str
    racer_id: int
    token_hash: str
    connection: SocketId


class Race(msgspec.Struct, frozen=True, tag="race", omit_defaults=True, kw_only=True):
    """A host, the racers, and how far they have got. It is the `LiveRecord` of a party race."""

    format: Literal[1]
    code: str
    """The room code."""
    version: int
    made_at: float
    maker: str
    """The hash of the host's token."""
    seed: str
    """Every position follows from it, so it is never sent."""
    host: SocketId | None
    host_away_since: float = 0
    gentle: bool = False
    locked: bool = False

    number: int = 1
    """Which of the room's races this is."""
    round: int = 1
    phase: RacePhase = RacePhase.LOBBY
    ends_at: float | None = None
    """When the phase ends. The lobby and the podium have no clock."""
    paused_at: float | None = None
    resumed_at: float = 0

    racers: tuple[Racer, ...] = ()
    last_id: int = 0
    removed: tuple[str, ...] = ()
    """The hashes of the tokens that the host has removed."""
    knocks: tuple[SeatRequest, ...] = ()

    @property
    def expires_at(self) -> float:
        latest = self.made_at + LIFETIME_SECONDS
        if self.host:
            return latest
        return min(latest, self.host_away_since + HOSTLESS_SECONDS)

    @property
    def connections(self) -> list[SocketId]:
        """The host's is first, so that a race pauses before it loses its racers."""
        present = [self.host] if self.host else []
        present += [racer.connection for racer in self.racers if racer.connection]
        present += [knock.connection for knock in self.knocks]
        return present

    @property
    def rounds(self) -> tuple[tuning.RoundTerms, ...]:
        return tuning.rounds_of(self.gentle)

    @property
    def terms(self) -> tuning.RoundTerms:
        return self.rounds[self.round - 1]

    @property
    def paused(self) -> bool:
        return self.paused_at is not None

    @property
    def phase_seconds(self) -> int:
        match self.phase:
            case RacePhase.COUNTDOWN:
                return tuning.COUNTDOWN_SECONDS
            case RacePhase.PLAYING:
                return self.terms.seconds
            case RacePhase.RESULTS:
                return tuning.RESULTS_SECONDS
            case _:
                return 0

    def seconds_left(self, now: float) -> float:
        if self.ends_at is None:
            return 0
        stopped_at = now if self.paused_at is None else self.paused_at
        return min(max(0, self.ends_at - stopped_at), self.phase_seconds)

    def position_of(self, racer: Racer) -> RacePosition:
        return position_for(f"{self.seed}/{self.number}/{self.round}", self.terms, racer.id)

    def racer_with_id(self, racer_id: int) -> Racer | None:
        return next((racer for racer in self.racers if racer.id == racer_id), None)

    def racer_with_token(self, token_hash: str) -> Racer | None:
        return next((racer for racer in self.racers if racer.token_hash == token_hash), None)

    def racer_on(self, connection: SocketId) -> Racer | None:
        return next((racer for racer in self.racers if racer.connection == connection), None)

    def at(self, now: float) -> Self:
        """The race once its clock has run until now."""
        race = self
        while race.ends_at is not None and not race.paused and race.ends_at <= now:
            race = race.next_phase(race.ends_at)
        if race.phase is RacePhase.PLAYING and not race.paused and race._all_are_done(now):
            race = race.next_phase(now)
        return race

    def next_phase(self, now: float) -> Self:
        """The next version, in which the following phase begins now."""
        match self.phase:
            case RacePhase.LOBBY:
                return self._begin(RacePhase.COUNTDOWN, now)
            case RacePhase.COUNTDOWN:
                return self._begin(RacePhase.PLAYING, now)
            case RacePhase.PLAYING:
                racers = tuple(self._consoled(racer) for racer in self.racers)
                return replace(self, racers=racers)._begin(RacePhase.RESULTS, now)
            case RacePhase.RESULTS if self.round < len(self.rounds):
                racers = tuple(racer.for_a_new_round() for racer in self.racers)
                following = replace(self, round=self.round + 1, racers=racers)
                return following._begin(RacePhase.COUNTDOWN, now)
            case _:
                return self.change(phase=RacePhase.PODIUM, ends_at=None, paused_at=None)

    def pause(self, now: float) -> Self:
        if self.paused or self.ends_at is None:
            return self
        return self.change(paused_at=now)

    def resume(self, now: float) -> Self:
        if not self.paused:
            return self
        return self.change(paused_at=None, ends_at=now + self.seconds_left(now), resumed_at=now)

    def disconnect(self, connection: SocketId, now: float) -> Self:
        """The host's going pauses the race. A racer is away, and a knock lapses."""
        if connection == self.host:
            return self.at(now).pause(now).change(host=None, host_away_since=now)
        if racer := self.racer_on(connection):
            return self.seat(replace(racer, connection=None, away_since=now))
        knocks = tuple(knock for knock in self.knocks if knock.connection != connection)
        return self if knocks == self.knocks else self.change(knocks=knocks)

    def after_outage(self, outage: Outage) -> Self:
        """Paused as of when the outage began, unless the clock has been started since."""
        if self.ends_at is None:
            return self
        running_since = max(self.ends_at - self.phase_seconds, self.resumed_at)
        return self.pause(outage.began) if running_since <= outage.noticed else self

    def change(self, **fields: Any) -> Self:
        """The next version, with these fields replaced."""
        race = replace(self, version=self.version + 1, **fields)
        if not race.knocks:
            return race
        # A knock lapses when the seat's holder comes back, or is removed.
        away = {racer.id for racer in race.racers if racer.is_away}
        return replace(race, knocks=tuple(knock for knock in race.knocks if knock.racer_id in away))

    def seat(self, racer: Racer) -> Self:
        """The next version, with this racer in place of the one with the same id."""
        racers = [racer if each.id == racer.id else each for each in self.racers]
        return self.change(racers=tuple(racers))

    def _begin(self, phase: RacePhase, now: float) -> Self:
        race = replace(self, phase=phase)
        return race.change(ends_at=now + race.phase_seconds, paused_at=None)

    def _consoled(self, racer: Racer) -> Racer:
        if racer.cracked:
            return racer
        return racer.earning(consolation_points(self.terms, len(racer.guesses), racer.progress))

    def _all_are_done(self, now: float) -> bool:
        """Someone has finished, and nobody is still at it. A phone that has just dropped may be."""
        for racer in self.racers:
            if racer.is_done:
                continue
            missed_since = max(racer.away_since, self.resumed_at)
            if racer.connection or now < missed_since + tuning.AWAY_GRACE_SECONDS:
                return False
        return any(racer.is_done for racer in self.racers)
