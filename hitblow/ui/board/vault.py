"""What a board in one of Arcade's vaults has of its own: slots, a stand, and a lock or a door."""

from typing import NamedTuple

from hitblow.ui.board.layout import Layout
from hitblow.ui.board.piece import STAND_HEIGHT, Piece, Pieces


class Vault(NamedTuple):
    layout: Layout
    is_door: bool
    is_open: bool

    def pieces(self) -> Pieces:
        layout, skin = self.layout, self.layout.skin.name
        for line in range(layout.rows):
            tiles = [layout.tile(0, line, place) for place in range(layout.digits)]
            for place, spot in enumerate([*tiles, layout.result(0, line)]):
                yield ("slot", line, place), Piece(("slot",), *spot)
        stand = layout.stand(0)
        yield ("stand",), Piece((f"stand-{skin}",), *stand, f"edge-stand-{skin}", STAND_HEIGHT)
        x, y = layout.result(0, 0).x + 0.12, stand.y
        yield from self._door(x, y) if self.is_door else self._lock(x, y)
        if self.is_open:
            yield ("glow",), Piece(("glow",), x, y)

    def _lock(self, x: float, y: float) -> Pieces:
        across, up = (0.56, 0.46) if self.is_open else (0, 0.27)
        yield ("shackle",), Piece(("shackle",), x + across, y - up, z=0.12)
        yield ("lock",), Piece(("padlock",), x, y + 0.32, 0, "edge-gold", hops=self.is_open)

    def _door(self, x: float, y: float) -> Pieces:
        yield ("doorway",), Piece(("doorway",), x, y)
        for side, leaf in (-1, "leaf-left"), (1, "leaf-right"):
            at = x + side * (0.33 + 0.32 * self.is_open)
            yield (leaf,), Piece((leaf,), at, y, 0, "edge-key", STAND_HEIGHT)
