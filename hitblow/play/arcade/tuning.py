"""Every number that tunes Arcade. Only the stages' digits and grades are fixed for ever."""

from typing import NamedTuple


class Stage(NamedTuple):
    digits: int
    grade: int
    seconds_won: int
    points: int


STAGES = (
    Stage(digits=3, grade=1, seconds_won=20, points=100),
    Stage(digits=3, grade=1, seconds_won=20, points=200),
    Stage(digits=3, grade=2, seconds_won=30, points=300),
    Stage(digits=4, grade=1, seconds_won=40, points=400),
    Stage(digits=4, grade=2, seconds_won=50, points=600),
)
PUZZLES_PER_STAGE = 4
PUZZLES = PUZZLES_PER_STAGE * len(STAGES)

STARTING_SECONDS = 180
WRONG_ANSWER_SECONDS = 10
SKIP_SECONDS = 20
TENSE_SECONDS = 10
HIGHEST_COMBO = 5
CRACKS_PER_HINT = 3
POINTS_PER_SECOND_LEFT = 20
HIGH_SCORES = 10
FROZEN_SECONDS = 2.0
"""A gap this long between frames is a frozen or sleeping computer, and is not charged."""

# The clock stands still during these.
COUNTDOWN_SECONDS = 3.0
STAGE_CARD_SECONDS = 1.8
CRACKED_SECONDS = 1.1
SKIPPED_SECONDS = 1.6
