"""Optimal strategies that the search has worked out in advance, and finding a position in them.

A book holds one game tree. Relabelling digits and places turns it into any opening.
"""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from hitblow.rules import DIGITS, Result
from hitblow.solver.position import Position
from hitblow.solver.space import Space
from hitblow.solver.symmetry import place_orders

VERSION = 1
LONGEST = 4
"""Longer numbers have no book: their search is out of reach."""


class Entry(NamedTuple):
    guess: str
    total: int


def file_name(space: Space) -> str:
    return f"{space.length}-digits{'' if space.leading_zero else '-no-leading-zero'}.json"


def line_key(results: Sequence[Result]) -> str:
    """A node's name: the results that lead to it, such as "01 20"."""
    return " ".join(f"{hits}{blows}" for hits, blows in results)


def look_up(position: Position, preference: Sequence[float] | None = None) -> Entry | None:
    """A best guess and its total, if some relabelling turns a line of the book into these rows.

    Many may, and all are equally good. `preference` chooses: it has a sort key for each digit,
    followed by one for each place. Positions with one or two candidates are not stored.
    """
    space, rows = position.space, position.rows
    if space.length > LONGEST:
        return None
    book = _load(file_name(space))
    results = [result for _, result in rows]
    if line_key(results) not in book:
        return None
    line = "".join(book[line_key(results[:count])][0] for count in range(len(rows)))
    guess, total = book[line_key(results)]

    keys = preference or range(len(DIGITS) + space.length)
    spare_digits = sorted(DIGITS, key=lambda digit: keys[int(digit)])
    orders = place_orders(space).tolist()
    for order in sorted(orders, key=lambda order: [keys[len(DIGITS) + place] for place in order]):
        played = "".join(code[place] for code, _ in rows for place in order)
        pairs = set(zip(line, played, strict=True))
        if not space.leading_zero:
            pairs.add(("0", "0"))
        names = dict(pairs)
        if len(pairs) == len(names) == len(set(names.values())):
            spare = (digit for digit in spare_digits if digit not in names.values())
            renamed = [names.get(digit) or next(spare) for digit in guess]
            return Entry("".join(renamed[order.index(i)] for i in range(space.length)), total)
    return None


@cache
def _load(name: str) -> dict[str, tuple[str, int]]:
    book = json.loads((files("hitblow.solver") / "books" / name).read_bytes())
    if book["version"] != VERSION:
        raise RuntimeError(f"The book {name} is version {book['version']}, not {VERSION}.")
    nodes: dict[str, tuple[str, int]] = book["nodes"]
    return nodes
