"""Coming into a race and going out of it: joining, asking for a lost seat, and leaving."""

from random import Random

from msgspec.structs import replace

from hitblow.protocol import Admit, Error
from hitblow.race.dealing import DISTINCT_SECRETS
from hitblow.race.tuning import MOST_RACERS
from hitblow.race_protocol import BADGE_SHAPES, BADGES, RacePhase
from hitblow_server.race.names import read_name
from hitblow_server.race.race import Race, SeatRequest
from hitblow_server.race.racer import Racer
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.refusal import Refusal

MOST_KNOCKS_WAITING = 10
MOST_REMOVED = 200
"""Only so many removed tokens are remembered, so that the record stays small."""


def join(
    race: Race, token_hash: str, typed_name: str | None, connection: SocketId, now: float
) -> Race:
    """Seat a newcomer, or give a racer's seat to their newest connection."""
    if token_hash in race.removed:
        raise Refusal(Error.REMOVED)
    racer = race.racer_with_token(token_hash)
    if racer and racer.connection == connection:
        return race
    race = race.disconnect(connection, now)  # a connection holds one seat at most
    if racer:
        return race.seat(replace(racer, connection=connection, away_since=0))

    if typed_name is None:
        raise Refusal(Error.NO_SEAT)
    if race.locked:
        raise Refusal(Error.RACE_LOCKED)
    if len(race.racers) >= MOST_RACERS:
        raise Refusal(Error.RACE_FULL, most=MOST_RACERS)
    name = read_name(typed_name)
    if name.casefold() in {racer.name.casefold() for racer in race.racers}:
        raise Refusal(Error.NAME_TAKEN)
    newcomer = Racer(_free_id(race), name, _free_badge(race), token_hash, connection)
    return race.change(racers=(*race.racers, newcomer), last_id=newcomer.id)


def leave(race: Race, connection: SocketId) -> Race:
    racer = race.racer_on(connection)
    if racer is None:
        return race
    if race.phase is RacePhase.PODIUM:  # the results keep them
        return race.seat(replace(racer, token_hash=None, connection=None))
    return _without(race, racer)


def remove(race: Race, racer_id: int) -> Race:
    racer = race.racer_with_id(racer_id)
    if racer is None:
        return race
    if racer.token_hash:
        removed = (*race.removed, racer.token_hash)
        race = replace(race, removed=removed[-MOST_REMOVED:])
    return _without(race, racer)


def knock(race: Race, request: SeatRequest) -> Race:
    """A token has one knock at a time. If it asks for the same seat again, it keeps its id."""
    if request.token_hash in race.removed:
        raise Refusal(Error.REMOVED)
    if race.racer_with_token(request.token_hash):
        return race  # it has been let in already
    racer = race.racer_with_id(request.racer_id)
    is_seated = request.connection == race.host or race.racer_on(request.connection)
    if is_seated or not racer or not racer.is_away:
        raise Refusal(Error.CANNOT_KNOCK)

    earlier = knock_of(race, request.token_hash)
    if earlier and earlier.racer_id == request.racer_id:
        request = request._replace(id=earlier.id)
    if request == earlier:
        return race
    others = [
        waiting
        for waiting in race.knocks
        if waiting != earlier and waiting.connection != request.connection
    ]
    if len(others) >= MOST_KNOCKS_WAITING:
        raise Refusal(Error.KNOCK_WAITING)
    return race.change(knocks=(*others, request))


def knock_of(race: Race, token_hash: str) -> SeatRequest | None:
    return next((waiting for waiting in race.knocks if waiting.token_hash == token_hash), None)


def admit(race: Race, answer: Admit, now: float) -> Race:
    """An answer to a knock that is not waiting changes nothing."""
    request = next((waiting for waiting in race.knocks if waiting.id == answer.knock), None)
    if request is None:
        return race
    if not answer.accept or race.racer_with_token(request.token_hash):
        return race.change(knocks=tuple(waiting for waiting in race.knocks if waiting != request))
    racer = race.racer_with_id(request.racer_id)
    assert racer, "a knock lapses with its racer"
    for_other_seats = [waiting for waiting in race.knocks if waiting.racer_id != racer.id]
    race = replace(race, knocks=tuple(for_other_seats))
    return race.seat(replace(racer, token_hash=request.token_hash, away_since=now))


def _without(race: Race, racer: Racer) -> Race:
    return race.change(racers=tuple(each for each in race.racers if each.id != racer.id))


def _free_id(race: Race) -> int:
    """The next id that is dealt secrets which no other racer has."""
    taken = {racer.id % DISTINCT_SECRETS for racer in race.racers}
    racer_id = race.last_id + 1
    while racer_id % DISTINCT_SECRETS in taken:
        racer_id += 1
    return racer_id


def _free_badge(race: Race) -> int:
    """One emblem is used up before the next, so that a few racers all differ in shape."""
    taken = {racer.badge for racer in race.racers}
    free = [badge for badge in range(BADGES) if badge not in taken]
    emblem = free[0] // BADGE_SHAPES
    with_that_emblem = [badge for badge in free if badge // BADGE_SHAPES == emblem]
    return Random(f"{race.code}/{race.last_id}").choice(with_that_emblem)
