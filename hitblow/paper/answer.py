"""What the solver says about some rows, for people and for programs."""

import json
from typing import NamedTuple

from hitblow.paper.sheet import Row
from hitblow.rules import Rules
from hitblow.solver import Advice, best_guess, candidates
from hitblow.solver.position import Rows, fitting
from hitblow.solver.review import without_idle_rows
from hitblow.solver.space import space_for

MOST_LISTED = 12


class Contradiction(ValueError):
    """The message is one line, and names the row at fault."""


class Answer(NamedTuple):
    candidates: list[str]
    advice: Advice
    """After a solving row, the secret with a total of 0."""

    def as_json(self) -> str:
        return json.dumps({"candidates": len(self.candidates), **self.advice._asdict()})

    def as_text(self) -> str:
        guess, total, exact = self.advice
        if not total:
            return f"Solved: the number is {guess}."
        count = len(self.candidates)
        listed = f" ({' '.join(self.candidates)})" if count <= MOST_LISTED else ""
        aim = "to win: it could be the number" if guess in self.candidates else "to learn"
        expected = f"{total / count:.3f}" if exact else f"about {total / count:.1f}"
        return (
            f"Candidates left: {count}{listed}\n"
            f"Best guess{'' if exact else ' found'}: {guess} ({aim})\n"
            f"Expected guesses: {expected}, this one included"
        )


def answer(rows: list[Row], rules: Rules, seconds: float | None = None) -> Answer:
    _check_agreement(rows, rules)
    history: Rows = tuple((row.code, row.result) for row in rows)
    left = candidates(history, rules=rules)
    if any(row.result.hits == rules.digits for row in rows):
        return Answer(left, Advice(left[0], 0, exact=True))
    telling = without_idle_rows(history, rules).rows
    return Answer(left, best_guess(telling, rules=rules, seconds=seconds))


def _check_agreement(rows: list[Row], rules: Rules) -> None:
    space = space_for(rules)
    left = space.everything
    for count, row in enumerate(rows):
        left = fitting(space, left, row.code, row.result)
        if len(left):
            continue
        alone = fitting(space, space.everything, row.code, row.result)
        if not len(alone):
            raise Contradiction(f"{row.name}: no number gives this result under these rules.")
        for earlier in rows[:count]:
            if not len(fitting(space, alone, earlier.code, earlier.result)):
                raise Contradiction(f"{row.name} contradicts {earlier.name}: no number fits both.")
        raise Contradiction(f"{row.name} contradicts the rows before it: no number fits them all.")
