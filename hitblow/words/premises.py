"""Sentences about a row, and about what is known of its digits, which many reasons share.

A function with nothing to say returns an empty string, which is left out of the page.
"""

from collections.abc import Iterable, Sequence

from hitblow.language import sentences, tr, trn
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.words.marks import we_know
from hitblow.words.values import amount, digits, hits, places, score


def has(clue: Clue) -> str:
    return tr("Row {row} has {score}.", row=clue.row + 1, score=score(clue.result))


def has_hits(known: Known, clue: Clue) -> str:
    """Say how many hits the row has, and which digits are known to give them."""
    row = clue.row + 1
    sure = known.hits(clue).sure
    if not clue.hits:
        return tr("Row {row} has no {hit}s.", row=row)
    if len(sure) == clue.hits:
        return trn(
            "Row {row} has {count} {hit}, and we know that it is {digits}.",
            "Row {row} has {count} {hit}s, and we know that they are {digits}.",
            clue.hits,
            row=row,
            digits=digits(sure),
        )
    in_place = trn(
        "Row {row} has {count} {hit}, so {amount} of its digits is in the right place.",
        "Row {row} has {count} {hit}s, so {amount} of its digits are in the right place.",
        clue.hits,
        row=row,
        amount=amount(clue.hits),
    )
    return sentences(in_place, we_know(sure))


def has_blows(known: Known, clue: Clue) -> str:
    """Say how many blows the row has, and which digits are known to give them."""
    row = clue.row + 1
    count = clue.blows
    sure = known.blows(clue).sure
    if not count:
        return tr("Row {row} has no {blow}s.", row=row)
    if len(sure) == count:
        return trn(
            "Row {row} has {count} {blow}, and we know that it is {digits}.",
            "Row {row} has {count} {blow}s, and we know that they are {digits}.",
            count,
            row=row,
            digits=digits(sure),
        )
    # Translators: this is half of the row's score, and must not read as the whole of it.
    return trn("Row {row} has {count} {blow}.", "Row {row} has {count} {blow}s.", count, row=row)


def holds(clue: Clue) -> str:
    """Say how many of the row's digits are in."""
    blanks = _counted(clue, clue.total)
    if not clue.total:
        return tr("Row {row} has {score}, so none of its digits is in the number.", **blanks)
    if clue.total == len(clue.code):
        return tr("Row {row} has {score}, so all of its digits are in the number.", **blanks)
    return trn(
        "Row {row} has {score}, so just {amount} of its digits is in the number.",
        "Row {row} has {score}, so {amount} of its digits are in the number.",
        clue.total,
        **blanks,
    )


def lacks(clue: Clue) -> str:
    """Say, after `holds`, how many of the number's digits the row did not try."""
    return tr(
        "The number has {length} digits, so it needs {amount} more that row {row} did not try.",
        length=amount(len(clue.code)),
        **_counted(clue, len(clue.code) - clue.total),
    )


def needs(known: Known, clue: Clue, *, by_hits: bool = False) -> str:
    """Say how many digits, or hits, the row must still get from its undecided digits."""
    quota = known.hits(clue) if by_hits else known.inside(clue)
    blanks = {**_counted(clue, quota.missing), "digits": digits(quota.unsure)}
    if by_hits:
        return tr("Row {row} must get {hits} from {digits}.", hits=hits(quota.missing), **blanks)
    if quota.sure:
        return tr(
            "Row {row} has {score}, so besides {held} it needs exactly {amount} of {digits}.",
            held=digits(quota.sure),
            **blanks,
        )
    return tr("Row {row} has {score}, so it needs exactly {amount} of {digits}.", **blanks)


def found(known: Known, among: Iterable[str]) -> str:
    """Say which of these digits are known to be in."""
    return we_know(Mark(digit, None, True) for digit in among if known.sure(digit))


def they_are(known: Known, among: Iterable[str]) -> str:
    """Name the digits that the last sentence counted, all of which are known to be in."""
    sure = [digit for digit in among if known.sure(digit)]
    return trn(
        "We already know that it is {digits}.",
        "We already know that they are {digits}.",
        len(sure),
        digits=digits(sure),
    )


def gone(known: Known, among: Iterable[str]) -> str:
    """Say which of these digits are known to be out."""
    return we_know(Mark(digit, None, False) for digit in among if not known.possible(digit))


def settled(known: Known, among: Iterable[str]) -> str:
    """Say which of these digits are known to be in, and which out."""
    group = set(among)
    return sentences(found(known, group), gone(known, group))


def leaves(known: Known, among: Iterable[str]) -> str:
    """Say which of these digits may still be in."""
    return tr("That leaves only {digits}.", digits=digits(d for d in among if known.possible(d)))


def left_to_hit(known: Known, clue: Clue) -> str:
    left = digits(digit for digit in clue.code if known.possible(digit))
    return trn(
        "That leaves only {digits} to be the {hit}.",
        "That leaves only {digits} to be the {hit}s.",
        clue.hits,
        digits=left,
    )


def not_hits(known: Known, clue: Clue) -> str:
    """Say which of the row's digits cannot be where it has them."""
    barred = [digit for place, digit in enumerate(clue.code, 1) if not known.possible(digit, place)]
    if not barred:
        return ""
    return trn(
        "We know that {digits} cannot stay where it is in row {row}.",
        "We know that {digits} cannot stay where they are in row {row}.",
        len(barred),
        digits=digits(barred),
        row=clue.row + 1,
    )


def not_blows(known: Known, clue: Clue) -> str:
    """Say which of the row's digits can be nowhere but where it has them, if they are in at all."""
    barred = digits(d for p, d in enumerate(clue.code, 1) if set(known.places_for(d)) <= {p})
    blanks = {"digits": barred, "row": clue.row + 1}
    if not barred:
        return ""
    return tr("We know that {digits} cannot give row {row} a {blow}.", **blanks)


def hit_or_out(clue: Clue, marks: Sequence[Mark]) -> str:
    """Say what is left for digits of the row that cannot be blows. `marks` are about them."""
    named = {mark.digit for mark in marks}
    if len(named) > 1:
        return tr(
            "So if any of {digits} is in, it stays where it is in that row.", digits=digits(named)
        )
    (digit,) = named
    return tr(
        "So if {digit} is in, it stays {place}, as in that row.",
        digit=digits(named),
        place=places([clue.code.index(digit) + 1]),
    )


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
