"""Every number of one set of rules as arrays, and scoring many of them at once.

Inside the solver a number is its index in sorted order, so with four digits 0123 is 0 and 0124
is 1. A result is packed into one byte, and a *miss* is any result that does not solve.
Comments give the axes of an array in square brackets, as in [place, number].
"""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hitblow.rules import Result, Rules
from hitblow.rules.numbers import can_occur

Numbers: TypeAlias = NDArray[np.intp]
"""Indices into a Space. A set of candidates is always sorted."""
Ints: TypeAlias = NDArray[np.integer[Any]]
Bytes: TypeAlias = NDArray[np.uint8]


_MOST_IN_A_BYTE = 255
_CELLS_IN_CACHE = 50_000
_FEWEST_ROWS_AT_ONCE = 8


class Space:
    """All the numbers with `length` different digits, which the rest of the solver scores.

    The digits are those below `base`. Only tests use a base under 10, to keep brute force quick.
    """

    def __init__(self, length: int, base: int = 10, *, leading_zero: bool = True) -> None:
        self.length = length
        self.base = base
        self.leading_zero = leading_zero
        self.digits = _arrangements(length, base, leading_zero)
        """Indexed [place, number]."""
        self.size = self.digits.shape[1]
        self.everything: Numbers = np.arange(self.size)
        self._place_values = 10 ** np.arange(length)[::-1]
        self._index_of_value = np.zeros(10**length, np.intp)
        self._index_of_value[self._place_values @ self.digits] = self.everything

        self.win = self.pack(Result(length, 0))
        self.misses = {
            self.pack(Result(hits, blows)): Result(hits, blows)
            for hits in range(length)
            for blows in range(length + 1)
            if can_occur(Result(hits, blows), length)
        }
        """Every result that can occur and does not solve, by its byte."""

        # `_worth[place, digit, number]` is what guessing that digit in that place adds to the
        # packed result against that number. With four digits a hit adds 5 and a blow adds 1. So
        # against 0123 the guess 0245 scores 5 + 1 + 0 + 0, and no table of all pairs is needed.
        is_hit = self.digits[:, None] == np.arange(base)[:, None]
        is_in_number = is_hit.any(axis=0)
        self._worth: Bytes = is_hit * np.uint8(length) + is_in_number

    def pack(self, result: Result) -> int:
        """The result as one byte. With four digits, 1 hit and 2 blows is 1 * 5 + 2 = 7."""
        return result.hits * (self.length + 1) + result.blows

    def index(self, code: str) -> int:
        return int(self._index_of_value[int(code)])

    def indices(self, digits: Ints) -> Numbers:
        """The numbers that have these digits, given as [place, number]."""
        found: Numbers = self._index_of_value[self._place_values @ digits]
        return found

    def code(self, number: int) -> str:
        return "".join(map(str, self.digits[:, number]))

    def codes(self, numbers: Numbers) -> list[str]:
        """These numbers as strings."""
        # numpy stores a string as one 32-bit character after another. So once each number's
        # characters lie side by side, the same memory can be read as strings with no loop.
        characters = np.ascontiguousarray(self.digits[:, numbers].T + ord("0"), np.uint32)
        return list(characters.view(f"U{self.length}").ravel().tolist())

    def results(self, rows: Numbers, columns: Numbers | None = None) -> Bytes:
        """Packed results, [row, column]. Scoring is symmetric, so either may be the guesses."""
        worth = self._worth if columns is None else self._worth.take(columns, axis=2)
        table: Bytes = worth[0].take(self.digits[0, rows], axis=0)
        for place in range(1, self.length):
            table += worth[place].take(self.digits[place, rows], axis=0)
        return table

    def results_of(self, guess: int, candidates: Numbers) -> Bytes:
        """The packed result of one guess against each candidate."""
        row: Bytes = self.results(np.array([guess]))[0, candidates]
        return row

    def split(self, candidates: Numbers, guess: int) -> dict[Result, Numbers]:
        """The parts: the candidates that each result, other than solving, would leave."""
        results = self.results_of(guess, candidates)
        parts = {result: candidates[results == byte] for byte, result in self.misses.items()}
        return {result: part for result, part in parts.items() if len(part)}

    def largest_part(self, candidates: Numbers, guess: int) -> int:
        """The most candidates that a miss can leave, which is 0 if the guess is sure to solve."""
        return max(map(len, self.split(candidates, guess).values()), default=0)

    def part_sizes(self, table: Bytes) -> Ints:
        """Count how often each miss occurs in each column of results [candidate, guess].

        The answer is [miss, guess]. A column that holds 1, 1 and 5 has a part of two for the
        byte 1, a part of one for the byte 5, and a size of 0 for every other miss.
        """
        misses = np.array(list(self.misses), np.uint8)[:, None, None]
        guess_count = table.shape[1]
        sizes = np.zeros((len(misses), guess_count), np.intp)
        # Bytes add fastest, and a boolean is already a byte that holds 0 or 1. So the rows are
        # taken in blocks, small enough for a byte to count and for the processor's cache to hold.
        rows_in_cache = _CELLS_IN_CACHE // max(1, guess_count)
        step = min(_MOST_IN_A_BYTE, max(_FEWEST_ROWS_AT_ONCE, rows_in_cache))
        for start in range(0, len(table), step):
            matches = table[start : start + step] == misses
            sizes += np.add.reduce(matches.view(np.uint8), axis=1, dtype=np.uint8)
        return sizes


def space_for(rules: Rules) -> Space:
    """The Space of these rules, which is built once and then shared."""
    return _shared_space(rules.digits, rules.leading_zero)


@cache
def _shared_space(length: int, leading_zero: bool) -> Space:
    return Space(length, leading_zero=leading_zero)


def _arrangements(length: int, base: int, leading_zero: bool) -> Numbers:
    """The digits of every number in sorted order, as [place, number].

    The numbers grow by one place at a time. Each start, such as 01, is repeated once for every
    digit that it has not used, which gives 012, 013 and so on up to 019.
    """
    digits = np.arange(0 if leading_zero else 1, base)[None]
    for _ in range(length - 1):
        unused = (digits[:, :, None] != np.arange(base)).all(axis=0)
        start, last = np.nonzero(unused)
        digits = np.vstack([digits[:, start], last])
    return np.ascontiguousarray(digits)
