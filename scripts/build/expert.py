"""Rebuild Expert's books of second and third guesses: python -m scripts.build.expert [WORD ...]

Words choose the books by file name. Build Hard's books first: Expert opens as Hard does.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path
from typing import TypeAlias

import numpy as np
from tqdm import tqdm

from hitblow.solver import book
from hitblow.solver.bounds import ResultMatrix
from hitblow.solver.budget import Budget
from hitblow.solver.expert.lookahead import look_ahead, shortlist
from hitblow.solver.expert.openings import file_name
from hitblow.solver.expert.race import IN_REACH, SECRET, SOLVED, STEPS, Plans, sample_stakes
from hitblow.solver.position import Position
from hitblow.solver.space import Space
from hitblow.solver.symmetry import Symmetry

FOLDER = Path(book.__file__).parent / "books"
WIDTHS = {1: 14, 2: 100}
"""About how many guesses to try, by the number of rows so far."""
LOOKAHEAD_WIDTH = 60
SMALL = {3: 7, 4: 20}
"""By length: positions up to this size are left to the look-ahead. Short numbers split worse."""

Pages: TypeAlias = list[tuple[Position, Plans]]


def study(position: Position, table: ResultMatrix) -> tuple[Plans, Pages]:
    """The position's worthwhile plans, and the pages of the book that they need."""
    space, rows, candidates = position.space, position.rows, position.candidates
    if len(rows) not in WIDTHS or len(candidates) <= SMALL[space.length]:
        return look_ahead(space, table, candidates, LOOKAHEAD_WIDTH, Budget()), []

    races = sample_stakes()
    a_step_later = np.pad(races[:, :, 1:], ((0, 0), (0, 0), (0, 1)))
    guesses, profiles = guesses_to_try(position, table), []
    sequels: defaultdict[int, Pages] = defaultdict(list)
    for guess in guesses:
        profile = np.zeros((len(races), 2, STEPS))
        profile[:, SOLVED, 0] = SECRET * (guess in candidates)
        profile[:, IN_REACH, 0] = SECRET
        for result, part in space.split(candidates, guess).items():
            plans, pages = study(Position(space, (*rows, (space.code(guess), result)), part), table)
            profile[:, :, 1:] += plans.profiles[plans.scores(a_step_later).argmax(axis=1), :, :-1]
            sequels[guess] += pages
        profiles.append(profile)
    plans = Plans(np.repeat(guesses, len(races)), np.concatenate(profiles)).worthwhile()
    needed = [page for guess in np.unique(plans.guesses).tolist() for page in sequels[guess]]
    return plans, [(position, plans), *needed]


def guesses_to_try(position: Position, table: ResultMatrix) -> list[int]:
    space, candidates = position.space, position.candidates
    distinct = Symmetry(space, candidates).distinct(space.everything)
    sizes = space.part_sizes(table.results(candidates, distinct))
    chosen = distinct[shortlist(space, sizes, len(candidates), WIDTHS[len(position.rows)])]
    hards = [space.index(entry.guess)] if (entry := book.look_up(position)) else []
    return list(dict.fromkeys(hards + chosen.tolist()))


def build(space: Space) -> str:
    """JSON with one plan on each line, so that a change shows in a diff."""
    opening = book.stored(space, [])
    assert opening
    nodes: defaultdict[str, list[str]] = defaultdict(list)
    parts = space.split(space.everything, space.index(opening.guess))
    with tqdm(total=space.size - 1, desc=file_name(space), unit="secret") as bar:
        for result, part in parts.items():
            start = Position(space, ((opening.guess, result),), part)
            for position, plans in study(start, ResultMatrix(space, part, Budget()))[1]:
                line = "".join(code for code, _ in position.rows)
                nodes[book.line_key([result for _, result in position.rows])] += [
                    json.dumps([line, space.code(guess), profile], separators=(",", ":"))
                    for guess, profile in zip(
                        plans.guesses.tolist(), plans.profiles.astype(int).tolist(), strict=True
                    )
                ]
            bar.update(len(part))
    text = ",\n".join(f'"{key}": [\n' + ",\n".join(plans) + "]" for key, plans in nodes.items())
    return f'{{"version": {book.VERSION}, "nodes": {{\n{text}\n}}}}\n'


def main() -> None:
    for length in range(3, book.LONGEST + 1):
        for leading_zero in (True, False):
            space = Space(length, leading_zero=leading_zero)
            if all(word in file_name(space) for word in sys.argv[1:]):
                (FOLDER / file_name(space)).write_text(build(space), "ascii", newline="\n")


if __name__ == "__main__":
    main()
