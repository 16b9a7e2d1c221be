"""A game in a room. The server is the judge: this side sends commands and shows what comes back."""

from dataclasses import replace
from enum import Enum, auto
from hashlib import sha256
from secrets import token_urlsafe

from hitblow.play.match import Mode
from hitblow.play.modes.friend import Friend
from hitblow.play.notes import Notes
from hitblow.play.online.connection import Connection
from hitblow.play.online.host import Host
from hitblow.play.online.messages import (
    Connecting,
    Ended,
    Link,
    Previewed,
    Refused,
    Report,
    Seated,
    nonsense,
)
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame, Ticket
from hitblow.protocol import ABANDON_SECONDS, Error, Guess, Leave, Rematch, Resign, Secret, State
from hitblow.rules import STANDARD, Game, NotAllowed, Outcome, Phase, Reason, Rules, View

ROOM_GONE = {Error.NO_ROOM, Error.ROOM_EXPIRED, Error.ROOM_CLOSED, Error.ROOM_FULL}


class Wish(Enum):
    """What this player has asked for about the end of this game."""

    NOTHING = auto()
    RESIGN = auto()
    REMATCH = auto()
    DECLINED = auto()
    """They offered a rematch, and the friend turned it down."""
    LEAVE = auto()


def new_ticket(server: str, room: str = "") -> Ticket:
    return Ticket(token_urlsafe(24), server, room)


