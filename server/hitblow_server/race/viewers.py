"""One connection's view of a race: what it was last told, and whether more is due."""

from abc import ABC, abstractmethod

from msgspec.structs import asdict

from hitblow.language import marked
from hitblow.protocol import Error
from hitblow_server.race.messages import Standings, state_for, track_of
from hitblow_server.race.race import Race
from hitblow_server.race.racer import Racer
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
        self.version_told = 0

    def note(self, subscriber: Subscriber, race: Race, now: float, up_since: float) -> None:
        """The subscriber's `Messenger`. It runs for everyone at each guess, so it sends nothing."""
        self.race = race

    @abstractmethod
    def news(self, standings: Standings, now: float, asked: bool) -> Update | None:
        """What is due now. `asked` is for the subscriber's own command, which is always shown."""

    def _replaced_by(self, holder: SocketId | None) -> Update:
        if holder and holder.since >= self.subscriber.connection.since:
            return Update("replaced", {}, is_last=True)
        # The seat was lost by accident, as `duel/messages.py` explains. The client will return.
        return Update(DROP, {}, is_last=True)


class HostViewer(Viewer):
    """The big screen, which is sent every version that the `Audience` asks about."""

    def news(self, standings: Standings, now: float, asked: bool) -> Update:
        if self.race.host != self.subscriber.connection:
            return self._replaced_by(self.race.host)
        self.version_told = self.race.version
        return Update("track", asdict(track_of(self.race, now)))


class KnockViewer(Viewer):
    """Someone who has knocked, and is sent nothing but the answer."""

    def news(self, standings: Standings, now: float, asked: bool) -> Update | None:
        self.version_told = self.race.version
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
        self._index = 0
        self._clock_told: object = None
        self._standings_told: object = None
        self._standings_due = 0.0

    def news(self, standings: Standings, now: float, asked: bool) -> Update | None:
        race = self.race
        racer = self._own_racer()
        if racer is None:
            return self._why_unseated()
        clock = (race.number, race.phase, race.ends_at, race.paused_at)
        is_urgent = asked or clock != self._clock_told
        if not is_urgent and now < self._standings_due:
            return None

        self.version_told = race.version
        state = state_for(racer, standings, now)
        shown = (state.you, state.leaders, state.racers, state.cracked)
        if not is_urgent and shown == self._standings_told:
            return None
        self._clock_told = clock
        self._standings_told = shown
        self._standings_due = now + STANDINGS_SECONDS
        return Update("race", asdict(state))

    def _own_racer(self) -> Racer | None:
        """It looks first where the racer was last, which spares a search at every tick."""
        racers = self.race.racers
        connection = self.subscriber.connection
        if self._index < len(racers) and racers[self._index].connection == connection:
            return racers[self._index]
        for index, racer in enumerate(racers):
            if racer.connection == connection:
                self._index = index
                return racer
        return None

    def _why_unseated(self) -> Update:
        token_hash = self.subscriber.token_hash
        if token_hash in self.race.removed:
            return Update("closed", Refusal(Error.REMOVED).to_wire(), is_last=True)
        if racer := self.race.racer_with_token(token_hash):
            return self._replaced_by(racer.connection)
        return Update("replaced", Refusal(Error.NO_SEAT, _SEAT_GIVEN_AWAY).to_wire(), is_last=True)
