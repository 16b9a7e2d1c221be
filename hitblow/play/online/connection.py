"""Keeps a seat in a room, on a thread of its own, whatever is played there.

Every command is safe to send twice, and the server sends the whole state on each join. So the one
cure for any fault is to connect again, join again, and send what has not been acknowledged.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from queue import SimpleQueue
from secrets import token_urlsafe
from threading import Thread
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from msgspec.structs import replace

from hitblow.play.online.host import CannotHost, Host
from hitblow.play.online.links import BadLink, Invite, read_invite
from hitblow.play.online.messages import (
    LEFT,
    Dropped,
    Ended,
    Refused,
    Seated,
    nonsense,
    refusal,
)
from hitblow.problems import Problem, Why
from hitblow.profile.saved import Ticket
from hitblow.protocol import PASSING, Command

if TYPE_CHECKING:
    from hitblow.play.online.session import Session

Event = TypeVar("Event", covariant=True)
"""What one kind of room tells its window, such as a duel's State."""

_FAREWELL_SECONDS = 1.5
"""How long unsent commands may take to go, once the connection is being closed."""
_SHORTEST_WAIT = 0.1
_LONGEST_WAIT = 3.0
"""The seconds between tries grow from the one to the other."""
_CLAIM_BYTES = 9

for _name in "asyncio", "socketio.client", "engineio.client":
    logging.getLogger(_name).setLevel(logging.CRITICAL)  # faults reach the player as reports


class Visitor(Protocol[Event]):
    """The commands and events of one kind of room. A Connection calls it, on its own thread."""

    def listen(self, session: "Session", report: Callable[[Event], None]) -> None:
        """Subscribe to the room's events, on a session that is about to open."""

    async def approach(
        self, session: "Session", report: Callable[[Event], None], going_on: asyncio.Event
    ) -> None:
        """Do whatever comes before asking for a seat. `going_on` is set by the player's go_on."""

    def seat_request(self, ticket: Ticket, claim: str) -> Command:
        """The command that joins the ticket's room, or makes one if it names none."""

    def gives_up_seat(self, command: Command) -> bool:
        """Whether the visit is over once the server has accepted this command."""


