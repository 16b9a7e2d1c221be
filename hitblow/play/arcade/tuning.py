"""Every number that tunes Arcade, in one table for each version. A released table never changes."""

from typing import NamedTuple


class Round(NamedTuple):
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
    rounds: tuple[Round, ...]
    starting_seconds: int = 180
    wrong_answer_seconds: int = 10
    skip_seconds: int = 20
    highest_combo: int = 5
    cracks_per_hint: int = 3
    points_per_second_left: int = 20
    first_target: int = 1000
    """The score to beat, for a player who has none yet."""


VAULTS, ROUNDS_PER_VAULT = 5, 4
ROUNDS = VAULTS * ROUNDS_PER_VAULT


def _vault(lock: Round, door: Round | None = None) -> tuple[Round, ...]:
    return lock, lock, lock, door or lock


TABLES = {
    1: Tuning(
        _vault(Round(3, 20, 100))
        + _vault(Round(3, 20, 200))
        + _vault(Round(3, 30, 300))
        + _vault(Round(4, 40, 400))
        + _vault(Round(4, 50, 600))
    ),
    2: Tuning(
        _vault(Round(3, 40, 100, 100, 60), Round(3, 40, 200, allowed=5, points_per_spared=50))
        + _vault(Round(4, 20, 200, 200, 60), Round(4, 40, 400, allowed=5, points_per_spared=100))
        + _vault(Round(4, 20, 300, 300, 75), Round(4, 40, 600, allowed=5, points_per_spared=150))
        + _vault(Round(4, 25, 400, 400, 90), Round(4, 40, 800, allowed=6, points_per_spared=200))
        + _vault(Round(4, 25, 500, 500, 100), Round(4, 40, 1000, allowed=7, points_per_spared=250))
    ),
}
VERSION = max(TABLES)

TENSE_SECONDS = 10
HIGH_SCORES = 10
FROZEN_SECONDS = 2.0
"""A gap this long between frames is a frozen or sleeping computer, and is not charged."""

# The clock stands still during these.
COUNTDOWN_SECONDS = 3.0
VAULT_CARD_SECONDS = 2.2
CRACKED_SECONDS = 1.1
SKIPPED_SECONDS = 1.6
