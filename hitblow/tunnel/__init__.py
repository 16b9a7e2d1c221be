"""An internet link to a room server: a quick tunnel, opened by Cloudflare's `cloudflared`."""

from hitblow.tunnel.program import install_command
from hitblow.tunnel.states import Down, Open, Opening, Trouble, TunnelState, explain
from hitblow.tunnel.watcher import Tunnel

__all__ = [
    "Down",
    "Open",
    "Opening",
    "Trouble",
    "Tunnel",
    "TunnelState",
    "explain",
    "install_command",
]
