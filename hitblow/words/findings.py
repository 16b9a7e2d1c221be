"""Whatever the coach has found, as a page to read."""

from hitblow.language import sentences
from hitblow.solver.reasoning import Doubt
from hitblow.solver.reasoning.building import Move
from hitblow.solver.reasoning.counts import Group
from hitblow.solver.reasoning.known import denied
from hitblow.solver.reasoning.teaching import Lead, Told
from hitblow.words.building import move_lines
from hitblow.words.counts import count_lines
from hitblow.words.marks import suppose, then
from hitblow.words.premises import has
from hitblow.words.steps import step_lines


def lines(finding: Told | Doubt | Move) -> list[str]:
    """One thought to a line, with the conclusion last."""
    if isinstance(finding, Group):
        told = count_lines(finding)
    elif isinstance(finding, Move):
        told = move_lines(finding)
    elif isinstance(finding, Lead):
        told = _lead_lines(finding)
    else:
        told = step_lines(finding)
    return [line for line in told if line]


def page(finding: Told | Doubt | Move) -> str:
    """The same as one paragraph, for where there is no room for lines."""
    return sentences(*lines(finding))


def _lead_lines(lead: Lead) -> list[str]:
    step = lead.step
    assert step.broken
    # A step that finishes the number has further marks, which were never supposed.
    supposed = suppose([step.broken.supposed] if step.number else denied(step.marks))
    return [supposed, has(step.clues[0]), then(step.broken.then)]
