"""An internet link to a room server: a quick tunnel, opened by Cloudflare's `cloudflared`.

The program gets a configuration of ours and no `TUNNEL_...` variable, so it leads only to the room
server. It does not update itself, offers no remote diagnostics, and has its metrics on loopback.
The server believes `X-Forwarded-For` only from the address that the tunnel comes from.

The address is never probed, since a name looked up too early is remembered as missing. A tunnel
that has connected is kept through an outage, until Cloudflare says that its address is gone.

A keeper process kills cloudflared when its parent ends. If the keeper itself is killed, cloudflared
dies with it on Linux and is ended by the parent on macOS. On Windows it must then be ended by hand.
"""

from hitblow.tunnel.program import install_command, release_megabytes
from hitblow.tunnel.states import (
    FETCH_TROUBLES,
    Down,
    Fetching,
    Open,
    Opening,
    Trouble,
    TunnelState,
    explain,
)
from hitblow.tunnel.watcher import Tunnel

__all__ = [
    "FETCH_TROUBLES",
    "Down",
    "Fetching",
    "Open",
    "Opening",
    "Trouble",
    "Tunnel",
    "TunnelState",
    "explain",
    "install_command",
    "release_megabytes",
]
