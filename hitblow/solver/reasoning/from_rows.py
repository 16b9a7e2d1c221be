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
    found: list[tuple[tuple[Clue, ...], Findings]]
    if len(clues) == 1:
        found = [(clues, _one_row(known, clues[0]))]
    else:
        found = [(clues, _added_up(known, clues))]
    if len(clues) == 2:
        found += [(pair, _compared(known, *pair)) for pair in permutations(clues)]
    for cited, findings in found:
        for reason, marks in findings:
            if news := known.news(marks):
                yield Step(reason, cited, news, known)


def _one_row(known: Known, clue: Clue) -> Findings:
    inside, outside, hits = known.inside(clue), known.outside(clue), known.hits(clue)
    if clue.hits == known.length:
        yield StepKind.SOLVED, hits.unsure
    if not inside.missing:
        yield StepKind.COUNT_USED_UP if clue.total else StepKind.NOTHING, denied(inside.unsure)
    if clue.total == known.length:
        yield StepKind.ALL_FOUND, [*inside.unsure, *denied(outside.unsure)]
    elif _all_needed(inside):
        if clue.blows:
            yield StepKind.JUST_ENOUGH, inside.unsure
        else:
            yield StepKind.ONLY_HITS_LEFT, hits.unsure
    if not hits.missing:
        yield StepKind.HITS_USED_UP if clue.hits else StepKind.NO_HITS, denied(hits.unsure)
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
    spots = [(digit, place) for digit, place, _ in blows.unsure]
    placed = [Mark(digit, place, True) for digit, place in spots if known.sure(digit)]
    out = [Mark(digit, None, False) for digit, place in spots if not known.possible(digit, place)]
    yield StepKind.BLOWS_USED_UP if clue.blows else StepKind.NO_BLOWS, placed
    yield StepKind.BLOWS_USED_UP if clue.blows else StepKind.NO_BLOWS_SO_OUT, out
    if not placed and not out:
        elsewhere = [Mark(d, p, False) for d, place in spots for p in known.places if p != place]
        yield StepKind.HIT_OR_OUT, elsewhere


def _compared(known: Known, needy: Clue, full: Clue) -> Findings:
    """The first row needs as much from what the two share as the second can spare."""
    by_digits = known.inside, StepKind.SHARED_USE_UP, StepKind.SHARED_FALL_SHORT
    by_hits = known.hits, StepKind.SHARED_HITS_USE_UP, StepKind.SHARED_HITS_FALL_SHORT
    for tally, used_up, short in (by_digits, by_hits):
        first, second = tally(needy), tally(full)
        needed = [mark for mark in first.unsure if mark not in second.unsure]
        spare = denied(mark for mark in second.unsure if mark not in first.unsure)
        if first.missing - len(needed) != second.missing:
            continue
        if used_up is StepKind.SHARED_USE_UP and len(set(needy.code) - set(full.code)) == 1:
            yield StepKind.ONE_DIGIT_DIFFERS, needed + spare
        else:
            yield used_up, spare
            yield short, needed


def _added_up(known: Known, clues: tuple[Clue, ...]) -> Findings:
    tallies = [known.inside(clue) for clue in clues]
    shared = [m for one, other in combinations(tallies, 2) for m in one.unsure if m in other.unsure]
    rest = known.outside(*clues).unsure
    left_over = known.all_digits().missing - sum(tally.missing for tally in tallies)
    if not left_over and not shared:
        yield StepKind.ADD_UP_TO_ALL, denied(rest)
    if left_over == len(rest):
        yield StepKind.ADD_UP_SHORT, rest
    if len(clues) == 2 and shared and left_over == -len(shared):
        yield StepKind.COUNTED_TWICE, shared


def _all_needed(tally: Quota) -> bool:
    return tally.missing == len(tally.unsure)
