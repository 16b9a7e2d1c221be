"""A player's pencil marks: digits ruled in or out, overall and by position."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

ANYWHERE = 0
"""The line for the number as a whole. Lines from 1 are its places."""


class Mark(StrEnum):
    UNKNOWN = "."
    OUT = "x"
    IN = "o"


@dataclass(frozen=True, slots=True)
class Notes:
    marks: str = ""
    """Ten Marks to a line, for the digits 0-9. Those beyond the end are unknown."""

    def at(self, line: int, digit: str) -> Mark:
        index = 10 * line + int(digit)
        return Mark(self.marks[index : index + 1] or Mark.UNKNOWN)

    def cycled(self, line: int, digit: str) -> Self:
        order, index = list(Mark), 10 * line + int(digit)
        following = order[(order.index(self.at(line, digit)) + 1) % len(order)]
        marks = self.marks.ljust(index + 1, Mark.UNKNOWN)
        return type(self)((marks[:index] + following + marks[index + 1 :]).rstrip(Mark.UNKNOWN))

    def for_key(self, digit: str, place: int) -> Mark:
        """What to show on a key while the digit for `place`, counted from 1, is wanted."""
        here = self.at(place, digit)
        return self.at(ANYWHERE, digit) if here is Mark.UNKNOWN else here
