"""One thing that lies on the board."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from hitblow.rules import Row
from hitblow.ui.board.engraving import Engraving

THICKNESS = 0.34
STAND_HEIGHT = 0.3
Face = tuple[str | Engraving, ...]
"""Sprites, laid side by side."""


class Entrance(Enum):
    """How a piece comes on to the board."""

    FADE = auto()
    DROP = auto()
    FLIP = auto()


class ResultFace(NamedTuple):
    """What a result tile shows, which the Animator needs in order to count it out."""

    row: Row
    sprites: tuple[str, str]
    """The wording's names for the two halves."""
    is_news: bool
    """It is counted out, if it arrives by itself."""


class Piece(NamedTuple):
    """A tile, a stand or a marking. A Scene lists them, and lengths are in tiles."""

    face: Face
    x: float
    y: float
    width: float = 0
    """What to stretch the face to, or 0 to leave it as drawn."""
    edge: str = ""
    """The sprite of its sides. Without one it is a marking on the felt."""
    thickness: float = THICKNESS
    z: float = 0
    floor: float = 0
    """The height of what it rests on, where its shadow falls."""
    entrance: Entrance = Entrance.FADE
    delay: float = 0
    """Seconds before it enters, turns over or hops."""
    turns_over: bool = False
    """A new face is the other side of this tile, not a new tile."""
    slides_off: bool = False
    hops: bool = False
    opacity: float = 1
    flatness: float = 1
    """1 when it lies flat, nearly 0 when it stands on edge half way through a flip."""
    tally: ResultFace | None = None
    framed: bool = False
    """It lies flush in a frame that is as tall as itself."""
    after_count: bool = False
    """Its delay begins when the result that is being counted out has been told."""


Name = tuple[str | int, ...]
"""A piece keeps its name from one scene to the next, which is how it comes to move."""
Pieces = Iterator[tuple[Name, Piece]]
