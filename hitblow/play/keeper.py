"""Saves a match whenever it has changed."""

from hitblow.play.match import Match
from hitblow.profile.games import Games
from hitblow.profile.saved import SavedGame


class Keeper:
    def __init__(self, games: Games, match: Match) -> None:
        self._games, self._match = games, match
        self._kept: SavedGame | None = None
        self._id = match.id
        self._stored = bool(match.resumed or match.snapshot())

    def save(self) -> None:
        game = self._match.snapshot()
        if game is None:
            if self._stored:
                self._games.discard(self._id)
        elif game != self._kept:
            if game.id != self._id:
                self._games.discard(self._id)
                self._games.release(self._id)
            self._games.keep(game)
            self._id = game.id
        self._kept, self._stored = game, game is not None

    def close(self) -> None:
        self.save()
        self._games.release(self._id)
