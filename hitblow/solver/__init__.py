"""Candidates, the computer levels and exact advice. Every submodule is internal."""

from hitblow.solver.levels import next_guess
from hitblow.solver.position import candidates

__all__ = ["candidates", "next_guess"]
