"""The count of a group of digits, and the sum that shows it."""

from hitblow.language import sentences, tr, trn
from hitblow.rules import DIGITS
from hitblow.solver.reasoning.counts import Group
from hitblow.words import premises as say
from hitblow.words.marks import so
from hitblow.words.values import amount, digits, rows


def count_sentence(group: Group) -> str:
    blanks = {"amount": amount(group.exactly), "digits": digits(group.digits)}
    conclusion = trn(
        "So exactly {amount} of {digits} is in.",
        "So exactly {amount} of {digits} are in.",
        group.exactly,
        **blanks,
    )
    return sentences(*_premises(group), so(group.marks) or conclusion)


def _premises(group: Group) -> list[str]:
    known, clues = group.known, group.clues
    if group.less is None:
        return [tr("Try each choice of digits against {rows}.", rows=rows(group.rows))]
    used = "".join(clue.code for clue in clues)
    if not group.less and clues:
        return [say.has(clues[0]), say.found(known, used), say.gone(known, used)]
    if len(clues) > 2 and not say.found(known, used):
        *pair, part = clues
        blanks = {"rows": rows(c.row for c in pair), "row": part.row + 1}
        shared = digits(known.inside(part).unsure)
        return [
            tr(
                "The {hit}s and {blow}s of {rows} add up to {total}.",
                total=amount(part.total),
                **blanks,
            ),
            tr("By row {row}, {digits} give them that much already.", digits=shared, **blanks),
        ]
    if len(group.less) < len(clues):
        taken = [say.needs(known, clue) for clue in group.less]
        if not group.exactly:
            larger = rows(clue.row for clue in clues if clue not in group.less)
            taken.append(tr("That uses up the score of {rows}.", rows=larger))
        return [*(say.needs(known, clue) for clue in clues if clue not in group.less), *taken]
    outside = set(DIGITS) - set(used)
    rest = say.found(known, outside), say.gone(known, outside)
    length = tr("The number has {amount} digits.", amount=amount(known.length))
    if len(clues) == 1:
        return [say.lacks(clues[0]), *rest]
    if not clues or any(known.sure(digit) for digit in used if used.count(digit) > 1):
        return [length, say.found(known, DIGITS), *(say.needs(known, clue) for clue in clues)]
    blanks = {"rows": rows(group.rows), "total": amount(sum(clue.total for clue in clues))}
    return [tr("The {hit}s and {blow}s of {rows} add up to {total}.", **blanks), length, *rest]
