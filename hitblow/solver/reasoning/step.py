"""Steps and doubts as data. The sentences are made from these alone."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known


class Reason(Enum):
    """Easiest first. docs/reasoning.md has an example of each."""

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


class Count(Enum):
    """What can be counted for a row."""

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
    reason: Reason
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
