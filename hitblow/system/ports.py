"""Takes a port to listen on, by the same rule on every system, and names its address.

The game and the server share it.
"""

import errno
import socket
from collections.abc import Iterator
from ipaddress import ip_address

import ifaddr

_TAKEN = "Address already in use"


class CannotListen(Exception):
    """A port cannot be taken. The message is the cause, in a few words."""


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, on IPv4 if the host has that. Raises CannotListen."""
    try:
        choices = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise CannotListen("no such host") from None
    addresses = [(family, address) for family, *_, address in choices]
    ipv4 = [(family, address) for family, address in addresses if family == socket.AF_INET]
    family, address = (ipv4 or addresses)[0]
    is_every_address = ip_address(address[0]).is_unspecified
    if port and is_every_address and _taken_on_one_address(family, port):
        raise CannotListen(_TAKEN)
    try:
        return socket.create_server(address, family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]  # Python adds the address
        raise CannotListen(_TAKEN if error.errno == errno.EADDRINUSE else cause) from None


def _taken_on_one_address(family: socket.AddressFamily, port: int) -> bool:
    """Whether a program holds the port on any one of this machine's addresses.

    Windows and macOS let 0.0.0.0 be bound even so, and send that address's visitors astray.
    """
    for address in _socket_addresses(family, port):
        try:
            socket.create_server(address, family=family).close()
        except OSError as error:  # an adapter that is unplugged fails in another way
            if error.errno == errno.EADDRINUSE:
                return True
    return False


def _socket_addresses(family: socket.AddressFamily, port: int) -> Iterator[tuple[str | int, ...]]:
    """The port on each of this machine's addresses in that family."""
    wants_ipv4 = family == socket.AF_INET
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if ip.is_IPv4 != wants_ipv4:
                continue
            if isinstance(ip.ip, str):
                yield ip.ip, port
            else:
                host, flow_info, scope_id = ip.ip
                yield host, port, flow_info, scope_id


def own_address(listening_on: str) -> str:
    """Where a program on this machine, such as a tunnel, reaches the server, and comes from."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(listening_on, listening_on)


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
