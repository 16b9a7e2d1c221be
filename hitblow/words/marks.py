"""Marks as sentences. Digits of which the same is said share a sentence."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum, auto
from typing import TypeAlias

from hitblow.language import either, marked, sentences, tiles, tr, trn
from hitblow.rules.marks import Mark
from hitblow.words.values import digits, places


class _Says(IntEnum):
    """What a mark says of its digit, in the order in which the sentences come."""

    AT = auto()
    IN = auto()
    OUT = auto()
    NOT_AT = auto()


Wordings: TypeAlias = dict[_Says, str | Callable[..., str]]
"""A message for each kind of mark. One with a plural is a function, which takes the count."""

_SO: Wordings = {
    _Says.AT: marked("So {digits} is {places}."),
    _Says.IN: lambda count, **blanks: trn(
        "So {digits} is in.", "So {digits} are in.", count, **blanks
    ),
    _Says.OUT: lambda count, **blanks: trn(
        "So {digits} is out.", "So {digits} are out.", count, **blanks
    ),
    _Says.NOT_AT: marked("So {digits} cannot be {places}."),
}
_AND: Wordings = {
    _Says.AT: marked("And {digits} must be {places}."),
    _Says.IN: marked("And {digits} must be in."),
    _Says.OUT: marked("And {digits} must be out."),
    _Says.NOT_AT: marked("And {digits} cannot be {places}."),
}
_KNOWN: Wordings = {
    _Says.AT: marked("We know that {digits} is {places}."),
    _Says.IN: lambda count, **blanks: trn(
        "We know that {digits} is in.", "We know that {digits} are in.", count, **blanks
    ),
    _Says.OUT: lambda count, **blanks: trn(
        "We know that {digits} is out.", "We know that {digits} are out.", count, **blanks
    ),
    _Says.NOT_AT: marked("We know that {digits} cannot be {places}."),
}
_BUT: Wordings = {
    _Says.AT: marked("But we know that {digits} is {places}."),
    _Says.NOT_AT: marked("But we know that {digits} cannot be {places}."),
}
_THEN: Wordings = {
    _Says.AT: marked("Then {digits} would be {places}."),
    _Says.IN: marked("Then {digits} would be in."),
    _Says.OUT: marked("Then {digits} would be out."),
    _Says.NOT_AT: marked("Then {digits} would not be {places}."),
}
_SUPPOSE: Wordings = {
    _Says.AT: marked("Suppose that {any} is {places}."),
    _Says.IN: marked("Suppose that {any} is in."),
    _Says.OUT: marked("Suppose that {any} is out."),
    _Says.NOT_AT: marked("Suppose that {any} is not {places}."),
}
_NOTED: Wordings = {
    _Says.AT: marked("Your notes say that {digits} is {places}."),
    _Says.IN: marked("Your notes say that {digits} is in."),
    _Says.OUT: marked("Your notes say that {digits} is out."),
    _Says.NOT_AT: marked("Your notes say that {digits} is not {places}."),
}


def so(marks: Iterable[Mark]) -> str:
    return sentences(*_said(marks, _SO, _AND))


def we_know(marks: Iterable[Mark]) -> str:
    return sentences(*_said(marks, _KNOWN, _KNOWN))


def but(placed: Iterable[Mark]) -> str:
    """What is known to stand in the way. Each mark has a place."""
    return sentences(*_said(placed, _BUT, _KNOWN))


def then(marks: Iterable[Mark]) -> str:
    return sentences(*_said(marks, _THEN, _AND))


def suppose(alike: Iterable[Mark]) -> str:
    """That any one of these holds. They differ only in their digits."""
    return sentences(*_said(alike, _SUPPOSE, _SUPPOSE))


def noted(mark: Mark) -> str:
    return sentences(*_said([mark], _NOTED, _NOTED))


def _said(marks: Iterable[Mark], first: Wordings, later: Wordings) -> Iterator[str]:
    """A sentence for each group of digits, in the `first` wording and then the `later`."""
    places_of: defaultdict[tuple[_Says, str], set[int]] = defaultdict(set)
    for mark in marks:
        spots = places_of[_says(mark), mark.digit]
        if mark.place:
            spots.add(mark.place)

    groups: defaultdict[tuple[_Says, str], list[str]] = defaultdict(list)
    for (says, digit), spots in sorted(places_of.items()):
        where = places(spots, denied=says is _Says.NOT_AT)
        groups[says, where].append(digit)

    wordings = first
    for (says, where), group in groups.items():
        blanks = {"digits": digits(group), "any": either(map(tiles, group)), "places": where}
        wording = wordings[says]
        if isinstance(wording, str):
            yield tr(wording, **blanks)
        else:
            yield wording(len(group), **blanks)
        wordings = later


def _says(mark: Mark) -> _Says:
    if mark.place:
        return _Says.AT if mark.holds else _Says.NOT_AT
    return _Says.IN if mark.holds else _Says.OUT
