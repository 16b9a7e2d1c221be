"""Whatever the coach has found, as a page to read."""

from hitblow.language import sentences
from hitblow.solver.reasoning import Doubt
from hitblow.solver.reasoning.building import Move
from hitblow.solver.reasoning.counts import Group
from hitblow.solver.reasoning.known import denied
from hitblow.solver.reasoning.teaching import Lead, Told
from hitblow.words.building import move_sentence
from hitblow.words.counts import count_sentence
from hitblow.words.marks import suppose, then
from hitblow.words.premises import has
from hitblow.words.steps import sentence


def page(finding: Told | Doubt | Move) -> str:
    if isinstance(finding, Group):
        return count_sentence(finding)
    if isinstance(finding, Move):
        return move_sentence(finding)
    if isinstance(finding, Lead):
        step = finding.step
        assert step.broken
        # A step that finishes the number has further marks, which were never supposed.
        supposed = suppose([step.broken.supposed] if step.number else denied(step.marks))
        return sentences(supposed, has(step.clues[0]), then(step.broken.then))
    return sentence(finding)
