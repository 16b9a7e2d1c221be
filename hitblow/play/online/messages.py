"""What a connection reports to the window, whatever is played, and how a refusal is read."""

from typing import NamedTuple

from hitblow.language import tr, translated_if_known
from hitblow.problems import Problem, Why
from hitblow.profile.saved import Ticket
from hitblow.protocol import Command

# Errors of Ended that no server sends.
LEFT = "left"
RULES_CHANGED = "rules_changed"

_LONGEST_TEXT = 160


class Connecting(NamedTuple):
    """No try has succeeded or failed yet."""


class Seated(NamedTuple):
    """The server has granted the seat."""

    ticket: Ticket
    addresses: list[str]
    """Where others may reach the server, the likeliest first."""


class Dropped(NamedTuple):
    """The last try failed, and another follows."""

    reason: "Problem | Ended"
    busy: bool = False
    """The server was reached, and asked us to wait."""


class Refused(NamedTuple):
    """The server has said no to one command. The seat is still ours."""

    command: Command
    reason: "Ended"


class ServerWords(NamedTuple):
    """The reason that a server gave for a refusal. Nothing in it is trusted."""

    message: str
    """In English, with its blanks filled."""
    template: str
    """The same with its blanks left open, which is a catalogue's key. It may be empty."""
    blanks: dict[str, str]

    def __str__(self) -> str:
        return self.message

    @property
    def said(self) -> str:
        """In the player's language if we have the template and the blanks fit, or else as sent."""
        # Only our own translation is ever filled in, never text that the server wrote.
        if translated_if_known(self.template) == self.template:
            return self.message
        try:
            return tr(self.template, **self.blanks)
        except (KeyError, TypeError, ValueError):
            return self.message


class Ended(Exception):
    """A refusal, or a fault of our own, that has ended the contact with a room.

    Unless its error is one of PASSING, there is no point in trying again by ourselves.
    """

    def __init__(self, error: str, cause: Problem | ServerWords) -> None:
        super().__init__(cause)
        self.error = error
        self._cause = cause

    @property
    def said(self) -> str:
        return self._cause.said


Contact = Connecting | Seated | Dropped | Ended
"""How things stand with a room's server. Each report of one of these kinds replaces the last."""


def printable(text: object) -> str:
    """A server's words, made safe to draw on one line."""
    words = text if isinstance(text, str) and text.strip() else Why.NO_REASON.value
    return "".join(sign if sign.isprintable() else " " for sign in words[:_LONGEST_TEXT])


def nonsense() -> Ended:
    """The ending for a server that does not keep to the protocol."""
    return Ended("nonsense", Problem(Why.NONSENSE))


def refusal(payload: object) -> Ended:
    """Read a server's `{"error": ..., "message": ...}`, whatever it really holds."""
    fields = payload if isinstance(payload, dict) else {"message": payload}
    message = fields.get("message")
    nested = fields.get("data")
    if isinstance(nested, dict):  # Socket.IO nests the rest in a refused connection
        fields = nested
    error = printable(fields.get("error"))
    if not isinstance(message, str) or not message.strip():
        return Ended(error, Problem(Why.NO_REASON))
    template = fields.get("template")
    words = ServerWords(
        message=printable(message),
        template=template if isinstance(template, str) else "",
        blanks=_usable_blanks(fields.get("blanks")),
    )
    return Ended(error, words)


def _usable_blanks(blanks: object) -> dict[str, str]:
    """Those that are strings or numbers, each made safe to draw."""
    if not isinstance(blanks, dict):
        return {}
    return {
        name: printable(str(value))
        for name, value in blanks.items()
        if type(value) in (str, int, float) and str(value).strip()
    }
