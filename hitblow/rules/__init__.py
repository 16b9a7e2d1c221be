"""The rules of the game. Pure values and the standard library only."""

from hitblow.rules.game import Game, NotAllowed
from hitblow.rules.numbers import DIGITS, STANDARD, BadNumber, Result, Rules, score
from hitblow.rules.view import (
    NO_RESULT,
    Outcome,
    Pair,
    Phase,
    Reason,
    Row,
    View,
    history_of,
    replace_at,
)

__all__ = [
    "DIGITS",
    "NO_RESULT",
    "STANDARD",
    "BadNumber",
    "Game",
    "NotAllowed",
    "Outcome",
    "Pair",
    "Phase",
    "Reason",
    "Result",
    "Row",
    "Rules",
    "View",
    "history_of",
    "replace_at",
    "score",
]
