"""What a board is made of: walnut and felt, or the materials of one of Arcade's vaults."""

from typing import NamedTuple

from hitblow.ui.drawing.theme import Ink


class Skin(NamedTuple):
    name: str
    """It ends the names of its sprites."""
    dark: str
    lit: str
    """The board's sides, in the shade and in the light."""
    line: Ink
    """Round the inside of the frame."""


WALNUT = Skin("", "#2b150a", "#74421f", Ink.BRASS)
VAULTS = (
    Skin("copper", "#3a170a", "#a85a2c", Ink.COPPER),
    Skin("jade", "#062b20", "#1f8560", Ink.JADE),
    Skin("frost", "#33557a", "#b5d8ee", Ink.FROST),
    Skin("ember", "#0b0708", "#3d2a2b", Ink.EMBER),
    Skin("star", "#1c1244", "#6750c4", Ink.STAR),
)
