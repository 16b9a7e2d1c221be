"""Whose notes are on show, and the table of rows that carries them."""

from collections.abc import Callable
from math import inf

from hitblow.language import tr
from hitblow.play.match import Match
from hitblow.play.notes import Notebook
from hitblow.rules import Phase, Row, View
from hitblow.ui.drawing.theme import text_ink
from hitblow.ui.drawing.wording import NAMES
from hitblow.ui.screens.game.aids import Aids
from hitblow.ui.screens.game.pad import Pad
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.table import Column, TableScroll


class PadOwner:
    """Says whose notes the pad shows. It is the player to move, unless the pad is lent.

    With two at one keyboard, Submit passes the turn. So whoever has just had a result must borrow
    the pad to note it down.
    """

    def __init__(self, match: Match, pad_is_open: Callable[[], bool]) -> None:
        self._match = match
        self._pad_is_open = pad_is_open
        self._lent_during: View | None = None
        """A loan ends with the next move, which makes a new View."""

    @property
    def side(self) -> int:
        active = self._match.active_side
        return 1 - active if self._is_lent and self._pad_is_open() else active

    def notebook(self) -> Notebook | None:
        """None while no notes can be taken."""
        playing = self._match.view.phase is Phase.PLAYING and self._match.in_play
        return self._match.notebooks[self.side] if playing else None

    def button(self) -> Choice | None:
        """It names the owner and swaps them, if two share the screen."""
        if not self._match.shared:
            return None
        name = tr(NAMES[self._match.who[self.side]])
        return Choice("player", f"{name} ↔", self.swap, Tone.CHOSEN)

    def swap(self) -> None:
        if self._match.shared and self._pad_is_open():
            self._lent_during = None if self._is_lent else self._match.view

    @property
    def _is_lent(self) -> bool:
        return self._lent_during is self._match.view


class RowTable:
    """The state of the panel's table: how far it is scrolled, and which rows are lit."""

    def __init__(self, match: Match, pad: Pad, owner: PadOwner, aids: Aids) -> None:
        self.scroll = TableScroll(offset=inf)
        self.lit: tuple[int, ...] = ()
        self._match = match
        self._pad = pad
        self._owner = owner
        self._aids = aids

    def scroll_to_latest(self) -> None:
        self.scroll.offset = inf

    def light(self, rows: tuple[int, ...]) -> None:
        """Point at these rows, and bring the first of them into sight."""
        if rows != self.lit:
            self.lit = rows
            self.scroll_to_latest()
            self.scroll.wanted_row = min(rows, default=None)

    def columns(self, narrow: bool, counting: Row | None) -> list[Column]:
        """One for each side, without a row that the board is still counting out."""
        if narrow and self._pad.showing:  # the owner's rows then get the whole width
            return [self._column(self._owner.side, counting)]
        return [self._column(side, counting) for side in self._match.view.sides_left_to_right]

    def _column(self, side: int, counting: Row | None) -> Column:
        who = self._match.who[side]
        name = tr(NAMES[who])
        rows = self._match.view.guesses[side]
        if rows and rows[-1] == counting:
            rows = rows[:-1]
        if side != self._owner.side:
            return Column(name, text_ink(who), rows)
        return Column(
            name,
            text_ink(who),
            rows,
            notes=self._pad.notes,
            lit=self.lit,
            on_mark=self._pad.mark,
            named=self._aids.named,
            checks=self._aids.checks,
        )
