"""The notes pad. It covers the keypad, so that the board stays in sight."""

from functools import partial

from hitblow.play.match import Match
from hitblow.play.notes import ANYWHERE, Mark, Notes
from hitblow.rules import DIGITS
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import CAPTION, HEADING, SMALL, STRONG, Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.frame import divide
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.button import Button, ClickCatcher, Tone
from hitblow.ui.widgets.static import Box, Label, Paragraph

_LINES = "Any", "1st", "2nd", "3rd", "4th", "5th"
_STATES = {Mark.UNKNOWN: "unknown", Mark.OUT: "ruled out", Mark.IN: "ruled in"}
_TONES = {Mark.UNKNOWN: Tone.PLAIN, Mark.OUT: Tone.SPENT, Mark.IN: Tone.GO}
_HOW = "Press or type a digit once to rule it out, twice to rule it in. Arrows choose the place."


class NotesPad(Screen):
    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._side = match.active_side
        self._cleared: Notes | None = None

    @property
    def home(self) -> str:
        return _cell(ANYWHERE, "0")

    @property
    def title(self) -> str:
        line, digit = self._focused_cell
        return f"Notes · {_LINES[line]} {digit} {_STATES[self._notes.at(line, digit)]}"

    def key(self, key: Key) -> bool:
        if key.name in ("escape", "n"):
            self._close()
        elif key.name == "p" and self._shared:
            self._switch_player()
        elif key.is_digit:
            self._cycle(self._focused_cell[0], key.name)
        else:
            return False
        return True

    def build(self, canvas: Canvas) -> list[Widget]:
        frame = divide(canvas, self._match.view.rules)
        card = frame.panel.move_to(x=frame.panel.x + 1) if not canvas.narrow else frame.panel.copy()
        area = frame.inside
        if not canvas.narrow:
            card.h = area.y + 382
            area.h = 368
        name = words.NAMES[self._match.who[self._side]]
        header = cut_top(area, 38, 12)
        close, clear = cut_right(header, 40), cut_right(header, 70)
        switch = cut_right(header, 100) if self._shared else None
        widgets: list[Widget] = [
            ClickCatcher(frame.board, "outside", action=self._close),
            ClickCatcher(frame.panel.move_to(y=card.bottom), "below", action=self._close),
            Box(card, ink=Ink.PANEL),
            Label(header, text="Notes", style=HEADING),
            Paragraph(cut_bottom(area, 40), text=_HOW, style=SMALL, ink=Ink.MUTED),
        ]
        lines = self._match.view.rules.digits + 1
        height = min(48 if canvas.narrow else 42, (area.h - 8) / lines - 5)
        for line in range(lines):
            row = cut_top(area, height, 13 if line == ANYWHERE else 5)
            widgets.append(
                Label(cut_left(row, 28, 6), text=_LINES[line], style=CAPTION, ink=Ink.MUTED)
            )
            for digit, cell in zip(DIGITS, split(row, *[1] * 10, gap=3), strict=True):
                mark, cycle = self._notes.at(line, digit), partial(self._cycle, line, digit)
                button = Button(cell, _cell(line, digit), text=digit, action=cycle, style=STRONG)
                button.tone, button.mark, button.stepper = _TONES[mark], mark, True
                widgets.append(button)
        if switch:
            widgets.append(
                Button(
                    switch,
                    "player",
                    text=f"{name} ↔",
                    action=self._switch_player,
                    tone=Tone.CHOSEN,
                    style=CAPTION,
                )
            )
        return [
            *widgets,
            Button(
                clear,
                "clear",
                text="Restore" if self._cleared else "Clear",
                action=self._clear,
                style=CAPTION,
            ),
            Button(close, "close", text="Close", icon="close", action=self._close),
        ]

    @property
    def _notes(self) -> Notes:
        return self._match.notes[self._side]

    @property
    def _shared(self) -> bool:
        return self._match.view.you is None

    @property
    def _focused_cell(self) -> tuple[int, str]:
        line, _, digit = self.focus.partition(":")
        return (int(line), digit) if digit else (ANYWHERE, "0")

    def _cycle(self, line: int, digit: str) -> None:
        self.focus = _cell(line, digit)
        self._cleared = None
        self._match.write_notes(self._side, self._notes.cycled(line, digit))
        self.app.sound("press")

    def _clear(self) -> None:
        notes, self._cleared = self._cleared or Notes(), None if self._cleared else self._notes
        self._match.write_notes(self._side, notes)

    def _switch_player(self) -> None:
        """Submit passes the turn, so whoever has just had a result is no longer the one to play."""
        self._side, self._cleared = 1 - self._side, None

    def _close(self) -> None:
        self.app.dismiss(self)


def _cell(line: int, digit: str) -> str:
    return f"{line}:{digit}"
