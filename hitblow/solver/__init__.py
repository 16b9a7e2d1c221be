"""Candidates, the computer levels and exact advice. Every submodule is internal.

No module that this one loads may say `from hitblow.solver import ...`. That waits for this module,
which another thread may be loading, and which may be waiting for that one.
"""

from hitblow.solver.advice import Advice, best_guess
from hitblow.solver.levels import next_guess
from hitblow.solver.position import candidates

__all__ = ["Advice", "best_guess", "candidates", "next_guess"]
