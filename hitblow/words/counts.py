"""The count of a group of digits, and the sum that shows it."""

from hitblow.language import sentences, tr, trn
from hitblow.rules import DIGITS
from hitblow.solver.reasoning.counts import Group
from hitblow.solver.reasoning.known import Clue
from hitblow.words import premises as say
from hitblow.words.marks import so
from hitblow.words.sums import added_up, name_untried, untried
from hitblow.words.values import amount, digits, rows


def count_lines(group: Group) -> list[str]:
    """What Hint says for the count of a group: the sum, and then what it shows."""
    conclusion = trn(
        "So exactly {amount} of the digits {digits} is in.",
        "So exactly {amount} of the digits {digits} are in.",
        group.exactly,
        amount=amount(group.exactly),
        digits=digits(group.digits),
    )
    return [*_premises(group), so(group.marks) or conclusion]


def _premises(group: Group) -> list[str]:
    """The lines before the conclusion, which depend on the kind of sum behind the count."""
    known = group.known
    clues = group.clues
    if group.less is None:
        return [tr("Try each choice of digits against {rows}.", rows=rows(group.rows))]
    if not clues:
        length = tr("The number has {amount} digits.", amount=amount(known.length))
        return [length, say.found(known, DIGITS)]
    if not group.less:  # one row's own count, with nothing taken away
        return [say.holds(clues[0]), say.settled(known, clues[0].code)]
    if len(group.less) < len(clues):
        return _taken_from_rows(group, group.less)
    if len(clues) == 1:
        return [say.holds(clues[0]), say.lacks(clues[0]), *_among_untried(group)]
    return [*added_up(known, clues), *_among_untried(group)]


def _among_untried(group: Group) -> list[str]:
    """Go from all the digits that the rows did not try to those of them that are still open."""
    outside = untried(group.clues)
    settled = say.settled(group.known, outside)
    if not settled:
        return []
    if group.exactly and any(map(group.known.sure, outside)):
        to_find = tr("That leaves {amount} to find among them.", amount=amount(group.exactly))
        settled = sentences(settled, to_find)
    return [name_untried(group.clues), settled]


def _taken_from_rows(group: Group, taken: tuple[Clue, ...]) -> list[str]:
    """For rows whose undecided digits are all in other rows, which have more of them."""
    known = group.known
    larger = [clue for clue in group.clues if clue not in taken]
    told = [say.needs(known, clue) for clue in (*taken, *larger)]
    quotas = [known.inside(clue) for clue in taken]
    blanks = {
        "used": amount(sum(quota.missing for quota in quotas)),
        "digits": digits(mark for quota in quotas for mark in quota.unsure),
        "rows": rows(clue.row for clue in larger),
        "amount": amount(group.exactly),
    }
    if group.exactly:
        left = tr("With {used} from {digits}, {rows} must still get {amount} more.", **blanks)
    else:
        left = tr("With {used} from {digits}, {rows} can take no more.", **blanks)
    return [*told, left]
