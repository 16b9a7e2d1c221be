"""The extra rules of a game's own server, which is there for its host and their guests."""

import re
import time
from collections.abc import Sequence
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from hitblow.language import marked
from hitblow.protocol import Error
from hitblow_server.logs import log_limit
from hitblow_server.net.addresses import Network, client_address
from hitblow_server.net.browser_language import translated
from hitblow_server.rate_limit import RateLimitPerKey

NO_NEW_ROOMS = marked(
    "This address leads to a friend's own game, where only they can make a room. "
    "Ask them for their link."
)
MOST_CONNECTIONS = 160
"""Past this, one without a seat makes way. A quick tunnel carries only 200 requests at once."""
REQUESTS_PER_MINUTE = 2400
"""From each address outside. A hundred first visits take at most a thousand."""

_PROXY_HEADERS = "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "Forwarded", "Via"


def comes_from_outside(request: web.BaseRequest, listen_name: str) -> bool:
    """Whether it came through a proxy, a tunnel or a forwarded port.

    A tunnel that only copies bytes adds no header, but its users ask for a name that is not ours.
    """
    if any(header in request.headers for header in _PROXY_HEADERS):
        return True
    own_address = _own_address(request)
    if request.remote and request.remote != own_address and ip_address(request.remote).is_global:
        return True
    name = re.sub(r":\d+$", "", request.host.lower()).strip("[]")
    is_bare_name = "." not in name and ":" not in name
    is_local_name = is_bare_name or name.endswith(".local")
    return not (is_local_name or name in (own_address, listen_name.lower()))


def comes_from_this_machine(request: web.BaseRequest) -> bool:
    """Whether the socket's other end is on this computer, as a tunnel's is too."""
    return request.remote == _own_address(request)


def limit_requests(listen_name: str, proxies: Sequence[Network]) -> Middleware:
    """Keeps a stranger from filling the host's line with copies of the page."""
    requests = RateLimitPerKey(REQUESTS_PER_MINUTE, seconds=60)

    @web.middleware
    async def limit(request: web.Request, handler: Handler) -> web.StreamResponse:
        if comes_from_outside(request, listen_name):
            peer = request.remote or ""
            forwarded = request.headers.getall("X-Forwarded-For", [])
            address = client_address(peer, forwarded, proxies) or peer
            # Where all share one address, a flood of the page must not keep a player from the game.
            is_for_game = request.path == "/socket.io/"
            if not requests.take((address, is_for_game), time.monotonic()):
                log_limit(Error.TOO_FAST, address)
                message = marked("Too many requests. Try again in a minute.")
                raise web.HTTPTooManyRequests(text=translated(request, message))
        return await handler(request)

    return limit


def _own_address(request: web.BaseRequest) -> str:
    return str(request.get_extra_info("sockname", [""])[0])
