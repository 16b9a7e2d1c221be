"""A seated player's moves. Each is safe to send again: a repeat returns the very same room."""

from hitblow.language import marked
from hitblow.problems import Why
from hitblow.protocol import Error, Guess, Move, Rematch, Resign, SaveNotes, Secret
from hitblow.rules import BadNumber, NotAllowed, Outcome, Reason
from hitblow_server.duel.rematch import answer_rematch
from hitblow_server.duel.room import Room
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.refusal import Refusal

_ERRORS = {Why.SECRET_ALREADY_SET: Error.SECRET_ALREADY_SET, Why.OUT_OF_TURN: Error.OUT_OF_TURN}
"""The rules' reasons that have an error of their own. Any other is `wrong_phase`."""


def play(room: Room, connection: SocketId, move: Move, now: float) -> Room:
    """The room after this connection's move. Raises Refusal."""
    side = room.side_of(connection)
    if isinstance(move, Rematch) and move.accept and move.game == room.game_number - 1:
        return room  # a repeat of the `rematch` that began this game
    if move.game != room.game_number:
        raise Refusal(Error.STALE_GAME)
    if not room.full:
        raise Refusal(Error.WRONG_PHASE, marked("Your friend has not joined yet."))
    try:
        match move:
            case Secret():
                return _set_secret(room, side, move.code)
            case Guess():
                return _guess(room, side, move)
            case Resign():
                return _resign(room, side)
            case SaveNotes():
                return _save_notes(room, side, move.marks)
            case Rematch():
                return answer_rematch(room, side, move, now)
    except BadNumber as problem:
        raise Refusal.from_problem(Error.BAD_NUMBER, problem) from None
    except NotAllowed as problem:
        error = _ERRORS.get(problem.why, Error.WRONG_PHASE)
        raise Refusal.from_problem(error, problem) from None


def _set_secret(room: Room, side: int, code: str) -> Room:
    player = room.players[side]
    # Answering ok to anyone else would confirm a guess at a secret that lies face down.
    if room.game.secrets[side] == code and player.may_see_secret(player.token_hash):
        return room
    return room.change(game=room.game.set_secret(side, code))


def _guess(room: Room, side: int, guess: Guess) -> Room:
    rows = room.game.guesses[side]
    is_repeat = guess.n <= len(rows) and rows[guess.n - 1].code == guess.code
    if is_repeat:
        return room
    if guess.n != len(rows) + 1:
        raise Refusal(Error.STALE_GUESS)
    return room.change(game=room.game.guess(side, guess.code))


def _resign(room: Room, side: int) -> Room:
    if room.game.outcome == Outcome(winner=1 - side, reason=Reason.RESIGNED):
        return room
    return room.change(game=room.game.forfeit(side))


def _save_notes(room: Room, side: int, marks: str) -> Room:
    if marks == room.players[side].notes:
        return room
    return room.change_player(side, notes=marks)
