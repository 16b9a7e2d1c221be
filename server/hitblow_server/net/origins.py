"""The address by which a client knows this server."""

import re

from aiohttp import web

from hitblow.system.ports import http_origin

_HOST = r"(?:[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?"


def read_public_url(text: str) -> str:
    """The origin, as a browser would write it. Raises ValueError."""
    origin = text.strip().lower().removesuffix("/")
    if not re.fullmatch(f"https?://{_HOST}", origin):
        raise ValueError("give an address with no path, such as https://play.example.org")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def request_origin(request: web.BaseRequest) -> str:
    """The origin that the client asked for, even through a proxy that rewrites Host.

    Anyone may send these headers: a client misleads only itself, and a browser lets no other
    site's page set them. They go into links and headers, so each must look like a host.
    """
    named = _first_value(request, "X-Forwarded-Host"), _first_value(request, "Host")
    hosts = [host for host in named if re.fullmatch(_HOST, host)]
    if not hosts:
        address, port, *_ = request.get_extra_info("sockname", ("localhost", 80))
        return http_origin(address, port)
    page = request.headers.get("Origin", "")
    for host in hosts:
        if page in (read_public_url(f"{scheme}://{host}") for scheme in ("http", "https")):
            return page
    secure = _first_value(request, "X-Forwarded-Proto") in ("https", "wss")
    return read_public_url(f"{'https' if secure else 'http'}://{hosts[0]}")


def _first_value(request: web.BaseRequest, header: str) -> str:
    """Each proxy in a chain may add a value, and the first is the one that the client used."""
    return request.headers.get(header, "").partition(",")[0].strip().lower()
