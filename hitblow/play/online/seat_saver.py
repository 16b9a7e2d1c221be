"""Keeps a seat in a duel in the profile, so that “Continue” can take it again."""

import time
from hashlib import sha256

from msgspec.structs import replace

from hitblow.play.online.messages import LEFT, RULES_CHANGED, Ended
from hitblow.play.saving import Autosave
from hitblow.profile.games import Games
from hitblow.profile.saved import SavedGame, Ticket
from hitblow.protocol import Error, State
from hitblow.rules import NO_RESULT

SEAT_GONE = {
    LEFT,
    RULES_CHANGED,
    Error.ROOM_EXPIRED,
    Error.ROOM_CLOSED,
    Error.ROOM_FULL,
    Error.NO_SEAT,
}
"""The endings after which there is no seat to come back to.

`no_room` is not one, as it may come from another server that has taken the host's old address.
"""

_MINUTES_OFFERED = 30
"""How long a seat between games is offered, which is as long as an empty room lasts."""
_BETWEEN_GAMES = 0
"""In place of a game's number. A room counts its games from 1."""


class SeatSaver:
    """Decides what an OnlineMatch leaves in the profile, and stores it whenever that changes.

    A finished game is stored without its ticket. So while a rematch may follow, the seat is stored
    apart, as a game that has not begun.
    """

    def __init__(self, games: Games, ticket: Ticket, resumed: SavedGame | None) -> None:
        self.may_hold_seat = bool(ticket.room)
        """False while it is certain that the server has given our token no seat."""
        self._games = games
        self._token = ticket.token
        self._resumed = resumed
        self._game = Autosave(games, resumed)
        self._seat_between_games = Autosave(games, None)

    def id_of(self, game: int) -> str:
        """The id in the profile of one of the room's games. It does not give the token away."""
        return sha256(f"{self._token} {game}".encode()).hexdigest()[:32]

    def save(
        self, game: SavedGame, state: State | None, ended: Ended | None, leaving: bool
    ) -> None:
        """`game` is what the window shows, which is a blank until the room has sent a `state`."""
        record = self._worth_keeping(game, state, ended)
        self._game.save(record)

        seat_is_gone = leaving or (ended is not None and ended.error in SEAT_GONE)
        rematch_may_follow = state and state.outcome and not state.opponent.left
        if record and rematch_may_follow and not seat_is_gone:
            self._seat_between_games.save(self._as_game_to_come(record))
        else:
            self._seat_between_games.save(None)

    def release(self, game_id: str) -> None:
        """Let other windows continue the game, or the seat."""
        self._games.release(game_id)
        self._games.release(self.id_of(_BETWEEN_GAMES))

    def _worth_keeping(
        self, game: SavedGame, state: State | None, ended: Ended | None
    ) -> SavedGame | None:
        assert game.ticket
        if game.outcome == NO_RESULT:
            return None
        if not game.outcome and not self._has_seat(state, ended):
            return None
        if self._resumed and not state:
            return replace(self._resumed, ticket=game.ticket)
        return replace(game, ticket=replace(game.ticket, lapses_at=0))

    def _has_seat(self, state: State | None, ended: Ended | None) -> bool:
        if ended and ended.error in SEAT_GONE:
            return False
        has_been_in_room = bool(state or self._resumed)
        if ended and ended.error == Error.NO_ROOM and not has_been_in_room:
            return False
        return self.may_hold_seat

    def _as_game_to_come(self, finished: SavedGame) -> SavedGame:
        assert finished.ticket
        minute = int(time.time()) // 60  # coarse, so that it is stored again only once a minute
        return replace(
            finished,
            id=self.id_of(_BETWEEN_GAMES),
            secrets=(None, None),
            guesses=((), ()),
            outcome=None,
            notes=("", ""),
            ticket=replace(finished.ticket, lapses_at=60 * (minute + _MINUTES_OFFERED)),
        )
