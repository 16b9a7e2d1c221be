"""Candidates, the computer levels and exact advice. Every submodule is internal."""

from hitblow.solver.advice import Advice, best_guess
from hitblow.solver.levels import next_guess
from hitblow.solver.position import candidates

__all__ = ["Advice", "best_guess", "candidates", "next_guess"]
