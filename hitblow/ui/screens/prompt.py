"""A sheet that asks for one line of text."""

from abc import abstractmethod

from hitblow.ui.desktop.keys import Key
from hitblow.ui.desktop.window import read_clipboard
from hitblow.ui.drawing.theme import SMALL, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice, Flow
from hitblow.ui.widgets.static import Paragraph
from hitblow.ui.widgets.textbox import Line, TextBox

_BOX = "text"


class Prompt(Sheet):
    width = 540
    takes_text = True
    explanation: str
    hint: str
    verb: str

    def __init__(self, app: Context, text: str = "") -> None:
        super().__init__(app)
        self._line = Line(app.drafts.pop(self.heading, text))
        self._complaint = ""

    @property
    def title(self) -> str:
        return self._complaint or self.heading

    @abstractmethod
    def accept(self, text: str) -> None:
        """Act on the text, or raise a ValueError whose message is fit for the player."""

    def dismiss(self) -> None:
        """What was typed is still there when the sheet is opened again."""
        self.app.drafts[self.heading] = self._line.text
        super().dismiss()

    def other_choices(self) -> list[Choice]:
        return []

    def type(self, text: str) -> None:
        if text.strip() or self.focus in ("", _BOX):
            self._line.insert(text)
            self.focus, self._complaint = _BOX, ""

    def key(self, key: Key) -> bool:
        if key.name == "paste":
            self._paste()
            return True
        typing = self.focus in ("", _BOX) or len(key.name) == 1
        return (typing and self._line.edit(key)) or super().key(key)

    def fill(self, flow: Flow) -> None:
        flow.text(self.explanation, ink=Ink.MUTED)
        flow.add(
            TextBox(flow.row(48, 14), _BOX, line=self._line, hint=self.hint, action=self._submit)
        )
        flow.add(Paragraph(flow.row(46), text=self._complaint, style=SMALL, ink=Ink.CORAL))
        go = Choice("go", self.verb, self._submit, Tone.GO)
        flow.buttons(Choice("paste", "Paste", self._paste), *self.other_choices(), go, gap=0)

    def _paste(self) -> None:
        if text := read_clipboard().strip():
            self.type(text)
        else:
            self._complaint = "There is no text on the clipboard."

    def _submit(self) -> None:
        try:
            self.accept(self._line.text)
            self.app.drafts.pop(self.heading, None)
        except ValueError as error:
            self._complaint = str(error)
            self.app.sound("refuse")
