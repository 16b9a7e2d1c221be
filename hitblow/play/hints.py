"""The next thing that a player could work out, starting from their own notes."""

from collections.abc import Sequence
from enum import Enum, auto
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from hitblow.rules import Row, Rules, history_of
from hitblow.rules.marks import Mark

if TYPE_CHECKING:
    from hitblow.solver.reasoning import Doubt, Step


class Rung(Enum):
    """How far up the ladder of a hint the player is."""

    DOUBT = auto()
    """One of their marks is wrong, or does not follow yet."""
    LOOK = auto()
    """They are shown only which rows to look at."""
    STEP = auto()
    NOTHING_MORE = auto()
    """Their notes hold all that the rows tell."""


class Tip(NamedTuple):
    rung: Rung
    rows: tuple[int, ...] = ()
    marks: tuple[Mark, ...] = ()
    """The step's new marks, or the one that is in doubt."""
    finding: "Step | Doubt | None" = None
    candidates: int = 0

    def sentence(self, hit: str, blow: str) -> str:
        from hitblow.solver.reasoning import sentence

        assert self.finding
        return sentence(self.finding, hit, blow)


def find_tip(rows: Sequence[Row], marks: Sequence[Mark], rules: Rules, cancel: Event) -> Tip:
    from hitblow.solver import candidates, reasoning

    history = history_of(rows)
    if doubt := reasoning.doubt(history, marks, rules=rules):
        return Tip(Rung.DOUBT, doubt.rows, (doubt.mark,), doubt)
    if step := reasoning.next_step(history, marks, rules=rules, cancel=cancel):
        return Tip(Rung.LOOK, step.rows, step.marks, step)
    return Tip(Rung.NOTHING_MORE, candidates=len(candidates(history, rules=rules)))


def all_steps(rows: Sequence[Row], rules: Rules, cancel: Event) -> list[Tip]:
    from hitblow.solver.reasoning import steps

    found = steps(history_of(rows), rules=rules, cancel=cancel)
    return [Tip(Rung.STEP, step.rows, step.marks, step) for step in found]
