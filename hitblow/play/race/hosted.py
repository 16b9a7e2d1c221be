"""A race as its host sees it. The server runs it: this side sends commands and keeps the track."""

from msgspec.structs import replace

from hitblow.play.modes.race import saved_race
from hitblow.play.online.connection import Connection
from hitblow.play.online.host import Host
from hitblow.play.online.messages import LEFT, Connecting, Contact, Ended, Refused, Seated
from hitblow.play.online.sharing import Sharing
from hitblow.play.race.visitor import RaceVisitor
from hitblow.play.saving import Autosave
from hitblow.profile.games import Games
from hitblow.profile.saved import SavedGame, Ticket
from hitblow.protocol import Admit, Error, Leave
from hitblow.race_protocol import (
    RaceAgain,
    RaceHurry,
    RaceKnock,
    RacePause,
    RacePhase,
    RaceRemove,
    RaceSettings,
    RaceStart,
    Track,
    TrackRacer,
)
from hitblow.tunnel import Open

_GONE = {LEFT, Error.ROOM_EXPIRED, Error.ROOM_CLOSED}
"""The endings after which there is no race to come back to."""
_WITHOUT_A_CLOCK = RacePhase.LOBBY, RacePhase.PODIUM
_BLIP_SECONDS = 10
"""After a longer loss of contact the racers may have looked away, so the race stays paused."""


