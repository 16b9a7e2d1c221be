"""What comes between opening a room's link and taking a seat: its house rules, and asking."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from hitblow.play.online.messages import (
    Ended,
    Full,
    Previewed,
    Report,
    Requested,
    nonsense,
    printable,
    refusal,
)
from hitblow.protocol import KNOCK_ID_LENGTH, Knock, Peek, rules_from_wire
from hitblow.rules import STANDARD

if TYPE_CHECKING:
    from hitblow.play.online.session import Session

LOOK_AGAIN_SECONDS = 2.0


class Joiner:
    """One visitor's way into one room. It outlasts a connection, and so does their request."""

    def __init__(
        self, room: str, token: str, report: Callable[[Report], None], going_on: asyncio.Event
    ) -> None:
        self._room = room
        self._token = token
        self._report = report
        self._going_on = going_on
        self._asking = False
        self._refusal: Ended | None = None

    async def enter(self, session: "Session") -> None:
        """Returns when it is time to join. If there is no such room, joining will say so."""
        while True:
            if self._asking and await self._ask(session):
                return
            answer = await session.ask(Peek(self._room))
            if not answer["ok"]:
                return
            if not answer.get("full"):
                await self._show_rules(session, answer.get("rules"))
                return
            self._report(Full(bool(answer.get("can_knock")), self._refusal))
            with suppress(TimeoutError):  # a seat's old connection takes a while to time out
                await session.unless_lost(self._going_on.wait(), LOOK_AGAIN_SECONDS)
                self._asking = True

    async def _show_rules(self, session: "Session", payload: object) -> None:
        try:
            rules = rules_from_wire(payload)
        except ValueError:
            raise nonsense() from None
        if rules != STANDARD:
            self._going_on.clear()
            self._report(Previewed(rules))
            await session.unless_lost(self._going_on.wait())

    async def _ask(self, session: "Session") -> bool:
        """Whether the visitor has been let in."""
        answer = await session.ask(Knock(self._room, self._token))
        if not answer["ok"]:
            return self._turned_away(answer)
        if "id" not in answer:  # the answer came while the connection was down
            return True
        self._report(Requested(printable(answer["id"])[:KNOCK_ID_LENGTH]))
        verdict = await session.unless_lost(session.admissions.get())
        if isinstance(verdict, dict) and verdict.get("accept") is True:
            return True
        return self._turned_away(verdict)

    def _turned_away(self, answer: object) -> bool:
        self._refusal = refusal(answer)
        self._asking = False
        self._going_on.clear()
        return False
