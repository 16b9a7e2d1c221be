"""Colours and type styles."""

from enum import Enum
from typing import NamedTuple


class Ink(Enum):
    """Every text colour is at least 4.5:1 against the surfaces that it is drawn on."""

    NIGHT = "#0b0e1b"
    PANEL = "#141a2d"
    CARD = "#1d2540"
    BUTTON = "#333f66"
    LINE = "#46537f"
    WHITE = "#ffffff"
    TEXT = "#f4f1e8"
    MUTED = "#aab4d4"
    DARK = "#12141f"
    IVORY = "#f9f0da"
    BLUE = "#2a62c9"
    SKY = "#9cc4ff"
    GOLD = "#ffc53d"
    MINT = "#48dcae"
    CORAL = "#ff9d84"


class Style(NamedTuple):
    file: str
    size: float

    @property
    def line(self) -> float:
        return self.size * 1.4


_MEDIUM, _BOLD, _DISPLAY = "Inter-Medium.otf", "Inter-Bold.otf", "InterDisplay-ExtraBold.otf"
HEADLINE = Style(_DISPLAY, 30)
HEADING = Style(_DISPLAY, 22)
FIGURE = Style(_BOLD, 19)
STRONG = Style(_BOLD, 16)
BODY = Style(_MEDIUM, 15)
SMALL = Style(_MEDIUM, 13)
CAPTION = Style(_BOLD, 13)
