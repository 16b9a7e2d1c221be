"""The address by which a friend finds the room: the tunnel's, one that the host typed, or ours."""

from hitblow.play.online.host import Host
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

    def next_address(self) -> None:
        self.chosen += 1

    def open_tunnel(self) -> None:
        if self.host:
            self.typed = ""
            self.host.open_tunnel()

    def use(self, typed: str) -> None:
        """Leave the tunnel for this address, or with none, for the server's own."""
        self.typed = typed
        if self.host:
            self.host.close_tunnel()
