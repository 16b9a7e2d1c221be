"""Sounds and celebrations, which wait until the board has counted out a result."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hitblow.play.match import Match
from hitblow.rules import Row, View
from hitblow.ui.board.count import count_seconds
from hitblow.ui.board.scene import LAYING_SECONDS
from hitblow.ui.drawing.motion import NEVER, Motion
from hitblow.ui.widgets.alarm import Alarm
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.confetti import Confetti

_CONFETTI_BY_FEAT = {0: 0, 1: 0.2, 2: 0.6, 3: 1.4}


class ToldSoFar(NamedTuple):
    """What the panel may say without giving away a result that is still being counted out."""

    headline: bool = True
    advice: bool = True
    ending: bool = True
    """The secrets, and the buttons that follow a game."""


class _Cue(NamedTuple):
    due: float
    sound: str


class Announcer:
    """Tells the player of each change in a match, in time with the board. For `GameScreen`."""

    def __init__(self, match: Match, motion: Motion, play: Callable[[str], None]) -> None:
        self.counting: Row | None = None
        """The row whose result the board is still counting out."""
        self._match = match
        self._motion = motion
        self._play = play
        self._cues: list[_Cue] = []
        self._count_ends = NEVER
        self._won_at = NEVER
        self._last_chance_at = NEVER

    @property
    def music(self) -> str:
        return "last-chance" if self._is_last_chance else ""

    def told_so_far(self, field_has_message: bool) -> ToldSoFar:
        if not self.counting:
            return ToldSoFar()
        if self._match.view.outcome:
            return ToldSoFar(headline=False, advice=False, ending=False)
        if self._match.view.last_chance:
            return ToldSoFar(headline=False, advice=False)
        # The advice reads out the result, unless a message about typing has taken its place.
        return ToldSoFar(advice=field_has_message)

    def effects(self, board: FRect) -> list[Widget]:
        """What is drawn over the board: the alarm of a last chance, and a win's confetti."""
        confetti = Confetti(board, since=self._won_at, amount=_CONFETTI_BY_FEAT[self._match.feat])
        if self._is_last_chance:
            return [Alarm(board, since=self._last_chance_at), confetti]
        return [confetti]

    def announce(self, before: View, view: View) -> None:
        if view.guesses != before.guesses and any(view.guesses):
            self._count_latest_row(view)
        if view.outcome:
            self._announce_ending(view.outcome.winner)
        elif before.outcome:  # a rematch has begun
            self._play("set")
        elif view.last_chance and not before.last_chance:
            self._last_chance_at = self._play_after_count("last-chance")
        elif sum(view.ready) > sum(before.ready):
            self._play("set")

    def poll(self) -> bool:
        """Play the sounds that are due. True when a count has just ended."""
        now = self._motion.now
        while self._cues and self._cues[0].due <= now:
            self._play(self._cues.pop(0).sound)
        if self.counting and now >= self._count_ends:
            self.counting = None
            return True
        return False

    @property
    def _is_last_chance(self) -> bool:
        return self._match.view.last_chance and self._match.in_play

    def _count_latest_row(self, view: View) -> None:
        """Sound its result, in place of whatever an earlier row left waiting."""
        round_is_complete = len(view.guesses[0]) == len(view.guesses[1])
        side = 1 if round_is_complete else 0
        row = view.guesses[side][-1]
        start = self._motion.now
        if view.you == 1 - side:
            self._play("opponent")
            start += LAYING_SECONDS
        self._cues = [_Cue(start, f"result-{row.hits}-{row.blows}")]
        self._count_ends = start + count_seconds(row)
        self.counting = None if self._motion.reduced else row
        self.poll()

    def _announce_ending(self, winner: int | None) -> None:
        if feat := self._match.feat:
            self._won_at = self._play_after_count(f"win-{feat}")
            return
        self._won_at = NEVER
        lost = winner is not None and self._match.view.you == 1 - winner
        self._play_after_count("lose" if lost else "draw")

    def _play_after_count(self, sound: str) -> float:
        """Returns the time at which it will sound."""
        due = max(self._motion.now, self._count_ends)
        self._cues.append(_Cue(due, sound))
        self.poll()
        return due