class Connection(Generic[Event]):
    """Connects, sits down, sends commands in order, and starts again after any fault.

    The window calls `send`, `take_reports`, `go_on` and `close`, none of which waits.
    With a `host`, it also keeps the game's own server running for as long as it lasts.
    """

    def __init__(self, ticket: Ticket, host: Host | None, visitor: Visitor[Event]) -> None:
        self.reports: SimpleQueue[Seated | Dropped | Ended | Refused | Event] = SimpleQueue()
        self.asked_for_seat = False
        """From then on the token may hold a seat, even if no answer ever came."""
        self._ticket = ticket
        self._host = host
        self._visitor = visitor
        self._new_claim = token_urlsafe(_CLAIM_BYTES)
        """Used until the server has granted it. Then it is in the ticket."""
        self._outbox: deque[Command] = deque()
        self._retry_seconds = 0.0
        self._seated = False
        self._closed = False

        self._loop = asyncio.new_event_loop()
        self._more_to_send = asyncio.Event()
        self._going_on = asyncio.Event()
        self._closing = asyncio.Event()
        self.thread = Thread(target=self._run, name="network", daemon=True)
        self.thread.start()

    def send(self, command: Command) -> None:
        self._outbox.append(command)
        self._signal(self._more_to_send)

    def take_reports(self) -> list[Seated | Dropped | Ended | Refused | Event]:
        """Those that have come since the last call, in order."""
        return [self.reports.get() for _ in range(self.reports.qsize())]

    def go_on(self) -> None:
        """Say yes to what the visitor waits for, or take the seat anew once contact has Ended."""
        self._signal(self._going_on)

    def close(self) -> None:
        """Returns at once. What is still unsent gets a moment to go."""
        self._closed = True
        self._signal(self._closing)

    def _signal(self, event: asyncio.Event) -> None:
        with suppress(RuntimeError):  # the thread has finished
            self._loop.call_soon_threadsafe(event.set)

    # The rest runs on the connection's thread.

    def _run(self) -> None:
        with self._host_reserved(), asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_closed())

    def _host_reserved(self) -> AbstractContextManager[None]:
        if not self._host:
            return nullcontext()
        return self._host.reserved(self._ticket.hosted_port, self._ticket.hosted_store)

    async def _until_closed(self) -> None:
        work = asyncio.create_task(self._keep_seat())
        closing = asyncio.create_task(self._closing.wait())
        await asyncio.wait([work, closing], return_when=asyncio.FIRST_COMPLETED)
        if self._outbox and self._seated:
            await asyncio.wait([work], timeout=_FAREWELL_SECONDS)
        work.cancel()
        await asyncio.wait([work])

    async def _keep_seat(self) -> None:
        """Visit the room again and again, until the seat has been given up."""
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
            if isinstance(report, Ended):
                # The thread stays, and so does a hosted server: the seat may be on a phone now.
                await self._going_on.wait()
                self._start_afresh()
            else:
                self._retry_seconds = min(_LONGEST_WAIT, _SHORTEST_WAIT + 2 * self._retry_seconds)
                await asyncio.sleep(self._retry_seconds)

    def _start_afresh(self) -> None:
        """The game may have gone on elsewhere, so the old commands and the old claim are void."""
        self._outbox.clear()
        self._ticket = replace(self._ticket, claim="")
        self._new_claim = token_urlsafe(_CLAIM_BYTES)

    async def _visit(self) -> None:
        """One try. It returns once the seat is given up, and raises on any fault."""
        from hitblow.play.online.session import Session  # slow, so not on the window's thread

        server = self._ticket.server
        if self._host:
            self._host.ensure_running()
            server = self._host.url
        async with Session.opened(server, self._listen) as session:
            await self._visitor.approach(session, self.reports.put, self._going_on)
            await self._sit_down(session)
            await self._send_commands(session)

    def _listen(self, session: "Session") -> None:
        self._visitor.listen(session, self.reports.put)

    async def _sit_down(self, session: "Session") -> None:
        self.asked_for_seat = True
        if self._closed:  # the window may already have read that no seat was asked for
            raise asyncio.CancelledError
        claim = self._ticket.claim or self._new_claim
        answer = await session.ask(self._visitor.seat_request(self._ticket, claim))
        if not answer["ok"]:
            raise refusal(answer)

        invite = self._invite_from(answer)
        self._ticket = replace(self._ticket, room=invite.room, claim=claim)
        addresses = [invite.server]
        if host := self._host:
            self._ticket = replace(self._ticket, hosted_port=host.port, hosted_store=host.store)
            addresses = host.public_urls
        self._seated = True
        self._retry_seconds = 0
        self.reports.put(Seated(self._ticket, addresses))

    def _invite_from(self, answer: dict[str, object]) -> Invite:
        """Where the room is. For one that has just been made, only the server's answer says."""
        if self._ticket.room:
            return Invite(self._ticket.server, self._ticket.room)
        try:
            return read_invite(str(answer.get("link")))
        except BadLink:
            raise nonsense() from None

    async def _send_commands(self, session: "Session") -> None:
        """A command leaves the outbox only once it is answered, so a fault cannot lose it."""
        while True:
            while not self._outbox:
                await session.unless_lost(self._more_to_send.wait())
                self._more_to_send.clear()
            command = self._outbox[0]
            answer = await session.ask(command)
            if not answer["ok"]:
                self.reports.put(Refused(command, refusal(answer)))
            self._outbox.popleft()
            if answer["ok"] and self._visitor.gives_up_seat(command):
                return


def _report_of(error: Exception) -> Dropped | Ended:
    """Dropped for a fault that another try may cure, and Ended for any other."""
    match error:
        case Ended() if error.error in PASSING:
            return Dropped(error, busy=True)
        case Ended():
            return error
        case CannotHost():
            return Ended("cannot_host", error)
        case Problem():
            return Dropped(error)
        case ConnectionError():
            return Dropped(Problem(Why.CONNECTION_LOST))
        case TimeoutError():
            return Dropped(Problem(Why.NO_ANSWER))
    return Ended("fault", Problem(Why.CONNECTION_FAULT, fault=type(error).__name__))
