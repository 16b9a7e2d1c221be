"""What effects and music are written in."""

from enum import Enum, auto
from typing import NamedTuple

RATE = 22050
"""Samples a second. All sound is 16-bit mono."""


class Voice(Enum):
    BAR = auto()
    """Wood, struck."""
    BELL = auto()
    """Metal, struck: brighter than wood."""
    REED = auto()
    """The cabinet's square wave, with its edges rounded."""
    BASS = auto()
    DRUM = auto()
    SHAKER = auto()


class Note(NamedTuple):
    start: float
    pitch: float
    """Semitones above middle C."""
    ring: float
    """Seconds until it has died away."""
    loudness: float = 1
    voice: Voice = Voice.BAR


class Loop(NamedTuple):
    notes: list[Note]
    bars: int
    bar_seconds: float


MUSIC = {
    "title": ("title",),
    "arcade-1": ("arcade-tune",),
    "arcade-2": ("arcade-tune", "arcade-drive"),
    "arcade-3": ("arcade-tune", "arcade-drive", "arcade-alarm"),
    "last-chance": ("pulse",),
}
"""The loops that are heard together, by the name that a screen asks for."""
