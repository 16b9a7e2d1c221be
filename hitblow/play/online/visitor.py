"""The duel's part of a connection: its events, its house rules, and asking to be let in."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from hitblow import protocol
from hitblow.play.online.messages import Ended, nonsense, printable, refusal
from hitblow.profile.saved import Ticket
from hitblow.protocol import Command, Create, Join, Knock, Leave, Peek, State
from hitblow.rules import STANDARD, Rules

if TYPE_CHECKING:
    from hitblow.play.online.session import Session

LOOK_AGAIN_SECONDS = 2.0
"""How often a full room is looked at, since a seat's old connection takes a while to time out."""


class Arrival(Enum):
    """How the player comes to the room."""

    INVITED = auto()
    """By a room's link, so there may be house rules to show, or a seat to ask for."""
    JOINING = auto()
    """Straight to a seat: in a room that they make, or come back to."""
    OWNER = auto()
    """By a private link, whose token is meant to hold a seat already."""


class Previewed(NamedTuple):
    """The room has house rules, which wait to be accepted."""

    rules: Rules


class Full(NamedTuple):
    """Both seats are held by others."""

    can_ask: bool
    refusal: Ended | None = None
    """Why the last request was turned down, if it was."""


class Requested(NamedTuple):
    """A knock waits for its answer."""

    request_id: str


class IsRace(NamedTuple):
    """The room holds a party race, which is played in a browser."""


Approach = Previewed | Full | Requested | IsRace
"""How things stand between opening a room's link and taking a seat."""
DuelEvent = State | Approach
_Report = Callable[[DuelEvent], None]


class DuelVisitor:
    """One player's way into one duel. It outlasts each session, and so does their knock."""

    def __init__(self, ticket: Ticket, rules: Rules, arrival: Arrival) -> None:
        self._room = ticket.room
        self._token = ticket.token
        self._rules = rules
        self._arrival = arrival
        self._wants_to_knock = False
        self._last_refusal: Ended | None = None
        self._admissions: asyncio.Queue[object] = asyncio.Queue()

    def listen(self, session: "Session", report: _Report) -> None:
        self._admissions = asyncio.Queue()
        session.on_newest("state", protocol.read_state, report)
        session.on("admitted", self._admissions.put_nowait)

    async def approach(self, session: "Session", report: _Report, going_on: asyncio.Event) -> None:
        if self._arrival is Arrival.INVITED:
            await self._wait_for_a_seat(session, report, going_on)
            self._arrival = Arrival.JOINING

    def seat_request(self, ticket: Ticket, claim: str) -> Command:
        if not ticket.room:
            return Create(ticket.token, protocol.rules_to_wire(self._rules), claim)
        is_owner = self._arrival is Arrival.OWNER
        return Join(ticket.room, ticket.token, claim, held=is_owner, resume=bool(ticket.claim))

    def gives_up_seat(self, command: Command) -> bool:
        return isinstance(command, Leave)

    async def _wait_for_a_seat(
        self, session: "Session", report: _Report, going_on: asyncio.Event
    ) -> None:
        """Returns when it is time to join. If there is no such room, joining will say so."""
        while True:
            if self._wants_to_knock:
                turned_away = await self._knock(session, report)
                if not turned_away:
                    return
                self._last_refusal = turned_away
                self._wants_to_knock = False
                going_on.clear()
            answer = await session.ask(Peek(self._room))
            if not answer["ok"]:
                return
            if answer.get("race"):
                report(IsRace())
                await session.unless_lost(asyncio.Event().wait())  # until the window lets go
            if not answer.get("full"):
                rules = _rules_in(answer)
                if rules != STANDARD:
                    going_on.clear()
                    report(Previewed(rules))
                    await session.unless_lost(going_on.wait())
                return
            report(Full(can_ask=bool(answer.get("can_knock")), refusal=self._last_refusal))
            with suppress(TimeoutError):
                await session.unless_lost(going_on.wait(), LOOK_AGAIN_SECONDS)
                self._wants_to_knock = True

    async def _knock(self, session: "Session", report: _Report) -> Ended | None:
        """Ask to be let in, and wait. Returns the refusal, or None once the player is let in."""
        answer = await session.ask(Knock(self._room, self._token))
        if not answer["ok"]:
            return refusal(answer)
        if "id" not in answer:  # they were let in while the connection was down
            return None
        report(Requested(printable(answer["id"])[: protocol.KNOCK_ID_LENGTH]))
        verdict = await session.unless_lost(self._admissions.get())
        if isinstance(verdict, dict) and verdict.get("accept") is True:
            return None
        return refusal(verdict)


def _rules_in(answer: dict[str, object]) -> Rules:
    try:
        return protocol.rules_from_wire(answer.get("rules"))
    except ValueError:
        raise nonsense() from None
