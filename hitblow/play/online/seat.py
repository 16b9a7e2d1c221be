"""A seat as one immutable value: what the room has said, and what the player has yet to tell it.

The page has the same rules, and `tests/page/shared_cases.json` holds both to them.
"""

from collections.abc import Iterable
from typing import Self

import msgspec
from msgspec.structs import replace

from hitblow.profile.saved import Delivery, Number, SavedGame, Ticket, Unsent
from hitblow.protocol import Command, Guess, Resign, SaveNotes, Secret, State

_SECRET_MOVE = 0
"""Setting the secret is a player's move 0. Their guesses count from 1."""
_NO_GAME_YET = 0


class Seat(msgspec.Struct, frozen=True):
    """One player's moves and notes in a duel. From it an OnlineMatch learns what to send."""

    unsent: Unsent = Unsent()
    notes: str = ""
    state: State | None = None
    arriving: bool = False
    """The seat has just been taken here, so the room's notes are newer than ours."""

    def number(self, stage: Delivery) -> str:
        """The unsent number that has got this far, or "" if none has."""
        return next((number.code for number in self.unsent.numbers if number.stage is stage), "")

    @property
    def held(self) -> tuple[str, ...]:
        """The numbers that will not be played, and go back into the field."""
        return tuple(number.code for number in self.unsent.numbers if number.stage is Delivery.HELD)

    @property
    def commands(self) -> list[Command]:
        """All that the server should now be told. Each is safe to send again."""
        if not self.state or self.state.outcome:
            return []
        game = self.unsent.game
        due: list[Command] = []
        if self.notes != (self.state.notes or ""):
            due.append(SaveNotes(game, self.notes))
        for number in self.unsent.numbers:
            if number.stage is not Delivery.SENDING:
                continue
            if number.move == _SECRET_MOVE:
                due.append(Secret(game, number.code))
            else:
                due.append(Guess(game, number.move, number.code))
        if self.unsent.resigning:
            due.append(Resign(game))
        return due

    def submit(self, code: str) -> Self:
        """It is sent if it is wanted now, and waits otherwise. "" takes back the one that waits."""
        assert self.state
        numbers = self._numbers_except(Delivery.WAITING)
        if code:
            move = _next_move(self.state)
            if self.number(Delivery.SENDING):
                move += 1
            stage = Delivery.SENDING if _is_wanted(move, self.state) else Delivery.WAITING
            numbers.append(Number(move, code, stage))
        return self._with_numbers(numbers)

    def resign(self) -> Self:
        return replace(self, unsent=replace(self.unsent, resigning=True))

    def told(self, state: State) -> Self:
        """The seat once the room has sent this state."""
        is_same_game = self.unsent.game in (_NO_GAME_YET, state.game)
        notes = self.notes if is_same_game else ""
        if self.arriving and state.notes is not None:
            notes = state.notes

        unsent = Unsent(state.game)
        if is_same_game and not state.outcome:
            unplayed = [number for number in self.unsent.numbers if not _is_played(number, state)]
            numbers = tuple(_advanced(number, state) for number in unplayed)
            unsent = Unsent(state.game, numbers, self.unsent.resigning)
        return type(self)(unsent, notes, state)

    def readdressed(self) -> Self:
        """The seat at a new address, to which no number is sent unless it is submitted again."""
        return self._with_numbers(_held(number) for number in self.unsent.numbers)

    def after_lost_moves(self) -> Self:
        """The game is not as it was, so nothing that was meant for it is sent."""
        unsent = replace(self.readdressed().unsent, resigning=False)
        return replace(self, unsent=unsent)

    def taken_back(self) -> Self:
        """The game may have gone on elsewhere, so the room's moves and notes count, not ours."""
        return replace(self.after_lost_moves(), arriving=True)

    def without_held(self) -> Self:
        return self._with_numbers(self._numbers_except(Delivery.HELD))

    def _numbers_except(self, stage: Delivery) -> list[Number]:
        return [number for number in self.unsent.numbers if number.stage is not stage]

    def _with_numbers(self, numbers: Iterable[Number]) -> Self:
        return replace(self, unsent=replace(self.unsent, numbers=tuple(numbers)))


def seat_from(ticket: Ticket, saved: SavedGame | None) -> Seat:
    """The seat before the room has said anything: a new one, or the one that was saved."""
    if not (saved and saved.ticket):
        return Seat(arriving=True)
    seat = Seat(ticket.pending, saved.notes[saved.side])
    if not ticket.claim:
        return seat.taken_back()
    if ticket.server != saved.ticket.server:
        return seat.readdressed()
    return seat


def _next_move(state: State) -> int:
    if not state.ready[state.you]:
        return _SECRET_MOVE
    return len(state.guesses[state.you]) + 1


def _is_wanted(move: int, state: State) -> bool:
    """Whether the room would accept this move now."""
    if move != _next_move(state):
        return False
    return move == _SECRET_MOVE or state.turn == state.you


def _is_played(number: Number, state: State) -> bool:
    codes_by_move = [state.secrets[state.you], *(row.code for row in state.guesses[state.you])]
    return number.move < len(codes_by_move) and codes_by_move[number.move] == number.code


def _advanced(number: Number, state: State) -> Number:
    """A waiting guess goes in at its turn, unless that has become a last chance."""
    rows = state.guesses[state.you]
    has_solved = bool(rows) and rows[-1].solves
    is_too_late = number.move < _next_move(state)
    if has_solved or is_too_late:
        return _held(number)
    if number.stage is not Delivery.WAITING or not _is_wanted(number.move, state):
        return number
    if state.view().last_chance:
        return _held(number)
    return replace(number, stage=Delivery.SENDING)


def _held(number: Number) -> Number:
    return replace(number, stage=Delivery.HELD)
