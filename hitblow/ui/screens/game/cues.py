"""Sounds that wait their turn, to keep time with the board."""

from collections.abc import Callable

from hitblow.rules import Row, View
from hitblow.ui.board.count import count_seconds
from hitblow.ui.board.scene import LAYING_SECONDS
from hitblow.ui.drawing.motion import NEVER, Motion


class Cues:
    def __init__(self, motion: Motion, play: Callable[[str], None]) -> None:
        self._motion, self._play = motion, play
        self._waiting: list[tuple[float, str]] = []
        self._count_ends = NEVER
        self.counting: Row | None = None
        """The row whose result the board is still counting out."""

    def count(self, view: View) -> None:
        """Sound the latest row's result, in place of whatever an earlier row left waiting."""
        side = int(len(view.guesses[0]) == len(view.guesses[1]))
        row, start = view.guesses[side][-1], self._motion.now
        if view.you not in (side, None):
            self._play("opponent")
            start += LAYING_SECONDS
        self._waiting = [(start, f"result-{row.hits}-{row.blows}")]
        self._count_ends = start + count_seconds(row)
        self.counting = None if self._motion.reduced else row
        self.poll()

    def after_count(self, name: str) -> float:
        """Returns when it will sound."""
        due = max(self._motion.now, self._count_ends)
        self._waiting.append((due, name))
        self.poll()
        return due

    def poll(self) -> bool:
        """True when a count has just ended."""
        while self._waiting and self._waiting[0][0] <= self._motion.now:
            self._play(self._waiting.pop(0)[1])
        if ended := bool(self.counting) and self._motion.now >= self._count_ends:
            self.counting = None
        return ended
