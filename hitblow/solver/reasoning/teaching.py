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
from hitblow.solver.reasoning.suppose import quota_of

_SMALL_GROUP = 4
"""The most digits in a group whose count is worth telling, once there are several rows."""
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
"""The reasons that are too hard to check by eye."""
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
    known = Known(rules.digits).plus(marks)
    clues = Evidence(history, rules).clues
    step = next_step(history, known.marks, rules=rules, cancel=cancel)
    pages = _pages(step, clues) if step else ()
    if step and pages and not step.broken:
        return pages

    # A count that settles its digits is easier than a supposition, and any other comes last.
    groups = [group for group in plain_counts(known, clues) if _is_easy(group)]
    for group in groups:
        if group.marks:
            return (group,)
    if pages:
        return pages
    noted = {_undecided(known, digits) for digits in counted}
    for group in groups:
        is_worth_telling = len(group.digits) <= _SMALL_GROUP or len(clues) == 1
        if is_worth_telling and group.digits not in noted:
            return (group,)
    return ()


def all_told(history: History, *, rules: Rules, cancel: Event | None = None) -> Iterator[Told]:
    """All that a person would be told by asking again and again, starting with no notes."""
    marks: list[Mark] = []
    counted: list[str] = []
    while pages := next_told(history, marks, counted, rules=rules, cancel=cancel):
        yield from pages
        marks += pages[-1].marks
        counted += [page.digits for page in pages if isinstance(page, Group)]


def _is_easy(group: Group) -> bool:
    """Taking rows from the whole number is easy, and so is taking one row from another."""
    if not group.less:
        return False
    return len(group.less) == len(group.clues) or len(group.clues) == 2


def _undecided(known: Known, digits: str) -> str:
    return "".join(digit for digit in digits if known.possible(digit) and not known.sure(digit))


def _pages(step: Step, clues: tuple[Clue, ...]) -> tuple[Told, ...]:
    """The step as one page, or as two, or as none if it is too hard to tell."""
    broken = step.broken
    if not broken:
        return () if step.reason in _HARD else (_joined_with_alike(step, clues),)
    if not broken.counted or len(step.clues) > 2:
        return ()
    supposing = step.known.plus([broken.supposed])
    quota = quota_of(supposing.plus(broken.then), step.clues[-1], broken.counted)
    if broken.supposed.place and (quota.missing > 0 or broken.counted is Count.BLOWS):
        return ()  # what a place crowds out is hard to see
    if not broken.then:
        return (step,) if len(step.clues) == 1 else ()
    if len(step.clues) != 2:
        return ()
    # With two rows, the first must plainly give all that the second then trips over.
    for lemma in from_rows(supposing, step.clues[:1]):
        if lemma.reason in _EVIDENT and supposing.plus(lemma.marks).marks >= set(broken.then):
            return Lead(step), replace(step, clues=step.clues[1:])
    return ()


def _joined_with_alike(step: Step, clues: tuple[Clue, ...]) -> Step:
    """Steps that say the same thing of several rows are one step."""

    def is_bare(each: Step) -> bool:
        """Whether it follows from a 0 in the row's result, with no need of any mark."""
        no_blows = each.reason is StepKind.HIT_OR_OUT and not each.clues[0].blows
        return no_blows or each.reason in (StepKind.NOTHING, StepKind.NO_HITS)

    if step.number or not is_bare(step):
        return step
    found = (each for clue in clues for each in from_rows(step.known, (clue,)))
    alike = [each for each in found if each.reason is step.reason and is_bare(each)]
    marks = step.known.news(mark for each in alike for mark in each.marks)
    return replace(step, clues=tuple(each.clues[0] for each in alike), marks=marks)
