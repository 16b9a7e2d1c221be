"""The named reasons that need one row or more."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import TypeAlias

from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known, Quota, denied
from hitblow.solver.reasoning.step import Step, StepKind

Findings: TypeAlias = Iterator[tuple[StepKind, Sequence[Mark]]]


def from_rows(known: Known, clues: tuple[Clue, ...]) -> Iterator[Step]:
    """Every named step that uses just these rows."""
    if len(clues) == 1:
        yield from _steps(known, clues, _one_row(known, clues[0]))
        return
    yield from _steps(known, clues, _added_up(known, clues))
    if len(clues) == 2:
        for needy, full in permutations(clues):
            yield from _steps(known, (needy, full), _compared(known, needy, full))


def _steps(known: Known, cited: tuple[Clue, ...], findings: Findings) -> Iterator[Step]:
    """A step for each finding that gives a new mark."""
    for reason, marks in findings:
        if news := known.news(marks):
            yield Step(reason, cited, news, known)


def _one_row(known: Known, clue: Clue) -> Findings:
    """What follows when one of a row's quotas is used up, or needs all that is left."""
    inside = known.inside(clue)
    outside = known.outside(clue)
    hits = known.hits(clue)
    if clue.hits == known.length:
        yield StepKind.SOLVED, hits.unsure
    if not inside.missing:
        reason = StepKind.COUNT_USED_UP if clue.total else StepKind.NOTHING
        yield reason, denied(inside.unsure)
    if clue.total == known.length:
        yield StepKind.ALL_FOUND, [*inside.unsure, *denied(outside.unsure)]
    elif _all_needed(inside):
        if clue.blows:
            yield StepKind.JUST_ENOUGH, inside.unsure
        else:
            yield StepKind.ONLY_HITS_LEFT, hits.unsure
    if not hits.missing:
        reason = StepKind.HITS_USED_UP if clue.hits else StepKind.NO_HITS
        yield reason, denied(hits.unsure)
    if _all_needed(hits):
        yield StepKind.JUST_ENOUGH_HITS, hits.unsure
    if not outside.missing:
        yield StepKind.REST_USED_UP, denied(outside.unsure)
    if _all_needed(outside):
        yield StepKind.REST_NEEDED, outside.unsure
    yield from _blows(known, clue)


def _blows(known: Known, clue: Clue) -> Findings:
    blows = known.blows(clue)
    if _all_needed(blows):
        found = [Mark(mark.digit, None, True) for mark in blows.unsure]
        yield StepKind.JUST_ENOUGH_BLOWS, [*found, *blows.unsure]
    if blows.missing:
        return
    # No other digit of the row is a blow, so each of them is a hit or is out.
    spots = [(digit, place) for digit, place, _ in blows.unsure]
    placed = [Mark(digit, place, True) for digit, place in spots if known.sure(digit)]
    out = [Mark(digit, None, False) for digit, place in spots if not known.possible(digit, place)]
    if clue.blows:
        yield StepKind.BLOWS_USED_UP, placed
        yield StepKind.BLOWS_USED_UP, out
    else:
        yield StepKind.NO_BLOWS, placed
        yield StepKind.NO_BLOWS_SO_OUT, out
    if not placed and not out:
        elsewhere: list[Mark] = []
        for digit, own_place in spots:
            elsewhere += [Mark(digit, place, False) for place in known.places if place != own_place]
        yield StepKind.HIT_OR_OUT, elsewhere


def _compared(known: Known, needy: Clue, full: Clue) -> Findings:
    """What follows when one row needs as much from what two rows share as the other can spare.

    Say that 123 has two digits in, and 124 has one. The needy 123 must take at least one from the
    shared 1 and 2, and that is all that the full 124 allows. So 3 is in, and 4 is out.
    """
    if squeeze := _squeeze(known.inside(needy), known.inside(full)):
        needed, spare = squeeze
        if len(set(needy.code) - set(full.code)) == 1:
            yield StepKind.ONE_DIGIT_DIFFERS, needed + spare
        else:
            yield StepKind.SHARED_USE_UP, spare
            yield StepKind.SHARED_FALL_SHORT, needed
    if squeeze := _squeeze(known.hits(needy), known.hits(full)):
        needed, spare = squeeze
        yield StepKind.SHARED_HITS_USE_UP, spare
        yield StepKind.SHARED_HITS_FALL_SHORT, needed


def _squeeze(needy: Quota, full: Quota) -> tuple[list[Mark], list[Mark]] | None:
    """The marks that are forced in the needy quota and in the full one, or None if it has slack."""
    needed = [mark for mark in needy.unsure if mark not in full.unsure]
    if needy.missing - len(needed) != full.missing:
        return None
    spare = denied(mark for mark in full.unsure if mark not in needy.unsure)
    return needed, spare


def _added_up(known: Known, clues: tuple[Clue, ...]) -> Findings:
    """What follows from adding up the rows' counts, and comparing that with the number's length."""
    quotas = [known.inside(clue) for clue in clues]
    shared: list[Mark] = []
    for one, other in combinations(quotas, 2):
        shared += [mark for mark in one.unsure if mark in other.unsure]
    rest = known.outside(*clues).unsure
    left_over = known.all_digits().missing - sum(quota.missing for quota in quotas)
    if not left_over and not shared:
        yield StepKind.ADD_UP_TO_ALL, denied(rest)
    if left_over == len(rest):
        yield StepKind.ADD_UP_SHORT, rest
    if len(clues) == 2 and shared and left_over == -len(shared):
        yield StepKind.COUNTED_TWICE, shared


def _all_needed(quota: Quota) -> bool:
    """Whether the quota can be met only if every unsure mark holds."""
    return quota.missing == len(quota.unsure)
