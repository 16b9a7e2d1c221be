"""What the solver says about some rows, for people and for programs."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from hitblow.language import plain, tr
from hitblow.paper.sheet import PaperRow
from hitblow.rules import Rules
from hitblow.solver import Advice, best_guess, candidates
from hitblow.solver.position import Rows, fitting
from hitblow.solver.reasoning import Step, steps
from hitblow.solver.reasoning.counts import Group, counts
from hitblow.solver.reasoning.teaching import Told, all_told
from hitblow.solver.review import without_idle_rows
from hitblow.solver.space import space_for
from hitblow.words.findings import page

MOST_LISTED = 12


class Contradiction(ValueError):
    """No number fits the rows. The message is one line, and names the row at fault."""


class Answer(NamedTuple):
    """The candidates that some rows leave, and what to guess next."""

    candidates: list[str]
    advice: Advice
    """After a solving row, the secret with a total of 0."""
    steps: list[Step] | None = None
    """The reasoning, if it was asked for."""
    counts: Sequence[Group] = ()
    told: Sequence[Told] = ()
    """The part of it that can be checked by eye."""

    def as_json(self) -> str:
        fields = {"candidates": len(self.candidates), **self.advice._asdict()}
        if self.steps is not None:
            fields["steps"] = [_step_fields(step) for step in self.steps]
            fields["counts"] = [_count_fields(group) for group in self.counts]
        return json.dumps(fields)

    def as_text(self) -> str:
        if self.steps is None:
            return self._advice_text()
        marks = [mark for told in self.told for mark in told.marks]
        counted = {told.digits for told in self.told if isinstance(told, Group)}
        easy: list[Told] = [*self.told]
        hard: list[Told] = [step for step in self.steps if step.known.plus(marks).news(step.marks)]
        other_counts = [group for group in self.counts if group.digits not in counted]
        if hard:  # these counts may rest on the hard steps
            hard += other_counts
        else:
            easy += other_counts
        parts = {tr("What the rows tell you:"): easy, tr("Harder to see:"): hard}
        lines = [self._advice_text()]
        for heading, findings in parts.items():
            if findings:
                lines += ["", heading]
                lines += [f"- {plain(page(each))}" for each in findings]
        if not easy and not hard:
            lines += ["", tr("No digit or place is settled yet.")]
        return "\n".join(lines)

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
    rows: list[PaperRow], rules: Rules, seconds: float | None = None, *, why: bool = False
) -> Answer:
    """Solve these rows, with the reasoning if `why` is set. Raises Contradiction."""
    _check_agreement(rows, rules)
    history: Rows = tuple((row.code, row.result) for row in rows)
    left = candidates(history, rules=rules)
    if any(row.result.hits == rules.digits for row in rows):
        advice = Advice(left[0], 0, exact=True)
    else:
        advice = best_guess(without_idle_rows(history, rules).rows, rules=rules, seconds=seconds)
    if not why:
        return Answer(left, advice)
    return Answer(
        left,
        advice,
        steps=steps(history, rules=rules),
        counts=counts(history, rules=rules),
        told=list(all_told(history, rules=rules)),
    )


def _step_fields(step: Step) -> dict[str, Any]:
    return {
        "rows": [row + 1 for row in step.rows],
        "text": plain(page(step)),
        "marks": [mark._asdict() for mark in step.marks],
    }


def _count_fields(group: Group) -> dict[str, Any]:
    return {
        "rows": [row + 1 for row in group.rows],
        "text": plain(page(group)),
        "digits": group.digits,
        "exactly": group.exactly,
    }


def _check_agreement(rows: list[PaperRow], rules: Rules) -> None:
    """Raise Contradiction at the first row that leaves no number, naming any one row against it."""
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
