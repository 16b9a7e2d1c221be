"""The notes pad: a part of the panel, so that the turn, the field and the rows stay in sight."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hitblow.language import marked, tr
from hitblow.play.notes import ANYWHERE, DigitNote, Notebook, Notes, Pencil
from hitblow.rules import DIGITS
from hitblow.ui.drawing.theme import CAPTION, Ink
from hitblow.ui.widgets.base import Widget, cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.button import Button, Tone, close_button
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Label, Paragraph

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

    def mark(self, digit: str) -> None:
        """Cycle what the notes say of the digit as a whole, as a right click on it does."""
        self.cycle(ANYWHERE, digit)

    def undo(self) -> None:
        if (notebook := self._notebook()) and notebook.can_undo:
            notebook.undo()
            self._sound("delete")

    def close(self) -> None:
        self.open = False

    def build(
        self, area: FRect, places: int, height: float, owner: Choice | None, has_keys: bool
    ) -> list[Widget]:
        """Takes its room from the top of `area`. `owner` turns it to the other player's notes."""
        header, notebook = cut_top(area, 30, 6), self._notebook()
        assert notebook
        close, clear = cut_right(header, 36, 5), cut_right(header, 124, 5)
        keys, ink = tr("Keys type your guess. N\xa0moves them here."), Ink.MUTED
        if has_keys:
            keys, ink = tr("Keys mark notes: once for out, twice for in."), Ink.MINT
        widgets: list[Widget] = (
            button_row(cut_left(header, 110), owner, style=CAPTION)
            if owner
            else [Paragraph(header.inflate(0, 4), text=keys, style=CAPTION, ink=ink)]
        )
        top = area.y
        for line in range(places + 1):
            row = cut_top(area, height, 8 if line == ANYWHERE else 3)
            name = cut_left(row, 30, 4)
            widgets.append(Label(name, text=tr(_LINES[line]), style=CAPTION, ink=Ink.MUTED))
            for digit, cell in zip(DIGITS, split(row, *[1] * 10, gap=3), strict=True):
                pencil, cycle = notebook.notes.at(line, digit), partial(self.cycle, line, digit)
                button = Button(cell, f"{line}:{digit}", text=digit, action=cycle, stepper=True)
                button.pencil = DigitNote(pencil, pencil if line != ANYWHERE else Pencil.UNKNOWN)
                widgets.append(button)
        if has_keys:
            outline = FRect(area.x, top, area.w, area.y - top - 3).inflate(10, 8)
            widgets.insert(0, Box(outline, ink=Ink.MINT, radius=12, stroke=1.5))
        cut_top(area, 0, 5)
        undo = Choice(
            "undo-notes", tr("Undo"), self.undo, Tone.QUIET, notebook.can_undo, True, "undo"
        )
        wipe = Choice("clear", tr("Clear"), partial(notebook.write, Notes()), Tone.QUIET)
        shut = close_button(close, "close-notes", self.close)
        return [*widgets, *button_row(clear, undo, wipe, style=CAPTION), shut]
