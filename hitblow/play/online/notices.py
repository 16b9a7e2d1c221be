"""What a player must be told, once, on sitting down to a game that is not as they left it."""

from enum import Enum
from typing import NamedTuple, Self

from hitblow.language import marked
from hitblow.profile.saved import SavedGame
from hitblow.protocol import State


class Notice(Enum):
    FACE_DOWN = marked("You were let in, so your own number stays face down until the game ends.")
    TAKEN_BACK = marked(
        "You have your seat back. Whoever was let in to it may have played, but was not shown "
        "your number."
    )
    MOVES_LOST = marked("The server lost the latest moves, so the game goes on from here.")
    NOTES_REPLACED = marked("The notes here have given way to those made where you last played.")


class RoomProgress(NamedTuple):
    """How far a room has come. Later compares as greater."""

    game: int = 0
    rows: int = 0
    over: bool = False
    numbers_set: int = 0

    @classmethod
    def of_state(cls, state: State) -> Self:
        rows = sum(map(len, state.guesses))
        return cls(state.game, rows, bool(state.outcome), sum(state.ready))

    @classmethod
    def of_saved(cls, saved: SavedGame) -> Self:
        assert saved.ticket
        rows = sum(map(len, saved.guesses))
        return cls(saved.ticket.pending.game, rows, False, sum(map(bool, saved.secrets)))


def is_face_down(state: State) -> bool:
    return state.ready[state.you] and state.secrets[state.you] is None
