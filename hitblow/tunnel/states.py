"""How a tunnel stands, and the words for each thing that can go wrong."""

from dataclasses import dataclass
from enum import Enum, auto


class Trouble(Enum):
    NOT_INSTALLED = auto()
    CANNOT_RUN = auto()
    NO_INTERNET = auto()
    REFUSED = auto()
    NEVER_CONNECTED = auto()
    DROPPED = auto()
    # The rest are those of a download.
    GITHUB_UNREACHABLE = auto()
    GITHUB_BUSY = auto()
    NO_RELEASE = auto()
    NO_CHECKSUM = auto()
    CUT_SHORT = auto()
    WRONG_CHECKSUM = auto()
    DISK_FULL = auto()
    CANNOT_SAVE = auto()


FETCH_TROUBLES = frozenset(t for t in Trouble if t.value >= Trouble.GITHUB_UNREACHABLE.value)


@dataclass(frozen=True)
class Fetching:
    """The program is being downloaded. Its size is 0 until that is known."""

    received: int = 0
    size: int = 0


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


TunnelState = Fetching | Opening | Open | Down

_WORDS = {
    Trouble.NOT_INSTALLED: "An internet link needs cloudflared, a free program from Cloudflare.",
    Trouble.CANNOT_RUN: "cloudflared is on this computer, but it will not start.",
    Trouble.NO_INTERNET: (
        "Cloudflare could not be reached. Check that this computer is online, then try again."
    ),
    Trouble.REFUSED: "Cloudflare would not give out a link. Wait a few minutes, then try again.",
    Trouble.NEVER_CONNECTED: (
        "The internet link did not connect. A firewall or VPN may be blocking it. "
        "Try again, or use another network."
    ),
    Trouble.DROPPED: "The internet link has stopped working. Make a new one, and send that.",
    Trouble.GITHUB_UNREACHABLE: (
        "GitHub could not be reached. Check that this computer is online, then try again."
    ),
    Trouble.GITHUB_BUSY: "GitHub is turning your network away for now. Try again in an hour.",
    Trouble.NO_RELEASE: "GitHub has no download of cloudflared for this computer just now.",
    Trouble.NO_CHECKSUM: "GitHub gave no checksum for cloudflared, so it was not downloaded.",
    Trouble.CUT_SHORT: "The download was cut short. Check your connection, then try again.",
    Trouble.WRONG_CHECKSUM: "The download did not match its checksum, so it was thrown away.",
    Trouble.DISK_FULL: "The disk has no room for cloudflared. Make some, then try again.",
    Trouble.CANNOT_SAVE: "cloudflared could not be saved in the folder of your profile.",
}


class Failed(Exception):
    def __init__(self, trouble: Trouble) -> None:
        self.down = Down(trouble)


def explain(down: Down) -> str:
    """What went wrong, and then the way on."""
    return _WORDS[down.trouble]
