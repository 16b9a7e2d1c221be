"""The named reasons that ask where there is room for the digits that one row needs."""

from collections.abc import Iterator

from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.solver.reasoning.step import Step, StepKind


def from_room(known: Known, clue: Clue) -> Iterator[Step]:
    for reason, marks, digits, places in _findings(known, clue):
        if news := known.news(marks):
            yield Step(reason, (clue,), news, known, tuple(digits), tuple(places))


def _findings(
    known: Known, clue: Clue
) -> Iterator[tuple[StepKind, list[Mark], list[str], list[int]]]:
    inside, hits, blows = known.inside(clue), known.hits(clue), known.blows(clue)
    unsure = [mark.digit for mark in inside.unsure]

    places = [place for place in known.places if set(known.digits_for(place)) <= set(unsure)]
    if places and len(places) == inside.missing:
        digits = [d for d in unsure if any(known.possible(d, place) for place in places)]
        marks = [Mark(digit, None, False) for digit in unsure if digit not in digits]
        marks += [Mark(d, p, False) for d in digits for p in known.places if p not in places]
        yield StepKind.PLACE_USES_UP, marks, digits, places

    for place in known.places:
        rivals = [digit for digit in unsure if known.places_for(digit) == [place]]
        if len(rivals) > 1 and len(unsure) - len(rivals) + 1 == inside.missing:
            marks = [Mark(digit, None, True) for digit in unsure if digit not in rivals]
            yield StepKind.ONE_PLACE_FOR_TWO, marks, rivals, [place]

    movers = [mark.digit for mark in blows.unsure]
    room = {p for d, own, _ in blows.unsure for p in known.places_for(d) if p != own}
    if len(room) == blows.missing:
        yield StepKind.BLOWS_NEED_PLACES, _kept_for(movers, room), movers, sorted(room)
    room = {place for digit in unsure for place in known.places_for(digit)}
    if len(room) == inside.missing:
        yield StepKind.DIGITS_NEED_PLACES, _kept_for(unsure, room), unsure, sorted(room)

    if len(hits.unsure) == hits.missing + 1:
        # One digit in the other's place would spoil both hits, and only one can be spared.
        marks = [Mark(a.digit, b.place, False) for a in hits.unsure for b in hits.unsure if a != b]
        yield StepKind.EITHER_HIT, marks, [], []

    if clue.total == known.length - 1 and clue.blows == 1:
        # The blow must move to the missing digit's place, which leaves its own for the new digit.
        for place, digit in enumerate(clue.code, 1):
            if Mark(digit, place, False) not in blows.sure + blows.unsure:
                yield StepKind.LONE_BLOW, _kept_for(list(clue.code), {place}), [digit], [place]


def _kept_for(digits: list[str], places: set[int]) -> list[Mark]:
    return [Mark(d, place, False) for place in sorted(places) for d in DIGITS if d not in digits]
