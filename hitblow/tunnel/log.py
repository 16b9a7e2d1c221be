"""Reads a tunnel's state from cloudflared's log, with the time as an argument."""

import re

from hitblow.tunnel.states import Down, Open, Opening, Trouble, TunnelState

CANNOT_RUN = "cloudflared cannot be run"
"""The keeper's words, in the same log."""
CONNECT_SECONDS = 45.0
"""cloudflared waits up to 15 s for an address, and as long for each try at connecting."""
SETTLE_SECONDS = 5.0
"""A new name takes a moment to resolve, and a look-up made too early is cached as a failure."""

_DETAIL_LENGTH = 200
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = re.compile(r" INF (Registered tunnel connection|Connection \S+ registered)")
_LOST = re.compile(
    r" (INF|WRN|ERR) (Retrying connection|Connection terminated|Unregistered tunnel connection)"
)
_FORGOTTEN = "Unauthorized: Tunnel not found"
"""Cloudflare has given up the address, though cloudflared goes on trying it."""
_CHATTER = re.compile(r"\S+ (DBG|INF|WRN) ")
_TROUBLES = {
    CANNOT_RUN: Trouble.CANNOT_RUN,
    "failed to request quick tunnel": Trouble.NO_INTERNET,
    "failed to unmarshal quick tunnel": Trouble.REFUSED,
    "failed to parse quick tunnel id": Trouble.REFUSED,
    "quick tunnel provisioning failed": Trouble.REFUSED,
}


class TunnelLog:
    """Follows one run of cloudflared, line by line, for a Tunnel.

    A quick tunnel has a single connection, so the latest line about one tells how it stands.
    """

    def __init__(self, now: float) -> None:
        self._url = ""
        self._last_error = ""
        self._trouble = Trouble.NEVER_CONNECTED
        self._works_at: float | None = None
        self._gives_up_at = now + CONNECT_SECONDS
        self._connected = False
        self._opened = False
        """Its address has been given out, whether or not it is connected now."""
        self._forgotten = False

    def read(self, line: str, now: float) -> None:
        if address := _ADDRESS.search(line):
            self._url = address[1]
        elif self._url and _CONNECTED.search(line):
            self._works_at = self._works_at or now + SETTLE_SECONDS
            self._connected = True
            self._last_error = ""
        elif self._opened and _FORGOTTEN in line:
            self._forgotten = True
        elif _LOST.search(line):
            self._connected = False
        elif line.strip() and not _CHATTER.match(line):
            self._last_error = "".join(filter(str.isprintable, line))[:_DETAIL_LENGTH]
            for words, trouble in _TROUBLES.items():
                if words in line.lower():
                    self._trouble = trouble

    def state(self, now: float) -> TunnelState:
        """Once open it outlasts an outage: cloudflared keeps trying, and keeps its address."""
        if self._forgotten:
            return self.ending()
        has_settled = self._works_at is not None and now >= self._works_at
        if self._connected and has_settled:
            self._opened = True
        if self._opened:
            return Open(self._url, interrupted=not self._connected)
        if now >= self._gives_up_at and not self._connected:
            return self.ending()
        return Opening()

    def ending(self) -> Down:
        """Why the tunnel is down, given that it is."""
        return Down(Trouble.DROPPED if self._opened else self._trouble, self._last_error)
