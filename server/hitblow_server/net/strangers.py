"""The extra rules of a game's own server, which is there for its host and one friend."""

import re
from ipaddress import ip_address

from aiohttp import web

NO_NEW_ROOMS = (
    "This address leads to a friend's own game, where only they can make a room. "
    "Ask them for their link."
)
MOST_UNSEATED = 32
"""Connections without a seat. A quick tunnel carries 200 requests at once, players included."""

_PROXY_HEADERS = "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "Forwarded", "Via"


def comes_from_outside(request: web.BaseRequest, listen_name: str) -> bool:
    """Whether it came through a proxy, a tunnel or a forwarded port.

    A tunnel that only copies bytes adds no header, but its users ask for a name that is not ours.
    """
    if any(header in request.headers for header in _PROXY_HEADERS):
        return True
    own_address, *_ = request.get_extra_info("sockname", [""])
    if request.remote and request.remote != own_address and ip_address(request.remote).is_global:
        return True
    name = re.sub(r":\d+$", "", request.host.lower()).strip("[]")
    is_local_name = name.endswith(".local") or not {".", ":"} & set(name)
    return not (is_local_name or name in (own_address, listen_name.lower()))
