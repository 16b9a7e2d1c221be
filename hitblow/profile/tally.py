"""Running totals for one category, so that Records never has to read the games themselves."""

from collections import Counter
from typing import Self

import msgspec

from hitblow.profile.saved import Count, SavedGame


class Tally(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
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
        solved = sum(self.solved_in.values())
        return (
            sum(guesses * n for guesses, n in self.solved_in.items()) / solved if solved else None
        )

    def including(self, game: SavedGame) -> Self:
        assert game.outcome
        won, drew = game.outcome.winner == game.side, game.outcome.winner is None
        people = game.guesses if game.category.counts_both_sides else [game.guesses[game.side]]
        solved_in = Counter(self.solved_in) + Counter(len(r) for r in people if r and r[-1].solves)
        streak = self.streak + 1 if won else 0
        return type(self)(
            wins=self.wins + won,
            draws=self.draws + drew,
            losses=self.losses + (not won and not drew),
            streak=streak,
            best_streak=max(streak, self.best_streak),
            solved_in=dict(solved_in),
        )
