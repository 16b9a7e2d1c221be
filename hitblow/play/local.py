"""A game on this machine. Each module in `modes` says how its own games differ from this."""

import os
from typing import ClassVar

from hitblow.objections import Why
from hitblow.play.coach import Coach
from hitblow.play.hints import Rung
from hitblow.play.match import Match, Mode, Returned, Who
from hitblow.play.notes import Notes
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame
from hitblow.profile.settings import Settings
from hitblow.rules import Game, NotAllowed, Phase, View


class LocalMatch(Match):
    coached: ClassVar[bool] = True
    """Hint and the aids are allowed."""
    recorded: ClassVar[bool] = True
    """It is saved, and counted in the records."""

    def __init__(self, mode: Mode, player: Player, resumed: SavedGame | None = None) -> None:
        super().__init__(mode, player, resumed)
        self.id = self.id or os.urandom(16).hex()
        self.failure: str | None = None
        """Why the other side could not move. It tries again after `retry`."""
        self._coach, self._queued = Coach(), ""
        if resumed:
            self.seed = resumed.seed
            game = Game(mode.rules, self.solo, resumed.secrets, resumed.guesses, resumed.outcome)
        else:
            tossed = mode.rules.coin_toss and not self.solo
            self.side = player.rng.getrandbits(1) if tossed else int(mode.computer_opens)
            game = self._new_game()
            self.seed = player.rng.getrandbits(48)
        self._become(game)

    @classmethod
    def start(cls, mode: Mode, player: Player) -> "LocalMatch":
        return cls(mode, player)

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        if cls.solo and (saved.side or saved.secrets[0] or saved.guesses[1]):
            return False
        may_lack_secret = cls.shared and not saved.guesses[0]
        return not saved.ticket and bool(may_lack_secret or saved.secrets[1 - saved.side])

    def again(self) -> "LocalMatch":
        """Another game like this one."""
        return self.start(self.mode, self._player)

    def snapshot(self) -> SavedGame | None:
        if not (self.recorded and self.begun):
            return None
        game, opens = self.game, self.mode.computer_opens
        return self._saved(game.secrets, game.outcome, computer_opens=opens, seed=self.seed)

    @property
    def begun(self) -> bool:
        game, noted = self.game, any(notes.stored for notes in self.notes)
        return bool(game.outcome or any(game.guesses) or self.can_undo or noted or self.assisted)

    @property
    def view(self) -> View:
        return self._view

    @property
    def coach(self) -> Coach | None:
        """None when no help is allowed."""
        guessing = self.view.phase is Phase.PLAYING and self.will_guess_again
        return self._coach if self.coached and guessing else None

    @property
    def can_undo(self) -> bool:
        return bool(self._undoable_sides())

    def submit(self, code: str) -> None:
        move = self.game.set_secret if self.wants_secret else self.game.guess
        self._become(move(self.active_side, code))

    @property
    def queued(self) -> str:
        return self._queued

    def queue(self, code: str) -> None:
        self._queued = code

    def hint(self) -> None:
        """Climb one rung: the rows to look at, then the step, whose marks go into the notes."""
        coach, notes = self.coach, self.notes[self.side]
        if not coach:
            return
        if coach.looking or (coach.tip and coach.tip.rung is Rung.LOOK):
            coach.step_wanted = True
            return
        if coach.tip and coach.tip.rung is Rung.DOUBT:
            notes = notes.without(coach.tip.marks[0])
            self.write_notes(self.side, notes)
        coach.look(notes.as_marks())

    def write_notes(self, side: int, notes: Notes) -> None:
        super().write_notes(side, notes)
        self._coach.dismiss_tip()  # it was worked out from the old notes

    def undo(self) -> None:
        if not self.can_undo:
            raise NotAllowed(Why.SECRET_FIXED)
        self._become(self.game.clear_secret(self._undoable_sides()[-1]))

    def resign(self) -> None:
        self._become(self.game.forfeit(self.active_side))

    def retry(self) -> None:
        self.failure = None

    def close(self) -> None:
        self._coach.close()
        super().close()

    def _new_game(self) -> Game:
        game, rules = Game(self.mode.rules, self.solo), self.mode.rules
        if Who.COMPUTER in self.people:
            return game.set_secret(1 - self.side, rules.random_number(self._player.rng))
        return game

    def _play_queued(self) -> bool:
        if not (self._queued and self.wants_guess):
            return False
        code, self._queued = self._queued, ""
        if self.view.last_chance:
            self._returned = Returned((code,))
        else:
            self.submit(code)
        return True

    def _advance(self, now: float) -> bool:
        if not self.coach:
            self._coach.close()
            return False
        coach = self._coach
        changed = coach.poll(self._player.settings if self.recorded else Settings())
        self.assisted |= coach.has_helped and self.recorded
        if (tip := coach.tip) and tip.rung is Rung.LOOK and (coach.step_wanted or not tip.rows):
            self.write_notes(self.side, self.notes[self.side].with_marks(tip.marks))
            coach.tip, changed = tip._replace(rung=Rung.STEP), True
        return changed

    def _become(self, game: Game) -> None:
        self.game, self.failure = game, None
        self._view = game.view(None if self.shared else self.side)
        self._lead_coach()

    def _lead_coach(self) -> None:
        self._coach.follow(self._view, self.side)

    def _undoable_sides(self) -> list[int]:
        if self.game.outcome or any(self.game.guesses):
            return []
        return [
            side for side in ((0, 1) if self.shared else (self.side,)) if self.game.secrets[side]
        ]
