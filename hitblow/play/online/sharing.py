"""A room's link, whatever is played there, and whether the one that was given out still works."""

from msgspec.structs import replace

from hitblow.play.online.host import Host
from hitblow.play.online.links import Invite
from hitblow.play.online.messages import Seated
from hitblow.play.online.reach import Reach, reach_of
from hitblow.profile.saved import Ticket
from hitblow.tunnel import Fetching, Open, Opening, TunnelState


class Sharing:
    """Chooses the address in a room's link. The screens that invite people show and change it.

    An open tunnel comes first, then an address that the player typed, then one of the server's own.
    """

    def __init__(self, host: Host | None, ticket: Ticket) -> None:
        self.host = host
        """None when the room is on somebody else's server."""
        self.typed = ticket.typed_address
        self.own: list[str] = []
        """The server's own addresses, the likeliest first. Empty until a seat has been taken."""
        self._times_stepped = 0
        self._room = ticket.room
        self._given_port = ticket.hosted_port
        self._given_address = ticket.shared_as
        """Where the link that the guests already have leads."""

    @property
    def invite(self) -> Invite:
        return Invite(self.address, self._room)

    @property
    def address(self) -> str:
        tunnel = self.tunnel
        if isinstance(tunnel, Open):
            return tunnel.url
        if self.typed:
            return self.typed
        return self.own[self.chosen] if self.own else ""

    @property
    def chosen(self) -> int:
        """Which of the server's own addresses is in use."""
        return self._times_stepped % len(self.own)

    @property
    def tunnel(self) -> TunnelState | None:
        return self.host.tunnel if self.host else None

    @property
    def can_open_tunnel(self) -> bool:
        """This game hosts, and has no internet link, nor one on its way."""
        return bool(self.host) and not isinstance(self.tunnel, Fetching | Opening | Open)

    @property
    def is_interrupted(self) -> bool:
        """The internet link is open, but its tunnel is reconnecting."""
        tunnel = self.tunnel
        return isinstance(tunnel, Open) and tunnel.interrupted

    @property
    def is_given_out(self) -> bool:
        return bool(self._given_port)

    @property
    def has_moved(self) -> bool:
        """The link that was given out may no longer lead here."""
        if not self.host:
            return False
        has_new_port = self._given_port != self.host.port
        has_new_address = self._given_address not in ("", self.address)
        return has_new_port or has_new_address

    @property
    def has_left_the_internet(self) -> bool:
        """An internet link was given out, and there is none to take its place."""
        if self.typed or isinstance(self.tunnel, Open):
            return False
        given = self._given_address
        return bool(given) and given not in self.own and reach_of(given) is Reach.ANYONE

    def seated(self, report: Seated) -> None:
        """Learn the room's code and the server's addresses."""
        self._room = report.ticket.room
        self.own = report.addresses

    def count_as_given_out(self) -> None:
        """From now on the present link is the one that the guests are taken to have."""
        if self.host:
            self._given_port = self.host.port
            self._given_address = self.address

    def written_on(self, ticket: Ticket) -> Ticket:
        """The ticket with all that the next launch must know of the link."""
        return replace(
            ticket,
            hosted_port=self._given_port,
            shared_as=self._given_address,
            typed_address=self.typed,
        )

    def next_address(self) -> None:
        self._times_stepped += 1

    def use(self, typed: str) -> None:
        """Leave the tunnel for this address, or with none, for the server's own."""
        self.typed = typed
        self.close_tunnel()

    def open_tunnel(self, fetch: bool = False) -> None:
        if self.host:
            self.typed = ""
            self.host.open_tunnel(fetch)

    def close_tunnel(self) -> None:
        if self.host:
            self.host.close_tunnel()
