"""What may be known of a race: by a racer, by the host, and by anyone with the link."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter
from typing import Any

from hitblow.race import tuning
from hitblow.race_protocol import (
    Leader,
    RaceKnock,
    RacePhase,
    RaceState,
    Track,
    TrackRacer,
    You,
)
from hitblow_server.race.race import Race
from hitblow_server.race.racer import Racer
from hitblow_server.rooms.record import SocketId

_BEFORE_PLAY = (RacePhase.LOBBY, RacePhase.COUNTDOWN)
_AFTER_PLAY = (RacePhase.RESULTS, RacePhase.PODIUM)


class Ranking:
    """Turns points into a rank. Racers with the same points share one."""

    def __init__(self, points: Iterable[int]) -> None:
        self._ascending = sorted(points)

    def rank(self, points: int) -> int:
        return 1 + len(self._ascending) - bisect_right(self._ascending, points)


class Standings:
    """What all the racers' messages share. It is worked out once for a version of a race."""

    def __init__(self, race: Race) -> None:
        self.race = race
        self.clock = (race.number, race.phase, race.ends_at, race.paused_at)
        """It differs whenever a phone's clock must be set anew."""
        self.ranking = Ranking(map(attrgetter("points"), race.racers))
        self.cracked = len([racer for racer in race.racers if racer.cracked_after is not None])
        best_first = sorted(race.racers, key=attrgetter("points", "progress"), reverse=True)
        self.leaders = tuple(self._leader(racer) for racer in best_first[: tuning.LEADERS_SHOWN])

    @cached_property
    def seated(self) -> dict[SocketId, Racer]:
        return {racer.connection: racer for racer in self.race.racers if racer.connection}

    def as_seen_by(self, racer: Racer) -> object:
        """It differs whenever this racer's phone would show something else, its clock aside."""
        rank = self.ranking.rank(racer.points)
        return racer, rank, self.leaders, len(self.race.racers), self.cracked

    def _leader(self, racer: Racer) -> Leader:
        return Leader(
            id=racer.id,
            name=racer.name,
            badge=racer.badge,
            points=racer.points,
            rank=self.ranking.rank(racer.points),
            progress=racer.progress,
            cracked=racer.cracked,
        )


def state_for(racer: Racer, standings: Standings, now: float) -> RaceState:
    """The `race` message. It is the only one that has rows or a number, and only this racer's."""
    race = standings.race
    position = race.position_of(racer)
    may_see_answer = racer.cracked or race.phase in _AFTER_PLAY
    you = You(
        id=racer.id,
        name=racer.name,
        badge=racer.badge,
        points=racer.points,
        round_points=racer.round_points,
        rank=standings.ranking.rank(racer.points),
        answer=position.secret if may_see_answer else None,
        given=() if race.phase in _BEFORE_PLAY else position.given,
        guesses=tuple(position.row_for(code) for code in racer.guesses),
    )
    return RaceState(
        **_moment(race, now),
        racers=len(race.racers),
        cracked=standings.cracked,
        guess_limit=tuning.GUESS_LIMIT,
        you=you,
        leaders=standings.leaders,
    )


def track_of(standings: Standings, now: float) -> Track:
    """The `track` message, for the big screen."""
    race = standings.race
    ranking_before = Ranking(racer.points - racer.round_points for racer in race.racers)
    racers = [
        TrackRacer(
            id=racer.id,
            name=racer.name,
            badge=racer.badge,
            connected=racer.connection is not None,
            points=racer.points,
            round_points=racer.round_points,
            rank=standings.ranking.rank(racer.points),
            rank_before=ranking_before.rank(racer.points - racer.round_points),
            progress=racer.progress,
            guesses=len(racer.guesses),
            cracked=racer.cracked,
            seconds=racer.cracked_after,
        )
        for racer in race.racers
    ]
    return Track(
        **_moment(race, now),
        locked=race.locked,
        gentle=race.gentle,
        racers=tuple(racers),
        knocks=tuple(RaceKnock(knock.id, knock.racer_id) for knock in race.knocks),
    )


def glimpse(race: Race) -> dict[str, object]:
    """What anyone with the link may know of a race. It is the answer to `peek`."""
    away = [racer for racer in race.racers if racer.is_away]
    return {
        "race": True,
        "phase": race.phase.value,
        "racers": len(race.racers),
        "locked": race.locked,
        "full": len(race.racers) >= tuning.MOST_RACERS,
        "away": [{"id": racer.id, "name": racer.name, "badge": racer.badge} for racer in away],
    }


def _moment(race: Race, now: float) -> dict[str, Any]:
    """The fields of a `RaceMoment`."""
    return {
        "room": race.code,
        "version": race.version,
        "race": race.number,
        "round": race.round,
        "rounds": len(race.rounds),
        "phase": race.phase,
        "digits": race.terms.digits,
        "paused": race.paused,
        "seconds_left": round(race.seconds_left(now), 2),
        "phase_seconds": race.phase_seconds,
        "double": race.terms.double,
    }
