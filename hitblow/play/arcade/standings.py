"""The top ten, which the player shares with the five opponents, and the scores to beat."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hitblow.play.arcade import tuning
from hitblow.profile.arcade import Score


class OpponentScore(NamedTuple):
    """A computer level's line in the top ten. It is never stored."""

    level: str
    points: int


class Whose(Enum):
    """Who set a score to beat. When several are passed at once, the first of these is cheered."""

    CHALLENGER = auto()
    BEST = auto()
    """The player's own best."""
    OPPONENT = auto()
    OTHER = auto()
    """One of the player's lesser scores, or the first target of a version with no opponents."""


class Target(NamedTuple):
    """A score to beat."""

    points: int
    whose: Whose
    level: str = ""
    """Which opponent, if it is an opponent's."""


def top_ten(scores: Sequence[Score], version: int) -> list[Score | OpponentScore]:
    """The best first. An opponent stays ahead of an equal score, since it has not been passed."""
    lines: list[Score | OpponentScore] = [*_opponents(version)]
    lines += [score for score in scores if score.points]
    return sorted(lines, key=lambda line: -line.points)[: tuning.HIGH_SCORES]


def targets(scores: Sequence[Score], version: int, is_replay: bool) -> list[Target]:
    """The scores that a run may pass, lowest first. A replay is not one, and cannot be a best."""
    found = [Target(points, Whose.OPPONENT, level) for level, points in _opponents(version)]
    first_tries = [score for score in scores if not score.seen]
    own = [line.points for line in top_ten(first_tries, version) if isinstance(line, Score)]
    for index, points in enumerate(own):
        is_best = index == 0 and not is_replay
        found.append(Target(points, Whose.BEST if is_best else Whose.OTHER))
    if not found:
        found.append(Target(tuning.TABLES[version].first_target, Whose.OTHER))
    return sorted(found, key=lambda target: target.points)


def _opponents(version: int) -> list[OpponentScore]:
    scores = tuning.OPPONENT_SCORES.get(version, {})
    return [OpponentScore(level, points) for level, points in scores.items()]
