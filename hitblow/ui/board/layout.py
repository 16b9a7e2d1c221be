"""Where things lie on the board, in tiles from its centre. y grows towards the player."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from hitblow.rules import DIGITS
from hitblow.ui.board.skins import WALNUT, Skin

ROWS = 8
RIM = 0.52
CORNER = 0.5
RESULT_WIDTH = 1.875
_MARGIN = RIM + 0.26
_NUMBER_GUTTER = 0.5
_RESULT_GAP = 0.12
_COLUMN_GAP = 0.3
_STAND_DEPTH = 1.62
_KEYS_GAP = 0.42


class Spot(NamedTuple):
    """The middle of something on the board, and its width."""

    x: float
    y: float
    width: float = 1


@dataclass(frozen=True)
class Layout:
    """The plan of one board. Scenes place pieces by it, and the board's art is made to fit it."""

    digits: int
    columns: int
    rows: int = ROWS
    skin: Skin = WALNUT
    keys_beside: bool = False
    """The input tiles lie right of the rows, as on a safe, and not along the near edge."""

    @property
    def sprite(self) -> str:
        if self.skin.name:
            return f"board-{self.skin.name}"
        return f"board-{self.columns}x{self.digits}"

    @cached_property
    def width(self) -> float:
        return max(self._columns_width + self._keys_aside, self.keys_width) + 2 * _MARGIN

    @cached_property
    def depth(self) -> float:
        below = 0 if self.keys_beside else _KEYS_GAP + len(self._key_lines)
        return _STAND_DEPTH + self.rows + below + 2 * _MARGIN

    @cached_property
    def keys(self) -> dict[str, Spot]:
        """Where each input tile lies. The last of a line fills whatever room is left."""
        spots = {}
        right = self.width / 2 - _MARGIN if self.keys_beside else self.keys_width / 2
        for index, line in enumerate(self._key_lines):
            x = right - self.keys_width
            y = self.depth / 2 - _MARGIN + 0.5 + index - len(self._key_lines)
            for key in line:
                width = round(right - x) if key == line[-1] else 1
                spots[key] = Spot(x + width / 2, y, width)
                x += width
        return spots

    def tile(self, column: int, row: int, place: int) -> Spot:
        return Spot(self._left(column) + place + 0.5, self._row_y(row))

    def result(self, column: int, row: int) -> Spot:
        x = self._left(column) + self.digits + _RESULT_GAP + RESULT_WIDTH / 2
        return Spot(x, self._row_y(row), RESULT_WIDTH)

    def row(self, column: int, row: int) -> Spot:
        return Spot(self._left(column) + self._row_width / 2, self._row_y(row), self._row_width)

    def row_number(self, column: int, row: int) -> Spot:
        return Spot(self._left(column) - 0.33, self._row_y(row))

    def stand(self, column: int) -> Spot:
        return Spot(self._left(column) + self.digits / 2, self._stand_y, self.digits + 0.36)

    def secret(self, column: int, place: int) -> Spot:
        return Spot(self.tile(column, 0, place).x, self._stand_y)

    def stand_label(self, column: int) -> Spot:
        """An arm of the stand, which says whose number lies on it."""
        return Spot(self.result(column, 0).x, self._stand_y, RESULT_WIDTH + 0.125)

    @cached_property
    def _key_lines(self) -> list[list[str]]:
        if self.keys_beside:
            return [[*"123"], [*"456"], [*"789"], ["delete", "0", "submit"]]
        if self.columns == 1:
            return [[*DIGITS[:5], "delete"], [*DIGITS[5:], "submit"]]
        return [[*DIGITS, "delete", "submit"]]

    @cached_property
    def keys_width(self) -> int:
        """The width of the input tiles.

        Along the near edge, a line's last key is two tiles wide.
        """
        keys = len(self._key_lines[0])
        return keys if self.keys_beside else keys + 1

    @cached_property
    def _keys_aside(self) -> float:
        return self.keys_width + _KEYS_GAP if self.keys_beside else 0

    @cached_property
    def _row_width(self) -> float:
        return self.digits + _RESULT_GAP + RESULT_WIDTH

    @cached_property
    def _columns_width(self) -> float:
        return self.columns * (_NUMBER_GUTTER + self._row_width + _COLUMN_GAP) - _COLUMN_GAP

    @cached_property
    def _stand_y(self) -> float:
        return -self.depth / 2 + _MARGIN + 0.68

    def _left(self, column: int) -> float:
        """Where a column's first tile begins."""
        pitch = _NUMBER_GUTTER + self._row_width + _COLUMN_GAP
        return -(self._columns_width + self._keys_aside) / 2 + _NUMBER_GUTTER + column * pitch

    def _row_y(self, row: int) -> float:
        return -self.depth / 2 + _MARGIN + _STAND_DEPTH + row + 0.5
