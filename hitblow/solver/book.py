"""Optimal strategies that the search has worked out in advance, and finding a position in them.

A book holds one game tree. Relabelling digits and places turns it into any opening.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from hitblow.rules import DIGITS, Result
from hitblow.solver.position import Position, Rows
from hitblow.solver.space import Space
from hitblow.solver.symmetry import place_orders

VERSION = 1
LONGEST = 4
"""Longer numbers have no book: their search is out of reach."""


class BookMove(NamedTuple):
    """A node of a book: the best guess there, and the total that it leads to."""

    guess: str
    total: int
    """The guesses still needed with best play, summed over all the candidates."""


def file_name(space: Space) -> str:
    if space.leading_zero:
        return f"{space.length}-digits.json"
    return f"{space.length}-digits-no-leading-zero.json"


def line_key(results: Sequence[Result]) -> str:
    """A node's name: the results that lead to it, such as "01 20"."""
    return " ".join(f"{hits}{blows}" for hits, blows in results)


def look_up(position: Position, preference: Sequence[float] | None = None) -> BookMove | None:
    """A best guess and its total, if some relabelling turns a line of the book into these rows.

    Many relabellings may do so, and all are equally good. `preference` chooses among them: it has
    a sort key for each digit, followed by one for each place. Positions with one or two candidates
    are not stored.
    """
    space = position.space
    rows = position.rows
    line = _line(space, rows)
    entry = stored(space, [result for _, result in rows])
    if line is None or entry is None:
        return None
    guess = relabel(space, line, rows, entry.guess, preference)
    return None if guess is None else BookMove(guess, entry.total)


def follows(space: Space, rows: Rows) -> bool:
    """Whether the book, relabelled, could have made every one of these guesses."""
    line = _line(space, rows)
    any_guess = space.code(0)  # only whether a relabelling exists matters
    return line is not None and relabel(space, line, rows, any_guess) is not None


def stored(space: Space, results: Sequence[Result]) -> BookMove | None:
    """The node that these results lead to, in the book's own labels."""
    if space.length > LONGEST:
        return None
    node = load(file_name(space)).get(line_key(results))
    return BookMove(*node) if node else None


def relabel(
    space: Space, line: str, rows: Rows, guess: str, preference: Sequence[float] | None = None
) -> str | None:
    """Translate a book's `guess` into the digits and places of the game that `rows` records.

    `line` is the book's earlier guesses, joined into one string. Returns None if no relabelling
    turns those into the guesses in `rows`. For example, if the book opens with 0123 and the player
    opened with 5678, the book's 1435 becomes 6081: its untried 4 and 5 take the first spare digits.
    """
    natural_order = range(len(DIGITS) + space.length)
    keys = preference or natural_order
    digit_keys = keys[: len(DIGITS)]
    place_keys = keys[len(DIGITS) :]
    spare_digits = sorted(DIGITS, key=lambda digit: digit_keys[int(digit)])
    orders = place_orders(space).tolist()
    for order in sorted(orders, key=lambda order: [place_keys[place] for place in order]):
        # `order[i]` is the game's place for the book's place i.
        played = "".join(code[place] for code, _ in rows for place in order)
        pairs = set(zip(line, played, strict=True))
        if not space.leading_zero:
            pairs.add(("0", "0"))  # 0 alone cannot lead, so it swaps with no other digit
        game_digit_for = dict(pairs)
        taken = set(game_digit_for.values())
        is_one_to_one = len(pairs) == len(game_digit_for) == len(taken)
        if is_one_to_one:
            spare = (digit for digit in spare_digits if digit not in taken)
            renamed = [game_digit_for.get(digit) or next(spare) for digit in guess]
            return "".join(renamed[order.index(place)] for place in range(space.length))
    return None


@cache
def load(name: str) -> dict[str, Any]:
    """The nodes of the book in this file, by `line_key`."""
    book = json.loads((files("hitblow.solver") / "books" / name).read_bytes())
    if book["version"] != VERSION:
        raise RuntimeError(f"The book {name} is version {book['version']}, not {VERSION}.")
    nodes: dict[str, Any] = book["nodes"]
    return nodes


def _line(space: Space, rows: Rows) -> str | None:
    """The guesses that the book makes on the way to these results, joined into one string."""
    results = [result for _, result in rows]
    line = ""
    for count in range(len(rows)):
        entry = stored(space, results[:count])
        if entry is None:
            return None
        line += entry.guess
    return line
