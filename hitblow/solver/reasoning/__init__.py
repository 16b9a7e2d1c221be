"""Reasoning as a person does: small steps from the rows to marks, each with its reason."""

from hitblow.solver.reasoning.chain import doubt, grade, next_step, steps
from hitblow.solver.reasoning.step import Doubt, Reason, Step

__all__ = ["Doubt", "Reason", "Step", "doubt", "grade", "next_step", "steps"]
