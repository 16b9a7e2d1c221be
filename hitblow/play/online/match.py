"""A game in a room. The server is the judge: this side sends commands and shows what comes back."""

from dataclasses import replace
from enum import Enum, auto
from hashlib import sha256
from math import inf
from secrets import token_urlsafe

from msgspec import structs

from hitblow.play.match import Mode, Returned, SeriesScore
from hitblow.play.modes.friend import Friend
from hitblow.play.online.between_games import as_game_to_come
from hitblow.play.online.connection import Arrival, Connection
from hitblow.play.online.host import Host
from hitblow.play.online.links import Invite
from hitblow.play.online.messages import (
    LEFT,
    RULES_CHANGED,
    Connecting,
    Contact,
    Ended,
    Previewed,
    Refused,
    Report,
    Seated,
)
from hitblow.play.online.notices import Notice, RoomProgress, is_face_down
from hitblow.play.online.seat import Seat
from hitblow.play.online.sharing import Sharing
from hitblow.play.player import Player
from hitblow.play.saving import Autosave, record_of
from hitblow.problems import Problem, Why
from hitblow.profile.saved import Delivery, SavedGame, Ticket
from hitblow.protocol import (
    ABANDON_SECONDS,
    Admit,
    Command,
    Error,
    Guess,
    Knocking,
    Leave,
    Rematch,
    Secret,
    State,
)
from hitblow.rules import NO_RESULT, STANDARD, Game, Phase, Rules, View
from hitblow.tunnel import Open

SEAT_GONE = {
    LEFT,
    RULES_CHANGED,
    Error.ROOM_EXPIRED,
    Error.ROOM_CLOSED,
    Error.ROOM_FULL,
    Error.NO_SEAT,
}
"""Not `no_room`, which may come from another server that has taken the host's old address."""


