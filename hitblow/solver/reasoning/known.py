"""The marks so far, and what they say about each row's counts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from hitblow.rules import DIGITS, Result
from hitblow.rules.marks import Mark


class Clue(NamedTuple):
    """A row as the reasoning uses it: with its index, so that a sentence can cite it."""

    row: int
    """Counted from 0."""
    code: str
    hits: int
    blows: int

    @property
    def total(self) -> int:
        """How many of the row's digits are in the number."""
        return self.hits + self.blows

    @property
    def result(self) -> Result:
        return Result(self.hits, self.blows)


class Quota(NamedTuple):
    """A count that must be met: exactly `wanted` of some marks hold.

    Take the row 123 with two digits in, when 1 is known to be in. Then "1 is in" is `sure`,
    "2 is in" and "3 is in" are `unsure`, and one is `missing`. Marks known to fail are left out.
    """

    wanted: int
    sure: tuple[Mark, ...]
    unsure: tuple[Mark, ...]

    @property
    def missing(self) -> int:
        """How many of the unsure marks must hold."""
        return self.wanted - len(self.sure)


def opposite(mark: Mark) -> Mark:
    return Mark(mark.digit, mark.place, not mark.holds)


def denied(marks: Iterable[Mark]) -> list[Mark]:
    return [opposite(mark) for mark in marks]


@dataclass(frozen=True, slots=True)
class Known:
    """The marks so far, which every step builds on.

    It includes those that go without saying. If 4 is first, then 4 is in, 4 is at no other place,
    and no other digit is first.
    """

    length: int
    marks: frozenset[Mark] = frozenset()

    @property
    def places(self) -> range:
        return range(1, self.length + 1)

    def plus(self, marks: Iterable[Mark]) -> "Known":
        """What is known once these marks are added."""
        added = (each for mark in marks for each in (mark, *self._implied(mark)))
        return Known(self.length, self.marks.union(added))

    def news(self, marks: Iterable[Mark]) -> tuple[Mark, ...]:
        """These marks, without any that is known or that another of them implies."""
        fresh = [mark for mark in dict.fromkeys(marks) if mark not in self.marks]
        implied = {each for mark in fresh for each in self._implied(mark)}
        return tuple(mark for mark in fresh if mark not in implied)

    def sure(self, digit: str, place: int | None = None) -> bool:
        """Whether the digit is known to be at this place, or with no place, to be in."""
        return (digit, place, True) in self.marks

    def possible(self, digit: str, place: int | None = None) -> bool:
        """Whether the digit may still be at this place, or with no place, may still be in."""
        return (digit, place, False) not in self.marks

    def places_for(self, digit: str) -> list[int]:
        return [place for place in self.places if self.possible(digit, place)]

    def digits_for(self, place: int) -> list[str]:
        return [digit for digit in DIGITS if self.possible(digit, place)]

    def number(self) -> str:
        """The whole number if every place is filled, and otherwise nothing."""
        code = "".join(d for place in self.places for d in DIGITS if self.sure(d, place))
        return code if len(code) == self.length else ""

    def all_digits(self) -> Quota:
        """The quota of the whole number: as many of the ten digits are in as it has places."""
        return self._quota(self.length, ((digit, None) for digit in DIGITS))

    def inside(self, clue: Clue) -> Quota:
        """The quota of a row's digits: as many are in as it has hits and blows."""
        return self._quota(clue.total, ((digit, None) for digit in clue.code))

    def outside(self, *clues: Clue) -> Quota:
        """The digits in none of these rows. `wanted` is right if the rows share no digit."""
        used = "".join(clue.code for clue in clues)
        wanted = self.length - sum(clue.total for clue in clues)
        return self._quota(wanted, ((digit, None) for digit in DIGITS if digit not in used))

    def hits(self, clue: Clue) -> Quota:
        """The quota of a row's hits: that many of its digits stand in the right place."""
        return self._quota(clue.hits, zip(clue.code, self.places, strict=True))

    def blows(self, clue: Clue) -> Quota:
        """The quota of a row's blows. Here a mark stands for "this digit of the row is a blow"."""
        sure: list[Mark] = []
        unsure: list[Mark] = []
        for place, digit in enumerate(clue.code, 1):
            if self.sure(digit) and not self.possible(digit, place):
                sure.append(Mark(digit, place, False))
            elif set(self.places_for(digit)) - {place}:
                unsure.append(Mark(digit, place, False))
        return Quota(clue.blows, tuple(sure), tuple(unsure))

    def _quota(self, wanted: int, spots: Iterable[tuple[str, int | None]]) -> Quota:
        marks = [Mark(digit, place, True) for digit, place in spots if self.possible(digit, place)]
        sure = tuple(mark for mark in marks if mark in self.marks)
        return Quota(wanted, sure, tuple(mark for mark in marks if mark not in sure))

    def _implied(self, mark: Mark) -> Iterator[Mark]:
        digit, place, holds = mark
        if place is None and not holds:
            yield from (Mark(digit, other, False) for other in self.places)
        elif place is not None and holds:
            yield Mark(digit, None, True)
            yield from (Mark(digit, other, False) for other in self.places if other != place)
            yield from (Mark(other, place, False) for other in DIGITS if other != digit)
