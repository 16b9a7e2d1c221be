"""Expert's plans for a position: from its book early on, when finding them would be too slow.

The book maps a line of results to [the guesses so far, a next guess, its profile], one for each
plan. `scripts/build/expert.py` writes it.
"""

from collections.abc import Sequence

import numpy as np

from hitblow.solver.book import file_name as book_name
from hitblow.solver.book import line_key, load, relabel
from hitblow.solver.bounds import ResultMatrix
from hitblow.solver.budget import Budget
from hitblow.solver.expert.lookahead import look_ahead
from hitblow.solver.expert.race import Plans
from hitblow.solver.position import Position
from hitblow.solver.space import Space

LARGEST_LOOKAHEAD = 150
"""The most candidates for which plans are worked out during a game."""
WIDTH = 200
"""About how many first guesses are then tried."""


def file_name(space: Space) -> str:
    return f"expert-{book_name(space)}"


def plans_for(position: Position, preference: Sequence[float], budget: Budget) -> Plans | None:
    """Expert's plans, from its book or by looking ahead.

    It is None for the opening, and for a large position that Expert's own play never leads to.
    """
    space = position.space
    rows = position.rows
    candidates = position.candidates
    guesses = []
    profiles = []
    key = line_key([result for _, result in rows])
    for line, stored, profile in load(file_name(space)).get(key, ()):
        if guess := relabel(space, line, rows, stored, preference):
            guesses.append(space.index(guess))
            profiles.append(profile)
    if guesses:
        return Plans(np.array(guesses), np.array(profiles, float))
    if len(candidates) > LARGEST_LOOKAHEAD:
        return None
    return look_ahead(space, ResultMatrix(space, candidates, budget), candidates, WIDTH, budget)
