"""What may fill a blank in a sentence."""

from collections.abc import Iterable

from hitblow.language import either, listed, marked, tiles, tr, trn
from hitblow.rules.marks import Mark

_PLACES = marked("first"), marked("second"), marked("third"), marked("fourth"), marked("fifth")
_AMOUNTS = (
    marked("none"),
    marked("one"),
    marked("two"),
    marked("three"),
    marked("four"),
    marked("five"),
)


def hits(count: int) -> str:
    return trn("{count} {hit}", "{count} {hit}s", count) if count else tr("no {hit}s")


def blows(count: int) -> str:
    return trn("{count} {blow}", "{count} {blow}s", count) if count else tr("no {blow}s")


def score(result: tuple[int, int]) -> str:
    """Such as "1 hit and 2 blows". A zero is named only if both are."""
    parts = zip((hits, blows), result, strict=True)
    return listed(say(count) for say, count in parts if count or not any(result))


def rows(indices: Iterable[int]) -> str:
    """Such as "rows 1 and 3", from indices that count from 0."""
    numbers = sorted(index + 1 for index in indices)
    return trn("row {numbers}", "rows {numbers}", len(numbers), numbers=listed(numbers))


def digits(group: Iterable[Mark | str]) -> str:
    return listed(map(tiles, sorted({each[0] for each in group})))


def places(numbers: Iterable[int]) -> str:
    """Such as "first or third"."""
    return either(tr(_PLACES[number - 1]) for number in sorted(numbers))


def amount(count: int) -> str:
    """In letters where it can be, so that it is not taken for a digit of the number."""
    return tr(_AMOUNTS[count]) if 0 <= count < len(_AMOUNTS) else str(count)
