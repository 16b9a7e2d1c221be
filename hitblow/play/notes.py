"""A player's pencil marks: digits ruled in or out, overall and by place."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from hitblow.profile.saved import Counts
from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark

ANYWHERE = 0
"""The line for the number as a whole. Lines from 1 are its places."""
_PLACES = range(1, 6)


class Pencil(StrEnum):
    UNKNOWN = "."
    OUT = "x"
    IN = "o"


class DigitNote(NamedTuple):
    """What the notes say of a digit that stands in some place, in a row or in the field."""

    anywhere: Pencil = Pencil.UNKNOWN
    here: Pencil = Pencil.UNKNOWN


@dataclass(frozen=True, slots=True)
class Notes:
    stored: str = ""
    """Ten Pencils to a line, for the digits 0-9. Those beyond the end are unknown."""
    counts: Counts = ()
    """Groups of digits, each with how many of them are in."""

    def at(self, line: int, digit: str) -> Pencil:
        """What is written there, or else what the other marks plainly say."""
        if self._written(ANYWHERE, digit) is Pencil.OUT:
            return Pencil.OUT
        if (written := self._written(line, digit)) is not Pencil.UNKNOWN:
            return written
        placed = any(self._written(place, digit) is Pencil.IN for place in _PLACES)
        if line == ANYWHERE:
            return Pencil.IN if placed else Pencil.UNKNOWN
        taken = any(self._written(line, other) is Pencil.IN for other in DIGITS)
        return Pencil.OUT if placed or taken else Pencil.UNKNOWN

    def about(self, digit: str, place: int) -> DigitNote:
        if not self.stored:
            return DigitNote()
        anywhere = self.at(ANYWHERE, digit)
        return DigitNote(
            anywhere, self._written(place, digit) if anywhere != Pencil.OUT else Pencil.OUT
        )

    def cycled(self, line: int, digit: str) -> Self:
        """Unknown, then out, then in."""
        order = list(Pencil)
        now = self._written(line, digit) if line == ANYWHERE else self.at(line, digit)
        following = order[(order.index(now) + 1) % len(order)]
        notes = self
        if line != ANYWHERE and following is Pencil.IN:  # one digit to a place, and one place to it
            for mark in self.as_marks():
                if mark.holds and mark.place and (mark.place == line or mark.digit == digit):
                    notes = notes.without(mark)
        notes = notes._with(line, digit, following)
        if line != ANYWHERE and self._written(ANYWHERE, digit) is Pencil.OUT:
            return notes._with(ANYWHERE, digit, Pencil.UNKNOWN)
        return notes

    def as_marks(self) -> list[Mark]:
        return [
            Mark(DIGITS[index % 10], index // 10 or None, pencil == Pencil.IN)
            for index, pencil in enumerate(self.stored)
            if pencil != Pencil.UNKNOWN
        ]

    def with_marks(self, marks: Iterable[Mark]) -> Self:
        notes = self
        for digit, place, holds in marks:
            notes = notes._with(place or ANYWHERE, digit, Pencil.IN if holds else Pencil.OUT)
        return notes

    def with_certain(self, digit: str, place: int) -> Self:
        """Any note that disagrees is rubbed out."""
        others = (m for m in self.as_marks() if m.digit != digit and m[1:] != (place, True))
        return replace(self, stored="").with_marks([*others, Mark(digit, place, True)])

    def with_count(self, digits: str, exactly: int) -> Self:
        larger_gone = (count for count in self.counts if not set(digits) <= set(count[0]))
        return replace(self, counts=(*larger_gone, (digits, exactly)))

    def open_counts(self) -> list[tuple[str, int]]:
        """Each count without the digits that have been marked since, if it still says anything."""
        left = {}
        for digits, exactly in self.counts:
            pencils = {digit: self.at(ANYWHERE, digit) for digit in digits}
            unknown = "".join(digit for digit in digits if pencils[digit] is Pencil.UNKNOWN)
            left[unknown] = exactly - list(pencils.values()).count(Pencil.IN)
        return [(digits, exactly) for digits, exactly in left.items() if 0 < exactly < len(digits)]

    def without(self, mark: Mark) -> Self:
        return self._with(mark.place or ANYWHERE, mark.digit, Pencil.UNKNOWN)

    def _written(self, line: int, digit: str) -> Pencil:
        index = 10 * line + int(digit)
        return Pencil(self.stored[index : index + 1] or Pencil.UNKNOWN)

    def _with(self, line: int, digit: str, pencil: Pencil) -> Self:
        index = 10 * line + int(digit)
        stored = self.stored.ljust(index + 1, Pencil.UNKNOWN)
        written = stored[:index] + pencil + stored[index + 1 :]
        return replace(self, stored=written.rstrip(Pencil.UNKNOWN))


class Notebook:
    """One player's notes as they change."""

    def __init__(self, stored: str = "", counts: Counts = ()) -> None:
        self.notes = Notes(stored, counts)
        self._earlier: list[Notes] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def write(self, notes: Notes) -> None:
        if notes != self.notes:
            self._earlier.append(self.notes)
            self.notes = notes

    def undo(self) -> None:
        if self._earlier:
            self.notes = self._earlier.pop()

    def turn_to(self, stored: str = "") -> None:
        """Start from these notes, with nothing to undo."""
        self.notes, self._earlier = Notes(stored), []
