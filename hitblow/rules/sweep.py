"""The opening that the lessons teach, which Hint suggests and Review respects."""

from collections.abc import Sequence

from hitblow.rules.view import Row


def calls_for_sweep(rows: Sequence[Row]) -> bool:
    """The one row so far found two digits or fewer."""
    return len(rows) == 1 and sum(rows[0].result) <= 2


def is_sweep(rows: Sequence[Row], guess: str) -> bool:
    """`rows` are those before the guess."""
    return calls_for_sweep(rows) and not set(guess) & set(rows[0].code)
