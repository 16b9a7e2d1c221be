"""What effects and music are written in."""

from enum import Enum, auto
from typing import NamedTuple

from hitblow.play.arcade.tuning import VAULTS

RATE = 22050
"""Samples a second. All sound is 16-bit mono."""


class Voice(Enum):
    """The instrument that plays a note."""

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
    """A piece of music that repeats without a break."""

    notes: list[Note]
    bars: int
    bar_seconds: float


_TIGHTENING = "race", *(f"arcade-{vault}" for vault in range(VAULTS))
"""The tunes that gain layers as the tension rises."""

TUNES = {"title": ("title",), "last-chance": ("pulse",), "lobby": ("lobby",)} | {
    tune: (f"{tune}-tune", f"{tune}-drive", f"{tune}-alarm") for tune in _TIGHTENING
}
"""The loops of each tune, which run in step."""


class Music(NamedTuple):
    """What a screen asks to hear."""

    tune: str
    layers: int = 1
    """How many of the tune's loops are heard."""


MUSIC = {tune: Music(tune) for tune in ("title", "last-chance", "lobby")} | {
    f"{tune}-{tension}": Music(tune, tension) for tune in _TIGHTENING for tension in (1, 2, 3)
}
"""By the name that a screen asks for."""
