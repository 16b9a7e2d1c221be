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
    return narrow(every_number(digits), rows).bit_count()


def every_number(digits: int) -> int:
    return (1 << len(all_codes(digits))) - 1


def narrow(numbers: int, rows: Iterable[Row]) -> int:
    """Those of the numbers that fit all these rows."""
    for row in rows:
        at_place, anywhere = _digit_sets(len(row.code))
        hits = [at_place[place, digit] for place, digit in enumerate(row.code)]
        shared = [anywhere[digit] for digit in row.code]
        numbers = _in_exactly(row.hits, hits, among=numbers)
        numbers = _in_exactly(row.hits + row.blows, shared, among=numbers)
    return numbers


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
        risen = 0  # from the count below
        for count, numbers in enumerate(by_count):
            rising = numbers & members
            by_count[count] = (numbers ^ rising) | risen
            risen = rising
    return by_count[wanted]
