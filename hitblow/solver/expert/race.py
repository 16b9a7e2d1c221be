"""How a way of playing is summed up, and what it scores against an opponent.

A *profile* is [2, STEPS], and counts secrets for each guess from the next one on:

    SOLVED   those that this guess solves;
    IN_REACH those that it would solve if it were a last chance: one for each part still unsolved.

For example, if three candidates are simply guessed in turn, and a miss tells nothing, SOLVED
begins 1, 1, 1: one secret falls to each of the next three guesses.

An *outlook* is the opponent's profile as probabilities. Its last step includes all later ones.
*Stakes* say what each count in a profile is worth against an outlook. Plans and stakes are whole
numbers, so that ties break the same way on every platform.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hitblow.solver.space import Numbers

Floats: TypeAlias = NDArray[np.float64]
"""Whole numbers in floats are exact, and multiply far faster as matrices than integers do."""

SOLVED = 0
IN_REACH = 1
STEPS = 8
SECRET = 32
"""What one secret counts in a plan's profile. The last steps are estimates, and need fractions."""
WIN = 1_000_000
"""What a certain win scores. It is large so that rounding the stakes loses next to nothing."""
HASTE = 0.0005
"""A small reward for each guess saved. It keeps the play sound when the race looks won or lost."""


class Plans(NamedTuple):
    """The ways in which Expert could play on from one position."""

    guesses: Numbers
    """The first guess of each plan."""
    profiles: Floats
    """[plan, 2, STEPS]"""

    def scores(self, stakes: Floats) -> Floats:
        """What each plan scores, as [..., plan], for stakes [..., 2, STEPS].

        A score is the sum of each count times its stake. With both flattened into rows, one
        matrix product gives that sum for every plan in every race.
        """
        flat_stakes = stakes.reshape(*stakes.shape[:-2], -1)
        flat_profiles = self.profiles.reshape(-1, 2 * STEPS)
        return flat_stakes @ flat_profiles.T

    def best(self, stakes: Floats) -> Numbers:
        """The first guess of the plan that scores most."""
        guesses: Numbers = self.guesses[self.scores(stakes).argmax(axis=-1)]
        return guesses

    def worthwhile(self) -> "Plans":
        """Only the plans that are best in some race."""
        kept = np.unique(self.scores(sample_stakes()).argmax(axis=1))
        return Plans(self.guesses[kept], self.profiles[kept])


def stakes(outlook: Floats, *, second: bool, equal_turns: bool) -> Floats:
    """What each count in a profile scores against this outlook."""
    solved, in_reach = outlook
    # Summing from the end gives the chance that the opponent is still playing before each guess.
    # Chances of 0.2, 0.5 and 0.3 to solve become 1, 0.8 and 0.3.
    unsolved = solved[::-1].cumsum()[::-1]
    worth = np.zeros_like(outlook)
    worth[SOLVED] = unsolved + HASTE * np.arange(STEPS, 0, -1)
    if equal_turns and second:
        # The opponent's next guess opens the next round. If it solves, a last chance may draw.
        worth[IN_REACH, 1:] = solved[:-1] / 2
    elif equal_turns:
        # After Expert solves, the opponent's last chance may turn the win into a draw.
        worth[SOLVED] -= in_reach / 2
    return np.rint(WIN * worth)


@cache
def sample_stakes() -> Floats:
    """[race, 2, STEPS], against opponents of every pace and steadiness, going first or second."""
    found = []
    for spread in (1.0, 1.6, 2.4, 6.0):
        for middle in np.arange(-0.5, 6, 0.25):
            # The chance of solving is a triangle, which peaks at `middle` and is `spread` wide
            # on each side.
            solved = np.maximum(spread - abs(np.arange(STEPS) - middle), 0)
            outlook = np.array([solved, solved]) / solved.sum()
            found.append(stakes(outlook, second=False, equal_turns=True))
            found.append(stakes(outlook, second=True, equal_turns=True))
            found.append(stakes(outlook, second=False, equal_turns=False))
    return np.array(found)
