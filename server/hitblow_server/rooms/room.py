"""A room as an immutable value: a command and the time give the next room. No I/O.

- A change raises `version`. A repeated command returns the very same room.
- Who is connected is part of the value, so every process that shares a store agrees on it.
- These fields, and those of `Game`, are the stored format: see docs/server/protocol.md.
"""

from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hitblow.language import marked
from hitblow.objections import Why
from hitblow.protocol import (
    ABANDON_SECONDS,
    Error,
    Guess,
    Move,
    NoRematch,
    Notes,
    Opponent,
    Rematch,
    Resign,
    Secret,
    Series,
    State,
)
from hitblow.rules import BadNumber, Game, NotAllowed, Outcome, Phase, Reason, Rules
from hitblow_server.rooms.refusal import Refusal

EMPTY_SECONDS = 30 * 60
LIFETIME_SECONDS = 24 * 60 * 60
REMEMBER_SECONDS = 7 * 24 * 60 * 60
REACTION_SECONDS = 1


_ERRORS = {Why.SECRET_ALREADY_SET: Error.SECRET_ALREADY_SET, Why.OUT_OF_TURN: Error.OUT_OF_TURN}


class Connection(NamedTuple):
    server: str
    """The process that holds the socket."""
    socket: str
    since: float


class Claim(NamedTuple):
    """What a `join` says of itself: see `protocol.Join`."""

    place: str = ""
    held: bool = False
    resume: bool = False


ANY_SEAT = Claim()


class Player(msgspec.Struct, frozen=True):
    """Whoever holds a seat. The seat outlasts a game, while their side changes at a rematch."""

    token_hash: str
    connection: Connection | None
    away_since: float | None = None
    wants_rematch: bool = False
    left: bool = False
    # Older servers do not write the rest, and drop it when they change a room.
    place: str | None = None
    """Where the seat was last taken by a press. Empty for a client that names none."""
    notes: str | None = None


class Decline(NamedTuple):
    """A rematch offer's being declined or withdrawn."""

    version: int
    """The first version of the room to show it."""
    at: float
    side: int
    """Who declined or withdrew."""


class Gone(msgspec.Struct, frozen=True, tag="gone"):
    """What is kept of a deleted room, so that an old link can say what became of it."""

    code: str
    version: int
    error: Error
    expires_at: float


