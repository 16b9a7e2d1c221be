"""One connection's view of a race: what it was last told, and whether more is due."""

from abc import ABC, abstractmethod

from msgspec.structs import asdict

from hitblow.language import marked
from hitblow.protocol import Error
from hitblow_server.race.messages import Standings, state_for, track_of
from hitblow_server.race.race import Race
from hitblow_server.rooms.record import SocketId
from hitblow_server.rooms.refusal import Refusal
from hitblow_server.rooms.subscribers import DROP, Subscriber, Update

STANDINGS_SECONDS = 3
"""A phone hears of the other racers no more often than this."""

_SEAT_GIVEN_AWAY = marked("Your seat has gone to someone else.")
_NOT_LET_IN = marked("You have not been let in.")


class Viewer(ABC):
    """Holds the newest version of a race for one subscriber, until the `Audience` asks for news."""

    def __init__(self, subscriber: Subscriber, race: Race) -> None:
        self.subscriber = subscriber
        self.race = race
        self.next_turn = 0.0
        """When it may next be told news that can wait."""
        self._version_told = 0

    @property
    def is_watching(self) -> bool:
        """Its subscriber has neither gone nor moved to another room."""
        return self.subscriber.following and self.subscriber.room_code == self.race.code

    @property
    def is_up_to_date(self) -> bool:
        return self._version_told == self.race.version

    def note(self, subscriber: Subscriber, race: Race, now: float, up_since: float) -> None:
        """The subscriber's `Messenger`. It runs for everyone at each guess, so it sends nothing."""
        self.race = race

    def cannot_wait(self, standings: Standings) -> bool:
        """Whether it must hear of the newest version now, and not at its turn."""
        return True

    def take_turn(self, standings: Standings, now: float) -> bool:
        """Count it as up to date until its next turn. True if there is something to tell it."""
        self._count_as_told(now)
        return self._has_changed(standings)

    def news(self, standings: Standings, now: float) -> Update | None:
        """What it is to be sent of the newest version."""
        self._count_as_told(now)
        return self._message(standings, now)

    @abstractmethod
    def _message(self, standings: Standings, now: float) -> Update | None: ...

    def _has_changed(self, standings: Standings) -> bool:
        return True

    def _count_as_told(self, now: float) -> None:
        self._version_told = self.race.version
        self.next_turn = now + STANDINGS_SECONDS

    def _replaced_by(self, holder: SocketId | None) -> Update:
        if holder and holder.since >= self.subscriber.connection.since:
            return Update("replaced", {}, is_last=True)
        # The seat was lost by accident, as `duel/messages.py` explains. The client will return.
        return Update(DROP, {}, is_last=True)


class HostViewer(Viewer):
    """The big screen, which is sent every version that the `Audience` asks about."""

    def _message(self, standings: Standings, now: float) -> Update:
        if self.race.host != self.subscriber.connection:
            return self._replaced_by(self.race.host)
        return Update("track", asdict(track_of(standings, now)))


class KnockViewer(Viewer):
    """Someone who has knocked, and is sent nothing but the answer."""

    def _message(self, standings: Standings, now: float) -> Update | None:
        if any(knock.connection == self.subscriber.connection for knock in self.race.knocks):
            return None
        if self.race.racer_with_token(self.subscriber.token_hash):
            return Update("admitted", {"accept": True}, is_last=True)
        refusal = Refusal(Error.CANNOT_KNOCK, _NOT_LET_IN)
        return Update("admitted", {"accept": False, **refusal.to_wire()}, is_last=True)


class RacerViewer(Viewer):
    """A phone. A change of phase or a pause reaches it at once, and the standings now and then."""

    def __init__(self, subscriber: Subscriber, race: Race) -> None:
        super().__init__(subscriber, race)
        self._clock_told: object = None
        self._standing_told: object = None

    def cannot_wait(self, standings: Standings) -> bool:
        is_seated = self.subscriber.connection in standings.seated
        return standings.clock != self._clock_told or not is_seated

    def _has_changed(self, standings: Standings) -> bool:
        racer = standings.seated[self.subscriber.connection]
        return standings.as_seen_by(racer) != self._standing_told

    def _message(self, standings: Standings, now: float) -> Update:
        racer = self.race.racer_on(self.subscriber.connection)
        if racer is None:
            return self._why_unseated()
        self._clock_told = standings.clock
        self._standing_told = standings.as_seen_by(racer)
        return Update("race", asdict(state_for(racer, standings, now)))

    def _why_unseated(self) -> Update:
        token_hash = self.subscriber.token_hash
        if token_hash in self.race.removed:
            return Update("closed", Refusal(Error.REMOVED).to_wire(), is_last=True)
        if racer := self.race.racer_with_token(token_hash):
            return self._replaced_by(racer.connection)
        return Update("replaced", Refusal(Error.NO_SEAT, _SEAT_GIVEN_AWAY).to_wire(), is_last=True)
