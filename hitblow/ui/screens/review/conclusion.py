"""The last page of "What you could know": what the rows allow, and what the steps left out."""

from collections.abc import Sequence

from hitblow.language import either, listed, tiles, tr, trn
from hitblow.play.analysis import Possible
from hitblow.rules import DIGITS, Rules
from hitblow.rules.marks import Mark


def allows(marks: Sequence[Mark], digit: str, place: int, rules: Rules) -> bool:
    """Whether the marks and the house rules leave this digit free to go in this place."""
    if digit == "0" and place == 1 and not rules.leading_zero:
        return False
    for mark in marks:
        same_digit = mark.digit == digit
        same_place = mark.place == place
        if not mark.holds and same_digit and (same_place or mark.place is None):
            return False
        # A digit that is fixed in a place is in no other, and shares it with no other digit.
        if mark.holds and mark.place and same_digit != same_place:
            return False
    return True


def how_many_fit(possible: Possible) -> str:
    if possible.total == 1:
        return tr("Only one number fits every row: {number}.", number=tiles(possible.listed[0]))
    return tr(
        "{count} numbers fit every row, so any of them could be the secret.",
        count=f"{possible.total:,}",
    )


def left_out(possible: Possible, shown: Sequence[Mark], rules: Rules) -> list[str]:
    """Sentences for what is true of every candidate, but was not `shown` by the steps."""
    if possible.total == 1:
        return _not_placed(possible.listed[0], shown)
    facts = _not_shown(possible, shown, rules)
    if not facts:
        return []
    return [tr("A look at the numbers that fit also shows this."), *facts]


def _not_placed(number: str, shown: Sequence[Mark]) -> list[str]:
    """For the one number that is left, whose every place would make a dull list."""
    placed = {mark.digit for mark in shown if mark.holds and mark.place}
    unplaced = [tiles(digit) for digit in number if digit not in placed]
    if not unplaced:
        return []
    return [
        tr(
            "Finding and placing {digits} takes long reasoning, so we skip it.",
            digits=listed(unplaced),
        )
    ]


def _not_shown(possible: Possible, shown: Sequence[Mark], rules: Rules) -> list[str]:
    still_open = [
        "".join(digit for digit in DIGITS if allows(shown, digit, place, rules))
        for place in range(1, rules.digits + 1)
    ]
    shown_in = {mark.digit for mark in shown if mark.holds}
    outside = [tiles(digit) for digit in possible.outside if digit in "".join(still_open)]
    inside = [tiles(digit) for digit in possible.inside if digit not in shown_in]
    facts = []
    if outside:
        facts.append(
            trn(
                "{digits} cannot be in the number.",
                "{digits} cannot be in the number.",
                len(outside),
                digits=listed(outside),
            )
        )
    if inside:
        facts.append(
            trn(
                "{digits} has to be in the number.",
                "{digits} have to be in the number.",
                len(inside),
                digits=listed(inside),
            )
        )
    fixed = "".join(allowed for allowed in possible.places if len(allowed) == 1)
    for place, allowed in enumerate(possible.places, 1):
        accounted_for = allowed + possible.outside + fixed
        barred = [digit for digit in still_open[place - 1] if digit not in accounted_for]
        newly_fixed = len(allowed) == 1 and Mark(allowed, place, True) not in shown
        if newly_fixed or len(barred) >= len(allowed):
            only = either(tiles(allowed))
            facts.append(tr("Place {place} has to be {digit}.", place=place, digit=only))
        elif barred:
            not_there = listed(map(tiles, barred))
            facts.append(tr("{digits} cannot go in place {place}.", place=place, digits=not_there))
    return facts
