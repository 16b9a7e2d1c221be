"""Puzzles: a few clue rows that leave exactly one number."""

from random import Random
from threading import Event
from typing import NamedTuple

from hitblow.rules import Row, Rules, history_of, score
from hitblow.solver import reasoning
from hitblow.solver.budget import Budget
from hitblow.solver.position import fitting
from hitblow.solver.space import Space, space_for

HARDEST = 3
FEWEST_ROWS = 2
MOST_ROWS = 6
BLOWS_KEPT = {3: 1, 4: 0.5, 5: 0.08}
"""For grade 1, the share of rows with blows to keep. Long numbers seldom reach it otherwise."""


class Puzzle(NamedTuple):
    """Some rows, and the one number that fits them all."""

    rows: tuple[Row, ...]
    answer: str


def deal(rules: Rules, grade: int, seed: int, cancel: Event | None = None) -> Puzzle:
    """A puzzle with no needless row. Grade 3 stands for 3 or more.

    The same seed gives the same puzzle. Raises Cancelled if `cancel` is set first.
    """
    if grade not in range(1, HARDEST + 1):
        raise ValueError("A puzzle's grade is 1, 2 or 3.")
    rng = Random(seed)
    budget = Budget(cancel=cancel)
    while True:
        budget.check()
        puzzle = _any_puzzle(rules, rng, gentle=grade == 1)
        history = history_of(puzzle.rows)
        if not FEWEST_ROWS <= len(history) <= MOST_ROWS:
            continue
        if min(reasoning.grade(history, rules=rules), HARDEST) != grade:
            continue
        if grade > 1:
            return puzzle
        # The easiest puzzles must also leave the player no cases to try.
        if all(step.is_plain for step in reasoning.steps(history, rules=rules)):
            return puzzle


def _any_puzzle(rules: Rules, rng: Random, *, gentle: bool) -> Puzzle:
    """Draw random rows until one number is left, and then drop the needless ones."""
    space = space_for(rules)
    answer = rules.random_number(rng)
    rows: list[Row] = []
    left = space.everything
    while len(left) > 1:
        code = rules.random_number(rng)
        row = Row(code, *score(answer, code, rules=rules))
        if row.solves:
            continue
        if gentle and row.blows and rng.random() > BLOWS_KEPT[rules.digits]:
            continue
        rows.append(row)
        left = fitting(space, left, code, row.result)
    for row in rows.copy():
        fewer = [other for other in rows if other is not row]
        if _leave_one_number(space, fewer):
            rows = fewer
    rng.shuffle(rows)
    return Puzzle(tuple(rows), answer)


def _leave_one_number(space: Space, rows: list[Row]) -> bool:
    left = space.everything
    for row in rows:
        left = fitting(space, left, row.code, row.result)
    return len(left) == 1
