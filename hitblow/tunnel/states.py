"""How a tunnel stands, and the words for each thing that can go wrong."""

from dataclasses import dataclass
from enum import Enum

from hitblow.language import marked, tr


class Trouble(Enum):
    """Why there is no tunnel. Each value says what went wrong, and then the way on."""

    NOT_INSTALLED = marked("An internet link needs cloudflared, a free program from Cloudflare.")
    CANNOT_RUN = marked("cloudflared is on this computer, but it will not start.")
    NO_INTERNET = marked(
        "Cloudflare could not be reached. Check that this computer is online, then try again."
    )
    REFUSED = marked("Cloudflare would not give out a link. Wait a few minutes, then try again.")
    NEVER_CONNECTED = marked(
        "The internet link did not connect. A firewall or VPN may be blocking it. "
        "Try again, or use another network."
    )
    DROPPED = marked("The internet link has stopped working. Make a new one, and send that.")

    GITHUB_UNREACHABLE = marked(
        "GitHub could not be reached. Check that this computer is online, then try again."
    )
    GITHUB_BUSY = marked("GitHub is turning your network away for now. Try again in an hour.")
    NO_RELEASE = marked("GitHub has no download of cloudflared for this computer just now.")
    NO_CHECKSUM = marked("GitHub gave no checksum for cloudflared, so it was not downloaded.")
    CUT_SHORT = marked("The download was cut short. Check your connection, then try again.")
    WRONG_CHECKSUM = marked("The download did not match its checksum, so it was thrown away.")
    DISK_FULL = marked("The disk has no room for cloudflared. Make some, then try again.")
    CANNOT_SAVE = marked("cloudflared could not be saved in the folder of your profile.")


FETCH_TROUBLES = frozenset(
    {
        Trouble.GITHUB_UNREACHABLE,
        Trouble.GITHUB_BUSY,
        Trouble.NO_RELEASE,
        Trouble.NO_CHECKSUM,
        Trouble.CUT_SHORT,
        Trouble.WRONG_CHECKSUM,
        Trouble.DISK_FULL,
        Trouble.CANNOT_SAVE,
    }
)
"""Those of a download, after which trying again means downloading again."""


@dataclass(frozen=True)
class Fetching:
    """The program is being downloaded. Its size is 0 until that is known."""

    received: int = 0
    size: int = 0


@dataclass(frozen=True)
class Opening:
    """cloudflared is starting, or its address does not work yet."""


@dataclass(frozen=True)
class Open:
    """The tunnel has an address that can be given out."""

    url: str
    interrupted: bool = False
    """It has lost its connection, and may yet get it back with the same address."""


@dataclass(frozen=True)
class Down:
    """The tunnel has ended, or never opened."""

    trouble: Trouble
    detail: str = ""
    """The last error from cloudflared or the system: one short, printable line, in their words."""
    new_copy_may_help: bool = False
    """The program is one that the game fetched, and it may be old or damaged."""


TunnelState = Fetching | Opening | Open | Down


class Failed(Exception):
    """Stops an attempt at a tunnel before cloudflared runs."""

    def __init__(self, trouble: Trouble) -> None:
        self.down = Down(trouble)


def explain(down: Down) -> str:
    """What went wrong, and then the way on."""
    return tr(down.trouble.value)
