"""Which of the steps and counts to tell a person, and in what portions.

Only what can be checked by eye is told. Past that, building a guess is the easier way on.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from threading import Event
from typing import NamedTuple, TypeAlias

from hitblow.rules import Rules
from hitblow.rules.marks import Mark
from hitblow.solver.position import History
from hitblow.solver.reasoning.chain import next_step
from hitblow.solver.reasoning.counts import Group, plain_counts
from hitblow.solver.reasoning.evidence import Evidence
from hitblow.solver.reasoning.from_rows import from_rows
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.solver.reasoning.step import Count, Step, StepKind
from hitblow.solver.reasoning.suppose import tally_of

_SMALL_GROUP = 4
_HARD = {
    StepKind.PLACE_USES_UP,
    StepKind.ONE_PLACE_FOR_TWO,
    StepKind.BLOWS_NEED_PLACES,
    StepKind.DIGITS_NEED_PLACES,
    StepKind.EITHER_HIT,
    StepKind.LONE_BLOW,
    StepKind.JUST_ENOUGH_BLOWS,
    StepKind.COUNTED_TWICE,
}
_EVIDENT = {
    StepKind.COUNT_USED_UP,
    StepKind.JUST_ENOUGH,
    StepKind.ONLY_HITS_LEFT,
    StepKind.HITS_USED_UP,
}
"""Under a supposition, what these give needs no more said than the row's score."""


class Lead(NamedTuple):
    """The first half of a supposition: what one row would then force."""

    step: Step

    @property
    def rows(self) -> tuple[int, ...]:
        return (self.step.clues[0].row,)

    @property
    def marks(self) -> tuple[Mark, ...]:
        return ()


Told: TypeAlias = Step | Lead | Group


def next_told(
    history: History,
    marks: Iterable[Mark],
    counted: Iterable[str],
    *,
    rules: Rules,
    cancel: Event | None = None,
) -> tuple[Told, ...]:
    """One step or count, in a page or two. `counted` are the groups whose count is noted."""
    known, clues = Known(rules.digits).plus(marks), Evidence(history, rules).clues
    step = next_step(history, known.marks, rules=rules, cancel=cancel)
    groups = [group for group in plain_counts(known, clues) if group.less]
    pages = _pages(step, clues) if step else ()
    if pages and isinstance(pages[0], Step) and not pages[0].broken:
        return pages
    noted = {"".join(d for d in g if known.possible(d) and not known.sure(d)) for g in counted}
    settling = [group for group in groups if group.marks]
    small = [g for g in groups if len(g.digits) <= _SMALL_GROUP or len(clues) == 1]
    return tuple(settling[:1]) or pages or tuple([g for g in small if g.digits not in noted][:1])


def all_told(history: History, *, rules: Rules, cancel: Event | None = None) -> Iterator[Told]:
    marks: list[Mark] = []
    counted: list[str] = []
    while pages := next_told(history, marks, counted, rules=rules, cancel=cancel):
        yield from pages
        marks += pages[-1].marks
        counted += [page.digits for page in pages if isinstance(page, Group)]


def _pages(step: Step, clues: tuple[Clue, ...]) -> tuple[Told, ...]:
    broken = step.broken
    if not broken:
        return () if step.reason in _HARD else (_with_its_like(step, clues),)
    if not broken.counted or len(step.clues) > 2:
        return ()
    after = tally_of(
        step.known.plus([broken.supposed, *broken.then]), step.clues[-1], broken.counted
    )
    if broken.supposed.place and (after.missing > 0 or broken.counted is Count.BLOWS):
        return ()  # what a place crowds out is hard to see
    if not broken.then:
        return (step,) if len(step.clues) == 1 else ()
    supposing = step.known.plus([broken.supposed])
    for lemma in from_rows(supposing, step.clues[:1]) if len(step.clues) == 2 else ():
        if lemma.reason in _EVIDENT and supposing.plus(lemma.marks).marks >= set(broken.then):
            return Lead(step), replace(step, clues=step.clues[1:])
    return ()


def _with_its_like(step: Step, clues: tuple[Clue, ...]) -> Step:
    """Steps that say the same thing of several rows are one step."""

    def is_bare(each: Step) -> bool:
        no_blows = each.reason is StepKind.HIT_OR_OUT and not each.clues[0].blows
        return no_blows or each.reason in (StepKind.NOTHING, StepKind.NO_HITS)

    if step.number or not is_bare(step):
        return step
    found = (each for clue in clues for each in from_rows(step.known, (clue,)))
    alike = [each for each in found if each.reason is step.reason and is_bare(each)]
    marks = step.known.news(mark for each in alike for mark in each.marks)
    return replace(step, clues=tuple(each.clues[0] for each in alike), marks=marks)
