"""What an earned hint buys."""

from functools import cache
from typing import NamedTuple

from hitblow.play.job import Job
from hitblow.play.notes import Notes, Pencil
from hitblow.rules import Row, Rules, history_of
from hitblow.rules.marks import Mark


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


def number_that_fits(rows: tuple[Row, ...], rules: Rules) -> str:
    """What a hint offers at a door."""
    from hitblow.solver.reasoning.building import build

    return build(history_of(rows), (), "", rules=rules)[-1].draft
