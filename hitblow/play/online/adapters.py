"""Guesses which of this machine's addresses a friend on the same network can reach."""

import re
from enum import IntEnum
from ipaddress import ip_address
from typing import NamedTuple

import ifaddr


class _Kind(IntEnum):
    """Kinds of adapter, the likeliest first."""

    WIFI_OR_ETHERNET = 0
    UNKNOWN = 1
    VPN = 2
    VIRTUAL = 3


class _Ranked(NamedTuple):
    """An address with what counts against it, so that the likeliest sorts first."""

    kind: _Kind
    is_unlike_home: bool
    is_public: bool
    address: str


# The first match counts, since Windows calls many a virtual adapter "Ethernet" too.
_NAMES = {
    _Kind.VPN: r"^(u?tun|tap|wg|ppp|ipsec|zt)|vpn|tunnel|wintun|wireguard|tailscale|zerotier"
    r"|hamachi|nordlynx|anyconnect",
    _Kind.VIRTUAL: r"^(br-|bridge\d|veth|virbr|vme?net|vnic|vbox|lx[cd]br|incusbr|cni|podman)"
    r"|docker|virtual|vmware",
    _Kind.WIFI_OR_ETHERNET: r"^(en|eth|wl)|ethernet|gbe|wi-?fi|wireless",
}


def network_addresses() -> list[str]:
    """This machine's addresses, the likeliest first. They are listed; nothing is contacted."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):  # IPv6
                continue
            address = ip_address(ip.ip)
            if address.is_loopback or address.is_link_local:
                continue
            ranked = _Ranked(
                # On Windows these differ: the make of the adapter, and the name of the connection.
                kind=_kind(adapter.nice_name, ip.nice_name),
                is_unlike_home=not ip.ip.startswith("192.168."),
                is_public=not address.is_private,
                address=ip.ip,
            )
            found.append(ranked)
    in_order = [ranked.address for ranked in sorted(found)]
    return list(dict.fromkeys(in_order))  # two adapters may share one


def _kind(*names: str) -> _Kind:
    for kind, pattern in _NAMES.items():
        if any(re.search(pattern, name, re.IGNORECASE) for name in names):
            return kind
    return _Kind.UNKNOWN
