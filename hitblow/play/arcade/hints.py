"""What an earned hint buys."""

import dataclasses
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from hitblow.play.job import Job
from hitblow.play.notes import Notebook, Notes, Pencil
from hitblow.rules import Row, Rules, history_of
from hitblow.rules.marks import Mark

if TYPE_CHECKING:
    from hitblow.solver.reasoning.step import Step


class Proof(NamedTuple):
    """What a hint shows at a lock: one place's digit, and the rows that prove it."""

    mark: Mark
    rows: tuple[int, ...]
    """The fewest that force it."""


@cache
def load_ahead() -> None:
    """Imports the solver on a worker. A hint fits in a frame, but that import does not."""
    Job(lambda _: number_that_fits((Row("0123", 2, 1),), Rules()))


def hardest_place(rows: tuple[Row, ...], notes: Notes, rules: Rules) -> Proof | None:
    """Of the places that the notes lack, proves the one that takes the most rows to see."""
    from hitblow.solver.reasoning.evidence import Evidence

    evidence = Evidence(history_of(rows), rules)
    proofs = []
    for mark in evidence.truths:
        if mark.holds and mark.place and notes.at(mark.place, mark.digit) is not Pencil.IN:
            counterexamples = evidence.obeying([mark._replace(holds=False)])
            clues = evidence.fewest(counterexamples)
            proofs.append(Proof(mark, tuple(sorted(clue.row for clue in clues))))
    return max(proofs, key=lambda proof: len(proof.rows), default=None)


@lru_cache(maxsize=1)
def short_reason(rows: tuple[Row, ...], stored_notes: str, mark: Mark) -> "Step | None":
    """The step from the sound marks in the notes straight to `mark`, if it needs no row.

    Any other way there is more than the line under the board can hold.
    """
    from hitblow.solver.reasoning.chain import next_step
    from hitblow.solver.reasoning.evidence import Evidence

    history = history_of(rows)
    rules = Rules(digits=len(rows[0].code))
    truths = Evidence(history, rules).truths
    sound = [noted for noted in Notebook(stored_notes).notes.as_marks() if noted in truths]
    step = next_step(history, sound, rules=rules)
    if step is None or step.clues or mark not in step.marks:
        return None
    return dataclasses.replace(step, marks=(mark,), number="")


def number_that_fits(rows: tuple[Row, ...], rules: Rules) -> str:
    """What a hint offers at a door."""
    from hitblow.solver.reasoning.building import build

    return build(history_of(rows), (), "", rules=rules)[-1].draft
