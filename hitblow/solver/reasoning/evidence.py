"""What the rows force, by brute force, and the fewest rows that force it."""

from collections.abc import Iterable, Iterator
from itertools import count
from threading import Event
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hitblow.rules import DIGITS, Rules
from hitblow.rules.marks import Mark
from hitblow.solver.budget import Budget
from hitblow.solver.position import History, read_position
from hitblow.solver.reasoning.known import Clue, opposite

Bits: TypeAlias = int
"""A set of numbers, with a bit for each."""


class Evidence:
    def __init__(self, history: History, rules: Rules, cancel: Event | None = None) -> None:
        self.budget = Budget(cancel=cancel)
        self.budget.check()
        position = read_position(history, rules)
        self._space = space = position.space
        first: dict[str, Clue] = {}
        for row, (code, result) in enumerate(position.rows):
            first.setdefault(code, Clue(row, code, *result))
        self.clues = tuple(first.values())

        guesses = np.array([space.index(clue.code) for clue in self.clues], np.intp)
        results = np.array([space.pack(position.rows[c.row][1]) for c in self.clues], np.uint8)
        fits = space.results(guesses) == results[:, None]
        # The lowest bits go to the numbers that break the fewest rows, for `covers` to branch on.
        self._order = np.argsort(-fits.sum(axis=0, dtype=np.int16), kind="stable")
        self._fitting = dict(zip(self.clues, map(self._bits, fits), strict=True))
        self.everything: Bits = (1 << space.size) - 1
        self._obeying: dict[Mark, Bits] = {}
        for digit in DIGITS:
            there = space.digits == int(digit)
            for place, chosen in [(None, there.any(axis=0)), *enumerate(there, 1)]:
                self._obeying[Mark(digit, place, True)] = bits = self._bits(chosen)
                self._obeying[Mark(digit, place, False)] = self.everything ^ bits
        self.candidates = self.fitting(self.clues)
        self.truths = self.forced(self.candidates)

    def obeying(self, marks: Iterable[Mark]) -> Bits:
        numbers = self.everything
        for mark in marks:
            numbers &= self._obeying[mark]
        return numbers

    def fitting(self, clues: Iterable[Clue]) -> Bits:
        numbers = self.everything
        for clue in clues:
            numbers &= self._fitting[clue]
        return numbers

    def forced(self, numbers: Bits) -> list[Mark]:
        """Every mark that is true of all these numbers."""
        return [opposite(mark) for mark, bits in self._obeying.items() if not numbers & bits]

    def codes(self, numbers: Bits) -> Iterator[str]:
        while numbers:
            lowest = numbers & -numbers
            yield self._space.code(int(self._order[lowest.bit_length() - 1]))
            numbers ^= lowest

    def having(self, exactly: int, digits: str) -> Bits:
        among = np.isin(self._space.digits, [int(digit) for digit in digits])
        return self._bits(among.sum(axis=0) == exactly)

    def fewest(self, numbers: Bits) -> tuple[Clue, ...]:
        """The fewest rows that rule out all these numbers, none of which may be a candidate."""
        return next(clues for size in count() for clues in self.covers(numbers, size))

    def covers(self, numbers: Bits, size: int) -> Iterator[tuple[Clue, ...]]:
        """Choices of at most `size` rows that between them rule out all these numbers."""
        return self._covers(numbers, size, self.clues)

    def _covers(
        self, numbers: Bits, size: int, clues: tuple[Clue, ...]
    ) -> Iterator[tuple[Clue, ...]]:
        if not numbers:
            yield ()
        elif size == 1:
            yield from ((clue,) for clue in clues if not numbers & self._fitting[clue])
        elif size:
            self.budget.check()
            # Some row must rule out the first number, so only those rows need trying.
            lowest = numbers & -numbers
            for clue in [clue for clue in clues if not lowest & self._fitting[clue]]:
                clues = tuple(other for other in clues if other is not clue)
                for rest in self._covers(numbers & self._fitting[clue], size - 1, clues):
                    yield (clue, *rest)

    def _bits(self, chosen: NDArray[np.bool_]) -> Bits:
        packed = np.packbits(chosen[self._order], bitorder="little")
        return int.from_bytes(packed.tobytes(), "little")
