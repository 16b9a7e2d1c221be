"""What the host does to a race. A command that is sent again changes nothing more."""

from msgspec.structs import replace

from hitblow.language import marked
from hitblow.protocol import Admit, Error
from hitblow.race_protocol import (
    HostCommand,
    RaceAgain,
    RaceHurry,
    RacePause,
    RacePhase,
    RaceRemove,
    RaceSettings,
    RaceStart,
)
from hitblow_server.race import seats
from hitblow_server.race.race import Race
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.refusal import Refusal

_NO_RACERS = marked("A race needs at least one racer.")
_ALREADY_STARTED = marked("That cannot be changed once the race has started.")
_NOT_OVER = marked("This race is not over yet.")


def take_over(race: Race, token_hash: str, connection: SocketId, now: float) -> Race:
    """Give the big screen to the host's newest connection. A pause goes on."""
    if token_hash != race.maker:
        raise Refusal(Error.NOT_HOST)
    if race.host == connection:
        return race
    return race.disconnect(connection, now).change(host=connection, host_away_since=0)


def obey(race: Race, command: HostCommand | Admit, now: float) -> Race:
    match command:
        case Admit():
            return seats.admit(race, command, now)
        case RaceRemove():
            return seats.remove(race, command.racer)
        case RaceSettings():
            return _with_settings(race, command)
        # The rest name their race. One for an earlier race is a late repeat.
        case _ if command.race > race.number:
            raise Refusal(Error.STALE_GAME)
        case _ if command.race < race.number:
            return race
        case RaceStart():
            return _start(race, now)
        case RacePause():
            return race.pause(now) if command.paused else race.resume(now)
        case RaceHurry():
            is_on = (command.round, command.phase) == (race.round, race.phase)
            return race.next_phase(now) if is_on and race.ends_at is not None else race
        case RaceAgain():
            return _again(race)


def _with_settings(race: Race, command: RaceSettings) -> Race:
    if command.gentle not in (None, race.gentle):
        if race.phase is not RacePhase.LOBBY:
            raise Refusal(Error.WRONG_PHASE, _ALREADY_STARTED)
        race = race.change(gentle=command.gentle)
    if command.locked not in (None, race.locked):
        race = race.change(locked=command.locked)
    return race


def _start(race: Race, now: float) -> Race:
    if race.phase is not RacePhase.LOBBY:
        return race
    if not race.racers:
        raise Refusal(Error.WRONG_PHASE, _NO_RACERS)
    return race.next_phase(now)


def _again(race: Race) -> Race:
    if race.phase is not RacePhase.PODIUM:
        raise Refusal(Error.WRONG_PHASE, _NOT_OVER)
    staying = [racer for racer in race.racers if racer.token_hash]
    racers = tuple(replace(racer.for_a_new_round(), points=0) for racer in staying)
    return race.change(number=race.number + 1, round=1, phase=RacePhase.LOBBY, racers=racers)
