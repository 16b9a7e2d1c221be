"""What passes between an OnlineMatch and its connection's thread."""

from typing import NamedTuple

from hitblow.language import foreign
from hitblow.problems import Problem, Why
from hitblow.profile.saved import Ticket
from hitblow.protocol import Command, State
from hitblow.rules import Rules


class Connecting(NamedTuple):
    """No try has succeeded or failed yet."""


class Previewed(NamedTuple):
    """The room has house rules, which wait to be accepted."""

    rules: Rules


class Full(NamedTuple):
    """Both seats are held by others."""

    can_ask: bool
    refusal: str = ""
    """The server's words, if the last request was turned down."""


class Requested(NamedTuple):
    """A request to be let in waits for its answer."""

    request_id: str


class Seated(NamedTuple):
    ticket: Ticket
    addresses: list[str]


class Dropped(NamedTuple):
    """The last try failed, and another follows."""

    reason: "Problem | Ended"
    busy: bool = False
    """The server was reached, and asked us to wait."""


class Refused(NamedTuple):
    command: Command
    error: str
    message: str


class Ended(Exception):
    """Unless its error is one of PASSING, there is no point in trying again by ourselves."""

    def __init__(self, error: str, cause: Problem | str) -> None:
        super().__init__(cause)
        self.error, self.message, self._cause = error, str(cause), cause

    @property
    def said(self) -> str:
        return self._cause.said if isinstance(self._cause, Problem) else foreign(self._cause)


Contact = Connecting | Previewed | Full | Requested | Seated | Dropped | Ended
"""How things stand with a room's server. Each report of one of these kinds is the next state."""
LEFT, RULES_CHANGED = "left", "rules_changed"
"""Errors of Ended that are this client's own names."""
Report = Contact | State | Refused


def printable(text: object) -> str:
    """A server's words, made safe to draw on one line."""
    words = text if isinstance(text, str) and text.strip() else Why.NO_REASON.value
    return "".join(sign if sign.isprintable() else " " for sign in words[:160])


def nonsense() -> Ended:
    return Ended("nonsense", Problem(Why.NONSENSE))


def refusal(payload: object) -> Ended:
    """Read a server's `{"error": ..., "message": ...}`, whatever it really holds."""
    fields = payload if isinstance(payload, dict) else {"message": payload}
    nested = fields.get("data")
    error = (nested if isinstance(nested, dict) else fields).get("error")
    return Ended(printable(error), printable(fields.get("message")))
