"""Every number that tunes Arcade, in one table for each version. A released table never changes."""

from typing import NamedTuple


class Round(NamedTuple):
    """The terms of one round: what it pays, and whether it is a lock or a door."""

    digits: int
    seconds_won: int
    points: int
    bonus: int = 0
    """For a quick crack. It drains away in `bonus_seconds`."""
    bonus_seconds: int = 1
    allowed: int = 0
    """The guesses that a door allows. A lock has none."""
    points_per_spared: int = 0

    @property
    def is_door(self) -> bool:
        return bool(self.allowed)


class Tuning(NamedTuple):
    """The numbers of one version of Arcade. A challenge code names its version."""

    rounds: tuple[Round, ...]
    starting_seconds: int = 180
    wrong_answer_seconds: int = 10
    skip_seconds: int = 20
    highest_combo: int = 5
    cracks_per_hint: int = 3
    points_per_second_left: int = 20
    first_target: int = 1000
    """The score to beat, for a player who has none yet, in a version with no opponents."""


VAULTS = 5
ROUNDS_PER_VAULT = 4
ROUNDS = VAULTS * ROUNDS_PER_VAULT


def _vault(lock: Round, door: Round | None = None) -> tuple[Round, ...]:
    """Three locks and the door. Version 1 has a fourth lock in place of a door."""
    return lock, lock, lock, door or lock


TABLES = {
    1: Tuning(
        _vault(Round(digits=3, seconds_won=20, points=100))
        + _vault(Round(digits=3, seconds_won=20, points=200))
        + _vault(Round(digits=3, seconds_won=30, points=300))
        + _vault(Round(digits=4, seconds_won=40, points=400))
        + _vault(Round(digits=4, seconds_won=50, points=600))
    ),
    2: Tuning(
        _vault(
            lock=Round(digits=3, seconds_won=40, points=100, bonus=100, bonus_seconds=60),
            door=Round(digits=3, seconds_won=40, points=200, allowed=5, points_per_spared=50),
        )
        + _vault(
            lock=Round(digits=4, seconds_won=20, points=200, bonus=200, bonus_seconds=60),
            door=Round(digits=4, seconds_won=40, points=400, allowed=5, points_per_spared=100),
        )
        + _vault(
            lock=Round(digits=4, seconds_won=20, points=300, bonus=300, bonus_seconds=75),
            door=Round(digits=4, seconds_won=40, points=600, allowed=5, points_per_spared=150),
        )
        + _vault(
            lock=Round(digits=4, seconds_won=25, points=400, bonus=400, bonus_seconds=90),
            door=Round(digits=4, seconds_won=40, points=800, allowed=6, points_per_spared=200),
        )
        + _vault(
            lock=Round(digits=4, seconds_won=25, points=500, bonus=500, bonus_seconds=100),
            door=Round(digits=4, seconds_won=40, points=1000, allowed=7, points_per_spared=250),
        )
    ),
}
VERSION = max(TABLES)

OPPONENT_SCORES = {
    2: {"easy": 600, "casual": 2300, "medium": 4700, "hard": 10_000, "expert": 37_000},
}
"""For each version that has opponents. `python -m scripts.bench.arcade` measures them."""

TENSE_SECONDS = 10
HIGH_SCORES = 10
FROZEN_SECONDS = 2.0
"""A gap this long between frames is a frozen or sleeping computer, and is not charged."""

# The clock stands still during these.
COUNTDOWN_SECONDS = 3.0
VAULT_CARD_SECONDS = 2.2
CRACKED_SECONDS = 1.1
SKIPPED_SECONDS = 1.6
