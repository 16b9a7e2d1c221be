"""A game in a room. The server is the judge: this side sends commands and shows what comes back."""

from dataclasses import replace
from hashlib import sha256
from secrets import token_urlsafe
from typing import Self

from hitblow.play.match import Match
from hitblow.play.modes import Kind, Mode
from hitblow.play.notes import Notes
from hitblow.play.online.connection import Connection
from hitblow.play.online.host import Host
from hitblow.play.online.messages import (
    Command,
    Dropped,
    Ended,
    Previewed,
    Refused,
    Report,
    Seated,
    nonsense,
)
from hitblow.profile.saved import SavedGame, Ticket
from hitblow.protocol import ABANDON_SECONDS, Error, State
from hitblow.rules import STANDARD, Game, NotAllowed, Outcome, Phase, Reason, Rules, View

ROOM_GONE = {Error.NO_ROOM, Error.ROOM_EXPIRED, Error.ROOM_CLOSED, Error.ROOM_FULL}


def new_ticket(server: str, room: str = "") -> Ticket:
    return Ticket(token_urlsafe(24), server, room)


class OnlineMatch(Match):
    def __init__(
        self,
        ticket: Ticket,
        rules: Rules = STANDARD,
        host: Host | None = None,
        preview: bool = False,
    ) -> None:
        self.mode = Mode(Kind.FRIEND, rules=rules)
        self.ticket = ticket
        self.state: State | None = None
        self.links: list[str] = []
        self.connected = False
        self.trouble: Dropped | None = None
        """Why the last try at connecting failed, until one succeeds."""
        self.ended: Ended | None = None
        self.previewing = False
        """The room has house rules, which wait to be accepted."""
        self.away_seconds: int | None = None
        self.resigning = False
        self.declined = False
        """The friend has turned down this player's offer of a rematch."""
        self._wants_rematch = False
        self.long_cut_off = False
        """The server has been out of reach for as long as a friend may be away."""
        self._connected_at = 0.0
        self._refused: Refused | None = None
        self._unconfirmed: Command | None = None
        self._host = host
        self._view = replace(Game(rules).view(0), phase=Phase.WAITING)
        self._state_at = 0.0
        self._left = False
        self.connection = Connection(ticket, rules, host, preview)

    @classmethod
    def restore(cls, saved: SavedGame, host: Host | None) -> Self:
        """The room holds the game, so only the seat and the notes come from what was saved."""
        assert saved.ticket
        match = cls(saved.ticket, saved.category.rules, host)
        match.id, match.resumed = saved.id, saved
        match.notes = Notes(saved.notes[0]), Notes(saved.notes[1])
        return match

    def snapshot(self) -> SavedGame | None:
        view, outcome = self.view, self.view.outcome
        if self.ended and self.ended.error in ROOM_GONE and not outcome:
            return None
        if not self.state or not self.ticket.room:
            return self.resumed
        if self._left and not outcome:
            if view.phase is Phase.WAITING or not self.connected:
                return None  # nobody has won or lost
            me = self.player
            outcome = (
                Outcome(me, Reason.ABANDONED)
                if self.can_abandon
                else Outcome(1 - me, Reason.RESIGNED)
            )
        return self._saved(view.secrets, outcome, ticket=self.ticket)

    @property
    def view(self) -> View:
        return self._view

    @property
    def in_play(self) -> bool:
        return super().in_play and not self.ended

    @property
    def sending(self) -> str:
        return str(self._unconfirmed.fields["code"]) if self._unconfirmed else ""

    @property
    def can_abandon(self) -> bool:
        return not self.view.outcome and (self.away_seconds or 0) >= ABANDON_SECONDS

    def submit(self, code: str) -> None:
        self.view.rules.check(code)
        if self.wants_secret:
            self._unconfirmed = self._send("secret", code=code)
        elif self.wants_guess:
            self._unconfirmed = self._send(
                "guess", n=len(self.view.guesses[self.player]) + 1, code=code
            )
        else:
            raise NotAllowed(Error.OUT_OF_TURN, "It is not your turn.")

    def resign(self) -> None:
        self.resigning = True
        self._send("resign")

    def rematch(self, accept: bool) -> None:
        self._wants_rematch = accept
        self._send("rematch", accept=accept)

    def accept_rules(self) -> None:
        self.previewing = False
        self.connection.accept_rules()

    def rejoin(self) -> None:
        """Try again after the connection has ended."""
        self.ended, self.trouble, self._unconfirmed = None, None, None
        self.resigning = False
        self.connection = Connection(
            self.ticket, self.mode.rules, self._host, preview=not self.state
        )

    def take_refusal(self) -> tuple[str, str] | None:
        """The number that the server turned down, if it was one, and why."""
        refused, self._refused = self._refused, None
        return (str(refused.command.fields.get("code", "")), refused.message) if refused else None

    def leave(self) -> None:
        """Give up the seat, which `close` alone keeps."""
        self._left = self.in_play
        self.connection.send(Command("leave", {}))
        self.close()

    def close(self) -> None:
        self.connection.close()

    def poll(self, now: float) -> bool:
        reports, changed = self.connection.reports, False
        while not reports.empty():
            self._take(reports.get(), now)
            changed = True
        away, state = None, self.state
        if (
            state
            and self.connected
            and state.phase is not Phase.WAITING
            and not state.opponent.connected
        ):
            away = state.opponent.away_seconds + int(now - self._state_at)
        if self.connected:
            self._connected_at = now
        absence = away, bool(state) and now - self._connected_at >= ABANDON_SECONDS
        changed |= absence != (self.away_seconds, self.long_cut_off)
        self.away_seconds, self.long_cut_off = absence
        return changed

    def _send(self, name: str, **fields: object) -> Command:
        assert self.state
        command = Command(name, {"game": self.state.game, **fields})
        self.connection.send(command)
        return command

    def _take(self, report: Report, now: float) -> None:
        match report:
            case State() if self.state is None or report.version >= self.state.version:
                self._adopt(report, now)
            case Previewed(rules):
                self.mode = replace(self.mode, rules=rules)
                self.previewing, self.trouble = True, None
            case Seated(ticket, links):
                self.ticket, self.links, self.connected, self.trouble = ticket, links, True, None
            case Dropped():
                self.connected, self.trouble = False, report
            case Refused(command, error):
                if command is self._unconfirmed:
                    self._unconfirmed = None
                if error != Error.STALE_GAME and not self.view.outcome:
                    self._refused = report
            case Ended():
                self.connected, self.ended = False, report

    def _adopt(self, state: State, now: float) -> None:
        if self.state and state.rules != self.state.rules:
            self.close()
            self._take(nonsense("a change of rules"), now)
            return
        if not state.outcome or any(state.rematch):
            self.declined = False
        elif self.state and self.state.rematch[state.you]:
            self.declined = self._wants_rematch
        game_id = sha256(f"{self.ticket.token} {state.game}".encode()).hexdigest()[:32]
        if game_id != self.id:
            self.id, self.notes = game_id, (Notes(), Notes())
        self.state, self._state_at, self._view = state, now, state.view()
        self.mode, self.seat = replace(self.mode, rules=state.rules), state.you
        self.resigning &= not state.outcome
        if sent := self._unconfirmed:
            if sent.name == "secret":
                arrived = state.ready[state.you]
            else:
                arrived = sent.fields["n"] != len(state.guesses[state.you]) + 1
            if arrived or state.outcome or state.game != sent.fields["game"]:
                self._unconfirmed = None
