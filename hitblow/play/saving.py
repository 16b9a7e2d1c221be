"""Saves a match whenever it has changed."""

from typing import Any

from hitblow.play.match import Match
from hitblow.profile.games import Games
from hitblow.profile.saved import Category, SavedGame
from hitblow.rules import Pair


def record_of(match: Match, secrets: Pair[str | None], **more: Any) -> SavedGame:
    """What every mode saves. `more` gives the fields of SavedGame that only some modes use."""
    first, second = match.notebooks
    return SavedGame(
        id=match.id,
        category=Category(match.kind, match.mode.level, match.mode.rules, match.assisted),
        side=match.side,
        secrets=secrets,
        guesses=match.view.guesses,
        outcome=match.view.outcome,
        notes=(first.notes.stored, second.notes.stored),
        **more,
    )


class Autosave:
    """Keeps one game up to date in the profile. A local match and a room's each hold one."""

    def __init__(self, games: Games, stored: SavedGame | None) -> None:
        self._games = games
        self._saved = stored

    def save(self, game: SavedGame | None) -> None:
        """Store the game if it has changed. None means that nothing is worth keeping."""
        earlier = self._saved
        if game == earlier:
            return
        if earlier and (game is None or game.id != earlier.id):  # a rematch has a new id
            self._games.discard(earlier.id)
            self._games.release(earlier.id)
        if game:
            self._games.keep(game)
        self._saved = game
