"""One line of editable text."""

from collections.abc import Callable
from copy import copy
from dataclasses import KW_ONLY, dataclass

from pygame import FRect

from hitblow.play.typed import half_width
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, Ink
from hitblow.ui.widgets.base import Attention, Widget

_LONGEST = 1000
_NARROWEST_SIGN = 3


class Line:
    """The text and its caret. It starts selected, so that typing replaces it."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.caret = len(text)
        self.selected = bool(text)

    def insert(self, text: str) -> None:
        """Type or paste at the caret. Spaces alone neither start a text nor replace one."""
        text = half_width(text)  # the fonts have no full-width letters
        if self.selected and text.strip():
            self._clear()
        room = _LONGEST - len(self.text)
        text = "".join(sign if sign.isprintable() else " " for sign in text[:room])
        if text.strip() or (self.text and not self.selected):
            self.text = self.text[: self.caret] + text + self.text[self.caret :]
            self.caret += len(text)

    def with_inserted(self, text: str) -> "Line":
        line = copy(self)
        line.insert(text)
        return line

    def edit(self, key: Key) -> bool:
        """True if the key belongs to the text. Letters do, though they arrive through `insert`."""
        moves = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if key.name == "select all":
            self.selected = bool(self.text)
        elif key.name in moves:
            self.caret = max(0, min(moves[key.name], len(self.text)))
            self.selected = False
        elif key.name == "backspace":
            self._erase(self.caret - 1)
        elif key.name == "delete":
            self._erase(self.caret)
        else:
            return len(key.name) == 1 or key.name == "space"
        return True

    def _erase(self, index: int) -> None:
        """Remove the sign at `index`, or the whole text if it is selected."""
        if self.selected:
            self._clear()
        elif index >= 0:
            self.text = self.text[:index] + self.text[index + 1 :]
            self.caret = index

    def _clear(self) -> None:
        self.text = ""
        self.caret = 0
        self.selected = False


@dataclass
class TextBox(Widget):
    """Shows a Line that its screen keeps and edits. Enter calls its action."""

    _: KW_ONLY
    line: Line
    composing: str
    """An input method's text, which is underlined at the caret until it is committed."""
    hint: str
    action: Callable[[], object]
    focusable = True

    @property
    def text(self) -> str:
        return self.line.with_inserted(self.composing).text

    def press(self, part: str) -> None:
        self.action()

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        line = self.line.with_inserted(self.composing)
        inside = self.rect.inflate(-24, -18)
        focused = attention.focus in ("", self.id)
        canvas.box(self.rect, Ink.NIGHT)
        canvas.box(self.rect, Ink.MINT if focused else Ink.LINE, stroke=2 if focused else 1)
        if not line.text:
            canvas.text(self.hint, inside.move(4, 0), BODY, Ink.MUTED)
        text, before_caret = _in_view(canvas, line, inside.w)
        scrolled = max(0, before_caret - inside.w)
        strip = inside.move_to(x=inside.x - scrolled, w=canvas.measure(text, BODY) + 2)
        caret_x = strip.x + before_caret
        with canvas.clipped(inside.inflate(6, 6)):
            if line.selected:
                canvas.fill(strip, Ink.BLUE)
            canvas.text(text, strip, BODY, Ink.TEXT)
            if self.composing:
                width = canvas.measure(half_width(self.composing), BODY)
                canvas.fill(FRect(caret_x - width, strip.bottom - 3, width, 2), Ink.MINT)
            if focused and not line.selected:
                canvas.fill(FRect(caret_x, strip.y + 3, 2, strip.h - 6), Ink.MINT)


def _in_view(canvas: Canvas, line: Line, width: float) -> tuple[str, float]:
    """Enough of the text around the caret to fill the box, and how far along it the caret is."""
    reach = int(width / _NARROWEST_SIGN)
    start = max(0, line.caret - reach)
    text = line.text[start : max(line.caret, reach) + 1]
    return text, canvas.measure(line.text[start : line.caret], BODY)
