"""Colours and type styles."""

from enum import Enum
from typing import NamedTuple

from hitblow.play.match import Who
from hitblow.ui.drawing.wording import Wording


class Ink(Enum):
    """The colours. Each for text is at least 4.5:1 against the surfaces that it is drawn on."""

    __hash__ = object.__hash__  # Enum's own is slow, and inks are in the key of every picture

    NIGHT = "#0b0e1b"
    PANEL = "#141a2d"
    CARD = "#1d2540"
    BUTTON = "#333f66"
    LINE = "#46537f"
    WHITE = "#ffffff"
    TEXT = "#f4f1e8"
    MUTED = "#aab4d4"
    FADED = "#8690b2"
    DIM = "#5a648a"
    """For what has been ruled out, which is meant to fade from notice."""
    DARK = "#12141f"
    IVORY = "#f9f0da"
    BLUE = "#2a62c9"
    SKY = "#9cc4ff"
    GOLD = "#ffc53d"
    """Hits and solving."""
    MINT = "#48dcae"
    CORAL = "#ff9d84"
    ALARM = "#ff4433"
    """A glow, never text."""
    BRASS = "#d9a94c"
    # The light of each of Arcade's vaults.
    COPPER = "#ffb070"
    JADE = "#7dffb8"
    FROST = "#c4efff"
    EMBER = "#ff7a3d"
    STAR = "#d9a8ff"


HIGH_CONTRAST = {
    Ink.NIGHT: "#000000",
    Ink.PANEL: "#000000",
    Ink.CARD: "#14161c",
    Ink.BUTTON: "#20283f",
    Ink.LINE: "#ffffff",
    Ink.TEXT: "#ffffff",
    Ink.MUTED: "#ffffff",
    Ink.DIM: "#767c90",
    Ink.DARK: "#000000",
    Ink.BLUE: "#12409c",
    Ink.SKY: "#bfd9ff",
    Ink.CORAL: "#ffb9a6",
}


class Look(NamedTuple):
    """The settings that change how things are drawn."""

    wording: Wording
    text_scale: float
    high_contrast: bool


class Style(NamedTuple):
    """A font file, and a size of type in layout units."""

    file: str
    size: float


_MEDIUM = "Inter-Medium.otf"
_BOLD = "Inter-Bold.otf"
_DISPLAY = "InterDisplay-ExtraBold.otf"
HEADLINE = Style(_DISPLAY, 30)
HEADING = Style(_DISPLAY, 22)
FIGURE = Style(_BOLD, 19)
STRONG = Style(_BOLD, 16)
BODY = Style(_MEDIUM, 15)
SMALL = Style(_MEDIUM, 13)
CAPTION = Style(_BOLD, 13)
SMALLEST_TYPE = 11
"""Text that does not fit is made smaller, but only down to this."""


def plays_ivory(who: Who) -> bool:
    """Whether this player's tiles are ivory. The other side's are blue."""
    return who in (Who.YOU, Who.PLAYER_1)


def tile_ink(who: Who) -> Ink:
    return Ink.IVORY if plays_ivory(who) else Ink.BLUE


def text_ink(who: Who) -> Ink:
    return Ink.IVORY if plays_ivory(who) else Ink.SKY
