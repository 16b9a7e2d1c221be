"""Keeps a tunnel open for `--tunnel`, and tells whoever runs the server its address."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import closing

from hitblow.system.paths import usual_data_folder
from hitblow.tunnel import Down, Open, Trouble, Tunnel, explain, install_command

log = logging.getLogger(__name__)

_LOOK_SECONDS = 0.1
_RETRY_SECONDS = 60


class NoTunnel(Exception):
    """The message is one line, for whoever runs the server."""


async def keep_tunnel(server_url: str, use_in_links: Callable[[str | None], None]) -> None:
    """Raises NoTunnel if the first never opens. After that, rooms are at stake, so it retries."""
    down = await _run_tunnel(server_url, use_in_links)
    if down.trouble is not Trouble.DROPPED:
        raise NoTunnel(_describe(down))
    while True:
        if down.trouble is Trouble.DROPPED:
            log.warning("the tunnel dropped, and its links with it; opening one at a new address")
        else:
            log.warning("no tunnel; the next try is in %d s: %s", _RETRY_SECONDS, _describe(down))
            await asyncio.sleep(_RETRY_SECONDS)
        down = await _run_tunnel(server_url, use_in_links)


async def _run_tunnel(server_url: str, use_in_links: Callable[[str | None], None]) -> Down:
    with closing(Tunnel(usual_data_folder())) as tunnel:
        tunnel.start(server_url)
        before: Open | None = None
        while not isinstance(state := tunnel.state, Down):
            if isinstance(state, Open) and state != before:
                if not before:
                    use_in_links(state.url)
                    print(f"On the internet at {state.url}", flush=True)
                elif state.interrupted:
                    log.warning("the tunnel has lost its connection; cloudflared keeps trying")
                else:
                    log.info("the tunnel is back, at the same address")
                before = state
            await asyncio.sleep(_LOOK_SECONDS)
    use_in_links(None)
    return state


def _describe(down: Down) -> str:
    words = explain(down) + (f" ({down.detail})" if down.detail else "")
    if down.trouble in (Trouble.NOT_INSTALLED, Trouble.CANNOT_RUN):
        return f"{words} To install it: {install_command()}"
    return words
