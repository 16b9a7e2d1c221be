"""A fact about the number, such as a player pencils in or the coach works out."""

from typing import NamedTuple


class Mark(NamedTuple):
    digit: str
    place: int | None
    """Counted from 1. None means anywhere in the number."""
    holds: bool
    """True if the digit is there, and False if it is not."""
