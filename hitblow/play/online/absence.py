"""Who is missing from a duel, for how long, and whether the link is to blame."""

from math import inf

from hitblow.play.online.sharing import Sharing
from hitblow.protocol import ABANDON_SECONDS, State
from hitblow.rules import Phase


class Absence:
    """Times the friend's absence, and our own from the server. An OnlineMatch keeps it current."""

    def __init__(self, sharing: Sharing) -> None:
        self._sharing = sharing
        self._state: State | None = None
        self._connected = False
        self._now = 0.0
        self._state_came_at = 0.0
        self._last_connected_at = 0.0
        self._last_shut_out_at = -inf

    def update(self, now: float, state: State | None, connected: bool) -> None:
        self._now = now
        self._connected = connected
        if state is not self._state:
            self._state = state
            self._state_came_at = now
        if connected:
            self._last_connected_at = now
        if self.friend_is_shut_out:
            self._last_shut_out_at = now

    @property
    def away_seconds(self) -> int | None:
        """How long the friend has been away, if they are known to be."""
        state = self._state
        if not state or not self._connected:
            return None
        if state.phase is Phase.WAITING or state.opponent.connected:
            return None
        away = state.opponent.away_seconds + int(self._now - self._state_came_at)
        able_to_come = self._now - self._last_shut_out_at
        return int(min(away, able_to_come))

    @property
    def long_cut_off(self) -> bool:
        """The server has been out of reach for as long as a friend may be away."""
        return bool(self._state) and self._now - self._last_connected_at >= ABANDON_SECONDS

    @property
    def link_changed(self) -> bool:
        """The friend is not here, and the link that they have may no longer lead here."""
        return self._connected and self._friend_is_absent and self._sharing.has_moved

    @property
    def internet_link_ended(self) -> bool:
        return self.link_changed and self._sharing.has_left_the_internet

    @property
    def friend_is_shut_out(self) -> bool:
        """They are away through no fault of theirs, so their time away does not count."""
        return self.internet_link_ended or (self._sharing.is_interrupted and self._friend_is_absent)

    @property
    def _friend_is_absent(self) -> bool:
        return bool(self._state and not self._state.opponent.connected)
