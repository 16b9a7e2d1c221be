"""What passes between an OnlineMatch and its connection's thread."""

from dataclasses import dataclass, field
from secrets import token_urlsafe
from typing import NamedTuple

from hitblow.protocol import State
from hitblow.rules import Rules


@dataclass(frozen=True, slots=True)
class Ticket:
    """All that it takes to sit down in a room, or to sit down again."""

    server: str = ""
    """Empty when this game hosts."""
    room: str = ""
    """Empty until the room has been made."""
    token: str = field(default_factory=lambda: token_urlsafe(24), repr=False)
    hosted_port: int = 0
    hosted_store: str = ""


@dataclass(frozen=True, slots=True, repr=False)
class Command:
    name: str
    fields: dict[str, object]


class Previewed(NamedTuple):
    rules: Rules


class Seated(NamedTuple):
    ticket: Ticket
    links: list[str]


class Dropped(NamedTuple):
    reason: str


class Refused(NamedTuple):
    command: Command
    error: str
    message: str


class Ended(Exception):
    """There is no point in trying again by ourselves."""

    def __init__(self, error: str, message: str) -> None:
        super().__init__(message)
        self.error, self.message = error, message


Report = State | Previewed | Seated | Dropped | Refused | Ended


def printable(text: object) -> str:
    """A server's words, made safe to draw on one line."""
    words = text if isinstance(text, str) and text.strip() else "The server gave no reason."
    return "".join(sign if sign.isprintable() else " " for sign in words[:160])
