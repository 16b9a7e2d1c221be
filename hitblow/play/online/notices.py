"""What a player must be told, once, on sitting down to a game that is not as they left it."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, Self

from hitblow.language import marked
from hitblow.play.online.seat import Seat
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
        return cls(state.game, rows, over=bool(state.outcome), numbers_set=sum(state.ready))

    @classmethod
    def of_saved(cls, saved: SavedGame) -> Self:
        assert saved.ticket
        rows = sum(map(len, saved.guesses))
        numbers_set = sum(map(bool, saved.secrets))
        return cls(saved.ticket.pending.game, rows, over=False, numbers_set=numbers_set)


class Notices:
    """The notices that the player has yet to dismiss. The game screen iterates over them."""

    def __init__(self, resumed: SavedGame | None) -> None:
        self._showing: list[Notice] = []
        self._last_seen = RoomProgress.of_saved(resumed) if resumed else None
        """How far the room had come when contact was lost. The next state is compared with it."""

    def __iter__(self) -> Iterator[Notice]:
        return iter(self._showing)

    def clear(self) -> None:
        self._showing.clear()

    def lose_contact(self, state: State) -> None:
        self._last_seen = RoomProgress.of_state(state)

    def compare(self, seat: Seat, state: State) -> bool:
        """Note what is amiss in a state that `seat` has not been told yet.

        Returns whether the server has lost moves.
        """
        before = seat.state
        if before and (before.game != state.game or state.outcome):
            self.clear()

        last_seen = self._last_seen
        self._last_seen = None
        moves_were_lost = False
        if state.taken_back and seat.arriving:
            self._add(Notice.TAKEN_BACK)
        elif last_seen and RoomProgress.of_state(state) < last_seen:
            self._add(Notice.MOVES_LOST)
            moves_were_lost = True

        was_face_down = before is not None and is_face_down(before)
        if is_face_down(state) and not was_face_down:
            self._add(Notice.FACE_DOWN)

        has_notes = bool(seat.notes) and seat.unsent.game == state.game
        room_has_other_notes = state.notes not in (None, seat.notes)
        if seat.arriving and has_notes and room_has_other_notes:
            self._add(Notice.NOTES_REPLACED)
        return moves_were_lost

    def _add(self, notice: Notice) -> None:
        if notice not in self._showing:
            self._showing.append(notice)


def is_face_down(state: State) -> bool:
    """The player's own number is set, but they were let in and may not see it."""
    return state.ready[state.you] and state.secrets[state.you] is None
