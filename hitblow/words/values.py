"""What may fill a blank in a sentence."""

from collections.abc import Iterable

from hitblow.language import either, listed, marked, neither, tiles, tr, trn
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
    hit_count, blow_count = result
    if hit_count and not blow_count:
        return hits(hit_count)
    if blow_count and not hit_count:
        return blows(blow_count)
    return tr("{hits} and {blows}", hits=hits(hit_count), blows=blows(blow_count))


def rows(indices: Iterable[int]) -> str:
    """Such as "rows 1 and 3", from indices that count from 0."""
    cited = list(indices)
    return trn("row {numbers}", "rows {numbers}", len(cited), numbers=row_numbers(cited))


def row_numbers(indices: Iterable[int]) -> str:
    """Such as "1 and 3"."""
    # Translators: each item of the list in "rows 1 and 3".
    return listed(tr("{row_number}", row_number=index + 1) for index in sorted(indices))


def digits(group: Iterable[Mark | str]) -> str:
    """Such as "1, 4 and 7", as tiles. A mark stands for its digit."""
    named = {each.digit if isinstance(each, Mark) else each for each in group}
    return listed(map(tiles, sorted(named)))


def places(numbers: Iterable[int], *, denied: bool = False) -> str:
    """Such as "first or third". Some languages join them in another way when all are denied."""
    join = neither if denied else either
    return join(tr(_PLACES[number - 1]) for number in sorted(numbers))


def amount(count: int) -> str:
    """In letters where it can be, so that it is not taken for a digit of the number."""
    return tr(_AMOUNTS[count]) if 0 <= count < len(_AMOUNTS) else str(count)
