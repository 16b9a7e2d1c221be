"""Steps and doubts as data. The sentences are made from these alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known


class StepKind(Enum):
    """Easiest first. These examples have three digits, and 123 1H 0B is a row with one hit.

    - One place left: 4 is in, but not first or second. So 4 is third.
    - One digit left: every digit but 4 is barred from the first place. So 4 is first.
    - No place left: 4 is not first, second or third. So 4 is out.
    - All digits known: 1, 2 and 3 are in. So the rest are out.
    - No spare digits: only 1, 2 and 3 are left. So they are in.
    - Places taken: 1 and 2 are in, and neither is third. So no other digit is first or second.
    - Digits taken: only 1 and 2 can be first or second. So they are in, and not third.
    - Nothing in this row: 123 0H 0B. So 1, 2 and 3 are out.
    - All the digits found: 123 1H 2B. So 1, 2 and 3 are in, and the rest are out.
    - Only the hits are left: 123 2H 0B, and 2 is out. So 1 is first and 3 is third.
    - The count is used up: 123 0H 1B, and 1 is in. So 2 and 3 are out.
    - Just enough remain: 123 0H 2B, and 1 is out. So 2 and 3 are in.
    - No blows: 123 1H 0B. So 1 is either first or out, and likewise 2 and 3.
    - No hits: 123 0H 1B. So 1 is not first, 2 is not second and 3 is not third.
    - The hits are used up: 123 1H 1B, and 1 is first. So 2 is not second and 3 is not third.
    - Just enough can be hits: 123 1H 1B, 1 is not first and 2 is not second. So 3 is third.
    - The blows are used up: 123 1H 1B, 1 is second and 3 is in. So 3 is third.
    - Just enough can be blows: 123 1H 1B, 1 is first or out, and 2 is second or out. So 3 is in,
      and not third.
    - The digits outside a row: 123 0H 2B, and 4 is in. So 0 and 5 to 9 are out.
    - A place uses up the count: 123 0H 1B, and only 2 or 3 can be first. So 1 is out.
    - One place for two: 123 0H 2B, and 2 and 3 fit only in the first place. So 1 is in.
    - A row needs these places: 123 0H 1B, 1 is out, and 2 and 3 fit only in the first place. So no
      other digit is first.
    - Either hit: 123 1H 1B, and 1 is not first. So 2 is not third and 3 is not second.
    - A lone blow: 123 1H 1B, and 1 is first or out. So no digit from outside the row is first.
    - One digit differs: 123 0H 2B and 124 0H 1B. So 3 is in and 4 is out.
    - Rows add up: 123 0H 2B and 456 0H 1B. So 0, 7, 8 and 9 are out.
    - Shared digits or hits: 123 0H 1B and 124 1H 0B, and 3 is out. So 1 or 2 is the hit, and 4 is
      out.
    - Counted twice: 123 0H 2B and 345 0H 2B. So 3 is in, or there would be four digits.
    """

    # From the marks alone.
    NO_LEADING_ZERO = auto()
    ONE_PLACE_LEFT = auto()
    ONE_DIGIT_LEFT = auto()
    ALL_KNOWN = auto()
    NO_SPARE_DIGITS = auto()
    NO_PLACE_LEFT = auto()
    PLACES_TAKEN = auto()
    DIGITS_TAKEN = auto()
    # From one row.
    SOLVED = auto()
    NOTHING = auto()
    ALL_FOUND = auto()
    ONLY_HITS_LEFT = auto()
    COUNT_USED_UP = auto()
    JUST_ENOUGH = auto()
    NO_BLOWS = auto()
    NO_BLOWS_SO_OUT = auto()
    NO_HITS = auto()
    JUST_ENOUGH_HITS = auto()
    HITS_USED_UP = auto()
    JUST_ENOUGH_BLOWS = auto()
    BLOWS_USED_UP = auto()
    REST_USED_UP = auto()
    REST_NEEDED = auto()
    HIT_OR_OUT = auto()
    PLACE_USES_UP = auto()
    ONE_PLACE_FOR_TWO = auto()
    BLOWS_NEED_PLACES = auto()
    DIGITS_NEED_PLACES = auto()
    EITHER_HIT = auto()
    LONE_BLOW = auto()
    # From several rows.
    ONE_DIGIT_DIFFERS = auto()
    ADD_UP_TO_ALL = auto()
    ADD_UP_SHORT = auto()
    SHARED_USE_UP = auto()
    SHARED_FALL_SHORT = auto()
    SHARED_HITS_USE_UP = auto()
    SHARED_HITS_FALL_SHORT = auto()
    COUNTED_TWICE = auto()
    # From any number of rows.
    SUPPOSE = auto()


class Finding(NamedTuple):
    """The marks that a named reason gives. It becomes a Step if any of them is new."""

    reason: StepKind
    marks: Sequence[Mark]
    digits: Sequence[str] = ()
    places: Sequence[int] = ()


class Count(Enum):
    """What can be counted for a row: its digits that are in, hits, blows, or digits outside it."""

    INSIDE = auto()
    HITS = auto()
    BLOWS = auto()
    OUTSIDE = auto()


class Break(NamedTuple):
    """How supposing a mark goes wrong at the last of some rows."""

    supposed: Mark
    then: tuple[Mark, ...] = ()
    """What would follow from the other rows and the marks."""
    counted: Count | None = None
    """The count of the last row that would then be plainly wrong."""
    numbers: tuple[str, ...] = ()
    """Or else the numbers that the other rows would leave, if they are few."""


@dataclass(frozen=True, slots=True)
class Step:
    """One piece of reasoning: the rows that it cites, and the new marks that they force."""

    reason: StepKind
    clues: tuple[Clue, ...]
    """In the order in which the sentence uses them."""
    marks: tuple[Mark, ...]
    known: Known = field(repr=False)
    """The marks before this step."""
    digits: tuple[str, ...] = ()
    places: tuple[int, ...] = ()
    """With `digits`, the group that the reason is about, where it has one."""
    broken: Break | None = None
    number: str = ""
    """The number, if this step fills its last place. The marks then rule out all other digits."""

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted(clue.row for clue in self.clues))

    @property
    def is_plain(self) -> bool:
        """Whether the sentence spells out the whole reason, leaving no cases to try."""
        return self.broken is None or self.broken.counted is not None


@dataclass(frozen=True, slots=True)
class Doubt:
    """A mark in a player's notes that the rows contradict, or do not yet support."""

    mark: Mark
    wrong: bool
    """False if the mark may yet turn out true."""
    clues: tuple[Clue, ...] = ()
    broken: Break | None = None
    example: str = ""
    """For a mark that is only unsupported, a number that fits every row but not the mark."""

    @property
    def marks(self) -> tuple[Mark]:
        return (self.mark,)

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted(clue.row for clue in self.clues))
