"""Every number of one set of rules as arrays, and scoring many of them at once.

Inside the solver a number is its index in sorted order, and a result is one byte.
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


class Space:
    """The numbers with `length` different digits below `base`."""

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
        # packed result against that number. A result is the sum over the guess's places, so no
        # table of all pairs is needed.
        hit = self.digits[:, None] == np.arange(base)[:, None]
        self._worth: Bytes = hit * np.uint8(length) + hit.any(axis=0)

    def pack(self, result: Result) -> int:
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
        row: Bytes = self.results(np.array([guess]))[0, candidates]
        return row

    def split(self, candidates: Numbers, guess: int) -> dict[Result, Numbers]:
        """The parts: the candidates that each result, other than solving, would leave."""
        results = self.results_of(guess, candidates)
        parts = {result: candidates[results == byte] for byte, result in self.misses.items()}
        return {result: part for result, part in parts.items() if len(part)}

    def part_sizes(self, table: Bytes) -> Ints:
        """From results [candidate, guess], the size of every part as [miss, guess]."""
        misses = np.array(list(self.misses), np.uint8)[:, None, None]
        sizes = np.zeros((len(misses), table.shape[1]), np.intp)
        # Bytes add fastest: take few enough rows for a byte to count and for the cache to hold.
        step = min(255, max(8, 50_000 // max(1, table.shape[1])))
        for start in range(0, len(table), step):
            matches = table[start : start + step] == misses
            sizes += np.add.reduce(matches.view(np.uint8), axis=1, dtype=np.uint8)
        return sizes


def space_for(rules: Rules) -> Space:
    return _shared_space(rules.digits, rules.leading_zero)


@cache
def _shared_space(length: int, leading_zero: bool) -> Space:
    return Space(length, leading_zero=leading_zero)


def _arrangements(length: int, base: int, leading_zero: bool) -> Numbers:
    digits = np.arange(0 if leading_zero else 1, base)[None]
    for _ in range(length - 1):
        unused = (digits[:, :, None] != np.arange(base)).all(axis=0)
        start, last = np.nonzero(unused)
        digits = np.vstack([digits[:, start], last])
    return np.ascontiguousarray(digits)
