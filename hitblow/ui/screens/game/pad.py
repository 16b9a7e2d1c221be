"""The notes pad: a part of the panel, so that the turn, the field and the rows stay in sight."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hitblow.language import marked, tr
from hitblow.play.notes import ANYWHERE, DigitNote, Notebook, Notes, Pencil
from hitblow.rules import DIGITS
from hitblow.ui.drawing.theme import CAPTION, Ink
from hitblow.ui.widgets.base import Widget, cut_left, cut_right, cut_top, split_evenly
from hitblow.ui.widgets.button import Button, Tone, close_button
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.static import Box, Label, Paragraph

_LINES = marked("Any"), marked("1st"), marked("2nd"), marked("3rd"), marked("4th"), marked("5th")
_STATES = {
    Pencil.UNKNOWN: marked("Notes · {line} {digit} unknown"),
    Pencil.OUT: marked("Notes · {line} {digit} ruled out"),
    Pencil.IN: marked("Notes · {line} {digit} ruled in"),
}
_HEADER_HEIGHT = 30
_CLOSE_WIDTH = 36
_TOOLS_WIDTH = 124
_OWNER_WIDTH = 110
_LINE_NAME_WIDTH = 30
_CELL_GAP = 3


def cell_id(line: int, digit: str) -> str:
    return f"{line}:{digit}"


CELLS = {cell_id(line, digit): (line, digit) for line in range(len(_LINES)) for digit in DIGITS}
"""The line and the digit of each button, by its id."""


class Pad:
    """The grid of buttons on which a player edits their notes. `PlayArea` holds it."""

    def __init__(
        self, notebook: Callable[[], Notebook | None], sound: Callable[[str], None]
    ) -> None:
        """`notebook` gives None while no notes can be taken."""
        self.open = False
        self._notebook = notebook
        self._sound = sound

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
        """One cell in words, for the window's title."""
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
        self, area: FRect, places: int, line_height: float, owner: Choice | None, has_keys: bool
    ) -> list[Widget]:
        """Make the pad's widgets, with room from the top of `area`.

        `owner` turns it to the other player's notes. `has_keys` says that digit keys mark notes.
        """
        header = cut_top(area, _HEADER_HEIGHT, gap=6)
        tools = self._tools(header)
        heading = _heading(header, owner, has_keys)
        top = area.y
        grid = []
        for line in range(places + 1):
            gap = 8 if line == ANYWHERE else _CELL_GAP
            grid += self._line(line, cut_top(area, line_height, gap))
        outline = []
        if has_keys:
            around_grid = FRect(area.x, top, area.w, area.y - top - _CELL_GAP).inflate(10, 8)
            outline.append(Box(around_grid, ink=Ink.MINT, radius=12, stroke=1.5))
        cut_top(area, 0, gap=5)
        return [*outline, *heading, *grid, *tools]

    def _tools(self, header: FRect) -> list[Widget]:
        """Undo, Clear and Close, cut from the right of the header."""
        notebook = self._notebook()
        assert notebook
        close = close_button(cut_right(header, _CLOSE_WIDTH, gap=5), "close-notes", self.close)
        undo = Choice(
            "undo-notes",
            tr("Undo"),
            self.undo,
            Tone.QUIET,
            enabled=notebook.can_undo,
            stepper=True,
            icon="undo",
        )
        clear = Choice("clear", tr("Clear"), partial(notebook.write, Notes()), Tone.QUIET)
        row = cut_right(header, _TOOLS_WIDTH, gap=5)
        return [*button_row(row, undo, clear, style=CAPTION), close]

    def _line(self, line: int, row: FRect) -> list[Widget]:
        name = cut_left(row, _LINE_NAME_WIDTH, gap=4)
        widgets: list[Widget] = [Label(name, text=tr(_LINES[line]), style=CAPTION, ink=Ink.MUTED)]
        notes = self.notes
        cells = split_evenly(row, len(DIGITS), gap=_CELL_GAP)
        for digit, cell in zip(DIGITS, cells, strict=True):
            cycle = partial(self.cycle, line, digit)
            button = Button(cell, cell_id(line, digit), text=digit, action=cycle, stepper=True)
            pencil = notes.at(line, digit)
            button.pencil = DigitNote(pencil, here=Pencil.UNKNOWN if line == ANYWHERE else pencil)
            widgets.append(button)
        return widgets


def _heading(header: FRect, owner: Choice | None, has_keys: bool) -> list[Widget]:
    """Whose notes these are, or else a line about where the digit keys go."""
    if owner:
        return button_row(cut_left(header, _OWNER_WIDTH), owner, style=CAPTION)
    if has_keys:
        text = tr("Keys mark notes: once for out, twice for in.")
        ink = Ink.MINT
    else:
        text = tr("Keys type your guess. Press\xa0N to edit notes.")
        ink = Ink.MUTED
    return [Paragraph(header.inflate(0, 4), text=text, style=CAPTION, ink=ink)]
