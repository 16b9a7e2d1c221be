"""What a board is made of: walnut and felt, or the materials of one of Arcade's vaults."""

from typing import NamedTuple

from hitblow.ui.drawing.theme import Ink


class Skin(NamedTuple):
    """The materials of one board."""

    name: str
    """It ends the names of its sprites."""
    dark: str
    lit: str
    """The board's sides, in the shade and in the light."""
    line: Ink
    """Round the inside of the frame."""


WALNUT = Skin("", dark="#2b150a", lit="#74421f", line=Ink.BRASS)
VAULTS = (
    Skin("copper", dark="#3a170a", lit="#a85a2c", line=Ink.COPPER),
    Skin("jade", dark="#062b20", lit="#1f8560", line=Ink.JADE),
    Skin("frost", dark="#33557a", lit="#b5d8ee", line=Ink.FROST),
    Skin("ember", dark="#0b0708", lit="#3d2a2b", line=Ink.EMBER),
    Skin("star", dark="#1c1244", lit="#6750c4", line=Ink.STAR),
)
