"""Prints a benchmark's figures as the docs hold them."""

from collections.abc import Sequence


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    for cells in headings, ["---"] * len(headings), *rows:
        print("|", " | ".join(cells), "|")
    print()