class HostedRace:
    """A room's races, from the host's side. The race's screens show it, and pass on commands."""

    def __init__(
        self, games: Games, ticket: Ticket, host: Host | None, resumed: SavedGame | None = None
    ) -> None:
        self.contact: Contact = Connecting()
        self.track: Track | None = None
        self.sharing = Sharing(host, ticket)
        self.server = ticket.server
        """Empty when this game hosts."""
        self.closing = False
        self.refusals: list[Ended] = []
        """Why commands were refused. The screen takes them, and tells the host."""
        self._games = games
        self._ticket = ticket
        self._autosave = Autosave(games, resumed)
        self._now = 0.0
        self._track_came_at = 0.0
        self._cut_off_at: float | None = None
        """When contact was lost, if the clock was running then."""
        self._was_shut_out = False
        self._tunnel_last_poll: object = None
        self._connection = Connection(ticket, host, RaceVisitor())

    # How the race stands.

    @property
    def connected(self) -> bool:
        return isinstance(self.contact, Seated)

    @property
    def ended(self) -> Ended | None:
        return self.contact if isinstance(self.contact, Ended) else None

    @property
    def is_gone(self) -> bool:
        return self.ended is not None and self.ended.error in _GONE

    @property
    def racers(self) -> tuple[TrackRacer, ...]:
        return self.track.racers if self.track else ()

    @property
    def is_under_way(self) -> bool:
        """It has a clock, which may be paused."""
        return self.track is not None and self.track.phase not in _WITHOUT_A_CLOCK

    @property
    def is_running(self) -> bool:
        return self.is_under_way and not self._latest.paused

    @property
    def seconds_left(self) -> float:
        """The server stops the clock when it loses the host, so this stops too."""
        if not self.is_running:
            return self._latest.seconds_left
        until = self._now if self._cut_off_at is None else self._cut_off_at
        return max(0, self._latest.seconds_left - (until - self._track_came_at))

    @property
    def knock(self) -> RaceKnock | None:
        """The request that has waited longest."""
        if not self.connected or not self.track:
            return None
        return next(iter(self.track.knocks), None)

    def racer(self, racer_id: int) -> TrackRacer | None:
        return next((racer for racer in self.racers if racer.id == racer_id), None)

    # How its link stands.

    @property
    def link_changed(self) -> bool:
        """Someone is away, and the link that they have may no longer lead here."""
        return self.connected and self._someone_is_away and self.sharing.has_moved

    @property
    def internet_link_ended(self) -> bool:
        return self.connected and self.sharing.has_left_the_internet

    @property
    def _someone_is_away(self) -> bool:
        return not all(racer.connected for racer in self.racers)

    # What the host does.

    def start(self) -> None:
        self._connection.send(RaceStart(self._latest.race))

    def make_gentle(self, gentle: bool) -> None:
        self._connection.send(RaceSettings(gentle=gentle))

    def lock(self, locked: bool) -> None:
        self._connection.send(RaceSettings(locked=locked))

    def pause(self, paused: bool) -> None:
        self._connection.send(RacePause(self._latest.race, paused))

    def hurry(self, seen: Track) -> None:
        """End the phase that the host was looking at, and no later one."""
        self._connection.send(RaceHurry(seen.race, seen.round, seen.phase))

    def race_again(self) -> None:
        self._connection.send(RaceAgain(self._latest.race))

    def remove(self, racer: TrackRacer) -> None:
        self._connection.send(RaceRemove(racer.id))

    def admit(self, knock: RaceKnock, accept: bool) -> None:
        self._connection.send(Admit(knock.id, accept))

    def try_again(self) -> None:
        """Once contact has ended, return to the race."""
        self.contact = Connecting()
        self.closing = False
        self._connection.go_on()

    def close_room(self) -> None:
        """End the race for everyone, which `close` does not. Contact ends once that is done."""
        self.closing = True
        self._connection.send(Leave())

    def close(self) -> None:
        """Let go of the race. The server pauses it, and “Continue” brings it back."""
        self._connection.close()
        self._games.release(saved_race(self._ticket).id)

    # What the connection reports.

    def poll(self, now: float) -> bool:
        """True if anything but the clock has changed."""
        self._now = now
        reports = self._connection.take_reports()
        for report in reports:
            self._take_report(report)

        tunnel = self.sharing.tunnel  # it changes with no report
        has_news = bool(reports) or tunnel != self._tunnel_last_poll
        self._tunnel_last_poll = tunnel
        if self.connected and self.track:
            self._follow_link()
        self._save()
        return has_news

    @property
    def _latest(self) -> Track:
        assert self.track
        return self.track

    def _take_report(self, report: Contact | Refused | Track) -> None:
        if isinstance(report, Track):
            self._take_track(report)
        elif isinstance(report, Refused):
            self.refusals.append(report.reason)
            if isinstance(report.command, Leave):
                self.closing = False
        else:
            self._take_contact(report)

    def _take_track(self, track: Track) -> None:
        here_before = {racer.id for racer in self.racers if racer.connected}
        here_now = {racer.id for racer in track.racers if racer.connected}
        if self.connected and here_now - here_before:  # so the present link is in use
            self.sharing.count_as_given_out()
        self.track = track
        self._track_came_at = self._now

        if self._cut_off_at is not None:
            was_a_blip = self._now - self._cut_off_at < _BLIP_SECONDS
            self._cut_off_at = None
            if was_a_blip and track.paused and not self.sharing.has_left_the_internet:
                self.pause(False)

    def _take_contact(self, contact: Contact) -> None:
        if self.connected and self.is_running and not isinstance(contact, Seated):
            self._cut_off_at = self._now
        self.contact = contact
        if isinstance(contact, Seated):
            self.sharing.seated(contact)
            granted = contact.ticket
            self._ticket = replace(
                self._ticket, room=granted.room, hosted_store=granted.hosted_store
            )
        elif self.is_gone:
            self.sharing.close_tunnel()

    def _follow_link(self) -> None:
        """Note which link the racers have, and stop the clock when it stops working."""
        has_new_link_for_all = isinstance(self.sharing.tunnel, Open) and not self._someone_is_away
        if has_new_link_for_all or not self.sharing.is_given_out:
            self.sharing.count_as_given_out()

        is_shut_out = self.internet_link_ended or self.sharing.is_interrupted
        if is_shut_out and not self._was_shut_out and self.is_running:
            self.pause(True)
        self._was_shut_out = is_shut_out

    def _save(self) -> None:
        """Nobody can have joined before the room's code is known, so till then nothing is kept."""
        if self._ticket.room and not self.is_gone:
            self._autosave.save(saved_race(self.sharing.written_on(self._ticket)))
        else:
            self._autosave.save(None)
