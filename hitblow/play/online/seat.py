"""A seat as one immutable value: what the room has said, and what the player has yet to tell it.

The page has the same rules in `hand.js`, and `tests/page/shared_cases.json` holds both to them.
"""

from typing import Self

import msgspec
from msgspec.structs import replace

from hitblow.profile.saved import Delivery, Number, Unsent
from hitblow.protocol import Command, Guess, Resign, SaveNotes, Secret, State


class Seat(msgspec.Struct, frozen=True):
    unsent: Unsent = Unsent()
    notes: str = ""
    state: State | None = None
    arriving: bool = False
    """The seat has just been taken here, so the room's notes are newer than ours."""

    def number(self, stage: Delivery) -> str:
        return next((number.code for number in self.unsent.numbers if number.stage is stage), "")

    @property
    def commands(self) -> list[Command]:
        """All that the server should now be told. Each is safe to send again."""
        state, game, due = self.state, self.unsent.game, list[Command]()
        if not state or state.outcome:
            return due
        if self.notes != (state.notes or ""):
            due.append(SaveNotes(game, self.notes))
        for number in self.unsent.numbers:
            if number.stage is Delivery.SENDING:
                move, code = number.move, number.code
                due.append(Guess(game, move, code) if move else Secret(game, code))
        return due + [Resign(game)] * self.unsent.resigning

    def submit(self, code: str) -> Self:
        """It is sent if it is wanted now, and waits otherwise. "" takes back the one that waits."""
        assert self.state
        numbers = [number for number in self.unsent.numbers if number.stage is not Delivery.WAITING]
        move = _next_move(self.state) + bool(self.number(Delivery.SENDING))
        if code:
            stage = Delivery.SENDING if _is_wanted(move, self.state) else Delivery.WAITING
            numbers.append(Number(move, code, stage))
        return self._with(numbers=tuple(numbers))

    def resign(self) -> Self:
        return self._with(resigning=True)

    def told(self, state: State) -> Self:
        unsent, notes = self.unsent, self.notes
        if unsent.game not in (0, state.game):
            unsent, notes = Unsent(), ""
        if self.arriving and state.notes is not None:
            notes = state.notes
        numbers = [_advanced(n, state) for n in unsent.numbers if not _is_played(n, state)]
        unsent = Unsent(state.game, tuple(numbers), unsent.resigning)
        return type(self)(Unsent(state.game) if state.outcome else unsent, notes, state)

    def readdressed(self) -> Self:
        """No number follows a seat to a new address by itself."""
        return self._with(numbers=tuple(map(_held, self.unsent.numbers)))

    def taken_back(self) -> Self:
        """The game may have gone on elsewhere, so nothing from before is sent."""
        return replace(self.readdressed()._with(resigning=False), arriving=True)

    def without_held(self) -> Self:
        return self._with(
            numbers=tuple(n for n in self.unsent.numbers if n.stage is not Delivery.HELD)
        )

    def _with(self, **changes: object) -> Self:
        return replace(self, unsent=replace(self.unsent, **changes))


def _next_move(state: State) -> int:
    return len(state.guesses[state.you]) + 1 if state.ready[state.you] else 0


def _is_wanted(move: int, state: State) -> bool:
    return move == _next_move(state) and (move == 0 or state.turn == state.you)


def _is_played(number: Number, state: State) -> bool:
    played = [state.secrets[state.you], *(row.code for row in state.guesses[state.you])]
    return played[number.move : number.move + 1] == [number.code]


def _advanced(number: Number, state: State) -> Number:
    """A waiting guess goes in at its turn, unless that has become a last chance."""
    rows = state.guesses[state.you]
    if number.move < _next_move(state) or (rows and rows[-1].solves):
        return _held(number)
    if number.stage is Delivery.WAITING and _is_wanted(number.move, state):
        return (
            _held(number) if state.view().last_chance else replace(number, stage=Delivery.SENDING)
        )
    return number


def _held(number: Number) -> Number:
    return replace(number, stage=Delivery.HELD)
