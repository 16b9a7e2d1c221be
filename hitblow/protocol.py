"""The room protocol's shapes and names, shared by the game and the server. No I/O.

docs/server/protocol.md describes it.
"""

from enum import StrEnum
from typing import Annotated, ClassVar, Literal, get_args

import msgspec

from hitblow.rules import STANDARD, Outcome, Pair, Phase, Row, Rules, View
from hitblow.rules.plausibility import ending_fits, results_fit

VERSION = 1
DEFAULT_PORT = 8426

ROOM_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""Without 0, 1, I, L and O, which are easy to confuse."""
ROOM_LENGTH = 8

ABANDON_SECONDS = 120
"""Once the opponent has been away this long, `leave` is no longer a resignation."""
KNOCK_ID_LENGTH = 4

Count = Annotated[int, msgspec.Meta(ge=1, lt=2**53)]
Natural = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Token = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{22,64}\Z")]
"""A client's own random string, which holds its seat in a room."""
Claim = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{0,32}\Z")]
"""A random name for one window's or tab's hold on a seat, from the press that took it."""
Marks = Annotated[str, msgspec.Meta(pattern=r"\A[.xo]{0,60}\Z")]
"""A player's notes: ten signs for the number as a whole, and ten for each place."""


class Error(StrEnum):
    """The name of each refusal, by which programs tell them apart."""

    BAD_PROTOCOL = "bad_protocol"
    BAD_REQUEST = "bad_request"
    UNKNOWN_COMMAND = "unknown_command"
    BAD_RULES = "bad_rules"
    BAD_NUMBER = "bad_number"
    NO_ROOM = "no_room"
    ROOM_EXPIRED = "room_expired"
    ROOM_CLOSED = "room_closed"
    ROOM_FULL = "room_full"
    NO_SEAT = "no_seat"
    REPLACED = "replaced"
    STALE_GAME = "stale_game"
    STALE_GUESS = "stale_guess"
    WRONG_PHASE = "wrong_phase"
    OUT_OF_TURN = "out_of_turn"
    SECRET_ALREADY_SET = "secret_already_set"
    OPPONENT_LEFT = "opponent_left"
    OPPONENT_PRESENT = "opponent_present"
    CANNOT_KNOCK = "cannot_knock"
    KNOCK_WAITING = "knock_waiting"
    TOO_MANY_KNOCKS = "too_many_knocks"
    UNAVAILABLE = "unavailable"
    TOO_FAST = "too_fast"
    TOO_MANY_CONNECTIONS = "too_many_connections"
    TOO_MANY_FAILED_JOINS = "too_many_failed_joins"
    TOO_MANY_ROOMS = "too_many_rooms"
    SERVER_FULL = "server_full"
    IS_RACE = "is_race"
    NOT_RACE = "not_race"
    NOT_HOST = "not_host"
    BAD_NAME = "bad_name"
    NAME_TAKEN = "name_taken"
    RACE_FULL = "race_full"
    RACE_LOCKED = "race_locked"
    REMOVED = "removed"


PASSING = frozenset(
    {Error.UNAVAILABLE, Error.TOO_FAST, Error.TOO_MANY_CONNECTIONS, Error.TOO_MANY_FAILED_JOINS}
)
"""The temporary errors. They clear within seconds, so a client waits and tries again."""


def rules_to_wire(rules: Rules) -> dict[str, int | bool]:
    """`digits` always, and the rest when they differ from the default."""
    wire: dict[str, int | bool] = {"digits": rules.digits}
    for name in ("leading_zero", "equal_turns", "coin_toss"):
        if getattr(rules, name) != getattr(STANDARD, name):
            wire[name] = getattr(rules, name)
    return wire


def rules_from_wire(payload: object) -> Rules:
    """Every field is optional, and unknown ones are ignored. Raises ValueError."""
    try:
        return msgspec.convert(payload, Rules)
    except msgspec.ValidationError as error:
        raise ValueError(f"These are not valid rules: {error}") from None