class Exit(Enum):
    """What the player was told that giving up the seat would do."""

    LEAVE = auto()
    RESIGN = auto()
    ABANDON = auto()
    """End a game whose other player is long away. If they are back, nothing happens."""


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
        arrival: Arrival = Arrival.JOINING,
    ) -> None:
        """The room holds the game, so only the seat and the notes come from `resumed`."""
        super().__init__(Mode(OnlineMatch, rules=rules), resumed)
        self.resumed, self._games = resumed, player.games
        self.ticket = ticket
        self.contact: Contact = Connecting()
        self.seat = _seat_of(ticket, resumed)
        self.leaving = False
        self.notices: list[Notice] = []
        self._seen_before_joining: RoomProgress | None = (
            RoomProgress.of_saved(resumed) if resumed else None
        )
        """Set until the next connection's first state has been compared with it."""
        self._sent: dict[type[Command], Command] = {}
        """The latest of each kind that this connection has been given."""
        self._view = replace(Game(rules).view(0), phase=Phase.WAITING)
        self._now = self._state_at = self._connected_at = 0.0
        self._may_hold_seat = bool(ticket.room)
        self.sharing = Sharing(host, ticket.typed_address)
        self._tunnel_seen: object = None
        self._friend_arrived, self._unreachable_at = False, -inf
        self._keeper, self._seat_keeper = (
            Autosave(player.games, resumed),
            Autosave(player.games, None),
        )
        self.id = self.id or self._id_of(1)
        self._save()  # the token must outlive a crash or a lost answer
        self.connection = Connection(ticket, rules, host, arrival)

    @property
    def state(self) -> State | None:
        return self.seat.state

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
    def series(self) -> SeriesScore | None:
        series = self.state and self.state.series
        return SeriesScore(series.you, series.opponent, series.draws) if series else None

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
        return self.seat.number(Delivery.SENDING)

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
    def knock(self) -> Knocking | None:
        return self.state.knock if self.state and self.connected else None

    @property
    def friend_has_left(self) -> bool:
        return bool(self.state and self.state.opponent.left)

    @property
    def has_solved(self) -> bool:
        """And waits for the friend's last chance."""
        return self.view.last_chance and self.side == 0

    @property
    def is_before_first_guess(self) -> bool:
        guess_on_its_way = self.view.phase is Phase.PLAYING and self.sending
        return not (any(self.view.guesses) or guess_on_its_way)

    @property
    def can_abandon(self) -> bool:
        """A friend who has solved the number cannot lose by being away."""
        settled = self.view.outcome or (self.view.last_chance and self.side == 1)
        return not settled and (self.away_seconds or 0) >= ABANDON_SECONDS

    def take_back(self) -> None:
        self._play("")

    def resign(self) -> None:
        self._become(self.seat.resign())

    def rematch(self, accept: bool) -> None:
        assert self.state
        self.connection.send(Rematch(self.state.game, accept, self.state.version))

    def admit(self, knock: Knocking, accept: bool) -> None:
        self.connection.send(Admit(knock.id, accept))

    def go_on(self) -> None:
        """Accept the room's house rules, ask to be let in, or take the seat anew."""
        if self.ended:
            self.seat, self._sent = self.seat.taken_back(), {}
            self.ticket = structs.replace(self.ticket, place="")
        self.contact, self.leaving = Connecting(), False
        self.connection.go_on()

    def leave(self, how: Exit) -> None:
        """Give up the seat, which `close` alone keeps. Contact ends once the server agrees."""
        if how is Exit.RESIGN:
            self.resign()
        self.leaving = True
        self.connection.send(Leave(abandon=how is Exit.ABANDON))

    def poll(self, now: float) -> bool:
        if (written := self.notebooks[self.side].notes.stored) != self.seat.notes:
            self._become(structs.replace(self.seat, notes=written))
        changed = self._advance(now)
        self._save()
        return changed

    def close(self) -> None:
        self.connection.close()
        self._may_hold_seat &= bool(self.resumed) or self.connection.asked_for_seat
        self._save()
        for game_id in self.id, self._id_of(0):
            self._games.release(game_id)

    def _queued(self) -> str:
        return self.seat.number(Delivery.WAITING)

    def _play(self, code: str) -> None:
        self._become(self.seat.submit(code))

    def _save(self) -> None:
        state, record = self.state, self._record()
        gone = self.leaving or (self.ended and self.ended.error in SEAT_GONE)
        between = record and state and state.outcome and not (state.opponent.left or gone)
        self._keeper.save(record)
        self._seat_keeper.save(
            as_game_to_come(record, self._id_of(0)) if record and between else None
        )

    def _record(self) -> SavedGame | None:
        """None while there is nothing worth keeping."""
        error, typed = self.ended and self.ended.error, self.sharing.typed
        ticket = structs.replace(self.ticket, pending=self.seat.unsent, typed_address=typed)
        lost = error in SEAT_GONE or (error == Error.NO_ROOM and not (self.state or self.resumed))
        if self.view.outcome == NO_RESULT:
            return None
        if not self.view.outcome and (lost or not self._may_hold_seat):
            return None
        if self.resumed and not self.state:
            return structs.replace(self.resumed, ticket=ticket)
        ticket = structs.replace(ticket, lapses_at=0)
        return record_of(self, self.view.secrets, ticket=ticket)

    def _id_of(self, game: int) -> str:
        return sha256(f"{self.ticket.token} {game}".encode()).hexdigest()[:32]

    @property
    def _friend_is_absent(self) -> bool:
        return bool(self.state and not self.state.opponent.connected)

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
                self._adopt(report)
            case Refused(Leave(), reason):
                self.leaving = False
                if reason.error != Error.OPPONENT_PRESENT:
                    self.contact = reason
            case Refused(Secret() | Guess() as command) if command in self.seat.commands:
                self._returned = Returned((command.code,), report.reason.said)
                self.seat, self._sent = self.seat.readdressed().without_held(), {}
            case Refused():
                pass  # it came too late
            case _ if not self.ended:
                self.contact = report
                if self.state and not isinstance(report, Seated):
                    self._seen_before_joining = RoomProgress.of_state(self.state)
                if isinstance(report, Previewed):
                    self.mode = replace(self.mode, rules=report.rules)
                elif isinstance(report, Seated):
                    seat, self.sharing.own, self._may_hold_seat = (
                        report.ticket,
                        report.addresses,
                        True,
                    )
                    self.ticket = structs.replace(
                        self.ticket,
                        room=seat.room,
                        hosted_store=seat.hosted_store,
                        place=seat.place,
                    )
                elif isinstance(report, Ended) and report.error != Error.REPLACED:
                    self.sharing.use(self.sharing.typed)  # the tunnel ends with the room

    def _adopt(self, state: State) -> None:
        before = self.state
        if before and state.rules != before.rules:
            self.connection.close()
            self.contact = Ended(RULES_CHANGED, Problem(Why.NONSENSE))
            return
        if before and state.opponent.connected and not before.opponent.connected:
            self._friend_arrived = True
        self._notice_changes(state)
        self.id, self.side = self._id_of(state.game), state.you
        self.mode = replace(self.mode, rules=state.rules)
        self._state_at, self._view = self._now, state.view()
        seat = self.seat.told(state)
        if held := tuple(n.code for n in seat.unsent.numbers if n.stage is Delivery.HELD):
            self._returned = Returned(held)
        self._become(seat.without_held())
        if state.left and not self.leaving:
            self.contact = Ended(LEFT, Problem(Why.LEFT_ROOM))

    def _notice_changes(self, state: State) -> None:
        """Called before the seat is told of this state."""
        before = self.state
        seat = self.seat
        seen = self._seen_before_joining
        self._seen_before_joining = None
        if before and (before.game != state.game or state.outcome):
            self.notices.clear()
        if state.taken_back and seat.arriving:
            self._notify(Notice.TAKEN_BACK)
        elif seen and RoomProgress.of_state(state) < seen:
            self._notify(Notice.MOVES_LOST)
            self.seat = structs.replace(seat.taken_back(), arriving=seat.arriving)
        if is_face_down(state) and not (before and is_face_down(before)):
            self._notify(Notice.FACE_DOWN)
        has_notes = seat.notes and seat.unsent.game == state.game
        if seat.arriving and has_notes and state.notes not in (None, seat.notes):
            self._notify(Notice.NOTES_REPLACED)

    def _notify(self, notice: Notice) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def _become(self, seat: Seat) -> None:
        self.seat = seat
        if seat.notes != self.notebooks[self.side].notes.stored:
            self.notebooks[self.side].turn_to(seat.notes)
        self.notebooks[1 - self.side].turn_to()
        due = {type(command): command for command in seat.commands if not seat.arriving}
        for kind, command in due.items():
            if command != self._sent.get(kind):
                self.connection.send(command)
        self._sent = due


def _seat_of(ticket: Ticket, saved: SavedGame | None) -> Seat:
    if not (saved and saved.ticket):
        return Seat(arriving=True)
    seat = Seat(ticket.pending, saved.notes[saved.side])
    if not ticket.place:
        return seat.taken_back()
    return seat if ticket.server == saved.ticket.server else seat.readdressed()
