"""A room as an immutable value: a command and the time give the next room. No I/O.

- A change raises `version`. A repeated command returns the very same room.
- Who is connected is part of the value, so every process that shares a store agrees on it.
- These fields, and those of `Game`, are the stored format: see docs/server/protocol.md.
"""

from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from hitblow.language import marked
from hitblow.problems import Why
from hitblow.protocol import (
    ABANDON_SECONDS,
    Admit,
    Error,
    Guess,
    Knocking,
    Move,
    NoRematch,
    Opponent,
    Rematch,
    Resign,
    SaveNotes,
    Secret,
    Series,
    State,
)
from hitblow.rules import NO_RESULT, BadNumber, Game, NotAllowed, Outcome, Phase, Reason, Rules
from hitblow.rules.view import replace_at
from hitblow_server.rooms.refusal import SOMEONE_WAS_LET_IN, Refusal
from hitblow_server.rooms.seat_holder import SeatHolder, SocketId

EMPTY_SECONDS = 30 * 60
LIFETIME_SECONDS = 24 * 60 * 60
REMEMBER_SECONDS = 7 * 24 * 60 * 60

_ERRORS = {Why.SECRET_ALREADY_SET: Error.SECRET_ALREADY_SET, Why.OUT_OF_TURN: Error.OUT_OF_TURN}


class Claim(NamedTuple):
    """What a `join` says of itself: see `protocol.Join`."""

    place: str = ""
    held: bool = False
    resume: bool = False


ANY_SEAT = Claim()


