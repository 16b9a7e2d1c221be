"""Turns stored values into the game's own. What no game could have stored comes back as None."""

from datetime import date
from typing import Any, TypeVar

import msgspec

from hitblow.profile.saved import SavedGame
from hitblow.rules.plausibility import ending_fits, results_fit

T = TypeVar("T")
_TIMES = 86_400, 32_000_000_000
"""From 1970 to about 2980: the timestamps that every system can turn into a local date."""


def read_json(stored: Any, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(stored, type=kind)
    except (msgspec.DecodeError, TypeError, UnicodeError):
        return None


def read_day(stored: Any) -> date | None:
    try:
        return date.fromisoformat(stored)
    except (TypeError, ValueError):
        return None


def read_time(stored: object) -> float | None:
    if isinstance(stored, float) and 0 <= stored < _TIMES[1]:
        return max(stored, _TIMES[0])  # a computer whose clock was never set starts at 0
    return None


def read_game(stored: object) -> SavedGame | None:
    game = read_json(stored, SavedGame)
    try:
        return game if game and _notes_fit(game) and _rows_fit(game) and _ends(game) else None
    except ValueError:  # a secret or a guess that is no number
        return None


def read_finished(stored: object) -> SavedGame | None:
    game = read_game(stored)
    return game if game and game.outcome else None


def _is_solo(game: SavedGame) -> bool:
    """Or else a duel that has not begun, which passes the same checks."""
    return not (game.side or game.secrets[0] or game.guesses[1]) and bool(game.secrets[1])


def _notes_fit(game: SavedGame) -> bool:
    return set("".join(game.notes)) <= set(".xo")


def _rows_fit(game: SavedGame) -> bool:
    rules, (first, second) = game.category.rules, game.guesses
    for side, secret in enumerate(game.secrets):
        if secret is not None:
            rules.check(secret)
        # In a room only the server knows theirs, and one's own too after being let in.
        if secret is not None or side != game.side or game.ticket:
            if not results_fit(rules, game.guesses[1 - side], secret):
                return False
        elif first and not _is_solo(game):
            return False
    return _is_solo(game) or len(first) - len(second) in (0, 1)


def _ends(game: SavedGame) -> bool:
    return ending_fits(game.category.rules, _is_solo(game), game.guesses, game.outcome)
