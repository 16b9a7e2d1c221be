"""A racer's guess, and what it earns."""

from msgspec.structs import replace

from hitblow.language import marked
from hitblow.protocol import Error
from hitblow.race.scoring import crack_points, progress
from hitblow.race_protocol import RaceGuess, RacePhase
from hitblow.rules import BadNumber
from hitblow_server.race.race import Race
from hitblow_server.race.racer import Racer
from hitblow_server.rooms.refusal import Refusal

_OTHER_ROUND = marked("That was meant for another round.")
_PAUSED = marked("The race is paused.")
_NOT_PLAYING = marked("No round is being played just now.")
_DONE = marked("You have finished this round.")


def guess(race: Race, racer: Racer, command: RaceGuess, now: float) -> Race:
    """A guess that has been played already changes nothing, even after its round has ended."""
    if (command.race, command.round) != (race.number, race.round):
        raise Refusal(Error.STALE_GAME, _OTHER_ROUND)
    played = len(racer.guesses)
    if command.n <= played and racer.guesses[command.n - 1] == command.code:
        return race
    if race.phase is not RacePhase.PLAYING:
        raise Refusal(Error.WRONG_PHASE, _NOT_PLAYING)
    if race.paused:
        raise Refusal(Error.WRONG_PHASE, _PAUSED)
    if command.n != played + 1:
        raise Refusal(Error.STALE_GUESS)
    if racer.is_done:
        raise Refusal(Error.WRONG_PHASE, _DONE)
    return race.seat(_after_guess(race, racer, command.code, now)).at(now)


def _after_guess(race: Race, racer: Racer, code: str, now: float) -> Racer:
    terms = race.terms
    position = race.position_of(racer)
    guesses = (*racer.guesses, code)
    try:
        rows = [position.row_for(each) for each in guesses]
    except BadNumber as problem:
        raise Refusal.from_problem(Error.BAD_NUMBER, problem) from None
    racer = replace(racer, guesses=guesses, progress=progress(position.given, rows, terms.digits))
    if not rows[-1].solves:
        return racer
    seconds = round(terms.seconds - race.seconds_left(now), 2)
    return replace(racer, cracked_after=seconds).earning(crack_points(terms, len(rows), seconds))