class Request(NamedTuple):
    """A knock that has yet to be answered. It lapses with its connection."""

    id: str
    token_hash: str
    connection: SocketId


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
    players: tuple[SeatHolder, ...]
    """One while waiting. Then two, in the order in which they guess in this game."""
    game_number: int
    game: Game
    started_at: float | None = None
    """When the friend joined, or this rematch began."""
    earlier: tuple[int, int, int] = (0, 0, 0)
    """The games before this one: those won by each of `players`, and the draws."""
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
        place: str = "",
    ) -> Self:
        maker = SeatHolder(token_hash, connection, place=place)
        return cls(room_code, 1, now, token_hash, (maker,), 1, Game(rules))

    @property
    def full(self) -> bool:
        return len(self.players) == 2

    @property
    def connections(self) -> list[SocketId]:
        """Of the players who are here, and of anyone who is knocking."""
        present = [player.connection for player in self.players if player.connection]
        if self.request:
            present.append(self.request.connection)
        return present

    @property
    def takes_knocks(self) -> bool:
        if not self.full or any(player.left for player in self.players):
            return False
        someone_is_away = not all(player.connection for player in self.players)
        return someone_is_away or self._is_before_first_guess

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
        connection: SocketId,
        now: float,
        *,
        heads: bool,
        claim: Claim = ANY_SEAT,
    ) -> Self:
        """If the rules ask for a coin toss, `heads` lets the newcomer guess first."""
        side = self.side_claimed_by(token_hash)
        if side is not None:
            return self._rejoin(side, token_hash, connection, now, claim)
        if claim.held:
            raise Refusal(
                Error.NO_SEAT,
                marked("That link holds no seat in this room. It may have been cut short."),
            )
        if self.full:
            raise Refusal(Error.ROOM_FULL)
        room = self.disconnect(connection, now)
        players = (*room.players, SeatHolder(token_hash, connection, place=claim.place))
        if heads and self.game.rules.coin_toss:
            players = players[::-1]
        return room._change(players=players, started_at=now)

    def knock(self, request: Request) -> Self:
        if self.side_claimed_by(request.token_hash) is not None:
            return self  # it has been let in already
        if not self.takes_knocks:
            raise Refusal(Error.CANNOT_KNOCK)
        if not self.request:
            return self._change(request=request)
        if self.request.token_hash != request.token_hash:
            raise Refusal(Error.KNOCK_WAITING)
        if self.request.connection == request.connection:
            return self
        return self._change(request=request._replace(id=self.request.id))

    def admit(self, connection: SocketId, answer: Admit, now: float) -> Self:
        """An answer to any knock but the present one changes nothing."""
        side = self.side_of(connection)
        request = self.request
        if not request or request.id != answer.knock or side != self._side_that_is_asked():
            return self
        if not answer.accept:
            return self._change(request=None)

        other = 1 - side
        holder = self.players[other]
        game = self.game
        newcomer = holder.lent_to(request.token_hash, secret_is_set=game.ready[other])
        if self._would_start_afresh(side):
            game = game.clear_secret(other)
            newcomer = newcomer.for_a_new_game()
        if holder.connection:  # the maker has turned its holder out, who must not come back
            newcomer = SeatHolder(request.token_hash, None)
        room = replace(self, game=game, request=None)
        return room._seat(other, replace(newcomer, away_since=now))

    def disconnect(self, connection: SocketId, now: float) -> Self:
        if self.request and self.request.connection == connection:
            return self._change(request=None).disconnect(connection, now)
        for side, player in enumerate(self.players):
            if player.connection == connection:
                return self._change_player(side, connection=None, away_since=now)
        return self

    def lose_server(self, server: str, last_seen: float) -> Self:
        """Whoever was connected to a process that has stopped has been away since then."""
        room = self
        for connection in self.connections:
            if connection.server == server:
                room = room.disconnect(connection, last_seen)
        return room

    def play(self, connection: SocketId, move: Move, now: float) -> Self:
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
                case SaveNotes() if move.marks == self.players[side].notes:
                    return self
                case SaveNotes():
                    return self._change_player(side, notes=move.marks)
                case Rematch():
                    return self._rematch(side, move, now)
        except BadNumber as error:
            raise Refusal.from_problem(Error.BAD_NUMBER, error) from None
        except NotAllowed as error:
            raise Refusal.from_problem(_ERRORS.get(error.why, Error.WRONG_PHASE), error) from None

    def leave(
        self, connection: SocketId, now: float, up_since: float = 0, *, abandon: bool = False
    ) -> Self | Gone:
        side = self.side_of(connection)
        if not self.full or (self.players[1 - side].left and self.game.outcome):
            return self.end(Error.ROOM_CLOSED, now)
        away_seconds = self._away_seconds(self.players[1 - side], now, up_since)
        game = self._game_after_leaving(side, away_seconds >= ABANDON_SECONDS, abandon)
        room = replace(self, game=game, players=self._without_offers())
        return room._change_player(side, connection=None, away_since=now, left=True)

    def side_claimed_by(self, token_hash: str) -> int | None:
        """The side of the seat that this token holds, or may take back."""
        for side, player in enumerate(self.players):
            if player.has_claim(token_hash):
                return side
        return None

    def side_of(self, connection: SocketId) -> int:
        for side, player in enumerate(self.players):
            if player.connection == connection:
                return side
        raise Refusal(Error.NO_SEAT)

    def state(self, token_hash: str, now: float, up_since: float = 0) -> State:
        """The `state` message. It is built from a View, which does not hold the hidden secret."""
        side = self.side_claimed_by(token_hash)
        assert side is not None
        player = self.players[side]
        view = self.game.view(side)
        secrets = view.secrets
        if not (view.outcome or player.may_see_secret(token_hash)):
            secrets = replace_at(secrets, side, None)
        opponent = self.players[1 - side] if self.full else SeatHolder("", None)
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
            secrets=secrets,
            outcome=view.outcome,
            rematch=(self.players[0].wants_rematch, self.players[-1].wants_rematch),
            opponent=Opponent(opponent.connection is not None, away_seconds, opponent.left),
            rules=view.rules,
            series=Series(tally[side], tally[1 - side], tally[2]),
            notes=player.notes,
            no_rematch=self._no_rematch(),
            left=player.left,
            knock=self._knocking(side),
            taken_back=player.taken_back,
        )

    def _rejoin(
        self, side: int, token_hash: str, connection: SocketId, now: float, claim: Claim
    ) -> Self:
        player = self.players[side]
        if player.left and not claim.place:
            raise Refusal(Error.ROOM_CLOSED, marked("You have left this room."))
        is_holder = player.token_hash == token_hash
        if player.left or (is_holder and player.connection == connection):
            return self
        if claim.resume and not is_holder:
            raise Refusal(Error.REPLACED, SOMEONE_WAS_LET_IN)
        if claim.resume and player.place not in (claim.place, None):
            raise Refusal(Error.REPLACED)
        if not is_holder:
            player = player.taken_back_by(token_hash, secret_is_set=self.game.ready[side])
        player = replace(player, connection=connection, away_since=None, place=claim.place)
        room = self.disconnect(connection, now)  # a connection holds one seat at most
        return room._seat(side, player)

    def _game_after_leaving(self, side: int, opponent_is_long_away: bool, abandon: bool) -> Game:
        """Absence decides nothing, and whoever has solved keeps that."""
        game = self.game
        on_last_chance = game.view(side).last_chance
        has_solved = on_last_chance and side == 0
        owes_last_guess = on_last_chance and side == 1
        if abandon and owes_last_guess:
            message = marked("Your opponent has solved it. Guess, or resign.")
            raise Refusal(Error.OPPONENT_PRESENT, message)
        if abandon and not opponent_is_long_away:
            raise Refusal(Error.OPPONENT_PRESENT)
        if game.outcome:
            return game
        if has_solved:
            return game.forfeit(1 - side, Reason.ABANDONED) if opponent_is_long_away else game
        if self._is_before_first_guess or (opponent_is_long_away and not owes_last_guess):
            return game.abandon()
        return game.forfeit(side)

    @property
    def _is_before_first_guess(self) -> bool:
        return not (self.game.outcome or any(self.game.guesses))

    def _side_that_is_asked(self) -> int | None:
        """Who answers a knock: the one player who is here, or else the maker."""
        here = [side for side, player in enumerate(self.players) if player.connection]
        if len(here) == 2:
            return self.side_claimed_by(self.maker)
        return here[0] if here else None

    def _would_start_afresh(self, asked_side: int) -> bool:
        return self._is_before_first_guess and self.players[asked_side].has_claim(self.maker)

    def _knocking(self, side: int) -> Knocking | None:
        if not self.request or side != self._side_that_is_asked():
            return None
        return Knocking(self.request.id, self._would_start_afresh(side))

    def _no_rematch(self) -> NoRematch | None:
        if not self.last_decline or any(player.wants_rematch for player in self.players):
            return None
        return NoRematch(self.last_decline.side, self.withdrawn)  # type: ignore[arg-type]

    def _away_seconds(self, player: SeatHolder, now: float, up_since: float) -> int:
        """Nobody is blamed for the time before this game began, or before the server came up."""
        if player.away_since is None:
            return 0
        return max(0, int(now - max(player.away_since, self.started_at or 0, up_since)))

    def _tally(self) -> list[int]:
        """`earlier`, with this game once it has a result."""
        tally = list(self.earlier)
        outcome = self.game.outcome
        if outcome and outcome != NO_RESULT:
            tally[2 if outcome.winner is None else outcome.winner] += 1
        return tally

    def _set_secret(self, side: int, code: str) -> Self:
        player = self.players[side]
        # Answering ok to anyone else would confirm a guess at a secret that lies face down.
        if self.game.secrets[side] == code and player.may_see_secret(player.token_hash):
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
        if self._predates_last_decline(move):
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
            players=tuple(player.for_a_new_game() for player in reversed(self.players)),
            game_number=self.game_number + 1,
            game=Game(self.game.rules),
            started_at=now,
            earlier=(tally[1], tally[0], tally[2]),
            last_decline=None,
        )

    def _predates_last_decline(self, move: Rematch) -> bool:
        """Whether the player pressed before seeing the last decline, as with a resent command."""
        if not self.last_decline or move.version is None:
            return False
        return move.version < self.last_decline.version

    def _without_offers(self) -> tuple[SeatHolder, ...]:
        return tuple(replace(player, wants_rematch=False) for player in self.players)

    def _change_player(self, side: int, **fields: Any) -> Self:
        return self._seat(side, replace(self.players[side], **fields))

    def _seat(self, side: int, player: SeatHolder) -> Self:
        players = list(self.players)
        players[side] = player
        return self._change(players=tuple(players))

    def _change(self, **fields: Any) -> Self:
        room = replace(self, version=self.version + 1, **fields)
        if room.request and not room.takes_knocks:  # as when the seat's holder has come back
            return replace(room, request=None)
        return room
