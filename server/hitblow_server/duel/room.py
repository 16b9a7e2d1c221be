"""A duel's room as an immutable value. No I/O.

- A change raises `version`. A repeated command returns the very same room.
- Who is connected is part of the value, so every process that shares a store agrees on it.
- These fields, and those of `Game`, are the stored format: see docs/server/protocol.md.
"""

from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hitblow.protocol import Error
from hitblow.rules import NO_RESULT, Game, Rules
from hitblow_server.duel.seat_holder import SeatHolder
from hitblow_server.rooms.outages import Outage
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.refusal import Refusal

EMPTY_SECONDS = 30 * 60
"""A room expires once everybody has been away this long."""
LIFETIME_SECONDS = 24 * 60 * 60


class Request(NamedTuple):
    """A knock that has yet to be answered. It lapses with its connection."""

    id: str
    token_hash: str
    connection: SocketId


class Decline(NamedTuple):
    """The moment at which an offer of a rematch was declined or withdrawn."""

    version: int
    """The first version of the room to show it."""
    at: float
    side: int
    """Who declined or withdrew."""


class SeriesTally(NamedTuple):
    """A room's finished games: those won by each of its `players`, and the draws."""

    first: int = 0
    second: int = 0
    draws: int = 0

    def wins(self, side: int) -> int:
        return self.first if side == 0 else self.second

    def with_game(self, winner: int | None) -> Self:
        if winner is None:
            return self._replace(draws=self.draws + 1)
        if winner == 0:
            return self._replace(first=self.first + 1)
        return self._replace(second=self.second + 1)

    def with_sides_swapped(self) -> Self:
        return self._replace(first=self.second, second=self.first)


_NO_GAMES = SeriesTally()


class Room(msgspec.Struct, frozen=True, tag="room", omit_defaults=True):
    """Two seats and the game between them. It is the `LiveRecord` of a duel."""

    code: str
    """The room code."""
    version: int
    made_at: float
    maker: str
    """The hash of the token that made it."""
    players: tuple[SeatHolder, ...]
    """One while waiting. Then two, in the order in which they guess in this game."""
    game_number: int
    game: Game
    started_at: float | None = None
    """When the friend joined, or this rematch began."""
    earlier: SeriesTally = _NO_GAMES
    """The games before this one."""
    last_decline: Decline | None = None
    withdrawn: bool = False
    """The last decline was of the player's own offer."""
    request: Request | None = None

    @classmethod
    def make(
        cls,
        room_code: str,
        rules: Rules,
        token_hash: str,
        connection: SocketId,
        now: float,
        claim: str = "",
    ) -> Self:
        """A new room, in which its maker waits for a friend."""
        return cls(
            code=room_code,
            version=1,
            made_at=now,
            maker=token_hash,
            players=(SeatHolder(token_hash, connection, claim=claim),),
            game_number=1,
            game=Game(rules),
        )

    @property
    def full(self) -> bool:
        return len(self.players) == 2

    @property
    def connections(self) -> list[SocketId]:
        """Those of the players who are here, and of anyone who is knocking."""
        present = [player.connection for player in self.players if player.connection]
        if self.request:
            present.append(self.request.connection)
        return present

    @property
    def is_before_first_guess(self) -> bool:
        return not self.game.outcome and not any(self.game.guesses)

    @property
    def someone_has_left(self) -> bool:
        return any(player.left for player in self.players)

    @property
    def takes_knocks(self) -> bool:
        if not self.full or self.someone_has_left:
            return False
        someone_is_away = not all(player.connection for player in self.players)
        return someone_is_away or self.is_before_first_guess

    @property
    def expires_at(self) -> float:
        latest = self.made_at + LIFETIME_SECONDS
        absences = [player.away_since for player in self.players if player.away_since is not None]
        someone_is_here = len(absences) < len(self.players)
        if someone_is_here:
            return latest
        return min(latest, max(absences) + EMPTY_SECONDS)

    @property
    def tally(self) -> SeriesTally:
        """The earlier games, with this one once it has a result."""
        outcome = self.game.outcome
        if not outcome or outcome == NO_RESULT:
            return self.earlier
        return self.earlier.with_game(outcome.winner)

    def side_claimed_by(self, token_hash: str) -> int | None:
        """The side of the seat that this token holds, or may take back."""
        for side, player in enumerate(self.players):
            if player.has_claim(token_hash):
                return side
        return None

    def side_of(self, connection: SocketId) -> int:
        """Raises Refusal if this connection has no seat."""
        for side, player in enumerate(self.players):
            if player.connection == connection:
                return side
        raise Refusal(Error.NO_SEAT)

    def away_seconds(self, player: SeatHolder, now: float, up_since: float) -> int:
        """Nobody is blamed for the time before this game began, or before the server came up."""
        if player.away_since is None:
            return 0
        counted_from = max(player.away_since, self.started_at or 0, up_since)
        return max(0, int(now - counted_from))

    def disconnect(self, connection: SocketId, now: float) -> Self:
        """Its knock lapses, and its player is away."""
        if self.request and self.request.connection == connection:
            return self.change(request=None).disconnect(connection, now)
        for side, player in enumerate(self.players):
            if player.connection == connection:
                return self.change_player(side, connection=None, away_since=now)
        return self

    def after_outage(self, outage: Outage) -> Self:
        """A duel has no clock to stop."""
        return self

    def change(self, **fields: Any) -> Self:
        """The next version, with these fields replaced."""
        room = replace(self, version=self.version + 1, **fields)
        if room.request and not room.takes_knocks:  # as when the seat's holder has come back
            return replace(room, request=None)
        return room

    def change_player(self, side: int, **fields: Any) -> Self:
        """The next version, with these fields of one player replaced."""
        return self.seat(side, replace(self.players[side], **fields))

    def seat(self, side: int, player: SeatHolder) -> Self:
        """The next version, with this player on that side."""
        players = list(self.players)
        players[side] = player
        return self.change(players=tuple(players))
