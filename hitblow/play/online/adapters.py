"""Guesses which of this machine's addresses a friend on the same network can reach."""

import re
from enum import IntEnum
from ipaddress import ip_address

import ifaddr


class _Kind(IntEnum):
    WIFI_OR_ETHERNET = 0
    UNKNOWN = 1
    VPN = 2
    VIRTUAL = 3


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
    ranked = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            if not isinstance(ip.ip, str):
                continue
            address = ip_address(ip.ip)
            if not address.is_loopback and not address.is_link_local:
                # On Windows these differ: the make of the adapter, and the name of the connection.
                kind = _kind(adapter.nice_name, ip.nice_name)
                at_home = ip.ip.startswith("192.168.")
                ranked.append((kind, not at_home, not address.is_private, ip.ip))
    return list(dict.fromkeys(entry[-1] for entry in sorted(ranked)))


def _kind(*names: str) -> _Kind:
    for kind, pattern in _NAMES.items():
        if any(re.search(pattern, name, re.IGNORECASE) for name in names):
            return kind
    return _Kind.UNKNOWN
