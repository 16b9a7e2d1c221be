"""Sentences about a row, and about what is known of its digits, which many reasons share.

A function with nothing to say returns an empty string, which `sentences` leaves out.
"""

from collections.abc import Collection, Iterable, Sequence

from hitblow.language import sentences, tr, trn
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.words.marks import we_know
from hitblow.words.values import amount, digits, hits, places, score


def has(clue: Clue) -> str:
    return tr("Row {row} has {score}.", row=clue.row + 1, score=score(clue.result))


def has_hits(clue: Clue) -> str:
    row = clue.row + 1
    if not clue.hits:
        return tr("Row {row} has no {hit}s.", row=row)
    # Translators: this is half of the row's score, and must not read as the whole of it.
    return trn("Row {row} has {count} {hit}.", "Row {row} has {count} {hit}s.", clue.hits, row=row)


def has_blows(clue: Clue) -> str:
    row = clue.row + 1
    count = clue.blows
    if not count:
        return tr("Row {row} has no {blow}s.", row=row)
    return trn("Row {row} has {count} {blow}.", "Row {row} has {count} {blow}s.", count, row=row)


def holds(clue: Clue) -> str:
    """Say how many of the row's digits are in."""
    return trn(
        "Row {row} has {score}, so just {amount} of its digits is in.",
        "Row {row} has {score}, so exactly {amount} of its digits are in.",
        clue.total,
        **_counted(clue, clue.total),
    )


def lacks(clue: Clue) -> str:
    """Say how many of the number's digits lie outside the row."""
    count = len(clue.code) - clue.total
    return trn(
        "Row {row} has {score}, so the number has just {amount} digit from outside that row.",
        "Row {row} has {score}, so the number has {amount} digits from outside that row.",
        count,
        **_counted(clue, count),
    )


def needs(known: Known, clue: Clue, *, by_hits: bool = False) -> str:
    """Say how many digits, or hits, the row must still get from its undecided digits."""
    quota = known.hits(clue) if by_hits else known.inside(clue)
    blanks = {**_counted(clue, quota.missing), "digits": digits(quota.unsure)}
    if by_hits:
        return tr("Row {row} must get {hits} from {digits}.", hits=hits(quota.missing), **blanks)
    if quota.sure:
        return tr("Row {row} needs just {amount} more of the digits {digits}.", **blanks)
    return tr("By row {row}, exactly {amount} of the digits {digits} must be in.", **blanks)


def added_up(clues: Sequence[Clue]) -> str:
    """Give each row's score, and then their sum, so that there is nothing to look up."""
    total = amount(sum(clue.total for clue in clues))
    return sentences(*map(has, sorted(clues)), tr("That adds up to {total}.", total=total))


def too_many_in(clue: Clue, supposed: Collection[Mark | str]) -> str:
    """Say that the row's score is too low for all of these, which are some of its digits."""
    return trn(
        "But row {row} has {score}, so {digits} cannot be in.",
        "But row {row} has only {score}, so {digits} cannot be in together.",
        len(supposed),
        row=clue.row + 1,
        score=score(clue.result),
        digits=digits(supposed),
    )


def found(known: Known, among: Iterable[str]) -> str:
    """Say which of these digits are known to be in."""
    return we_know(Mark(digit, None, True) for digit in among if known.sure(digit))


def gone(known: Known, among: Iterable[str]) -> str:
    """Say which of these digits are known to be out."""
    return we_know(Mark(digit, None, False) for digit in among if not known.possible(digit))


def leaves(known: Known, among: Iterable[str]) -> str:
    """Say which of these digits may still be in."""
    return tr("That leaves only {digits}.", digits=digits(d for d in among if known.possible(d)))


def left_to_hit(known: Known, clue: Clue) -> str:
    left = digits(digit for digit in clue.code if known.possible(digit))
    return trn(
        "The {hit} must be {digits}.", "The {hit}s must be {digits}.", clue.hits, digits=left
    )


def not_hits(known: Known, clue: Clue) -> str:
    """Say which of the row's digits cannot be where it has them."""
    barred = digits(d for place, d in enumerate(clue.code, 1) if not known.possible(d, place))
    blanks = {"digits": barred, "row": clue.row + 1}
    if not barred:
        return ""
    return tr("We know that {digits} cannot give row {row} a {hit}.", **blanks)


def not_blows(known: Known, clue: Clue) -> str:
    """Say which of the row's digits can be nowhere but where it has them, if they are in at all."""
    barred = digits(d for p, d in enumerate(clue.code, 1) if set(known.places_for(d)) <= {p})
    blanks = {"digits": barred, "row": clue.row + 1}
    if not barred:
        return ""
    return tr("We know that {digits} cannot give row {row} a {blow}.", **blanks)


def all_but_one(spots: Sequence[Mark]) -> str:
    """Say that all but one of these marks, each of which has a place, must hold."""
    if len(spots) != 2:
        return tr("All but one of {digits} must stay in place.", digits=digits(spots))
    one, other = spots
    return tr(
        "Either {one} is {here}, or {other} is {there}.",
        one=digits([one]),
        here=places([one.place or 0]),
        other=digits([other]),
        there=places([other.place or 0]),
    )


def _counted(clue: Clue, count: int) -> dict[str, object]:
    return {"row": clue.row + 1, "score": score(clue.result), "amount": amount(count)}
