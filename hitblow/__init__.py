"""Hit and Blow. The names here and in `hitblow.solver` are public; all else is internal."""

from hitblow.rules import Result, Rules, score

__all__ = ["Result", "Rules", "score"]
__version__ = "2.0.0"
