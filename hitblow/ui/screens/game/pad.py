"""The notes pad: a part of the panel, so that the turn, the field and the rows stay in sight."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hitblow.language import marked, tr
from hitblow.play.notes import ANYWHERE, DigitNote, Notebook, Notes, Pencil
from hitblow.rules import DIGITS
from hitblow.ui.drawing.theme import CAPTION, SMALL, Ink
from hitblow.ui.widgets.base import Widget, cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.button import Button, Tone, close_button
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Label

_LINES = marked("Any"), marked("1st"), marked("2nd"), marked("3rd"), marked("4th"), marked("5th")
_STATES = {
    Pencil.UNKNOWN: marked("Notes · {line} {digit} unknown"),
    Pencil.OUT: marked("Notes · {line} {digit} ruled out"),
    Pencil.IN: marked("Notes · {line} {digit} ruled in"),
}
CELLS = {f"{line}:{digit}": (line, digit) for line in range(len(_LINES)) for digit in DIGITS}
"""The line and the digit of each button, by its id."""


class Pad:
    def __init__(
        self, notebook: Callable[[], Notebook | None], sound: Callable[[str], None]
    ) -> None:
        """`notebook` gives None while no notes can be taken."""
        self.open = False
        self._notebook, self._sound = notebook, sound

    @property
    def usable(self) -> bool:
        return self._notebook() is not None

    @property
    def showing(self) -> bool:
        return self.open and self.usable

    @property
    def notes(self) -> Notes:
        return (self._notebook() or Notebook()).notes

    def title(self, line: int, digit: str) -> str:
        return tr(_STATES[self.notes.at(line, digit)], line=tr(_LINES[line]), digit=digit)

    def cycle(self, line: int, digit: str) -> None:
        if notebook := self._notebook():
            notebook.write(notebook.notes.cycled(line, digit))
            self._sound("press")

    def close(self) -> None:
        self.open = False

    def build(self, area: FRect, places: int, height: float, owner: Choice | None) -> list[Widget]:
        """Takes its room from the top of `area`. `owner` turns it to the other player's notes."""
        header, notebook = cut_top(area, 30, 6), self._notebook()
        assert notebook
        close, clear = cut_right(header, 36, 5), cut_right(header, 76, 5)
        widgets: list[Widget] = (
            button_row(cut_left(header, 110), owner, style=CAPTION)
            if owner
            else [Label(header, text=tr("Press once: out. Twice: in."), style=SMALL, ink=Ink.MUTED)]
        )
        for line in range(places + 1):
            row = cut_top(area, height, 8 if line == ANYWHERE else 3)
            name = cut_left(row, 30, 4)
            widgets.append(Label(name, text=tr(_LINES[line]), style=CAPTION, ink=Ink.MUTED))
            for digit, cell in zip(DIGITS, split(row, *[1] * 10, gap=3), strict=True):
                pencil, cycle = notebook.notes.at(line, digit), partial(self.cycle, line, digit)
                button = Button(cell, f"{line}:{digit}", text=digit, action=cycle, stepper=True)
                button.pencil = DigitNote(pencil, pencil if line != ANYWHERE else Pencil.UNKNOWN)
                widgets.append(button)
        cut_top(area, 0, 5)
        wipe = Choice("clear", tr("Clear"), partial(notebook.write, Notes()), Tone.QUIET)
        if notebook.can_undo and not notebook.notes.stored:
            wipe = wipe._replace(text=tr("Restore"), action=notebook.undo)
        shut = close_button(close, "close-notes", self.close)
        return [*widgets, *button_row(clear, wipe, style=CAPTION), shut]
