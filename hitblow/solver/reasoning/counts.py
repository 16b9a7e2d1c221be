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
"""The most rows that a person is asked to take away from a larger count."""


class Group(NamedTuple):
    """Some undecided digits, and exactly how many of them are in.

    If 0123 finds two digits and 4567 finds one, then exactly one of 8 and 9 is in.
    """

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
        if self.exactly not in (0, len(self.digits)):
            return ()
        return tuple(Mark(digit, None, holds=self.exactly > 0) for digit in self.digits)


def counts(history: History, *, rules: Rules) -> list[Group]:
    """The smallest groups whose count all candidates share. Any other is a sum of these."""
    evidence = Evidence(history, rules)
    known = Known(rules.digits).plus(evidence.truths)
    sums = {group.digits: group for group in plain_counts(known, evidence.clues)}
    sets = {frozenset(code) for code in candidates(history, rules=rules)}
    undecided = _digits(known.all_digits())
    found: list[Group] = []
    largest = min(len(undecided), len(DIGITS) - 1)  # the count of all ten digits is no news
    for size in range(2, largest + 1):
        for digits in map("".join, combinations(undecided, size)):
            if any(set(group.digits) < set(digits) for group in found):
                continue
            possible_counts = {len(each.intersection(digits)) for each in sets}
            if len(possible_counts) > 1:
                continue
            if digits in sums:
                found.append(sums[digits])
                continue
            exactly = possible_counts.pop()
            rivals = evidence.obeying(known.marks) & ~evidence.having(exactly, digits)
            found.append(Group(digits, exactly, evidence.fewest(rivals), known))
    return found


def plain_counts(known: Known, clues: Sequence[Clue]) -> list[Group]:
    """The smallest groups that a person gets by taking some rows' counts from a larger one."""
    quotas = {clue: known.inside(clue) for clue in clues}
    open_rows = {clue: quota for clue, quota in quotas.items() if quota.unsure}
    groups = [*_differences(known, open_rows), *_used_up_pairs(known, open_rows)]
    groups.sort(key=lambda group: (len(group.less or ()), len(group.clues)))
    simplest: dict[str, Group] = {}
    for group in groups:
        if group.digits:
            simplest.setdefault(group.digits, group)
    return [
        group
        for group in simplest.values()
        if not any(set(other) < set(group.digits) for other in simplest)
    ]


def _differences(known: Known, quotas: dict[Clue, Quota]) -> Iterator[Group]:
    """What is left of the whole number, or of one row, when rows inside it are taken away."""
    wholes: dict[tuple[Clue, ...], Quota] = {(): known.all_digits()}
    for clue, quota in quotas.items():
        wholes[(clue,)] = quota
    for cited, whole in wholes.items():
        parts = [clue for clue, quota in quotas.items() if set(quota.unsure) < set(whole.unsure)]
        for size in range(MOST_SUBTRACTED + 1):
            for less in combinations(parts, size):
                taken = "".join(_digits(quotas[clue]) for clue in less)
                if len(set(taken)) < len(taken):
                    continue  # the rows overlap, so a digit would be taken away twice
                digits = "".join(digit for digit in _digits(whole) if digit not in taken)
                exactly = whole.missing - sum(quotas[clue].missing for clue in less)
                yield Group(digits, exactly, cited + less, known, less)


def _used_up_pairs(known: Known, quotas: dict[Clue, Quota]) -> Iterator[Group]:
    """Digits of two rows that are out, because a third row uses up all that those two score."""
    for pair in combinations(quotas, 2):
        both = "".join(_digits(quotas[clue]) for clue in pair)
        for clue, part in quotas.items():
            is_inside = clue not in pair and set(_digits(part)) < set(both)
            if is_inside and part.missing == sum(quotas[each].missing for each in pair):
                digits = "".join(sorted(set(both) - set(_digits(part))))
                yield Group(digits, exactly=0, clues=(*pair, clue), known=known, less=(clue,))


def _digits(quota: Quota) -> str:
    """The undecided digits of a quota, in order."""
    return "".join(sorted(mark.digit for mark in quota.unsure))
