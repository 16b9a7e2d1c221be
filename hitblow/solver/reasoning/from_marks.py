"""The reasons that need no row. Between them they find all that the marks alone force."""

from collections.abc import Iterator
from itertools import combinations

from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Known, denied
from hitblow.solver.reasoning.step import Finding, Step, StepKind


def from_marks(known: Known, *, leading_zero: bool) -> Iterator[Step]:
    """The steps that follow from the marks alone, easiest first. `StepKind` has examples."""
    for reason, marks, digits, places in _findings(known, leading_zero):
        if news := known.news(marks):
            yield Step(reason, (), news, known, digits=tuple(digits), places=tuple(places))


def _findings(known: Known, leading_zero: bool) -> Iterator[Finding]:
    if not leading_zero:
        yield Finding(StepKind.NO_LEADING_ZERO, [Mark("0", 1, False)])
    places_for = {digit: known.places_for(digit) for digit in DIGITS}
    digits_for = {place: known.digits_for(place) for place in known.places}
    # A digit that has been placed has only that place left, so the first is the one to check.
    unplaced = [d for d in DIGITS if known.sure(d) and not known.sure(d, places_for[d][0])]
    empty = [place for place in known.places if not known.sure(digits_for[place][0], place)]

    for digit in unplaced:
        if len(places_for[digit]) == 1:
            yield Finding(StepKind.ONE_PLACE_LEFT, [Mark(digit, places_for[digit][0], True)])
    everything = known.all_digits()
    if not everything.missing:
        yield Finding(StepKind.ALL_KNOWN, denied(everything.unsure))
    for place in empty:
        if len(digits_for[place]) == 1:
            yield Finding(StepKind.ONE_DIGIT_LEFT, [Mark(digits_for[place][0], place, True)])
    if everything.missing == len(everything.unsure):
        yield Finding(StepKind.NO_SPARE_DIGITS, everything.unsure)
    out = [Mark(digit, None, False) for digit in DIGITS if not places_for[digit]]
    yield Finding(StepKind.NO_PLACE_LEFT, out)

    # When some digits and as many places are tied to each other, nothing else can come between.
    for size in range(2, len(empty)):
        for digits in combinations(unplaced, size):
            places = tuple(sorted({place for digit in digits for place in places_for[digit]}))
            if len(places) == size:
                others = [digit for digit in DIGITS if digit not in digits]
                marks = [Mark(digit, place, False) for digit in others for place in places]
                yield Finding(StepKind.PLACES_TAKEN, marks, digits, places)
        for places in combinations(empty, size):
            digits = tuple(sorted({digit for place in places for digit in digits_for[place]}))
            if len(digits) == size:
                elsewhere = [place for place in empty if place not in places]
                marks = [Mark(digit, None, True) for digit in digits]
                marks += [Mark(digit, place, False) for digit in digits for place in elsewhere]
                yield Finding(StepKind.DIGITS_TAKEN, marks, digits, places)
