"""A saved game on this machine. Each module of `modes` says how its own games differ."""

import os
from typing import Self

from hitblow.play.coach import Coach, CoachedPosition, only_solving_counts
from hitblow.play.lessons import COACHED_GAME
from hitblow.play.match import AllowedHelp, Match, Mode, Who
from hitblow.play.player import Player
from hitblow.play.saving import Autosave, record_of
from hitblow.profile.saved import SavedGame
from hitblow.rules import Game, Phase, View

_ID_BYTES = 16
_SEED_BITS = 48


class LocalMatch(Match):
    """A match that this window judges by itself, and saves after every change."""

    def __init__(self, mode: Mode, player: Player, resumed: SavedGame | None = None) -> None:
        super().__init__(mode, resumed)
        self.id = self.id or os.urandom(_ID_BYTES).hex()
        self._player = player
        self._autosave = Autosave(player.games, resumed)
        if resumed:
            self._seed = resumed.seed
            game = Game(mode.rules, self.solo, resumed.secrets, resumed.guesses, resumed.outcome)
        else:
            self.side = self._choose_side()
            game = self._new_game()
            self._seed = player.rng.getrandbits(_SEED_BITS)
        self._coach = Coach(self.notebooks[self.side])
        self._become(game)

    @classmethod
    def start(cls, mode: Mode, player: Player) -> Self:
        return cls(mode, player)

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        is_in_a_room = bool(saved.ticket)
        is_a_duel = saved.side == 1 or saved.secrets[0] or saved.guesses[1]
        if is_in_a_room or (cls.solo and is_a_duel):
            return False
        has_secret_to_find = bool(saved.secrets[1 - saved.side])
        both_may_be_choosing = cls.shared and not saved.guesses[0]
        return has_secret_to_find or both_may_be_choosing

    @property
    def view(self) -> View:
        return self._view

    @property
    def allowed_help(self) -> AllowedHelp:
        return AllowedHelp(
            best_guess=True,
            build_button=True,
            by_settings=True,
            always_checks=self.coached,
            teaches_method=self.coached,
            needs_consent=not (self.assisted or self.coached),
        )

    @property
    def begun(self) -> bool:
        """There is something worth saving."""
        has_moves = bool(self._game.outcome) or any(self._game.guesses) or self.can_undo
        has_notes = any(notebook.notes.stored for notebook in self.notebooks)
        return has_moves or has_notes or self.assisted

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable_sides())

    def again(self) -> Self:
        """Another game like this one."""
        following = self.start(self.mode, self._player)
        # The coach stays until the player has won with it.
        following.coached = self.coached and not self.feat
        return following

    def undo(self) -> None:
        """Take back the latest secret. A guess can never be taken back."""
        if self.can_undo:
            self._become(self._game.clear_secret(self._undoable_sides()[-1]))

    def resign(self) -> None:
        self._become(self._game.forfeit(self.active_side))

    def poll(self, now: float) -> bool:
        changed = bool(self.coach and self.coach.poll(self._player.settings))
        has_followed_course = self.coached and any(self.view.guesses)
        if self._coach.has_helped or has_followed_course:
            self.assisted = True
        self._save()
        return changed

    def close(self) -> None:
        """Save, and let other windows have the game."""
        self._coach.dismiss()
        self._save()
        self._player.games.release(self.id)

    def _play(self, code: str) -> None:
        if self.wants_secret:
            self._become(self._game.set_secret(self.active_side, code))
        else:
            self._become(self._game.guess(self.active_side, code))

    def _save(self) -> None:
        self._autosave.save(self._record() if self.begun else None)

    def _record(self) -> SavedGame:
        return record_of(
            self,
            self._game.secrets,
            computer_opens=self.mode.computer_opens,
            seed=self._seed,
            counts=self.notebooks[self.side].notes.counts,
            coached=self.coached,
        )

    def _choose_side(self) -> int:
        if self.mode.rules.coin_toss and not self.solo:
            return self._player.rng.getrandbits(1)
        return 1 if self.mode.computer_opens else 0

    def _new_game(self) -> Game:
        rules = self.mode.rules
        game = Game(rules, self.solo)
        if Who.COMPUTER in self.people:
            return game.set_secret(1 - self.side, rules.random_number(self._player.rng))
        return game

    def _become(self, game: Game) -> None:
        """Move on to this position. The View and the coach follow it."""
        view = game.view(None if self.shared else self.side)
        self._game = game
        self._view = view
        last_chance = only_solving_counts(view, self.side)
        self._coach.follow(CoachedPosition(game.rules, game.guesses[self.side], last_chance))
        if self.coached and self.feat:
            self._player.progress.finish_lesson(COACHED_GAME)
        guessing = view.phase is Phase.PLAYING and self.will_guess_again
        self.coach = self._coach if guessing and not self.shared else None

    def _undoable_sides(self) -> list[int]:
        """The sides at this keyboard whose secrets can still be taken back."""
        if self._game.outcome or any(self._game.guesses):
            return []
        sides = (0, 1) if self.shared else (self.side,)
        return [side for side in sides if self._game.secrets[side]]
