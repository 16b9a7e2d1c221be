"""Running totals for one category, so that Records never has to read the games themselves."""

from collections import Counter
from typing import Self

import msgspec
from msgspec.structs import replace

from hitblow.profile.saved import Count, SavedGame


class Tally(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The results of one category's games, from the side of the profile's owner."""

    wins: Count = 0
    draws: Count = 0
    losses: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    solved_in: dict[Count, Count] = {}
    """How many numbers took each count of guesses."""

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def average(self) -> float | None:
        """The mean number of guesses for a solved number, or None if none has been solved."""
        solved = sum(self.solved_in.values())
        if not solved:
            return None
        all_guesses = sum(guesses * numbers for guesses, numbers in self.solved_in.items())
        return all_guesses / solved

    def including(self, game: SavedGame) -> Self:
        """The totals with one more finished game."""
        assert game.outcome
        solved_in = Counter(self.solved_in)
        sides = (0, 1) if game.category.counts_both_sides else (game.side,)
        for side in sides:
            rows = game.guesses[side]
            if rows and rows[-1].solves:
                solved_in[len(rows)] += 1
        tally = replace(self, solved_in=dict(solved_in))

        winner = game.outcome.winner
        if winner is None:
            return replace(tally, draws=self.draws + 1, streak=0)
        if winner != game.side:
            return replace(tally, losses=self.losses + 1, streak=0)
        streak = self.streak + 1
        best_streak = max(streak, self.best_streak)
        return replace(tally, wins=self.wins + 1, streak=streak, best_streak=best_streak)
