"""Saves a match whenever it has changed."""

from typing import Any

from hitblow.play.match import Match
from hitblow.profile.games import Games
from hitblow.profile.saved import Category, SavedGame
from hitblow.rules import Pair


def record_of(match: Match, secrets: Pair[str | None], **more: Any) -> SavedGame:
    mode, view, (first, second) = match.mode, match.view, match.notebooks
    category = Category(match.kind, mode.level, mode.rules, match.assisted)
    notes = first.notes.stored, second.notes.stored
    return SavedGame(
        match.id, category, match.side, secrets, view.guesses, view.outcome, notes, **more
    )


class Autosave:
    def __init__(self, games: Games, stored: SavedGame | None) -> None:
        self._games, self._kept = games, stored

    def save(self, game: SavedGame | None) -> None:
        """None means that there is nothing worth keeping, or no longer."""
        if game == self._kept:
            return
        if self._kept and (game is None or game.id != self._kept.id):  # a rematch has a new id
            self._games.discard(self._kept.id)
            self._games.release(self._kept.id)
        if game:
            self._games.keep(game)
        self._kept = game
