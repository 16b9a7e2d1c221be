"""A duel in a room. The server is the judge: this side sends commands and shows what comes back."""

from dataclasses import replace
from enum import Enum, auto
from secrets import token_urlsafe

from msgspec import structs

from hitblow.play.match import Mode, Returned, SeriesScore
from hitblow.play.modes.friend import Friend
from hitblow.play.online.absence import Absence
from hitblow.play.online.connection import Connection
from hitblow.play.online.host import Host
from hitblow.play.online.messages import (
    LEFT,
    RULES_CHANGED,
    Connecting,
    Contact,
    Ended,
    Refused,
    Seated,
)
from hitblow.play.online.notices import Notices
from hitblow.play.online.seat import Seat, seat_from
from hitblow.play.online.seat_saver import SeatSaver
from hitblow.play.online.sharing import Sharing
from hitblow.play.online.visitor import Approach, Arrival, DuelEvent, DuelVisitor, Previewed
from hitblow.play.player import Player
from hitblow.play.saving import record_of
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
from hitblow.rules import STANDARD, Game, Phase, Rules, View
from hitblow.tunnel import Open

_TOKEN_BYTES = 24


class Exit(Enum):
    """What the player was told that giving up the seat would do."""

    LEAVE = auto()
    RESIGN = auto()
    ABANDON = auto()
    """End a game whose other player is long away. If they are back, nothing happens."""


def new_ticket(server: str, room: str = "", token: str = "") -> Ticket:
    return Ticket(token or token_urlsafe(_TOKEN_BYTES), server, room)


