"""The count of a group of digits, and the sum that shows it."""

from hitblow.language import sentences, tr, trn
from hitblow.rules import DIGITS
from hitblow.solver.reasoning.counts import Group
from hitblow.solver.reasoning.known import Clue
from hitblow.words import premises as say
from hitblow.words.marks import so
from hitblow.words.values import amount, digits, rows


def count_sentence(group: Group) -> str:
    """What Hint says for the count of a group: the sum, and then what it shows."""
    blanks = {"amount": amount(group.exactly), "digits": digits(group.digits)}
    conclusion = trn(
        "So exactly {amount} of the digits {digits} is in.",
        "So exactly {amount} of the digits {digits} are in.",
        group.exactly,
        **blanks,
    )
    return sentences(*_premises(group), so(group.marks) or conclusion)


def _premises(group: Group) -> list[str]:
    """The sentences before the conclusion, which depend on the kind of sum behind the count."""
    if group.less is None:
        return [tr("Try each choice of digits against {rows}.", rows=rows(group.rows))]
    known = group.known
    clues = group.clues
    used = "".join(clue.code for clue in clues)
    if clues and not group.less:  # one row's own count, with nothing taken away
        return [say.has(clues[0]), say.found(known, used), say.gone(known, used)]
    if len(clues) > 2 and not any(map(known.sure, used)):
        return _last_row_uses_up_the_others(group)
    if len(group.less) < len(clues):
        return _taken_from_rows(group, group.less)
    return _taken_from_the_number(group, used)


def _last_row_uses_up_the_others(group: Group) -> list[str]:
    *others, last = group.clues
    shared = digits(group.known.inside(last).unsure)
    return [
        say.added_up(others),
        tr("By row {row}, {digits} give them that much already.", row=last.row + 1, digits=shared),
    ]


def _taken_from_rows(group: Group, taken: tuple[Clue, ...]) -> list[str]:
    larger = [clue for clue in group.clues if clue not in taken]
    told = [say.needs(group.known, clue) for clue in (*larger, *taken)]
    if not group.exactly:
        cited = rows(clue.row for clue in larger)
        told.append(tr("That leaves nothing for the other digits of {rows}.", rows=cited))
    return told


def _taken_from_the_number(group: Group, used: str) -> list[str]:
    """`used` is the digits of all the group's rows, joined."""
    known = group.known
    clues = group.clues
    outside = set(DIGITS) - set(used)
    rest = [say.found(known, outside), say.gone(known, outside)]
    if len(clues) == 1:
        return [say.lacks(clues[0]), *rest]
    length = tr("The number has {amount} digits.", amount=amount(known.length))
    counts_twice = any(known.sure(digit) for digit in used if used.count(digit) > 1)
    if not clues or counts_twice:
        return [length, say.found(known, DIGITS), *(say.needs(known, clue) for clue in clues)]
    missing = known.length - sum(clue.total for clue in clues)
    return [say.added_up(clues), _outside_the_rows(known.length, missing), *rest]


def _outside_the_rows(length: int, missing: int) -> str:
    if not missing:
        return tr("That makes all {length} digits of the number.", length=amount(length))
    return tr(
        "The number has {length} digits, so {amount} must be outside those rows.",
        length=amount(length),
        amount=amount(missing),
    )
