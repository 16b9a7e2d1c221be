"""The named reasons that ask where there is room for the digits that one row needs."""

from collections.abc import Iterator
from itertools import permutations

from hitblow.rules import DIGITS
from hitblow.rules.marks import Mark
from hitblow.solver.reasoning.known import Clue, Known
from hitblow.solver.reasoning.step import Finding, Step, StepKind


def from_room(known: Known, clue: Clue) -> Iterator[Step]:
    """The steps of this kind that one row gives. `StepKind` has an example of each."""
    for reason, marks, digits, places in _findings(known, clue):
        if news := known.news(marks):
            yield Step(reason, (clue,), news, known, tuple(digits), tuple(places))


def _findings(known: Known, clue: Clue) -> Iterator[Finding]:
    inside = known.inside(clue)
    hits = known.hits(clue)
    blows = known.blows(clue)
    unsure = [mark.digit for mark in inside.unsure]

    # If the places that only this row's digits can fill use up its count, it has no others in.
    places = [place for place in known.places if set(known.digits_for(place)) <= set(unsure)]
    if places and len(places) == inside.missing:
        digits = [d for d in unsure if any(known.possible(d, place) for place in places)]
        marks = [Mark(digit, None, False) for digit in unsure if digit not in digits]
        elsewhere = [place for place in known.places if place not in places]
        marks += [Mark(digit, place, False) for digit in digits for place in elsewhere]
        yield Finding(StepKind.PLACE_USES_UP, marks, digits, places)

    for place in known.places:
        # Of the digits that fit only this place, one at most is in.
        rivals = [digit for digit in unsure if known.places_for(digit) == [place]]
        if len(rivals) > 1 and len(unsure) - len(rivals) + 1 == inside.missing:
            marks = [Mark(digit, None, True) for digit in unsure if digit not in rivals]
            yield Finding(StepKind.ONE_PLACE_FOR_TWO, marks, rivals, [place])

    # If what the row needs has just enough places to go to, those places are kept for it.
    movers = [mark.digit for mark in blows.unsure]
    room: set[int] = set()
    for mark in blows.unsure:
        room.update(place for place in known.places_for(mark.digit) if place != mark.place)
    if len(room) == blows.missing:
        yield Finding(StepKind.BLOWS_NEED_PLACES, _kept_for(movers, room), movers, sorted(room))
    room = {place for digit in unsure for place in known.places_for(digit)}
    if len(room) == inside.missing:
        yield Finding(StepKind.DIGITS_NEED_PLACES, _kept_for(unsure, room), unsure, sorted(room))

    if len(hits.unsure) == hits.missing + 1:
        # One digit in the other's place would spoil both hits, and only one can be spared.
        marks = [Mark(one.digit, other.place, False) for one, other in permutations(hits.unsure, 2)]
        yield Finding(StepKind.EITHER_HIT, marks)

    if clue.total == known.length - 1 and clue.blows == 1:
        # The blow must move to the missing digit's place, which leaves its own for the new digit.
        for place, digit in enumerate(clue.code, 1):
            if Mark(digit, place, False) not in blows.sure + blows.unsure:
                yield Finding(
                    StepKind.LONE_BLOW, _kept_for(list(clue.code), {place}), [digit], [place]
                )


def _kept_for(digits: list[str], places: set[int]) -> list[Mark]:
    """The marks that bar every other digit from these places."""
    return [Mark(d, place, False) for place in sorted(places) for d in DIGITS if d not in digits]
