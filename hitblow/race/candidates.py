"""Sets of numbers as the bits of one integer, so that the server can narrow them without numpy.

Bit i stands for `all_codes(digits)[i]`.
"""

from collections.abc import Iterable
from functools import cache
from itertools import permutations

from hitblow.rules import DIGITS, Row


@cache
def all_codes(digits: int) -> tuple[str, ...]:
    return tuple("".join(code) for code in permutations(DIGITS, digits))


def count_candidates(rows: Iterable[Row], digits: int) -> int:
    """How many numbers fit all these rows."""
    everything = (1 << len(all_codes(digits))) - 1
    at_place, anywhere = _digit_sets(digits)
    fitting = everything
    for row in rows:
        hits = [at_place[place, digit] for place, digit in enumerate(row.code)]
        shared = [anywhere[digit] for digit in row.code]
        fitting = _in_exactly(row.hits, hits, among=fitting)
        fitting = _in_exactly(row.hits + row.blows, shared, among=fitting)
    return fitting.bit_count()


@cache
def _digit_sets(digits: int) -> tuple[dict[tuple[int, str], int], dict[str, int]]:
    """The numbers that have each digit at each place, and those that have it anywhere."""
    at_place = {(place, digit): 0 for place in range(digits) for digit in DIGITS}
    for index, code in enumerate(all_codes(digits)):
        for place, digit in enumerate(code):
            at_place[place, digit] |= 1 << index
    anywhere = dict.fromkeys(DIGITS, 0)
    for (_, digit), numbers in at_place.items():
        anywhere[digit] |= numbers
    return at_place, anywhere


def _in_exactly(wanted: int, sets: list[int], among: int) -> int:
    """The numbers of `among` that are in just so many of the sets."""
    by_count = [among] + [0] * wanted
    for members in sets:
        for count in range(wanted, 0, -1):
            stayed = by_count[count] & ~members
            risen = by_count[count - 1] & members
            by_count[count] = stayed | risen
        by_count[0] &= ~members
    return by_count[wanted]
