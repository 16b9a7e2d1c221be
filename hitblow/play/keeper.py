"""Saves a match whenever it has changed."""

from hitblow.profile.games import Games
from hitblow.profile.saved import SavedGame


class Keeper:
    def __init__(self, games: Games, stored: SavedGame | None) -> None:
        self._games, self._kept = games, stored
        self._id = stored.id if stored else ""

    def save(self, game: SavedGame | None) -> None:
        """None means that there is nothing worth keeping, or no longer."""
        if game == self._kept:
            return
        if self._kept and (game is None or game.id != self._id):  # a rematch has a new id
            self._games.discard(self._id)
            self._games.release(self._id)
        if game:
            self._games.keep(game)
            self._id = game.id
        self._kept = game
