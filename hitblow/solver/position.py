"""Checking a history, and finding the numbers that fit it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from hitblow.rules import STANDARD, BadNumber, Result, Rules
from hitblow.rules.numbers import can_occur
from hitblow.solver.space import Numbers, Space, space_for

History: TypeAlias = Iterable[tuple[str, Sequence[int]]]
"""One player's rows, oldest first: (guess, (hits, blows))."""
Rows: TypeAlias = tuple[tuple[str, Result], ...]


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """A checked history, and the candidates that it leaves: always at least one."""

    space: Space
    rows: Rows
    candidates: Numbers


def candidates(history: History, *, rules: Rules = STANDARD) -> list[str]:
    """The numbers that fit every row, sorted. ValueError names the first row at fault."""
    position = read_position(history, rules)
    return position.space.codes(position.candidates)


def read_position(history: History, rules: Rules) -> Position:
    """Check a history and find its candidates. ValueError names the first row at fault."""
    space = space_for(rules)
    rows: list[tuple[str, Result]] = []
    left = space.everything
    for row_number, row in enumerate(history, 1):
        code, result = _read_row(row, row_number, rules)
        left = fitting(space, left, code, result)
        if not len(left):
            raise ValueError(
                f"Row {row_number} ({code}, {result.hits}H {result.blows}B) contradicts the rows "
                "before it: no number fits them all."
            )
        rows.append((code, result))
    return Position(space, tuple(rows), left)


def read_unsolved(history: History, rules: Rules) -> Position:
    """A position in which there is still a guess to make."""
    position = read_position(history, rules)
    for row_number, (code, result) in enumerate(position.rows, 1):
        if result.hits == rules.digits:
            raise ValueError(
                f"Row {row_number} ({code}) solved it: there is nothing left to guess."
            )
    return position


def fitting(space: Space, numbers: Numbers, code: str, result: Result) -> Numbers:
    """Those of the numbers against which this guess would get this result."""
    packed_results = space.results_of(space.index(code), numbers)
    kept: Numbers = numbers[packed_results == space.pack(result)]
    return kept


def _read_row(row: tuple[str, Sequence[int]], row_number: int, rules: Rules) -> tuple[str, Result]:
    """Check one row as a caller gave it. `row_number` counts from 1."""
    try:
        code, (hits, blows) = row
    except (TypeError, ValueError):
        raise ValueError(f"Row {row_number} ({row!r}) is not (guess, (hits, blows)).") from None
    try:
        rules.check(code)
    except BadNumber as error:
        # Name the row, but keep the error's type and fields.
        error.args = (f"Row {row_number} ({code}): {error}",)
        raise
    if type(hits) is not int or type(blows) is not int:
        raise ValueError(f"Row {row_number} ({code}): hits and blows are whole numbers.")
    result = Result(hits, blows)
    if not can_occur(result, rules.digits):
        raise ValueError(
            f"Row {row_number} ({code}): {hits}H {blows}B cannot occur with {rules.digits} digits."
        )
    return code, result
