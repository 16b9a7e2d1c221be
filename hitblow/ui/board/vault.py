"""What a board in one of Arcade's vaults has of its own: slots, a stand, and a lock or a door."""

from typing import NamedTuple

from hitblow.ui.board.layout import Layout
from hitblow.ui.board.piece import STAND_HEIGHT, Piece, Pieces


class Vault(NamedTuple):
    """The fittings of an Arcade board, which a Scene lays in place of the usual stand."""

    layout: Layout
    is_door: bool
    is_open: bool

    def pieces(self) -> Pieces:
        layout = self.layout
        skin = layout.skin.name
        for line in range(layout.rows):
            tiles = [layout.tile(0, line, place) for place in range(layout.digits)]
            for place, spot in enumerate([*tiles, layout.result(0, line)]):
                yield ("slot", line, place), Piece(("slot",), *spot)
        stand = layout.stand(0)
        edge = f"edge-stand-{skin}"
        yield ("stand",), Piece((f"stand-{skin}",), *stand, edge=edge, thickness=STAND_HEIGHT)
        x = layout.result(0, 0).x + 0.12
        if self.is_door:
            yield from self._door(x, stand.y)
        else:
            yield from self._lock(x, stand.y)
        if self.is_open:
            yield ("glow",), Piece(("glow",), x, stand.y)

    def _lock(self, x: float, y: float) -> Pieces:
        across = 0.56 if self.is_open else 0
        up = 0.46 if self.is_open else 0.27
        yield ("shackle",), Piece(("shackle",), x + across, y - up, z=0.12)
        yield ("lock",), Piece(("padlock",), x, y + 0.32, edge="edge-gold", hops=self.is_open)

    def _door(self, x: float, y: float) -> Pieces:
        yield ("doorway",), Piece(("doorway",), x, y)
        apart = 0.65 if self.is_open else 0.33
        for leaf, leaf_x in ("leaf-left", x - apart), ("leaf-right", x + apart):
            yield (leaf,), Piece((leaf,), leaf_x, y, edge="edge-key", thickness=STAND_HEIGHT)
