"""A game in a room. The server is the judge: this side sends commands and shows what comes back."""

from dataclasses import replace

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
    Ticket,
)
from hitblow.protocol import ABANDON_SECONDS, Error, State
from hitblow.rules import STANDARD, Game, NotAllowed, Phase, Rules, View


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
        self.trouble = ""
        """Why the last try at connecting failed, until one succeeds."""
        self.ended: Ended | None = None
        self.previewing = False
        """The room has house rules, which wait to be accepted."""
        self.away_seconds: int | None = None
        self._refused: Refused | None = None
        self._unconfirmed: Command | None = None
        self._host = host
        self._view = replace(Game(rules).view(0), phase=Phase.WAITING)
        self._state_at = 0.0
        self.connection = Connection(ticket, rules, host, preview)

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
        self._send("resign")

    def rematch(self, accept: bool) -> None:
        self._send("rematch", accept=accept)

    def accept_rules(self) -> None:
        self.previewing = False
        self.connection.accept_rules()

    def rejoin(self) -> None:
        """Try again after the connection has ended."""
        self.ended, self.trouble, self._unconfirmed = None, "", None
        self.connection = Connection(
            self.ticket, self.mode.rules, self._host, preview=not self.state
        )

    def take_refusal(self) -> tuple[str, str] | None:
        """The number that the server turned down, if it was one, and why."""
        refused, self._refused = self._refused, None
        return (str(refused.command.fields.get("code", "")), refused.message) if refused else None

    def leave(self) -> None:
        """Give up the seat, which `close` alone keeps."""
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
        changed |= away != self.away_seconds
        self.away_seconds = away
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
                self.mode, self.previewing, self.trouble = replace(self.mode, rules=rules), True, ""
            case Seated(ticket, links):
                self.ticket, self.links, self.connected, self.trouble = ticket, links, True, ""
            case Dropped(reason):
                self.connected, self.trouble = False, reason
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
            self._take(
                Ended("nonsense", "The server changed the rules, which makes no sense."), now
            )
            return
        if self.state and state.game != self.state.game:
            self.notes = Notes(), Notes()
        self.state, self._state_at, self._view = state, now, state.view()
        self.mode = replace(self.mode, rules=state.rules)
        if sent := self._unconfirmed:
            if sent.name == "secret":
                arrived = state.ready[state.you]
            else:
                arrived = sent.fields["n"] != len(state.guesses[state.you]) + 1
            if arrived or state.outcome or state.game != sent.fields["game"]:
                self._unconfirmed = None
