"""A game as it is stored. These fields, and those of Rules, Row and Outcome, are the format."""

from datetime import date
from enum import StrEnum
from typing import Annotated

import msgspec

from hitblow.rules import Outcome, Pair, Row, Rules

# msgspec applies these bounds when it decodes. reading.py checks one field against another.
Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
ServerAddress = Annotated[str, msgspec.Meta(pattern=r"\A(https?://[!-~]+)?\Z")]
Initials = Annotated[str, msgspec.Meta(pattern=r"\A[A-Z-]{3}\Z")]
_Digits = Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,10}\Z")]
Counts = tuple[tuple[_Digits, Count], ...]
Pencils = Annotated[str, msgspec.Meta(pattern=r"\A[.xo]{0,60}\Z")]
_Name = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_.-]*\Z")]


class Delivery(StrEnum):
    """How far a submitted number has got on its way to the server."""

    WAITING = "waiting"
    """It was submitted before its turn."""
    SENDING = "sending"
    HELD = "held"
    """It goes back into the field, unless it turns out to have been played."""


class Number(msgspec.Struct, frozen=True):
    """A number that has been submitted in a room, and is not in its game yet."""

    move: Count
    """0 for the secret. The guesses count from 1."""
    code: _Name
    stage: Delivery


class Unsent(msgspec.Struct, frozen=True):
    """What the player has done in one game of a room, and the server has yet to confirm."""

    game: Count = 0
    numbers: tuple[Number, ...] = ()
    resigning: bool = False


class Ticket(msgspec.Struct, frozen=True):
    """All that it takes to sit down in a room, or to sit down again."""

    token: _Name
    server: ServerAddress = ""
    """Empty when this game hosts."""
    room: _Name = ""
    """Empty until the room has been made."""
    hosted_port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 0
    hosted_store: _Name = ""
    shared_as: ServerAddress = ""
    """The host's address when the friend was last here."""
    typed_address: ServerAddress = ""
    """The host's own tunnel or forwarded port."""
    lapses_at: Count = 0
    """For a seat between games: the Unix time from which it is no longer offered."""
    claim: _Name = msgspec.field(default="", name="place")
    """Names this window's hold on the seat. It is empty until the server has granted that."""
    pending: Unsent = Unsent()

    def __repr__(self) -> str:
        return f"Ticket({self.room})"  # so that no log can show the token


class Category(msgspec.Struct, frozen=True):
    """Games that are counted together."""

    kind: _Name
    """The `kind` of the Match that was played."""
    level: str
    rules: Rules
    assisted: bool

    @property
    def counts_both_sides(self) -> bool:
        """Whether two people shared the keyboard. Format 1 has no field to say so."""
        return self.kind == "hotseat"


class SavedGame(msgspec.Struct, frozen=True):
    """A game of any mode, finished or not."""

    id: _Name
    category: Category
    side: Annotated[int, msgspec.Meta(ge=0, le=1)] = msgspec.field(name="seat")
    """The side of the profile's owner, or with two at the keyboard, of Player 1."""
    secrets: Pair[str | None]
    guesses: Pair[tuple[Row, ...]]
    outcome: Outcome | None
    notes: Pair[str]
    computer_opens: bool = False
    seed: Count = 0
    day: date | None = None
    ticket: Ticket | None = None
    series: tuple[Count, Count, Count] = (0, 0, 0)
    """With two at one keyboard, the games before this: each one's wins, and the draws."""
    counts: Counts = ()
    """The counts in the notes of that side."""
    coached: bool = False
    late: bool = False
    """A daily number that was begun after its day."""

    def __repr__(self) -> str:
        return f"SavedGame({self.id})"  # so that no log can show a secret
