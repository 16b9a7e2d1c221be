"""A game in a room. The server is the judge: this side sends commands and shows what comes back."""

from dataclasses import replace
from enum import Enum, auto
from hashlib import sha256
from math import inf
from secrets import token_urlsafe

from msgspec import structs

from hitblow.play.keeper import Keeper
from hitblow.play.match import Mode, Series
from hitblow.play.modes.friend import Friend
from hitblow.play.notes import Notes
from hitblow.play.online.between_games import as_game_to_come
from hitblow.play.online.connection import Connection
from hitblow.play.online.host import Host
from hitblow.play.online.links import Invite
from hitblow.play.online.messages import (
    LEFT,
    REPLACED,
    RULES_CHANGED,
    Connecting,
    Contact,
    Ended,
    Previewed,
    Refused,
    Report,
    Seated,
    nonsense,
)
from hitblow.play.online.sharing import Sharing
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame, Ticket
from hitblow.protocol import ABANDON_SECONDS, Error, Guess, Leave, Rematch, Resign, Secret, State
from hitblow.rules import STANDARD, Game, NotAllowed, Phase, Rules, View
from hitblow.tunnel import Open

SEAT_GONE = {LEFT, RULES_CHANGED, Error.ROOM_EXPIRED, Error.ROOM_CLOSED, Error.ROOM_FULL}
"""Not `no_room`, which may come from another server that has taken the host's old address."""


class Wish(Enum):
    """What this player has asked for about the end of this game."""

    NOTHING = auto()
    RESIGN = auto()
    REMATCH = auto()
    DECLINED = auto()
    """They offered a rematch, and the friend turned it down."""
    LEAVE = auto()


