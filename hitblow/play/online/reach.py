"""Who can open a link, as far as its address tells."""

from enum import Enum, auto
from ipaddress import ip_address
from urllib.parse import urlsplit

_LOCAL_ENDINGS = ".local", ".lan", ".home", ".home.arpa", ".internal"


class Reach(Enum):
    THIS_COMPUTER = auto()
    THIS_NETWORK = auto()
    ANYONE = auto()


def reach_of(link: str) -> Reach:
    return reach_of_host(urlsplit(link).hostname or "")


def reach_of_host(host: str) -> Reach:
    try:
        address = ip_address(host)
    except ValueError:
        if f".{host}".endswith(".localhost"):
            return Reach.THIS_COMPUTER
        local = "." not in host or host.endswith(_LOCAL_ENDINGS)
        return Reach.THIS_NETWORK if local else Reach.ANYONE
    if address.is_loopback:
        return Reach.THIS_COMPUTER
    return Reach.ANYONE if address.is_global else Reach.THIS_NETWORK
