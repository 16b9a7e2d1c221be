"""Choosing each next step: the fewest rows, and then the easiest reason."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from threading import Event

from hitblow.rules import DIGITS, Rules
from hitblow.rules.marks import Mark
from hitblow.solver.position import History
from hitblow.solver.reasoning.evidence import Bits, Evidence
from hitblow.solver.reasoning.from_marks import from_marks
from hitblow.solver.reasoning.from_room import from_room
from hitblow.solver.reasoning.from_rows import from_rows
from hitblow.solver.reasoning.known import Clue, Known, denied, opposite
from hitblow.solver.reasoning.step import Doubt, Step, StepKind
from hitblow.solver.reasoning.suppose import Way, breaks, breaks_alike, effort

COVERS_PER_MARK = 6
SUPPOSITIONS_COMPARED = 24
"""These two bound the search for the plainest wording. They never change how many rows it cites."""


def next_step(
    history: History, marks: Iterable[Mark] = (), *, rules: Rules, cancel: Event | None = None
) -> Step | None:
    """None when the rows tell no more. The marks must be ones that `doubt` accepts."""
    return next(_chain(history, marks, rules, cancel), None)


def steps(
    history: History, marks: Iterable[Mark] = (), *, rules: Rules, cancel: Event | None = None
) -> list[Step]:
    """Steps that lead from these marks to every mark that is true of all the candidates."""
    return list(_chain(history, marks, rules, cancel))


def grade(history: History, *, rules: Rules) -> int:
    """The most rows that any step needs at once."""
    evidence = Evidence(history, rules)
    numbers = evidence.everything
    size = 0
    # Take every mark that `size` rows can prove, and allow one more row only when none is left.
    # A further mark never makes another harder to reach, so the order does not matter.
    while numbers != evidence.obeying(evidence.truths):
        before = numbers
        for mark in evidence.truths:
            proofs = evidence.covers(_against(evidence, numbers, mark), size)
            if next(proofs, None) is not None:
                numbers &= evidence.obeying([mark])
        if numbers == before:
            size += 1
    return size


def doubt(
    history: History, marks: Iterable[Mark], *, rules: Rules, cancel: Event | None = None
) -> Doubt | None:
    """The first mark that the rows contradict, or else the first that they do not support."""
    evidence = Evidence(history, rules, cancel)
    doubtful = [mark for mark in marks if mark not in evidence.truths]
    for mark in doubtful:
        if opposite(mark) in evidence.truths:
            numbers = evidence.obeying([mark])
            ways = breaks(evidence, Known(rules.digits), mark, numbers, evidence.fewest(numbers))
            plainest = min(ways, key=lambda way: effort(way.broken), default=None)
            if plainest is None:  # the rules alone forbid it, as with a leading 0
                return Doubt(mark, wrong=True)
            return Doubt(mark, wrong=True, clues=plainest.clues, broken=plainest.broken)
    for mark in doubtful:
        example = next(evidence.codes(_against(evidence, evidence.candidates, mark)))
        return Doubt(mark, wrong=False, example=example)
    return None


def _chain(
    history: History, marks: Iterable[Mark], rules: Rules, cancel: Event | None
) -> Iterator[Step]:
    """Yield one step after another, each building on the marks of those before it."""
    evidence = Evidence(history, rules, cancel)
    known = Known(rules.digits).plus(marks)
    if not known.marks.issubset(evidence.truths):
        raise ValueError("A mark does not follow from the rows, so no step can build on it.")
    while goals := [mark for mark in evidence.truths if mark not in known.marks]:
        evidence.budget.check()
        step = next(from_marks(known, leading_zero=rules.leading_zero), None)
        if step is None:
            step = _from_fewest_rows(evidence, known, goals)
        step = _with_number(step)
        yield step
        known = known.plus(step.marks)


def _from_fewest_rows(evidence: Evidence, known: Known, goals: list[Mark]) -> Step:
    """The easiest step towards any of the `goals`, which are the true marks not yet known."""
    if named := [step for clue in evidence.clues for step in from_rows(known, (clue,))]:
        return min(named, key=_ease)
    if named := [step for clue in evidence.clues for step in from_room(known, clue)]:
        return min(named, key=_ease)

    numbers = evidence.obeying(known.marks)
    against = {mark: _against(evidence, numbers, mark) for mark in sorted(goals, key=_vagueness)}
    proofs = _shortest_proofs(evidence, against)
    choices = dict.fromkeys(clues for _, clues in proofs)
    if named := [step for clues in choices for step in from_rows(known, clues)]:
        return min(named, key=_ease)

    # No named reason fits, so suppose the opposite of a goal, and show the row that breaks.
    ways: list[Way] = []
    for mark, clues in proofs[:SUPPOSITIONS_COMPARED]:
        ways += breaks(evidence, known, opposite(mark), against[mark], clues)
    cited, broken = min(ways, key=_difficulty)
    marks = {opposite(broken.supposed)}
    for goal in goals:
        if breaks_alike(evidence, known, cited, broken, opposite(goal)):
            marks.add(goal)
    return Step(StepKind.SUPPOSE, cited, tuple(sorted(marks)), known, broken=broken)


def _shortest_proofs(
    evidence: Evidence, against: dict[Mark, Bits]
) -> list[tuple[Mark, tuple[Clue, ...]]]:
    """The marks that need the fewest rows, each with rows that rule out all that is against it."""
    proofs: list[tuple[Mark, tuple[Clue, ...]]] = []
    size = 0
    while not proofs:
        size += 1
        for mark, numbers in against.items():
            for clues in islice(evidence.covers(numbers, size), COVERS_PER_MARK):
                proofs.append((mark, tuple(sorted(clues))))
    return proofs


def _difficulty(way: Way) -> tuple[bool, int]:
    """A sort key for suppositions. One that ends in a plainly wrong count beats any other."""
    leaves_cases = way.broken.counted is None
    proved = opposite(way.broken.supposed)
    return leaves_cases, effort(way.broken) + 2 * _vagueness(proved)


def _with_number(step: Step) -> Step:
    """Once every place is filled, ruling out the other digits is not worth a step of its own."""
    after = step.known.plus(step.marks)
    number = after.number()
    if not number:
        return step
    rest = after.news(denied(Mark(digit, None, True) for digit in DIGITS if digit not in number))
    return replace(step, marks=step.marks + rest, number=number)


def _against(evidence: Evidence, numbers: Bits, mark: Mark) -> Bits:
    """Those of the numbers of which the mark is false."""
    return numbers & evidence.obeying([opposite(mark)])


def _ease(step: Step) -> tuple[int, int, int]:
    """A sort key for steps: the easiest reason, then rows that look alike, then the most marks."""
    spots = {spot for clue in step.clues for spot in enumerate(clue.code)}
    return step.reason.value, len(spots), -len(step.marks)


def _vagueness(mark: Mark) -> int:
    """1 for a mark that only bars a digit from one place, which tells the least, or else 0."""
    return int(mark.place is not None and not mark.holds)
