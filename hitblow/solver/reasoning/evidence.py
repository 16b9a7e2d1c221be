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
"""A set of numbers, as one long integer with a bit for each.

`a & b` is the numbers in both sets, and 0 is the empty set. `a & -a` keeps only the lowest bit, so
it picks out the first number: 0b10100 gives 0b00100.
"""


class Evidence:
    """The sets of numbers that fit each row and obey each mark, which all the proofs consult.

    Rows prove a mark if they rule out every number that goes against it. `candidates` is the set
    that fits every row, and `truths` lists the marks that hold for all of those.
    """

    def __init__(self, history: History, rules: Rules, cancel: Event | None = None) -> None:
        self.budget = Budget(cancel=cancel)
        self.budget.check()
        position = read_position(history, rules)
        space = position.space
        self._space = space
        # A repeated guess tells nothing new, so only its first row is ever cited.
        first: dict[str, Clue] = {}
        for row, (code, result) in enumerate(position.rows):
            first.setdefault(code, Clue(row, code, result.hits, result.blows))
        self.clues = tuple(first.values())

        guesses = np.array([space.index(clue.code) for clue in self.clues], np.intp)
        results = np.array([space.pack(clue.result) for clue in self.clues], np.uint8)
        fits = space.results(guesses) == results[:, None]  # [row, number]
        # The lowest bits go to the numbers that break the fewest rows, for `covers` to branch on.
        self._order = np.argsort(-fits.sum(axis=0, dtype=np.int16), kind="stable")
        self._fitting = dict(zip(self.clues, map(self._bits, fits), strict=True))
        self.everything: Bits = (1 << space.size) - 1
        self._obeying: dict[Mark, Bits] = {}
        for digit in DIGITS:
            there = space.digits == int(digit)
            for place, chosen in [(None, there.any(axis=0)), *enumerate(there, 1)]:
                bits = self._bits(chosen)
                self._obeying[Mark(digit, place, holds=True)] = bits
                self._obeying[Mark(digit, place, holds=False)] = self.everything & ~bits
        self.candidates = self.fitting(self.clues)
        self.truths = self.forced(self.candidates)

    def obeying(self, marks: Iterable[Mark]) -> Bits:
        """The numbers of which all these marks are true."""
        numbers = self.everything
        for mark in marks:
            numbers &= self._obeying[mark]
        return numbers

    def fitting(self, clues: Iterable[Clue]) -> Bits:
        """The numbers that fit all these rows."""
        numbers = self.everything
        for clue in clues:
            numbers &= self._fitting[clue]
        return numbers

    def forced(self, numbers: Bits) -> list[Mark]:
        """Every mark that is true of all these numbers."""
        return [opposite(mark) for mark, bits in self._obeying.items() if not numbers & bits]

    def codes(self, numbers: Bits) -> Iterator[str]:
        """The numbers of a set as strings, those that break the fewest rows first."""
        while numbers:
            lowest = numbers & -numbers
            yield self._space.code(int(self._order[lowest.bit_length() - 1]))
            numbers ^= lowest

    def having(self, exactly: int, digits: str) -> Bits:
        """The numbers that have exactly this many of these digits."""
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
                # Every choice with this row is found now, so the later turns leave it out.
                clues = tuple(other for other in clues if other is not clue)
                for rest in self._covers(numbers & self._fitting[clue], size - 1, clues):
                    yield (clue, *rest)

    def _bits(self, chosen: NDArray[np.bool_]) -> Bits:
        """Turn a boolean for each number into a set. True, False, True, True becomes 0b1101."""
        packed = np.packbits(chosen[self._order], bitorder="little")
        return int.from_bytes(packed.tobytes(), "little")
