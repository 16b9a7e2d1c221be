"""A saved game on this machine. Each of four modules in `modes` says how its own games differ."""

import os
from typing import Self

from hitblow.play.coach import Coach, CoachedPosition, only_solving_counts
from hitblow.play.lessons import COACHED_GAME
from hitblow.play.match import Match, Mode, Who
from hitblow.play.player import Player
from hitblow.play.saving import Autosave, record_of
from hitblow.profile.saved import SavedGame
from hitblow.rules import Game, Phase, View


class LocalMatch(Match):
    def __init__(self, mode: Mode, player: Player, resumed: SavedGame | None = None) -> None:
        super().__init__(mode, resumed)
        self.id = self.id or os.urandom(16).hex()
        self._player, self._keeper = player, Autosave(player.games, resumed)
        if resumed:
            self._seed = resumed.seed
            game = Game(mode.rules, self.solo, resumed.secrets, resumed.guesses, resumed.outcome)
        else:
            tossed = mode.rules.coin_toss and not self.solo
            self.side = player.rng.getrandbits(1) if tossed else int(mode.computer_opens)
            game = self._new_game()
            self._seed = player.rng.getrandbits(48)
        self._coach = Coach(self.notebooks[self.side])
        self._become(game)

    @classmethod
    def start(cls, mode: Mode, player: Player) -> Self:
        return cls(mode, player)

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        if cls.solo and (saved.side or saved.secrets[0] or saved.guesses[1]):
            return False
        may_lack_secret = cls.shared and not saved.guesses[0]
        return not saved.ticket and bool(may_lack_secret or saved.secrets[1 - saved.side])

    @property
    def view(self) -> View:
        return self._view

    @property
    def begun(self) -> bool:
        """There is something worth saving."""
        game, noted = self._game, any(book.notes.stored for book in self.notebooks)
        return bool(game.outcome or any(game.guesses) or self.can_undo or noted or self.assisted)

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable_sides())

    def again(self) -> Self:
        """Another game like this one."""
        following = self.start(self.mode, self._player)
        following.coached = self.coached and not self.feat
        return following

    def undo(self) -> None:
        if self.can_undo:
            self._become(self._game.clear_secret(self._undoable_sides()[-1]))

    def resign(self) -> None:
        self._become(self._game.forfeit(self.active_side))

    def poll(self, now: float) -> bool:
        changed = bool(self.coach and self.coach.poll(self._player.settings))
        self.assisted |= self._coach.has_helped or (self.coached and any(self.view.guesses))
        self._keeper.save(self._record() if self.begun else None)
        return changed

    def close(self) -> None:
        """Save, and let other windows have the game."""
        self._coach.dismiss()
        self._keeper.save(self._record() if self.begun else None)
        self._player.games.release(self.id)

    def _play(self, code: str) -> None:
        move = self._game.set_secret if self.wants_secret else self._game.guess
        self._become(move(self.active_side, code))

    def _record(self) -> SavedGame:
        return record_of(
            self,
            self._game.secrets,
            computer_opens=self.mode.computer_opens,
            seed=self._seed,
            counts=self.notebooks[self.side].notes.counts,
            coached=self.coached,
        )

    def _new_game(self) -> Game:
        game, rules = Game(self.mode.rules, self.solo), self.mode.rules
        if Who.COMPUTER in self.people:
            return game.set_secret(1 - self.side, rules.random_number(self._player.rng))
        return game

    def _become(self, game: Game) -> None:
        self._game, side = game, self.side
        self._view = view = game.view(None if self.shared else side)
        self._coach.follow(
            CoachedPosition(game.rules, game.guesses[side], only_solving_counts(view, side))
        )
        if self.coached and self.feat:
            self._player.progress.finish_lesson(COACHED_GAME)
        guessing = view.phase is Phase.PLAYING and self.will_guess_again and not self.shared
        self.coach = self._coach if guessing else None

    def _undoable_sides(self) -> list[int]:
        if self._game.outcome or any(self._game.guesses):
            return []
        sides = (0, 1) if self.shared else (self.side,)
        return [side for side in sides if self._game.secrets[side]]