def new_ticket(server: str, room: str = "", token: str = "") -> Ticket:
    return Ticket(token or token_urlsafe(24), server, room)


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
        self.contact: Contact = Connecting()
        self.state: State | None = None
        self.wish = Wish.NOTHING
        self._unconfirmed: Secret | Guess | None = None
        self._refused: Refused | None = None
        self._view = replace(Game(rules).view(0), phase=Phase.WAITING)
        self._now = self._state_at = self._connected_at = 0.0
        self._may_hold_seat = bool(ticket.room)
        self.sharing = Sharing(host, ticket.typed_address)
        self._tunnel_seen: object = None
        self._friend_arrived, self._unreachable_at = False, -inf
        self._seat_keeper = Keeper(player.games, None)
        self.id = self.id or self._id_of(1)
        self._keeper.save(self.snapshot())  # the token must outlive a crash or a lost answer
        self.connection = Connection(ticket, rules, host, bool(ticket.room and not resumed))

    def snapshot(self) -> SavedGame | None:
        view, error = self.view, self.ended and self.ended.error
        unsent, typed = self.sending or self.queued, self.sharing.typed
        ticket = structs.replace(self.ticket, unsent=unsent, typed_address=typed, lapses_at=0)
        if self.state and view.outcome:
            return self._saved(view.secrets, view.outcome, ticket=ticket)
        if error in SEAT_GONE or (error == Error.NO_ROOM and not (self.state or self.resumed)):
            return None
        if not self._may_hold_seat:
            return None
        if self.resumed and not self.state:
            return structs.replace(self.resumed, ticket=self.ticket)
        return self._saved(view.secrets, None, ticket=ticket)

    def poll(self, now: float) -> bool:
        changed = super().poll(now)
        self._seat_keeper.save(self._seat_between_games())
        return changed

    @property
    def invite(self) -> Invite:
        return Invite(self.sharing.address, self.ticket.room)

    @property
    def link_changed(self) -> bool:
        """The friend is not here, and the link that they have may no longer lead here."""
        return self.connected and self._friend_is_absent and self.sharing.has_moved(self.ticket)

    @property
    def internet_link_ended(self) -> bool:
        return self.link_changed and self.sharing.has_left_the_internet(self.ticket)

    @property
    def friend_is_shut_out(self) -> bool:
        """They are away through no fault of theirs, so their time away does not count."""
        tunnel = self.sharing.tunnel
        interrupted = isinstance(tunnel, Open) and tunnel.interrupted
        return self.internet_link_ended or (interrupted and self._friend_is_absent)

    @property
    def left_unsent(self) -> str:
        """The number that was on its way when the game was last closed, if it is still wanted."""
        saved, view, side = self.resumed, self.view, self.side
        if not (saved and saved.ticket and saved.id == self.id and self.in_play):
            return ""
        same = (saved.guesses[side], saved.secrets[side]) == (
            view.guesses[side],
            view.secrets[side],
        )
        return saved.ticket.unsent if same else ""

    @property
    def series(self) -> Series | None:
        series = self.state and self.state.series
        return Series(series.you, series.opponent, series.draws) if series else None

    @property
    def view(self) -> View:
        return self._view

    @property
    def connected(self) -> bool:
        return isinstance(self.contact, Seated)

    @property
    def ended(self) -> Ended | None:
        return self.contact if isinstance(self.contact, Ended) else None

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
        away = state.opponent.away_seconds + int(self._now - self._state_at)
        return int(min(away, self._now - self._unreachable_at))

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
        assert self.state
        self.connection.send(Rematch(self.state.game, accept, self.state.version))

    def go_on(self) -> None:
        """Accept the room's house rules, or try again after contact has ended."""
        self.contact, self.wish, self._unconfirmed = Connecting(), Wish.NOTHING, None
        self.connection.go_on()

    def move_to(self, server: str) -> None:
        """Look for the same seat at the host's new address."""
        self.connection.close()
        self.ticket, self.contact = structs.replace(self.ticket, server=server), Connecting()
        self.connection = Connection(self.ticket, self.mode.rules, None, preview=False)
        if self._unconfirmed:
            self.connection.send(self._unconfirmed)
        if self.wish is Wish.RESIGN:
            self.resign()

    def take_refusal(self) -> tuple[str, str] | None:
        """The number that the server turned down, if it was one, and why."""
        refused, self._refused = self._refused, None
        return (getattr(refused.command, "code", ""), refused.message) if refused else None

    def leave(self, abandon: bool = False) -> None:
        """Ask to give up the seat, which `close` alone keeps. Contact ends once the server agrees.

        To `abandon` is to leave only if the friend is still away, and so never to resign.
        """
        self.wish = Wish.LEAVE
        self.connection.send(Leave(abandon))

    def close(self) -> None:
        self.connection.close()
        self._may_hold_seat &= bool(self.resumed) or self.connection.asked_for_seat
        super().close()
        self._seat_keeper.save(seat := self._seat_between_games())
        if seat:
            self._player.games.release(seat.id)

    def _seat_between_games(self) -> SavedGame | None:
        state, gone = self.state, self.ended and self.ended.error in SEAT_GONE
        if not (state and state.outcome) or state.opponent.left or gone or self.wish is Wish.LEAVE:
            return None
        finished = self.snapshot()
        return finished and as_game_to_come(finished, self._id_of(0))

    def _id_of(self, game: int) -> str:
        return sha256(f"{self.ticket.token} {game}".encode()).hexdigest()[:32]

    @property
    def _friend_is_absent(self) -> bool:
        return bool(self.state and not self.state.opponent.connected)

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
            self._note_address()
        if self.friend_is_shut_out:
            self._unreachable_at = now
        tunnel, self._tunnel_seen = self._tunnel_seen, self.sharing.tunnel
        return (
            changed
            or tunnel != self._tunnel_seen
            or before != (self.away_seconds, self.long_cut_off)
        )

    def _note_address(self) -> None:
        """A new address takes the old one's place only once the friend has come by it."""
        host, ticket = self.sharing.host, self.ticket
        inviting = self.view.phase is Phase.WAITING and isinstance(self.sharing.tunnel, Open)
        if host and self.state and (self._friend_arrived or inviting or not ticket.hosted_port):
            self._friend_arrived = False
            self.ticket = structs.replace(
                ticket, hosted_port=host.port, shared_as=self.sharing.address
            )

    def _take(self, report: Report) -> None:
        match report:
            case State():
                if self.state is None or report.version >= self.state.version:
                    self._adopt(report)
            case Refused(Leave(), error):
                self.wish = Wish.NOTHING
                if error != Error.OPPONENT_PRESENT:
                    self.contact = Ended(error, report.message)
            case Refused(command, error):
                if command is self._unconfirmed:
                    self._unconfirmed = None
                if error != Error.STALE_GAME and not self.view.outcome:
                    self._refused = report
            case _ if not self.ended:
                self.contact = report
                if isinstance(report, Previewed):
                    self.mode = replace(self.mode, rules=report.rules)
                elif isinstance(report, Seated):
                    seat, self.sharing.own, self._may_hold_seat = (
                        report.ticket,
                        report.addresses,
                        True,
                    )
                    self.ticket = structs.replace(
                        self.ticket, room=seat.room, hosted_store=seat.hosted_store
                    )
                elif isinstance(report, Ended) and report.error != REPLACED:
                    self.sharing.use(self.sharing.typed)  # the tunnel ends with the room

    def _adopt(self, state: State) -> None:
        before = self.state
        if before and state.rules != before.rules:
            self.connection.close()
            self.contact = Ended(RULES_CHANGED, nonsense("a change of rules").message)
            return
        if before and state.opponent.connected and not before.opponent.connected:
            self._friend_arrived = True
        self.wish = self._wish_after(before, state)
        game_id = self._id_of(state.game)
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
