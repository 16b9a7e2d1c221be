"""A sheet that asks for one line of text."""

from collections.abc import Callable
from typing import NamedTuple

from hitblow.language import tr
from hitblow.play.typed import has_syllables
from hitblow.problems import Problem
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


class Question(NamedTuple):
    heading: str
    explanation: str
    hint: str
    verb: str


class Prompt(Sheet):
    """`accept` acts on the text, or raises a Problem. The sheet stays until it is dismissed."""

    width = 540
    takes_text = fleeting = True

    def __init__(
        self, app: Context, question: Question, accept: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(app)
        self.heading, self._question, self._accept = question.heading, question, accept
        self.other_choices: list[Choice] = []
        self._line = Line(app.drafts.pop(self.heading, text))
        self._complaint = self._composing = ""

    @property
    def title(self) -> str:
        return self._complaint or self.caption

    def dismiss(self) -> None:
        """What was typed is still there when the sheet is opened again."""
        self.app.drafts[self.heading] = self._line.text
        super().dismiss()

    def type(self, text: str) -> None:
        if text.strip() or self.focus in ("", _BOX):
            self._line.insert(text)
            self.focus, self._complaint = _BOX, ""

    def compose(self, text: str) -> None:
        self._composing = text
        if text:
            self.focus, self._complaint = _BOX, ""

    def key(self, key: Key) -> bool:
        if key.name == "paste":
            self._paste()
            return True
        typing = self.focus in ("", _BOX) or len(key.name) == 1
        return (typing and self._line.edit(key)) or super().key(key)

    def fill(self, flow: Flow) -> None:
        _, explanation, hint, verb = self._question
        flow.aside(explanation)
        flow.add(
            TextBox(
                flow.row(48, 14),
                _BOX,
                line=self._line,
                composing=self._composing,
                hint=hint,
                action=self._submit,
            )
        )
        note, ink = self._complaint, Ink.CORAL
        if not note and has_syllables(self._composing):
            # Translators: shown while a Japanese input method is making kana of an address.
            note, ink = tr("Press F10 to turn this back into the letters you typed."), Ink.MUTED
        flow.add(Paragraph(flow.row(46), text=note, style=SMALL, ink=ink))
        go = Choice("go", verb, self._submit, Tone.GO)
        flow.buttons(Choice("paste", tr("Paste"), self._paste), *self.other_choices, go, gap=0)

    def _paste(self) -> None:
        if text := read_clipboard().strip():
            self.type(text)
        else:
            self._complaint = tr("There is no text on the clipboard.")

    def _submit(self) -> None:
        try:
            self._accept(self._line.with_inserted(self._composing).text)
            self.app.drafts.pop(self.heading, None)
        except Problem as error:
            self._complaint = error.said
            self.app.sound("refuse")
