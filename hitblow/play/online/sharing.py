"""The address by which a friend finds the room: the tunnel's, one that the host typed, or ours."""

from hitblow.play.online.host import Host
from hitblow.play.online.reach import Reach, reach_of
from hitblow.profile.saved import Ticket
from hitblow.tunnel import Open, TunnelState


class Sharing:
    def __init__(self, host: Host | None, typed: str) -> None:
        self.host = host
        self.typed = typed
        self.own: list[str] = []
        """The server's own addresses, the likeliest first. Empty until a seat has been taken."""
        self.chosen = 0

    @property
    def tunnel(self) -> TunnelState | None:
        return self.host.tunnel if self.host else None

    @property
    def address(self) -> str:
        if isinstance(tunnel := self.tunnel, Open):
            return tunnel.url
        return self.typed or (self.own[self.chosen % len(self.own)] if self.own else "")

    def has_moved(self, ticket: Ticket) -> bool:
        """From the port and address that the friend was given, which the ticket keeps."""
        if not self.host:
            return False
        return ticket.hosted_port != self.host.port or ticket.shared_as not in ("", self.address)

    def has_left_the_internet(self, ticket: Ticket) -> bool:
        """The friend was given an internet link, and there is none to take its place."""
        given, replaced = ticket.shared_as, self.typed or isinstance(self.tunnel, Open)
        return not replaced and given not in ("", *self.own) and reach_of(given) is Reach.ANYONE

    def next_address(self) -> None:
        self.chosen += 1

    def open_tunnel(self, fetch: bool = False) -> None:
        if self.host:
            self.typed = ""
            self.host.open_tunnel(fetch)

    def use(self, typed: str) -> None:
        """Leave the tunnel for this address, or with none, for the server's own."""
        self.typed = typed
        if self.host:
            self.host.close_tunnel()
