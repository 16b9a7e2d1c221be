"""The address by which a client knows this server."""

import re

from aiohttp import web

_HOST = r"(?:[a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::[0-9]{1,5})?"


def read_public_url(text: str) -> str:
    """The origin, as a browser would write it. Raises ValueError."""
    origin = text.strip().lower().removesuffix("/")
    if not re.fullmatch(f"https?://{_HOST}", origin):
        raise ValueError("give an address with no path, such as https://play.example.org")
    return origin.removesuffix(":443" if origin.startswith("https") else ":80")


def request_origin(request: web.BaseRequest) -> str:
    """The Host header goes into links and headers, so it is used only if it looks like a host."""
    host = request.headers.get("Host", "").lower()
    if not re.fullmatch(_HOST, host):
        address, port, *_ = request.get_extra_info("sockname", ("localhost", 80))
        return http_origin(address, port)
    behind_https = request.headers.get("Origin") == f"https://{host}"
    return f"https://{host}" if behind_https else f"http://{host}"


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
