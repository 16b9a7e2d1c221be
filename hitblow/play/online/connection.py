"""Keeps a seat in a room, on a thread of its own.

Every command is safe to send twice, and the server sends the whole state on each join. So the one
cure for any fault is to connect again, join again, and send what has not been acknowledged.
"""

import asyncio
import logging
from collections import deque
from contextlib import nullcontext, suppress
from enum import Enum, auto
from queue import SimpleQueue
from secrets import token_urlsafe
from threading import Thread
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hitblow.play.online.host import CannotHost, Host
from hitblow.play.online.joiner import Joiner
from hitblow.play.online.links import BadLink, Invite, read_invite
from hitblow.play.online.messages import (
    LEFT,
    Dropped,
    Ended,
    Refused,
    Report,
    Seated,
    nonsense,
    refusal,
)
from hitblow.problems import Problem, Why
from hitblow.profile.saved import Ticket
from hitblow.protocol import (
    PASSING,
    Command,
    Create,
    Join,
    Leave,
    rules_to_wire,
)
from hitblow.rules import Rules

if TYPE_CHECKING:
    from hitblow.play.online.session import Session

_FAREWELL_SECONDS = 1.5
_LONGEST_WAIT = 3.0

for _name in "asyncio", "socketio.client", "engineio.client":
    logging.getLogger(_name).setLevel(logging.CRITICAL)  # faults reach the player as Reports


class Arrival(Enum):
    INVITED = auto()
    """By a room's link, so there may be house rules to show, or a seat to ask for."""
    JOINING = auto()
    OWNER = auto()
    """The token is meant to hold a seat already."""


class Connection:
    def __init__(self, ticket: Ticket, rules: Rules, host: Host | None, arrival: Arrival) -> None:
        self.reports: SimpleQueue[Report] = SimpleQueue()
        self._ticket, self._rules, self._host, self._arrival = ticket, rules, host, arrival
        self._new_place = token_urlsafe(9)
        self._outbox: deque[Command] = deque()
        self._loop = asyncio.new_event_loop()
        self._wake, self._going_on, self._closing = (
            asyncio.Event(),
            asyncio.Event(),
            asyncio.Event(),
        )
        self._door = Joiner(ticket.room, ticket.token, self.reports.put, self._going_on)
        self._wait = 0.0
        self._seated = False
        self._closed = False
        self.asked_for_seat = False
        """From then on the token may hold a seat, even if no answer ever came."""
        self.thread = Thread(target=self._run, name="network", daemon=True)
        self.thread.start()

    def send(self, command: Command) -> None:
        self._outbox.append(command)
        self._signal(self._wake)

    def go_on(self) -> None:
        """Accept house rules, ask to be let in, or take the seat anew once contact has Ended."""
        self._signal(self._going_on)

    def close(self) -> None:
        """Returns at once. What is still unsent gets a moment to go."""
        self._closed = True
        self._signal(self._closing)

    def _signal(self, event: asyncio.Event) -> None:
        with suppress(RuntimeError):  # the thread has finished
            self._loop.call_soon_threadsafe(event.set)

    def _run(self) -> None:
        host, ticket = self._host, self._ticket
        with (
            host.reserved(ticket.hosted_port, ticket.hosted_store) if host else nullcontext(),
            asyncio.Runner(loop_factory=lambda: self._loop) as runner,
        ):
            runner.run(self._until_closed())

    async def _until_closed(self) -> None:
        work, closing = (
            asyncio.create_task(self._keep_seat()),
            asyncio.create_task(self._closing.wait()),
        )
        await asyncio.wait([work, closing], return_when=asyncio.FIRST_COMPLETED)
        if self._outbox and self._seated:
            await asyncio.wait([work], timeout=_FAREWELL_SECONDS)
        work.cancel()
        await asyncio.wait([work])

    async def _keep_seat(self) -> None:
        while True:
            try:
                await self._visit()
                self.reports.put(Ended(LEFT, Problem(Why.LEFT_ROOM)))
                return
            except Exception as error:
                report = _report_of(error)
            self._seated = False
            self._going_on.clear()
            self.reports.put(report)
            if isinstance(report, Ended):  # a hosted server stays up, for a seat moved elsewhere
                await self._going_on.wait()
                self._outbox.clear()
                self._ticket, self._new_place = replace(self._ticket, place=""), token_urlsafe(9)
            else:
                self._wait = min(_LONGEST_WAIT, 0.1 + 2 * self._wait)
                await asyncio.sleep(self._wait)

    async def _visit(self) -> None:
        from hitblow.play.online.session import Session  # slow, so not on the UI's thread

        if self._host:
            self._host.ensure_running()
        server = self._host.url if self._host else self._ticket.server
        async with Session.opened(server, self.reports.put) as session:
            if self._arrival is Arrival.INVITED:
                await self._door.enter(session)
                self._arrival = Arrival.JOINING
            await self._sit_down(session)
            while True:
                while not self._outbox:
                    await session.unless_lost(self._wake.wait())
                    self._wake.clear()
                command = self._outbox[0]
                answer = await session.ask(command)
                if not answer["ok"]:
                    self.reports.put(Refused(command, refusal(answer)))
                self._outbox.popleft()
                if isinstance(command, Leave) and answer["ok"]:
                    return

    async def _sit_down(self, session: "Session") -> None:
        ticket, host = self._ticket, self._host
        self.asked_for_seat = True
        if self._closed:  # the window may already have read that no seat was asked for
            raise asyncio.CancelledError
        place, held = ticket.place or self._new_place, self._arrival is Arrival.OWNER
        if ticket.room:
            join = Join(ticket.room, ticket.token, place, held, resume=bool(ticket.place))
            answer = await session.ask(join)
        else:
            answer = await session.ask(Create(ticket.token, rules_to_wire(self._rules), place))
        if not answer["ok"]:
            raise refusal(answer)
        try:
            invite = (
                Invite(ticket.server, ticket.room)
                if ticket.room
                else read_invite(str(answer.get("link")))
            )
        except BadLink:
            raise nonsense() from None
        self._ticket, addresses = replace(ticket, room=invite.room, place=place), [invite.server]
        if host:
            self._ticket = replace(self._ticket, hosted_port=host.port, hosted_store=host.store)
            addresses = host.public_urls
        self._seated, self._wait = True, 0
        self.reports.put(Seated(self._ticket, addresses))


def _report_of(error: Exception) -> Dropped | Ended:
    match error:
        case Ended():
            return Dropped(error, busy=True) if error.error in PASSING else error
        case CannotHost():
            return Ended("cannot_host", error)
        case Problem():
            return Dropped(error)
        case ConnectionError():
            return Dropped(Problem(Why.CONNECTION_LOST))
        case TimeoutError():
            return Dropped(Problem(Why.NO_ANSWER))
    return Ended("fault", Problem(Why.CONNECTION_FAULT, fault=type(error).__name__))
