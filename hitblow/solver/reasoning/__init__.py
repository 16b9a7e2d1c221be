"""Reasoning as a person does: small steps from the rows to marks, each with its reason.

These names are loaded on first use. If the package imported its modules, one thread could hold
the package's import lock and another a module's, and each would wait for the other.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hitblow.solver.reasoning.chain import doubt, grade, next_step, steps
    from hitblow.solver.reasoning.step import Doubt, Step, StepKind
else:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = "step" if name in ("Doubt", "StepKind", "Step") else "chain"
        return getattr(import_module(f"{__name__}.{home}"), name)


__all__ = ["Doubt", "Step", "StepKind", "doubt", "grade", "next_step", "steps"]
