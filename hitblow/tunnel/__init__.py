"""An internet link to a room server: a quick tunnel, opened by Cloudflare's `cloudflared`."""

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