class OnlineMatch(Friend):
    """The games that a player plays from one seat. The lobby and the game screen show it.

    It turns the player's moves into commands, and passes the connection's reports to its parts:
    `seat` has the moves, `sharing` the link, `absence` who is missing, `notices` what changed while
    the player was away, and a SeatSaver stores it all.
    """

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
        self.resumed = resumed
        self.contact: Contact | Approach = Connecting()
        self.leaving = False
        self.seat = seat_from(ticket, resumed)
        self.sharing = Sharing(host, ticket)
        self.absence = Absence(self.sharing)
        self.notices = Notices(resumed)
        self._saver = SeatSaver(player.games, ticket, resumed)
        self._ticket = ticket
        self._view = replace(Game(rules).view(0), phase=Phase.WAITING)
        self._sent: dict[type[Command], Command] = {}
        """The latest command of each kind that the connection has been given."""
        self._friend_has_just_come = False
        self._shown_last_poll: object = None
        self.id = self.id or self._saver.id_of(game=1)
        self._save()  # first, since the token must outlive a crash or a lost answer
        self.connection = Connection(ticket, host, DuelVisitor(ticket, rules, arrival))

    # How the room stands.

    @property
    def ticket(self) -> Ticket:
        """All that it takes to sit down here again."""
        return structs.replace(self.sharing.written_on(self._ticket), pending=self.seat.unsent)

    @property
    def state(self) -> State | None:
        return self.seat.state

    @property
    def connected(self) -> bool:
        return isinstance(self.contact, Seated)

    @property
    def ended(self) -> Ended | None:
        return self.contact if isinstance(self.contact, Ended) else None

    @property
    def knock(self) -> Knocking | None:
        return self.state.knock if self.state and self.connected else None

    @property
    def friend_has_left(self) -> bool:
        return bool(self.state and self.state.opponent.left)

    # How the game stands.

    @property
    def view(self) -> View:
        return self._view

    @property
    def series(self) -> SeriesScore | None:
        if not self.state:
            return None
        series = self.state.series
        return SeriesScore(series.you, series.opponent, series.draws)

    @property
    def in_play(self) -> bool:
        return super().in_play and not self.ended

    @property
    def sending(self) -> str:
        return self.seat.number(Delivery.SENDING)

    @property
    def has_solved(self) -> bool:
        """The player has found the number, and waits for the friend's last chance."""
        return self.view.last_chance and self.side == 0

    @property
    def is_before_first_guess(self) -> bool:
        guess_on_its_way = self.view.phase is Phase.PLAYING and self.sending
        return not (any(self.view.guesses) or guess_on_its_way)

    @property
    def can_abandon(self) -> bool:
        """A friend who has solved the number cannot lose by being away."""
        friend_has_solved = self.view.last_chance and self.side == 1
        if self.view.outcome or friend_has_solved:
            return False
        return (self.absence.away_seconds or 0) >= ABANDON_SECONDS

    # What the player does.

    def take_back(self) -> None:
        self._play("")

    def resign(self) -> None:
        self._change_seat(self.seat.resign())

    def rematch(self, accept: bool) -> None:
        assert self.state
        self.connection.send(Rematch(self.state.game, accept, self.state.version))

    def admit(self, knock: Knocking, accept: bool) -> None:
        self.connection.send(Admit(knock.id, accept))

    def go_on(self) -> None:
        """Accept the room's house rules, ask to be let in, or take the seat anew."""
        if self.ended:
            self.seat = self.seat.taken_back()
            self._sent = {}
            self._ticket = structs.replace(self._ticket, claim="")
        self.contact = Connecting()
        self.leaving = False
        self.connection.go_on()

    def leave(self, how: Exit) -> None:
        """Give up the seat, which `close` alone keeps. Contact ends once the server agrees."""
        if how is Exit.RESIGN:
            self.resign()
        self.leaving = True
        self.connection.send(Leave(abandon=how is Exit.ABANDON))

    def close(self) -> None:
        self.connection.close()
        if not self.resumed and not self.connection.asked_for_seat:
            self._saver.may_hold_seat = False
        self._save()
        self._saver.release(self.id)

    def _queued(self) -> str:
        return self.seat.number(Delivery.WAITING)

    def _play(self, code: str) -> None:
        self._change_seat(self.seat.submit(code))

    # What the connection reports.

    def poll(self, now: float) -> bool:
        written_notes = self.notebooks[self.side].notes.stored
        if written_notes != self.seat.notes:
            self._change_seat(structs.replace(self.seat, notes=written_notes))

        reports = self.connection.take_reports()
        for report in reports:
            self._take_report(report)
        if self.connected and self.state:
            self._track_given_link()
        self.absence.update(now, self.state, self.connected)
        self._save()

        # These change with no report, as time passes or the tunnel's thread works.
        shown = self.sharing.tunnel, self.absence.away_seconds, self.absence.long_cut_off
        has_news = bool(reports) or shown != self._shown_last_poll
        self._shown_last_poll = shown
        return has_news

    def _take_report(self, report: Contact | Refused | DuelEvent) -> None:
        if isinstance(report, State):
            self._take_state(report)
        elif isinstance(report, Refused):
            self._take_refusal(report.command, report.reason)
        elif not self.ended:
            self._take_contact(report)

    def _take_state(self, state: State) -> None:
        before = self.state
        if before and state.rules != before.rules:
            self.connection.close()
            self.contact = Ended(RULES_CHANGED, Problem(Why.NONSENSE))
            return
        if before and state.opponent.connected and not before.opponent.connected:
            self._friend_has_just_come = True
        self.id = self._saver.id_of(state.game)
        self.side = state.you
        self.mode = replace(self.mode, rules=state.rules)
        self._view = state.view()

        moves_were_lost = self.notices.compare(self.seat, state)
        seat = self.seat.after_lost_moves() if moves_were_lost else self.seat
        seat = seat.told(state)
        if seat.held:
            self._returned = Returned(seat.held)
        self._change_seat(seat.without_held())
        if state.left and not self.leaving:
            self.contact = Ended(LEFT, Problem(Why.LEFT_ROOM))

    def _take_refusal(self, command: Command, reason: Ended) -> None:
        """A refusal of anything but leaving, or of a number still wanted, no longer matters."""
        if isinstance(command, Leave):
            self.leaving = False
            if reason.error != Error.OPPONENT_PRESENT:
                self.contact = reason
        elif isinstance(command, Secret | Guess) and command in self.seat.commands:
            self._returned = Returned((command.code,), reason.said)
            self.seat = self.seat.readdressed().without_held()
            self._sent = {}

    def _take_contact(self, contact: Contact | Approach) -> None:
        self.contact = contact
        if self.state and not self.connected:
            self.notices.lose_contact(self.state)
        match contact:
            case Previewed(rules):
                self.mode = replace(self.mode, rules=rules)
            case Seated(granted):
                self.sharing.seated(contact)
                self._saver.may_hold_seat = True
                self._ticket = structs.replace(
                    self._ticket,
                    room=granted.room,
                    hosted_store=granted.hosted_store,
                    claim=granted.claim,
                )
            case Ended() if contact.error != Error.REPLACED:
                self.sharing.close_tunnel()  # it ends with the room

    def _track_given_link(self) -> None:
        """A new link takes the old one's place only once the friend has come by it."""
        is_inviting = self.view.phase is Phase.WAITING and isinstance(self.sharing.tunnel, Open)
        if self._friend_has_just_come or is_inviting or not self.sharing.is_given_out:
            self._friend_has_just_come = False
            self.sharing.count_as_given_out()

    def _change_seat(self, seat: Seat) -> None:
        """Show the seat's notes, and send whichever of its commands have not been sent."""
        self.seat = seat
        if seat.notes != self.notebooks[self.side].notes.stored:
            self.notebooks[self.side].turn_to(seat.notes)
        self.notebooks[1 - self.side].turn_to()  # a rematch swaps the sides
        due = [] if seat.arriving else seat.commands
        latest_of_each_kind = {type(command): command for command in due}
        for kind, command in latest_of_each_kind.items():
            if command != self._sent.get(kind):
                self.connection.send(command)
        self._sent = latest_of_each_kind

    def _save(self) -> None:
        game = record_of(self, self.view.secrets, ticket=self.ticket)
        self._saver.save(game, self.state, self.ended, self.leaving)
