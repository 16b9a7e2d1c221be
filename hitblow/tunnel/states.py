"""How a tunnel stands, and the words for each thing that can go wrong."""

from dataclasses import dataclass
from enum import Enum, auto


class Trouble(Enum):
    NOT_INSTALLED = auto()
    NO_INTERNET = auto()
    REFUSED = auto()
    NEVER_CONNECTED = auto()
    DROPPED = auto()


@dataclass(frozen=True)
class Opening:
    pass


@dataclass(frozen=True)
class Open:
    url: str
    interrupted: bool = False
    """It has lost its connection, and may yet get it back with the same address."""


@dataclass(frozen=True)
class Down:
    trouble: Trouble
    detail: str = ""
    """The last error from cloudflared or the system: one short, printable line, in their words."""


TunnelState = Opening | Open | Down

_WORDS = {
    Trouble.NOT_INSTALLED: (
        "An internet link needs cloudflared, a free program from Cloudflare. "
        "Install it, then try again."
    ),
    Trouble.NO_INTERNET: (
        "Cloudflare could not be reached. Check that this computer is online, then try again."
    ),
    Trouble.REFUSED: "Cloudflare would not give out a link. Wait a few minutes, then try again.",
    Trouble.NEVER_CONNECTED: (
        "The internet link did not connect. A firewall or VPN may be blocking it. "
        "Try again, or use another network."
    ),
    Trouble.DROPPED: "The internet link has stopped working. Make a new one, and send that.",
}


def explain(down: Down) -> str:
    """What went wrong, and then the way on."""
    return _WORDS[down.trouble]
