"""Takes a port to listen on, by the same rule on every system, and names its address.

The game and the server share it.
"""

import errno
import socket
from ipaddress import ip_address

import ifaddr

_TAKEN = "Address already in use"


class CannotListen(Exception):
    """The message is the cause, in a few words."""


def listen(host: str, port: int) -> socket.socket:
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise CannotListen("no such host") from None
    family, *_, address = min(choices, key=lambda choice: choice[0] != socket.AF_INET)
    if port and ip_address(address[0]).is_unspecified and _taken_on_one_address(family, port):
        raise CannotListen(_TAKEN)
    try:
        return socket.create_server(address, family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        raise CannotListen(_TAKEN if error.errno == errno.EADDRINUSE else cause) from None


def _taken_on_one_address(family: socket.AddressFamily, port: int) -> bool:
    """Windows and macOS let 0.0.0.0 be bound even so, and send that address's visitors astray."""
    for ip in (ip for adapter in ifaddr.get_adapters() for ip in adapter.ips):
        if ip.is_IPv4 == (family == socket.AF_INET):
            address = (ip.ip, port) if isinstance(ip.ip, str) else (ip.ip[0], port, *ip.ip[1:])
            try:
                socket.create_server(address, family=family).close()
            except OSError as error:  # an adapter that is unplugged fails in another way
                if error.errno == errno.EADDRINUSE:
                    return True
    return False


def own_address(listening_on: str) -> str:
    """Where a program on this machine, such as a tunnel, reaches the server, and comes from."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listening_on, listening_on)


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
