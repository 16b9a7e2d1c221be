"""How many of a group of digits are in, where the marks leave each of them open."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from hitblow.rules import DIGITS, Rules
from hitblow.rules.marks import Mark
from hitblow.solver.position import History, candidates
from hitblow.solver.reasoning.evidence import Evidence
from hitblow.solver.reasoning.known import Clue, Known, Quota

MOST_SUBTRACTED = 2


class Group(NamedTuple):
    digits: str
    exactly: int
    clues: tuple[Clue, ...]
    """With the marks, these force it."""
    known: Known
    less: tuple[Clue, ...] | None = None
    """Where it is a plain sum: the rows taken from the other rows, or from the whole number."""

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted(clue.row for clue in self.clues))

    @property
    def marks(self) -> tuple[Mark, ...]:
        """A count of none, or of all, settles each digit."""
        settled = self.exactly in (0, len(self.digits))
        return tuple(Mark(digit, None, bool(self.exactly)) for digit in self.digits if settled)


def counts(history: History, *, rules: Rules) -> list[Group]:
    """The smallest groups whose count all candidates share. Any other is a sum of these."""
    evidence = Evidence(history, rules)
    known = Known(rules.digits).plus(evidence.truths)
    sums = {group.digits: group for group in plain_counts(known, evidence.clues)}
    sets = {frozenset(code) for code in candidates(history, rules=rules)}
    undecided, found = _digits(known.all_digits()), list[Group]()
    for size in range(2, min(len(undecided), len(DIGITS) - 1) + 1):
        for digits in map("".join, combinations(undecided, size)):
            if any(set(group.digits) < set(digits) for group in found):
                continue
            exactly, *others = {len(each.intersection(digits)) for each in sets}
            if not others:
                rivals = evidence.obeying(known.marks) & ~evidence.having(exactly, digits)
                found.append(
                    sums.get(digits) or Group(digits, exactly, evidence.fewest(rivals), known)
                )
    return found


def plain_counts(known: Known, clues: Sequence[Clue]) -> list[Group]:
    """The smallest that a person gets by taking some rows' counts from a larger one."""
    first: dict[str, Group] = {}
    for group in sorted(_sums(known, clues), key=lambda g: (len(g.less or ()), len(g.clues))):
        if group.digits:
            first.setdefault(group.digits, group)
    return [g for g in first.values() if not any(set(other) < set(g.digits) for other in first)]


def _sums(known: Known, clues: Sequence[Clue]) -> Iterator[Group]:
    tallies = {clue: tally for clue in clues if (tally := known.inside(clue)).unsure}
    wholes = [((), known.all_digits()), *(((clue,), tally) for clue, tally in tallies.items())]
    for cited, whole in wholes:
        parts = [clue for clue, tally in tallies.items() if set(tally.unsure) < set(whole.unsure)]
        for size in range(MOST_SUBTRACTED + 1):
            for less in combinations(parts, size):
                taken = "".join(_digits(tallies[clue]) for clue in less)
                if len(set(taken)) == len(taken):
                    digits = "".join(digit for digit in _digits(whole) if digit not in taken)
                    exactly = whole.missing - sum(tallies[clue].missing for clue in less)
                    yield Group(digits, exactly, cited + less, known, less)
    for pair in combinations(tallies, 2):  # a third row may use up all that two rows score
        both = "".join(_digits(tallies[clue]) for clue in pair)
        for clue, part in tallies.items():
            inside = clue not in pair and set(_digits(part)) < set(both)
            if inside and part.missing == sum(tallies[each].missing for each in pair):
                digits = "".join(sorted(set(both) - set(_digits(part))))
                yield Group(digits, 0, (*pair, clue), known, (clue,))


def _digits(tally: Quota) -> str:
    return "".join(sorted(mark.digit for mark in tally.unsure))
