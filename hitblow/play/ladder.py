"""The computer's levels as opponents: the stars won from each, and how one feels about a game."""

from bisect import bisect
from enum import StrEnum, auto

from hitblow.play.modes.computer import VersusComputer
from hitblow.profile.games import Games
from hitblow.rules import STANDARD, Rules, View

STARS_AT = 1, 3, 10
"""The wins that each star takes."""
CLOSING_IN = 0.5
"""The nearness from which the computer is said to be closing in."""


class Mood(StrEnum):
    """What the computer's face shows."""

    CALM = auto()
    THINKING = auto()
    CLOSE = auto()
    WON = auto()
    LOST = auto()


def earns_stars(rules: Rules, assisted: bool) -> bool:
    """Who opens is no part of the rules, so a win from second place counts."""
    return rules == STANDARD and not assisted


def wins_by_level(games: Games) -> dict[str, int]:
    """Those that count towards stars."""
    wins = dict.fromkeys(VersusComputer.levels, 0)
    for category, tally in games.tallies():
        if category.kind == VersusComputer.kind and earns_stars(category.rules, category.assisted):
            wins[category.level] = tally.wins
    return wins


def stars_for(wins: int) -> int:
    return bisect(STARS_AT, wins)


def level_above(level: str) -> str | None:
    levels = VersusComputer.levels
    if level == levels[-1]:
        return None
    return levels[levels.index(level) + 1]


def mood_of(view: View, side: int, nearness: float) -> Mood:
    """The mood of the computer on this side. It goes by the rows, and never by a secret."""
    if view.outcome:
        if view.outcome.winner is None:
            return Mood.CALM
        return Mood.WON if view.outcome.winner == side else Mood.LOST
    if view.turn == side:
        return Mood.THINKING
    return Mood.CLOSE if view.last_chance or nearness >= CLOSING_IN else Mood.CALM
