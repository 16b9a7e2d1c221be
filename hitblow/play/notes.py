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
    """What is written in one cell of the notes. Each value is its stored form."""

    UNKNOWN = "."
    OUT = "x"
    IN = "o"


_NEXT_PENCIL = {Pencil.UNKNOWN: Pencil.OUT, Pencil.OUT: Pencil.IN, Pencil.IN: Pencil.UNKNOWN}


class DigitNote(NamedTuple):
    """What the notes say of a digit that stands in some place, in a row or in the field."""

    anywhere: Pencil = Pencil.UNKNOWN
    here: Pencil = Pencil.UNKNOWN


@dataclass(frozen=True, slots=True)
class Notes:
    """A player's marks and counts, as an immutable value.

    The marks form a grid: a column for each digit, a line for ANYWHERE and one for each place.
    """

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

    def about(self, digit: str, place: int | None) -> DigitNote:
        """What to show on a digit that stands in this place, or in none."""
        if not self.stored:
            return DigitNote()
        anywhere = self.at(ANYWHERE, digit)
        if place is None:
            return DigitNote(anywhere)
        here = Pencil.OUT if anywhere is Pencil.OUT else self._written(place, digit)
        return DigitNote(anywhere, here)

    def cycled(self, line: int, digit: str) -> Self:
        """The notes after a press on one cell: unknown, then out, then in."""
        if line == ANYWHERE:
            return self._with(ANYWHERE, digit, _NEXT_PENCIL[self._written(ANYWHERE, digit)])
        following = _NEXT_PENCIL[self.at(line, digit)]
        notes = self
        if following is Pencil.IN:
            notes = notes._without_placings_of(digit, place=line)
        notes = notes._with(line, digit, following)
        if self._written(ANYWHERE, digit) is Pencil.OUT:  # it would hide the new mark
            notes = notes._with(ANYWHERE, digit, Pencil.UNKNOWN)
        return notes

    def as_marks(self) -> list[Mark]:
        marks = []
        for index, pencil in enumerate(self.stored):
            if pencil != Pencil.UNKNOWN:
                line, column = divmod(index, len(DIGITS))
                place = None if line == ANYWHERE else line
                marks.append(Mark(DIGITS[column], place, holds=pencil == Pencil.IN))
        return marks

    def with_marks(self, marks: Iterable[Mark]) -> Self:
        notes = self
        for digit, place, holds in marks:
            notes = notes._with(place or ANYWHERE, digit, Pencil.IN if holds else Pencil.OUT)
        return notes

    def with_certain(self, digit: str, place: int) -> Self:
        """Put the digit in this place, and rub out any mark that could disagree."""
        marks = []
        for mark in self.as_marks():
            takes_the_place = mark.holds and mark.place == place
            if mark.digit != digit and not takes_the_place:
                marks.append(mark)
        marks.append(Mark(digit, place, holds=True))
        return replace(self, stored="").with_marks(marks)

    def with_count(self, digits: str, exactly: int) -> Self:
        """Add a count. It replaces the count of any group that has all of these digits."""
        kept = [(group, count) for group, count in self.counts if not set(digits) <= set(group)]
        return replace(self, counts=(*kept, (digits, exactly)))

    def open_counts(self) -> list[tuple[str, int]]:
        """Each count without the digits that have been marked since, if it still says anything."""
        left = {}
        for digits, exactly in self.counts:
            unknown = "".join(d for d in digits if self.at(ANYWHERE, d) is Pencil.UNKNOWN)
            found = sum(self.at(ANYWHERE, digit) is Pencil.IN for digit in digits)
            left[unknown] = exactly - found
        return [(digits, exactly) for digits, exactly in left.items() if 0 < exactly < len(digits)]

    def without(self, mark: Mark) -> Self:
        return self._with(mark.place or ANYWHERE, mark.digit, Pencil.UNKNOWN)

    def _without_placings_of(self, digit: str, place: int) -> Self:
        """Free both for each other, since a digit has one place and a place has one digit."""
        notes = self
        for mark in self.as_marks():
            is_placing = mark.holds and mark.place is not None
            if is_placing and (mark.place == place or mark.digit == digit):
                notes = notes.without(mark)
        return notes

    def _written(self, line: int, digit: str) -> Pencil:
        index = _index_of(line, digit)
        return Pencil(self.stored[index : index + 1] or Pencil.UNKNOWN)

    def _with(self, line: int, digit: str, pencil: Pencil) -> Self:
        index = _index_of(line, digit)
        stored = self.stored.ljust(index + 1, Pencil.UNKNOWN)
        written = stored[:index] + pencil + stored[index + 1 :]
        return replace(self, stored=written.rstrip(Pencil.UNKNOWN))


def _index_of(line: int, digit: str) -> int:
    """Where a cell is in `Notes.stored`."""
    return len(DIGITS) * line + int(digit)


class Notebook:
    """One player's notes as they change, with the earlier ones for Undo."""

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
        self.notes = Notes(stored)
        self._earlier = []
