"""The party race's shapes and names, shared by the game and the server. No I/O.

A race uses the connection and the refusals of `protocol`, and its `Peek`, `Knock`, `Admit` and
`Leave`. docs/server/races.md describes it.
"""

from enum import StrEnum
from typing import Annotated, ClassVar, get_args

import msgspec

from hitblow.protocol import Command, Count, Natural, Token
from hitblow.rules import Row

BADGES = 100
BADGE_SHAPES = 10
Badge = Annotated[int, msgspec.Meta(ge=0, lt=BADGES)]
"""Its last digit picks a shape, and its first an emblem."""
Progress = Annotated[float, msgspec.Meta(ge=0, le=1)]
"""How far a racer's rows have narrowed the number down in this round. Only a crack gives 1."""
Seconds = Annotated[float, msgspec.Meta(ge=0)]


class RacePhase(StrEnum):
    """How far a race has got. Each round has a countdown, its play and its results."""

    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    RESULTS = "results"
    PODIUM = "podium"


class RaceCreate(Command, frozen=True):
    """Makes a race, and becomes its host."""

    name: ClassVar[str] = "race_create"
    token: Token


class RaceHost(Command, frozen=True):
    """Returns to the race that this token made."""

    name: ClassVar[str] = "race_host"
    room: str
    token: Token


class RaceJoin(Command, frozen=True):
    """Joins a race, or returns to the seat that the token holds."""

    name: ClassVar[str] = "race_join"
    room: str
    token: Token
    racer_name: str | None = msgspec.field(default=None, name="name")
    """Ignored on a return. Without it, a token that holds no seat is refused as `no_seat`."""


class RaceGuess(Command, frozen=True):
    """Plays one guess."""

    name: ClassVar[str] = "race_guess"
    race: Count
    round: Count
    n: Count
    """Which of this racer's guesses in the round it is, so that one sent twice counts once."""
    code: str


class RaceStart(Command, frozen=True):
    """Ends the lobby. It needs a racer."""

    name: ClassVar[str] = "race_start"
    race: Count


class RaceSettings(Command, frozen=True):
    """Changes the settings that it names. `gentle` can change only in the lobby."""

    name: ClassVar[str] = "race_settings"
    gentle: bool | None = None
    locked: bool | None = None


class RacePause(Command, frozen=True):
    """Stops the clock, or starts it again."""

    name: ClassVar[str] = "race_pause"
    race: Count
    paused: bool


class RaceHurry(Command, frozen=True):
    """Ends the phase that it names, if that is still on. It also ends a pause."""

    name: ClassVar[str] = "race_hurry"
    race: Count
    round: Count
    phase: RacePhase


class RaceAgain(Command, frozen=True):
    """Follows the podium of the race that it names with a lobby, for the same racers."""

    name: ClassVar[str] = "race_again"
    race: Count


class RaceRemove(Command, frozen=True):
    """Removes a racer, whose token cannot join again."""

    name: ClassVar[str] = "race_remove"
    racer: Count


HostCommand = RaceStart | RaceSettings | RacePause | RaceHurry | RaceAgain | RaceRemove
RaceCommand = RaceCreate | RaceHost | RaceJoin | RaceGuess | HostCommand

RACE_COMMANDS: dict[str, type[RaceCommand]] = {kind.name: kind for kind in get_args(RaceCommand)}


class Named(msgspec.Struct, frozen=True, kw_only=True):
    """Who a racer is. An id is never used again in its room."""

    id: Count
    name: str
    badge: Badge


class You(Named, frozen=True, kw_only=True):
    """A racer's own standing and rows."""

    points: Natural
    """In the whole race, with `round_points`."""
    round_points: Natural
    """0 until they crack the number, or the round ends."""
    rank: Count
    """Racers with the same points have the same rank."""
    answer: str | None
    given: tuple[Row, ...]
    guesses: tuple[Row, ...]


class Leader(Named, frozen=True, kw_only=True):
    """One of the few racers that a phone shows."""

    points: Natural
    rank: Count
    progress: Progress
    cracked: bool


class TrackRacer(Named, frozen=True, kw_only=True):
    """A racer as the big screen shows them."""

    connected: bool
    points: Natural
    round_points: Natural
    rank: Count
    rank_before: Count
    """As this round began."""
    progress: Progress
    guesses: Natural
    cracked: bool
    seconds: Seconds | None
    """How far into the round they cracked it."""


class RaceKnock(msgspec.Struct, frozen=True):
    """Someone is asking the host for the seat of a racer who is away."""

    id: str
    racer: Count


class RaceMoment(msgspec.Struct, frozen=True, kw_only=True):
    """Where a race has got to. Racers and the host are both told this."""

    room: str
    version: Natural
    race: Count
    round: Count
    rounds: Count
    phase: RacePhase
    digits: Annotated[int, msgspec.Meta(ge=3, le=5)]
    paused: bool
    seconds_left: Seconds
    """As of sending. It is 0 in the lobby and on the podium, which have no clock."""
    phase_seconds: Seconds = 0
    """What the clock showed when this phase began."""
    double: bool
    """This round's points count twice."""


class RaceState(RaceMoment, frozen=True, kw_only=True):
    """The event `race`: all that one racer may know."""

    racers: Natural
    cracked: Natural
    guess_limit: Count
    you: You
    leaders: tuple[Leader, ...]


class Track(RaceMoment, frozen=True, kw_only=True):
    """The event `track`, for the host. It has no digit of any number."""

    locked: bool
    gentle: bool
    racers: tuple[TrackRacer, ...]
    """In the order in which they joined."""
    knocks: tuple[RaceKnock, ...]


def read_track(payload: object) -> Track:
    """Raises ValueError unless this has the shape of a track."""
    try:
        return msgspec.convert(payload, Track)
    except msgspec.ValidationError as error:
        raise ValueError(f"The server sent a track that makes no sense: {error}") from None
