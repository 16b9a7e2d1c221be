"""Which address a client is counted under."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

Network = IPv4Network | IPv6Network


def client_address(peer: str, forwarded: Sequence[str], proxies: Sequence[Network]) -> str | None:
    """The nearest hop that is not a trusted proxy, or None if they all are.

    `forwarded` holds the X-Forwarded-For headers. Each proxy appends the address it heard from,
    so entries to the left of the nearest untrusted hop could have been made up by that hop.
    """
    for hop in reversed([*",".join(forwarded).split(","), peer]):
        try:
            address = _read(hop)
        except ValueError:
            return None
        if not any(address in proxy for proxy in proxies):
            # One IPv6 customer has a whole /64 to choose from.
            if address.version == 6:
                return str(IPv6Network((int(address), 64), strict=False))
            return str(address)
    return None


def _read(text: str) -> IPv4Address | IPv6Address:
    address = ip_address(text.strip())
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped
    return address
