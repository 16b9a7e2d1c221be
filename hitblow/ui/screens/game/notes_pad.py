"""The notes pad: a part of the panel, so that the turn, the field and the rows stay in sight."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hitblow.play.match import Match
from hitblow.play.notes import ANYWHERE, DigitNote, Notes, Pencil
from hitblow.rules import DIGITS
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.screens import words
from hitblow.ui.widgets.base import Widget, cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.static import Label

_LINES = "Any", "1st", "2nd", "3rd", "4th", "5th"
_STATES = {Pencil.UNKNOWN: "unknown", Pencil.OUT: "ruled out", Pencil.IN: "ruled in"}
_HEADER = 30
CELLS = {f"{line}:{digit}": (line, digit) for line in range(len(_LINES)) for digit in DIGITS}
"""The line and the digit of each button, by its id."""


def cell_id(line: int, digit: str) -> str:
    return f"{line}:{digit}"


class NotesPad:
    def __init__(self, match: Match, sound: Callable[[str], None]) -> None:
        self.open = False
        self._match, self._sound = match, sound
        self._lent_at: object = None
        """The View during which the pad was turned to the other player at this keyboard."""
        self._cleared: tuple[int, Notes] | None = None

    @property
    def side(self) -> int:
        match = self._match
        return 1 - match.active_side if self._lent_at is match.view else match.active_side

    @property
    def notes(self) -> Notes:
        return self._match.notes[self.side]

    def title(self, line: int, digit: str) -> str:
        return f"Notes · {_LINES[line]} {digit} {_STATES[self.notes.at(line, digit)]}"

    def cycle(self, line: int, digit: str) -> None:
        self._match.write_notes(self.side, self.notes.cycled(line, digit))
        self._sound("press")

    def switch_player(self) -> None:
        """Submit passes the turn, so whoever has just had a result is no longer the one to play."""
        if self._match.shared:
            self._lent_at = None if self._lent_at is self._match.view else self._match.view

    def close(self) -> None:
        self.open, self._lent_at = False, None

    def build(self, area: FRect, line_height: float) -> list[Widget]:
        """Takes its room from the top of `area`."""
        header = cut_top(area, _HEADER, 6)
        close, clear = cut_right(header, 36, 5), cut_right(header, 76, 5)
        cells = []
        for line in range(self._match.view.rules.digits + 1):
            cells += self._line(cut_top(area, line_height, 8 if line == ANYWHERE else 3), line)
        cut_top(area, 0, 5)
        if self._match.shared:
            name = f"{words.NAMES[self._match.who[self.side]]} ↔"
            switch = cut_left(header, 110)
            heading: Widget = Button(
                switch,
                "player",
                text=name,
                action=self.switch_player,
                tone=Tone.CHOSEN,
                style=CAPTION,
            )
        else:
            heading = Label(header, text="Press once: out. Twice: in.", style=SMALL, ink=Ink.MUTED)
        verb = "Restore" if self._can_restore else "Clear"
        return [
            heading,
            *cells,
            Button(clear, "clear", text=verb, action=self._clear, tone=Tone.QUIET, style=CAPTION),
            Button(
                close, "close-notes", text="Close", icon="close", action=self.close, tone=Tone.QUIET
            ),
        ]

    def _line(self, row: FRect, line: int) -> list[Widget]:
        widgets: list[Widget] = [
            Label(cut_left(row, 30, 4), text=_LINES[line], style=CAPTION, ink=Ink.MUTED)
        ]
        for digit, cell in zip(DIGITS, split(row, *[1] * 10, gap=3), strict=True):
            pencil, cycle = self.notes.at(line, digit), partial(self.cycle, line, digit)
            button = Button(cell, cell_id(line, digit), text=digit, action=cycle, style=STRONG)
            button.pencil = DigitNote(pencil, pencil if line != ANYWHERE else Pencil.UNKNOWN)
            button.stepper = True
            widgets.append(button)
        return widgets

    @property
    def _can_restore(self) -> bool:
        return bool(self._cleared and self._cleared[0] == self.side and not self.notes.stored)

    def _clear(self) -> None:
        if self._cleared and self._can_restore:
            self._match.write_notes(*self._cleared)
        elif self.notes.stored:
            self._cleared = self.side, self.notes
            self._match.write_notes(self.side, Notes())
