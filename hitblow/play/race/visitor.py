"""The race's part of a connection: making the race, returning to it, and hearing its track."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from hitblow.profile.saved import Ticket
from hitblow.protocol import Command, Leave
from hitblow.race_protocol import RaceCreate, RaceHost, Track, read_track

if TYPE_CHECKING:
    from hitblow.play.online.session import Session

_Report = Callable[[Track], None]


class RaceVisitor:
    """The host's way into one race."""

    def listen(self, session: "Session", report: _Report) -> None:
        session.on_newest("track", read_track, report)

    async def approach(self, session: "Session", report: _Report, going_on: asyncio.Event) -> None:
        """A host has nothing to wait for."""

    def seat_request(self, ticket: Ticket, claim: str) -> Command:
        if ticket.room:
            return RaceHost(ticket.room, ticket.token)
        return RaceCreate(ticket.token)

    def gives_up_seat(self, command: Command) -> bool:
        return isinstance(command, Leave)
