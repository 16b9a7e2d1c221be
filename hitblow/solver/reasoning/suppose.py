"""The last resort: suppose a mark, and find the plainest way in which a row breaks."""

from collections.abc import Iterator
from typing import NamedTuple

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.evidence import Bits, Evidence
from hitblow.solver.reasoning.known import Clue, Known, Quota
from hitblow.solver.reasoning.step import Break, Count

MOST_LISTED = 3
"""The most numbers that a sentence lists as cases to try."""
MOST_CONSEQUENCES = 3
"""The most marks that a sentence draws from a supposition."""


class Way(NamedTuple):
    """One way to tell how a supposition fails. The row that breaks comes last."""

    clues: tuple[Clue, ...]
    broken: Break


def quota_of(known: Known, clue: Clue, counted: Count) -> Quota:
    """The row's quota for this kind of count."""
    match counted:
        case Count.INSIDE:
            return known.inside(clue)
        case Count.OUTSIDE:
            return known.outside(clue)
        case Count.HITS:
            return known.hits(clue)
        case Count.BLOWS:
            return known.blows(clue)


def breaks(
    evidence: Evidence, known: Known, supposed: Mark, numbers: Bits, clues: tuple[Clue, ...]
) -> Iterator[Way]:
    """The ways to tell that these rows refute `supposed`, with each in turn as the one that breaks.

    `numbers` are those that obey both `known` and `supposed`.
    """
    start = known.plus([supposed])
    for last in clues:
        others = tuple(sorted(clue for clue in clues if clue is not last))
        left = numbers & evidence.fitting(others)
        then = [mark for mark in evidence.forced(left) if mark not in start.marks]
        end = start.plus(then)
        for counted in Count:
            if _is_wrong(quota_of(end, last, counted)):
                needed = _needed(start, then, last, counted)
                if len(needed) <= MOST_CONSEQUENCES:
                    yield Way((*others, last), Break(supposed, needed, counted))
        few = sorted(evidence.codes(left)) if left.bit_count() <= MOST_LISTED else ()
        yield Way((*others, last), Break(supposed, numbers=tuple(few)))


def breaks_alike(
    evidence: Evidence, known: Known, clues: tuple[Clue, ...], broken: Break, supposed: Mark
) -> bool:
    """Whether another digit in the same place goes wrong in the very same words."""
    first = broken.supposed
    if not broken.counted:
        return False
    puts_a_digit_in_place = first.place is not None and first.holds
    same_place = supposed.place == first.place and supposed.holds
    if not (puts_a_digit_in_place and same_place):
        return False
    left = evidence.obeying([*known.marks, supposed]) & evidence.fitting(clues[:-1])
    if left & ~evidence.obeying(broken.then):
        return False
    one, other = (known.plus([mark, *broken.then]) for mark in (first, supposed))
    return quota_of(one, clues[-1], broken.counted) == quota_of(other, clues[-1], broken.counted)


def effort(broken: Break) -> int:
    """Roughly how much there is to check."""
    if broken.counted is not None:
        return len(broken.then)
    return MOST_CONSEQUENCES + (len(broken.numbers) or MOST_LISTED + 1)


def _needed(start: Known, then: list[Mark], clue: Clue, counted: Count) -> tuple[Mark, ...]:
    """As few of the consequences as still make the count wrong."""
    if counted is Count.OUTSIDE:
        relevant = [mark for mark in then if mark.digit not in clue.code]
    else:
        relevant = [mark for mark in then if mark.digit in clue.code]
    kept = list(start.news(relevant))
    if not _is_wrong(quota_of(start.plus(kept), clue, counted)):
        kept = list(start.news(then))
    for mark in kept[::-1]:
        fewer = [other for other in kept if other != mark]
        if _is_wrong(quota_of(start.plus(fewer), clue, counted)):
            kept = fewer
    return tuple(kept)


def _is_wrong(tally: Quota) -> bool:
    """Whether too many marks hold already, or too few are left that could."""
    return not 0 <= tally.missing <= len(tally.unsure)