class OnlineMatch(Friend):
    def __init__(
        self,
        player: Player,
        ticket: Ticket,
        rules: Rules = STANDARD,
        host: Host | None = None,
        resumed: SavedGame | None = None,
    ) -> None:
        """The room holds the game, so only the seat and the notes come from `resumed`."""
        super().__init__(Mode(OnlineMatch, rules=rules), player, resumed)
        self.ticket = ticket
        self.link: Link = Connecting()
        self.state: State | None = None
        self.wish = Wish.NOTHING
        self._unconfirmed: Secret | Guess | None = None
        self._refused: Refused | None = None
        self._view = replace(Game(rules).view(0), phase=Phase.WAITING)
        self._now = self._state_at = self._connected_at = 0.0
        self._host = host
        self.connection = Connection(ticket, rules, host, bool(ticket.room and not resumed))

    def snapshot(self) -> SavedGame | None:
        view, outcome = self.view, self.view.outcome
        if self.ended and self.ended.error in ROOM_GONE and not outcome:
            return None
        if not self.state or not self.ticket.room:
            return self.resumed
        if self.wish is Wish.LEAVE and not outcome:
            if view.phase is Phase.WAITING or not self.connected:
                return None  # nobody has won or lost
            outcome = (
                Outcome(self.side, Reason.ABANDONED)
                if self.can_abandon
                else Outcome(1 - self.side, Reason.RESIGNED)
            )
        return self._saved(view.secrets, outcome, ticket=self.ticket)

    @property
    def view(self) -> View:
        return self._view

    @property
    def connected(self) -> bool:
        return isinstance(self.link, Seated)

    @property
    def ended(self) -> Ended | None:
        return self.link if isinstance(self.link, Ended) else None

    @property
    def in_play(self) -> bool:
        return super().in_play and not self.ended

    @property
    def sending(self) -> str:
        return self._unconfirmed.code if self._unconfirmed else ""

    @property
    def away_seconds(self) -> int | None:
        """How long the friend has been away, if they are known to be."""
        state = self.state
        if (
            not state
            or not self.connected
            or state.phase is Phase.WAITING
            or state.opponent.connected
        ):
            return None
        return state.opponent.away_seconds + int(self._now - self._state_at)

    @property
    def long_cut_off(self) -> bool:
        """The server has been out of reach for as long as a friend may be away."""
        return bool(self.state) and self._now - self._connected_at >= ABANDON_SECONDS

    @property
    def can_abandon(self) -> bool:
        return not self.view.outcome and (self.away_seconds or 0) >= ABANDON_SECONDS

    def submit(self, code: str) -> None:
        self.view.rules.check(code)
        if self.wants_secret:
            self._unconfirmed = Secret(self._game, code)
        elif self.wants_guess:
            self._unconfirmed = Guess(self._game, len(self.view.guesses[self.side]) + 1, code)
        else:
            raise NotAllowed(Error.OUT_OF_TURN, "It is not your turn.")
        self.connection.send(self._unconfirmed)

    def resign(self) -> None:
        self.wish = Wish.RESIGN
        self.connection.send(Resign(self._game))

    def rematch(self, accept: bool) -> None:
        self.wish = Wish.REMATCH if accept else Wish.NOTHING
        self.connection.send(Rematch(self._game, accept))

    def accept_rules(self) -> None:
        self.link = Connecting()
        self.connection.accept_rules()

    def rejoin(self) -> None:
        """Try again after the connection has ended."""
        self.link, self.wish, self._unconfirmed = Connecting(), Wish.NOTHING, None
        self.connection = Connection(self.ticket, self.mode.rules, self._host, not self.state)

    def take_refusal(self) -> tuple[str, str] | None:
        """The number that the server turned down, if it was one, and why."""
        refused, self._refused = self._refused, None
        return (getattr(refused.command, "code", ""), refused.message) if refused else None

    def leave(self) -> None:
        """Give up the seat, which `close` alone keeps."""
        if self.in_play:
            self.wish = Wish.LEAVE
        self.connection.send(Leave())
        self.connection.close()

    def close(self) -> None:
        self.connection.close()
        super().close()

    @property
    def _game(self) -> int:
        assert self.state
        return self.state.game

    def _advance(self, now: float) -> bool:
        reports, before = self.connection.reports, (self.away_seconds, self.long_cut_off)
        self._now, changed = now, False
        while not reports.empty():
            self._take(reports.get())
            changed = True
        if self.connected:
            self._connected_at = now
        return changed or before != (self.away_seconds, self.long_cut_off)

    def _take(self, report: Report) -> None:
        match report:
            case State():
                if self.state is None or report.version >= self.state.version:
                    self._adopt(report)
            case Refused(command, error):
                if command is self._unconfirmed:
                    self._unconfirmed = None
                if error != Error.STALE_GAME and not self.view.outcome:
                    self._refused = report
            case _ if not self.ended:
                self.link = report
                if isinstance(report, Previewed):
                    self.mode = replace(self.mode, rules=report.rules)
                elif isinstance(report, Seated):
                    self.ticket = report.ticket

    def _adopt(self, state: State) -> None:
        before = self.state
        if before and state.rules != before.rules:
            self.connection.close()
            self.link = nonsense("a change of rules")
            return
        self.wish = self._wish_after(before, state)
        game_id = sha256(f"{self.ticket.token} {state.game}".encode()).hexdigest()[:32]
        if game_id != self.id:
            self.id, self.notes = game_id, (Notes(), Notes())
        self.state, self._state_at, self._view = state, self._now, state.view()
        self.mode, self.side = replace(self.mode, rules=state.rules), state.you
        if self._unconfirmed and _settled(self._unconfirmed, state):
            self._unconfirmed = None

    def _wish_after(self, before: State | None, state: State) -> Wish:
        match self.wish:
            case Wish.RESIGN if state.outcome:
                return Wish.NOTHING
            case Wish.REMATCH | Wish.DECLINED if not state.outcome:
                return Wish.NOTHING
            case Wish.REMATCH if before and before.rematch[state.you] and not any(state.rematch):
                return Wish.DECLINED
            case Wish.DECLINED if any(state.rematch):
                return Wish.NOTHING
        return self.wish


def _settled(sent: Secret | Guess, state: State) -> bool:
    """Whether the number is in the game, or now never can be."""
    if state.outcome or state.game != sent.game:
        return True
    if isinstance(sent, Secret):
        return state.ready[state.you]
    return sent.n != len(state.guesses[state.you]) + 1
