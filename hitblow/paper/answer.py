"""What the solver says about some rows, for people and for programs."""

import json
from typing import Any, NamedTuple

from hitblow.language import plain
from hitblow.paper.sheet import Row
from hitblow.rules import Rules
from hitblow.solver import Advice, best_guess, candidates
from hitblow.solver.position import Rows, fitting
from hitblow.solver.reasoning import Step, steps
from hitblow.solver.review import without_idle_rows
from hitblow.solver.space import space_for
from hitblow.words.steps import sentence

MOST_LISTED = 12


class Contradiction(ValueError):
    """The message is one line, and names the row at fault."""


class Answer(NamedTuple):
    candidates: list[str]
    advice: Advice
    """After a solving row, the secret with a total of 0."""
    steps: list[Step] | None = None
    """The reasoning, if it was asked for."""

    def as_json(self) -> str:
        fields = {"candidates": len(self.candidates), **self.advice._asdict()}
        if self.steps is not None:
            fields["steps"] = [_step_fields(step) for step in self.steps]
        return json.dumps(fields)

    def as_text(self) -> str:
        if self.steps is None:
            return self._advice_text()
        lines = [f"- {plain(sentence(step))}" for step in self.steps]
        heading = "What the rows tell you:" if lines else "No digit or place is settled yet."
        return "\n".join([self._advice_text(), "", heading, *lines])

    def _advice_text(self) -> str:
        guess, total, exact = self.advice
        if not total:
            return f"Solved: the number is {guess}."
        count = len(self.candidates)
        listed = f" ({' '.join(self.candidates)})" if count <= MOST_LISTED else ""
        best = "Best guess" if exact else "Best guess found"
        aim = "to win: it could be the number" if guess in self.candidates else "to learn"
        expected = f"{total / count:.3f}" if exact else f"about {total / count:.1f}"
        return (
            f"Candidates left: {count}{listed}\n"
            f"{best}: {guess} ({aim})\n"
            f"Expected guesses: {expected}, this one included"
        )


def answer(
    rows: list[Row], rules: Rules, seconds: float | None = None, *, why: bool = False
) -> Answer:
    _check_agreement(rows, rules)
    history: Rows = tuple((row.code, row.result) for row in rows)
    left = candidates(history, rules=rules)
    reasoning = steps(history, rules=rules) if why else None
    if any(row.result.hits == rules.digits for row in rows):
        return Answer(left, Advice(left[0], 0, exact=True), reasoning)
    telling = without_idle_rows(history, rules).rows
    return Answer(left, best_guess(telling, rules=rules, seconds=seconds), reasoning)


def _step_fields(step: Step) -> dict[str, Any]:
    return {
        "rows": [row + 1 for row in step.rows],
        "text": plain(sentence(step)),
        "marks": [mark._asdict() for mark in step.marks],
    }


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