class Command(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a client asks of the server. `name` is its Socket.IO event."""

    name: ClassVar[str]

    def __repr__(self) -> str:
        return type(self).__name__  # so that no log can show a secret or a token


class Create(Command, frozen=True):
    """Makes a room, and takes its first seat."""

    name: ClassVar[str] = "create"
    token: Token
    rules: object = None
    """As `rules_to_wire` writes them. The server checks them apart, to answer `bad_rules`."""
    claim: Claim = msgspec.field(default="", name="place")


class Join(Command, frozen=True):
    """Takes the free seat, or the one that the token holds."""

    name: ClassVar[str] = "join"
    room: str
    token: Token
    claim: Claim = msgspec.field(default="", name="place")
    held: bool = False
    """The token is meant to hold a seat already, so it must not take the free one."""
    resume: bool = False
    """Nobody pressed anything, so it must not take the seat from another claim."""


class Peek(Command, frozen=True):
    """Asks what anyone with the link may know of a room. It takes no seat."""

    name: ClassVar[str] = "peek"
    room: str


class Knock(Command, frozen=True):
    """Asks to be let in to a seat that another token holds."""

    name: ClassVar[str] = "knock"
    room: str
    token: Token
    racer: Count | None = None
    """In a race, the id of the racer whose seat it is."""


class Admit(Command, frozen=True):
    """Answers a knock."""

    name: ClassVar[str] = "admit"
    knock: str
    """The id of the knock that the player was looking at."""
    accept: bool


class Secret(Command, frozen=True):
    """Sets the player's secret for one game."""

    name: ClassVar[str] = "secret"
    game: Count
    code: str


class Guess(Command, frozen=True):
    """Plays one guess."""

    name: ClassVar[str] = "guess"
    game: Count
    n: Count
    """Which of this player's guesses it is, from 1, so that one sent twice counts once."""
    code: str


class Resign(Command, frozen=True):
    """Gives up one game, and keeps the seat."""

    name: ClassVar[str] = "resign"
    game: Count


class SaveNotes(Command, frozen=True):
    """Keeps the player's notes with the seat, so that they follow it to another device."""

    name: ClassVar[str] = "notes"
    game: Count
    marks: Marks


class Rematch(Command, frozen=True):
    """Offers or accepts a rematch, or else declines or withdraws it."""

    name: ClassVar[str] = "rematch"
    game: Count
    accept: bool
    version: Natural | None = None
    """That of the state which the player was looking at, so that one sent twice counts once."""


class Leave(Command, frozen=True):
    """Gives up the seat for good."""

    name: ClassVar[str] = "leave"
    abandon: bool = False
    """Leave only if the opponent has been away long enough, so that it is never a resignation."""


Move = Secret | Guess | Resign | SaveNotes | Rematch
AnyCommand = Create | Join | Peek | Knock | Admit | Move | Leave

COMMANDS: dict[str, type[AnyCommand]] = {kind.name: kind for kind in get_args(AnyCommand)}


def to_wire(command: Command) -> dict[str, object]:
    """The object that a client sends with the event `command.name`."""
    wire: dict[str, object] = msgspec.to_builtins(command)
    return wire


class Opponent(msgspec.Struct, frozen=True):
    """Whether the other player is here."""

    connected: bool
    away_seconds: Natural
    """As of sending. Clients count on from there."""
    left: bool = False
    """They have sent `leave`, so no rematch is coming."""


class Series(msgspec.Struct, frozen=True):
    """A room's finished games: how many each player has won, and how many were drawn."""

    you: Natural
    opponent: Natural
    draws: Natural


class NoRematch(msgspec.Struct, frozen=True):
    """What became of the latest offer of a rematch."""

    by: Literal[0, 1]
    withdrawn: bool
    """By whoever had made it. Otherwise it was declined."""


class Knocking(msgspec.Struct, frozen=True):
    """Someone is asking this player to let them in to the other seat."""

    id: Annotated[str, msgspec.Meta(pattern=rf"\A[{ROOM_ALPHABET}]{{{KNOCK_ID_LENGTH}}}\Z")]
    """Both ends show it, so that the player can tell a friend's request from a stranger's."""
    afresh: bool = False
    """No guess has been made, so the seat would start with no number and no notes."""


class State(msgspec.Struct, frozen=True):
    """All that one player may know of a room. Index 0 is the side that guesses first."""

    room: Annotated[str, msgspec.Meta(pattern=rf"\A[{ROOM_ALPHABET}]{{{ROOM_LENGTH}}}\Z")]
    version: Annotated[int, msgspec.Meta(ge=0)]
    game: Count
    phase: Phase
    you: Literal[0, 1]
    turn: Literal[0, 1] | None
    ready: Pair[bool]
    guesses: Pair[tuple[Row, ...]]
    secrets: Pair[str | None]
    outcome: Outcome | None
    rematch: Pair[bool]
    opponent: Opponent
    rules: Rules
    series: Series = Series(0, 0, 0)
    notes: Marks | None = None
    """This player's own. None until they have sent some in this game."""
    no_rematch: NoRematch | None = None
    left: bool = False
    """This player has left, and is only being shown how the game ended."""
    knock: Knocking | None = None
    taken_back: bool = False
    """Someone was let in to this player's seat during this game, and the player took it back."""

    def to_wire(self) -> dict[str, object]:
        """The `state` message, ready for msgspec's JSON encoder."""
        wire = msgspec.structs.asdict(self)
        wire["rules"] = rules_to_wire(self.rules)
        for optional in "notes", "no_rematch", "left", "knock", "taken_back":
            if wire[optional] is None or wire[optional] is False:
                del wire[optional]
        return wire

    def view(self) -> View:
        return View(
            rules=self.rules,
            solo=False,
            you=self.you,
            phase=self.phase,
            turn=self.turn,
            ready=self.ready,
            guesses=self.guesses,
            secrets=self.secrets,
            outcome=self.outcome,
        )


def read_state(payload: object) -> State:
    """Raises ValueError unless this is a state that real play could reach."""
    try:
        state = msgspec.convert(payload, State)
        _check_secrets(state)
        _check_rows(state)
        _check_progress(state)
    except (msgspec.ValidationError, ValueError) as error:
        raise ValueError(f"The server sent a state that makes no sense: {error}") from None
    return state


def _require(condition: bool, fault: str) -> None:
    if not condition:
        raise ValueError(fault)


def _check_secrets(state: State) -> None:
    for side, secret in enumerate(state.secrets):
        is_over = state.phase is Phase.OVER
        if secret is None:  # until the end, a player who was let in is not shown their seat's own
            _require(not (is_over and state.ready[side]), "a secret is missing")
        else:
            may_show = is_over or side == state.you
            _require(may_show and state.ready[side], "a secret is shown too early")
            state.rules.check(secret)


def _check_rows(state: State) -> None:
    first, second = state.guesses
    _require(len(first) - len(second) in (0, 1), "the guesses do not alternate")
    _require(all(state.ready) or not first, "a guess came before both secrets")
    for side, rows in enumerate(state.guesses):
        _require(results_fit(state.rules, rows, state.secrets[1 - side]), "a result is wrong")


def _check_progress(state: State) -> None:
    first, second = state.guesses
    outcome = state.outcome
    fits = ending_fits(state.rules, False, state.guesses, outcome)
    _require(fits, "the ending does not fit the guesses")

    if outcome:
        phases = [Phase.OVER]
    elif all(state.ready):
        phases = [Phase.PLAYING]
    else:
        phases = [Phase.SETUP] if any(state.ready) else [Phase.WAITING, Phase.SETUP]
    _require(state.phase in phases, "the phase does not fit the game")
    turn = len(first) - len(second) if state.phase is Phase.PLAYING else None
    _require(state.turn == turn, "the turn does not fit the guesses")
