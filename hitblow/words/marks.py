"""Marks as sentences. Digits of which the same is said share a sentence."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from hitblow.language import either, marked, sentences, tiles, tr, trn
from hitblow.rules.marks import Mark
from hitblow.words.values import digits, places

Table: TypeAlias = Sequence[str | Callable[..., str]]
"""For a digit at a place, in, out, and not at a place. One with a plural takes the count."""

_SO: Table = (
    marked("So {digits} is {places}."),
    lambda n, **blanks: trn("So {digits} is in.", "So {digits} are in.", n, **blanks),
    lambda n, **blanks: trn("So {digits} is out.", "So {digits} are out.", n, **blanks),
    marked("So {digits} cannot be {places}."),
)
_AND = (
    marked("And {digits} must be {places}."),
    marked("And {digits} must be in."),
    marked("And {digits} must be out."),
    marked("And {digits} cannot be {places}."),
)
_KNOWN: Table = (
    marked("We know that {digits} is {places}."),
    lambda n, **b: trn("We know that {digits} is in.", "We know that {digits} are in.", n, **b),
    lambda n, **b: trn("We know that {digits} is out.", "We know that {digits} are out.", n, **b),
    marked("We know that {digits} cannot be {places}."),
)
_THEN = (
    marked("Then {digits} would be {places}."),
    marked("Then {digits} would be in."),
    marked("Then {digits} would be out."),
    marked("Then {digits} would not be {places}."),
)
_SUPPOSE = (
    marked("Suppose that {any} is {places}."),
    marked("Suppose that {any} is in."),
    marked("Suppose that {any} is out."),
    marked("Suppose that {any} is not {places}."),
)
_NOTED = (
    marked("Your notes say that {digits} is {places}."),
    marked("Your notes say that {digits} is in."),
    marked("Your notes say that {digits} is out."),
    marked("Your notes say that {digits} is not {places}."),
)


def so(marks: Iterable[Mark]) -> str:
    return sentences(*_said(marks, _SO, _AND))


def we_know(marks: Iterable[Mark]) -> str:
    return sentences(*_said(marks, _KNOWN, _KNOWN))


def then(marks: Iterable[Mark]) -> str:
    return sentences(*_said(marks, _THEN, _AND))


def suppose(alike: Iterable[Mark]) -> str:
    """That any one of these holds. They differ only in their digits."""
    return sentences(*_said(alike, _SUPPOSE, _SUPPOSE))


def noted(mark: Mark) -> str:
    return sentences(*_said([mark], _NOTED, _NOTED))


def _said(marks: Iterable[Mark], table: Table, later: Table) -> Iterator[str]:
    where: dict[tuple[int, str], set[int]] = {}
    for digit, place, holds in marks:
        kind = (0 if holds else 3) if place else (1 if holds else 2)
        where.setdefault((kind, digit), set()).update([place] if place else [])
    groups: dict[tuple[int, str], list[str]] = {}
    for (kind, digit), spots in sorted(where.items()):
        groups.setdefault((kind, places(spots, denied=kind == 3)), []).append(digit)
    for (kind, at), group in groups.items():
        blanks = {"digits": digits(group), "any": either(map(tiles, group)), "places": at}
        wording, table = table[kind], later
        yield tr(wording, **blanks) if isinstance(wording, str) else wording(len(group), **blanks)
