"""The opening that the lessons teach, which Hint suggests and Review respects.

A *sweep* is a second guess that shares no digit with the first, such as 4567 after 0123.
"""

from collections.abc import Sequence

from hitblow.rules.view import Row


def calls_for_sweep(rows: Sequence[Row]) -> bool:
    """Whether there is just one row so far, and it found two digits or fewer."""
    return len(rows) == 1 and sum(rows[0].result) <= 2


def is_sweep(rows: Sequence[Row], guess: str) -> bool:
    """Whether the guess is a sweep that the rows before it call for."""
    return calls_for_sweep(rows) and not set(guess) & set(rows[0].code)
