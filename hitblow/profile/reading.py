"""Turns stored values into the game's own. What no game could have stored comes back as None."""

from datetime import date
from typing import Any, TypeVar

import msgspec

from hitblow.profile.saved import SavedGame
from hitblow.rules.plausibility import ending_fits, results_fit

T = TypeVar("T")
_EARLIEST_TIME = 86_400
_LATEST_TIME = 32_000_000_000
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
    if isinstance(stored, float) and 0 <= stored < _LATEST_TIME:
        return max(stored, _EARLIEST_TIME)  # a computer whose clock was never set starts at 0
    return None


def read_game(stored: object) -> SavedGame | None:
    game = read_json(stored, SavedGame)
    if game is None:
        return None
    try:
        is_possible = _notes_fit(game) and _rows_fit(game) and _ending_fits(game)
    except ValueError:  # a secret or a guess that is no number
        return None
    return game if is_possible else None


def read_finished(stored: object) -> SavedGame | None:
    game = read_game(stored)
    return game if game and game.outcome else None


def _is_solo(game: SavedGame) -> bool:
    """Whether only side 0 guesses. A duel that has not begun looks alike, which does no harm."""
    only_side_1_has_a_secret = bool(game.secrets[1]) and not game.secrets[0]
    return game.side == 0 and only_side_1_has_a_secret and not game.guesses[1]


def _notes_fit(game: SavedGame) -> bool:
    return set("".join(game.notes)) <= set(".xo")


def _rows_fit(game: SavedGame) -> bool:
    """Whether the results fit the secrets, and the sides have taken turns."""
    rules = game.category.rules
    first, second = game.guesses
    is_solo = _is_solo(game)
    for side, secret in enumerate(game.secrets):
        if secret is not None:
            rules.check(secret)
        # In a room a missing secret may be set: only the server knows it, after a player is let in.
        own_secret_is_unset = secret is None and side == game.side and not game.ticket
        if own_secret_is_unset:
            if first and not is_solo:  # nobody guesses before both secrets are set
                return False
        elif not results_fit(rules, game.guesses[1 - side], secret):
            return False
    return is_solo or len(first) - len(second) in (0, 1)


def _ending_fits(game: SavedGame) -> bool:
    return ending_fits(game.category.rules, _is_solo(game), game.guesses, game.outcome)