class Room(msgspec.Struct, frozen=True, tag="room", omit_defaults=True):
    code: str
    """The room code."""
    version: int
    made_at: float
    maker: str
    """The hash of the token that made it."""
    players: tuple[Player, ...]
    """One while waiting. Then two, in the order in which they guess in this game."""
    game_number: int
    game: Game
    # Older servers do not write the rest, and drop it when they change a room.
    started_at: float | None = None
    """When the friend joined, or this rematch began."""
    earlier: tuple[int, int, int] | None = None
    """The games before this one: those won by each of `players`, and the draws."""
    last_decline: Decline | None = None
    withdrawn: bool = False
    """The last decline was of the player's own offer."""

    @classmethod
    def make(
        cls,
        room_code: str,
        rules: Rules,
        token_hash: str,
        connection: Connection,
        now: float,
        place: str = "",
    ) -> Self:
        maker = Player(token_hash, connection, place=place)
        return cls(room_code, 1, now, token_hash, (maker,), 1, Game(rules))

    @property
    def full(self) -> bool:
        return len(self.players) == 2

    @property
    def expires_at(self) -> float:
        latest = self.made_at + LIFETIME_SECONDS
        absences = [player.away_since for player in self.players if player.away_since is not None]
        if len(absences) < len(self.players):
            return latest
        return min(latest, max(absences) + EMPTY_SECONDS)

    def end(self, error: Error, now: float) -> Gone:
        return Gone(self.code, self.version + 1, error, now + REMEMBER_SECONDS)

    def join(
        self,
        token_hash: str,
        connection: Connection,
        now: float,
        *,
        heads: bool,
        claim: Claim = ANY_SEAT,
    ) -> Self:
        """If the rules ask for a coin toss, `heads` lets the newcomer guess first."""
        for side, player in enumerate(self.players):
            if player.token_hash != token_hash:
                continue
            if player.left and not claim.place:  # an older client could not show the ending
                raise Refusal(Error.ROOM_CLOSED, marked("You have left this room."))
            if player.left or player.connection == connection:
                return self
            if claim.resume and player.place not in (claim.place, None):
                raise Refusal(Error.REPLACED)
            room = self.disconnect(connection, now)  # a connection holds one seat at most
            return room._change_player(
                side, connection=connection, away_since=None, place=claim.place
            )
        if claim.held:
            raise Refusal(
                Error.NO_SEAT,
                marked("That link holds no seat in this room. It may have been cut short."),
            )
        if self.full:
            raise Refusal(Error.ROOM_FULL)
        room = self.disconnect(connection, now)
        players = (*room.players, Player(token_hash, connection, place=claim.place))
        if heads and self.game.rules.coin_toss:
            players = players[::-1]
        return room._change(players=players, started_at=now)

    def disconnect(self, connection: Connection, now: float) -> Self:
        for side, player in enumerate(self.players):
            if player.connection == connection:
                return self._change_player(side, connection=None, away_since=now)
        return self

    def lose_server(self, server: str, last_seen: float) -> Self:
        """Whoever was connected to a process that has stopped has been away since then."""
        room = self
        for player in self.players:
            if player.connection and player.connection.server == server:
                room = room.disconnect(player.connection, last_seen)
        return room

    def play(self, connection: Connection, move: Move, now: float) -> Self:
        side = self.side_of(connection)
        if isinstance(move, Rematch) and move.accept and move.game == self.game_number - 1:
            return self  # a repeat of the `rematch` that began this game
        if move.game != self.game_number:
            raise Refusal(Error.STALE_GAME)
        if not self.full:
            raise Refusal(Error.WRONG_PHASE, marked("Your friend has not joined yet."))
        try:
            match move:
                case Secret():
                    return self._set_secret(side, move.code)
                case Guess():
                    return self._guess(side, move.n, move.code)
                case Resign():
                    return self._resign(side)
                case Notes() if move.marks == self.players[side].notes:
                    return self
                case Notes():
                    return self._change_player(side, notes=move.marks)
                case Rematch():
                    return self._rematch(side, move, now)
        except BadNumber as error:
            raise Refusal(Error.BAD_NUMBER, str(error)) from None
        except NotAllowed as error:
            raise Refusal(_ERRORS.get(error.why, Error.WRONG_PHASE), str(error)) from None

    def leave(
        self, connection: Connection, now: float, up_since: float = 0, *, abandon: bool = False
    ) -> Self | Gone:
        side = self.side_of(connection)
        if not self.full or self.players[1 - side].left:
            return self.end(Error.ROOM_CLOSED, now)
        abandoned = self._away_seconds(self.players[1 - side], now, up_since) >= ABANDON_SECONDS
        if side == 1 and self.game.view(side).last_chance:  # who has solved cannot lose by absence
            abandoned = False
            if abandon:
                raise Refusal(
                    Error.OPPONENT_PRESENT, marked("Your opponent has solved it. Guess, or resign.")
                )
        if abandon and not abandoned:
            raise Refusal(Error.OPPONENT_PRESENT)
        if self.game.outcome:
            game = self.game
        elif abandoned:
            game = self.game.forfeit(1 - side, Reason.ABANDONED)
        else:
            game = self.game.forfeit(side)
        room = replace(self, game=game, players=self._without_offers())
        return room._change_player(side, connection=None, away_since=now, left=True)

    def side_of(self, connection: Connection) -> int:
        for side, player in enumerate(self.players):
            if player.connection == connection:
                return side
        raise Refusal(Error.NO_SEAT)

    def state(self, side: int, now: float, up_since: float = 0) -> State:
        """The `state` message. It is built from a View, which does not hold the hidden secret."""
        view = self.game.view(side)
        opponent = self.players[1 - side] if self.full else Player("", None)
        away_seconds = self._away_seconds(opponent, now, up_since)
        tally = self._tally()
        return State(
            room=self.code,
            version=self.version,
            game=self.game_number,
            phase=view.phase if self.full else Phase.WAITING,
            you=side,  # type: ignore[arg-type]  # State narrows a side to 0 or 1
            turn=view.turn,  # type: ignore[arg-type]
            ready=view.ready,
            guesses=view.guesses,
            secrets=view.secrets,
            outcome=view.outcome,
            rematch=(self.players[0].wants_rematch, self.players[-1].wants_rematch),
            opponent=Opponent(opponent.connection is not None, away_seconds, opponent.left),
            rules=view.rules,
            series=Series(tally[side], tally[1 - side], tally[2]) if tally else None,
            notes=self.players[side].notes,
            no_rematch=self._no_rematch(),
            left=self.players[side].left,
        )

    def _no_rematch(self) -> NoRematch | None:
        if not self.last_decline or any(player.wants_rematch for player in self.players):
            return None
        return NoRematch(self.last_decline.side, self.withdrawn)  # type: ignore[arg-type]

    def _away_seconds(self, player: Player, now: float, up_since: float) -> int:
        """Nobody is blamed for the time before this game began, or before the server came up."""
        if player.away_since is None:
            return 0
        return max(0, int(now - max(player.away_since, self.started_at or 0, up_since)))

    def _tally(self) -> list[int] | None:
        """`earlier`, with this game once it is over. None if an older server lost the count."""
        if self.earlier is None and self.game_number > 1:
            return None
        tally = list(self.earlier or (0, 0, 0))
        if outcome := self.game.outcome:
            tally[2 if outcome.winner is None else outcome.winner] += 1
        return tally

    def _set_secret(self, side: int, code: str) -> Self:
        if self.game.secrets[side] == code:
            return self
        return self._change(game=self.game.set_secret(side, code))

    def _guess(self, side: int, n: int, code: str) -> Self:
        rows = self.game.guesses[side]
        if n <= len(rows) and rows[n - 1].code == code:
            return self
        if n != len(rows) + 1:
            raise Refusal(Error.STALE_GUESS)
        return self._change(game=self.game.guess(side, code))

    def _resign(self, side: int) -> Self:
        if self.game.outcome == Outcome(1 - side, Reason.RESIGNED):
            return self
        return self._change(game=self.game.forfeit(side))

    def _rematch(self, side: int, move: Rematch, now: float) -> Self:
        if not self.game.outcome:
            raise Refusal(Error.WRONG_PHASE, marked("This game is not over yet."))
        if move.accept and self.players[1 - side].left:
            raise Refusal(Error.OPPONENT_LEFT)
        if self._predates_last_decline(side, move, now):
            return self
        if not move.accept:
            players = self._without_offers()
            if players == self.players:
                return self
            decline, own = Decline(self.version + 1, now, side), self.players[side].wants_rematch
            return self._change(players=players, last_decline=decline, withdrawn=own)
        if self.players[side].wants_rematch:
            return self
        if not self.players[1 - side].wants_rematch:
            return self._change_player(side, wants_rematch=True)
        tally = self._tally()
        return self._change(
            players=tuple(replace(player, notes=None) for player in self._without_offers()[::-1]),
            game_number=self.game_number + 1,
            game=Game(self.game.rules),
            started_at=now,
            earlier=(tally[1], tally[0], tally[2]) if tally else None,
            last_decline=None,
        )

    def _predates_last_decline(self, side: int, move: Rematch, now: float) -> bool:
        """Whether the player pressed before seeing the last decline, as with a resent command."""
        if not self.last_decline:
            return False
        if move.version is not None:
            return move.version < self.last_decline.version
        if move.accept and (self.players[1 - side].wants_rematch or side == self.last_decline.side):
            return False
        if not move.accept and self.players[side].wants_rematch:  # withdrawing a newer offer
            return False
        # Older clients name no version. They resend the moment that they have reconnected,
        # while a person needs time to read and press.
        connection = self.players[side].connection
        assert connection
        return now < max(self.last_decline.at, connection.since) + REACTION_SECONDS

    def _without_offers(self) -> tuple[Player, ...]:
        return tuple(replace(player, wants_rematch=False) for player in self.players)

    def _change_player(self, side: int, **fields: Any) -> Self:
        players = list(self.players)
        players[side] = replace(players[side], **fields)
        return self._change(players=tuple(players))

    def _change(self, **fields: Any) -> Self:
        return replace(self, version=self.version + 1, **fields)
