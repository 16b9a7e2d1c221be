"""Rebuild the books that Hard plays from: python -m scripts.build.book"""

import json
from pathlib import Path

from tqdm import tqdm

from hitblow.rules import Result
from hitblow.solver import book
from hitblow.solver.budget import Budget
from hitblow.solver.search import Search
from hitblow.solver.space import Numbers, Space
from hitblow.solver.symmetry import Symmetry

FOLDER = Path(book.__file__).parent / "books"


def build(space: Space) -> dict[str, book.BookMove]:
    """An optimal guess for every position of one game tree that has three candidates or more."""
    search = Search(space, space.everything, Budget())
    openings = Symmetry(space, space.everything).distinct(space.everything)
    # Each opening's parts are solved one by one, where the bar can follow. The memo keeps them.
    parts = [part for guess in openings for part in space.split(space.everything, guess).values()]
    for part in tqdm(sorted(parts, key=len), desc=f"{book.file_name(space)}: solving"):
        search.total(part)

    nodes = {}
    with tqdm(total=space.size, desc=f"{book.file_name(space)}: writing", unit="secret") as bar:

        def visit(candidates: Numbers, results: list[Result]) -> None:
            if len(candidates) <= 2:
                bar.update(len(candidates))
                return
            guess, total = search.best(candidates)
            nodes[book.line_key(results)] = book.BookMove(space.code(guess), total)
            bar.update(guess in candidates)
            for result, part in space.split(candidates, guess).items():
                visit(part, [*results, result])

        visit(space.everything, [])
    return nodes


def as_text(nodes: dict[str, book.BookMove]) -> str:
    """JSON with one node on each line, so that a change shows in a diff."""
    lines = ",\n".join(f"{json.dumps(key)}: {json.dumps(entry)}" for key, entry in nodes.items())
    return f'{{"version": {book.VERSION}, "nodes": {{\n{lines}\n}}}}\n'


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for leading_zero in (True, False):
        for length in range(3, book.LONGEST + 1):
            space = Space(length, leading_zero=leading_zero)
            nodes = build(space)
            (FOLDER / book.file_name(space)).write_text(as_text(nodes), "ascii", newline="\n")
            print(f"{book.file_name(space)}: total {nodes[''].total}, {len(nodes)} nodes")


if __name__ == "__main__":
    main()
