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
_BOX_HEIGHT = 48
_NOTE_HEIGHT = 46


class Question(NamedTuple):
    """The words of a Prompt."""

    heading: str
    explanation: str
    hint: str
    """Shown in the box while it is empty."""
    verb: str
    """The label of the button that submits."""


class Prompt(Sheet):
    """Asks for a line of text, such as a link or a code.

    `accept` acts on the text, or raises a Problem. The sheet stays until it is dismissed.
    """

    width = 540
    takes_text = True
    fleeting = True

    def __init__(
        self, app: Context, question: Question, accept: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(app)
        self.heading = question.heading
        self._question = question
        self._accept = accept
        self.other_choices: list[Choice] = []
        self._line = Line(app.drafts.pop(self.heading, text))
        self._complaint = ""
        self._composing = ""

    @property
    def _box_has_focus(self) -> bool:
        return self.focus in ("", _BOX)

    @property
    def title(self) -> str:
        return self._complaint or self.caption

    def dismiss(self) -> None:
        """What was typed is still there when the sheet is opened again."""
        self.app.drafts[self.heading] = self._line.text
        super().dismiss()

    def type(self, text: str) -> None:
        # A space on a button presses it, but any other text goes to the box.
        if text.strip() or self._box_has_focus:
            self._line.insert(text)
            self.focus = _BOX
            self._complaint = ""

    def compose(self, text: str) -> None:
        self._composing = text
        if text:
            self.focus = _BOX
            self._complaint = ""

    def key(self, key: Key) -> bool:
        if key.name == "paste":
            self._paste()
            return True
        is_character = len(key.name) == 1
        if (self._box_has_focus or is_character) and self._line.edit(key):
            return True
        return super().key(key)

    def fill(self, flow: Flow) -> None:
        flow.aside(self._question.explanation)
        box = TextBox(
            flow.row(_BOX_HEIGHT, gap=14),
            _BOX,
            line=self._line,
            composing=self._composing,
            hint=self._question.hint,
            action=self._submit,
        )
        flow.add(box)
        note = self._complaint
        ink = Ink.CORAL
        if not note and has_syllables(self._composing):
            # Translators: shown while a Japanese input method is making kana of an address.
            note = tr("Press F10 to turn this back into the letters you typed.")
            ink = Ink.MUTED
        flow.add(Paragraph(flow.row(_NOTE_HEIGHT), text=note, style=SMALL, ink=ink))
        go = Choice("go", self._question.verb, self._submit, Tone.GO)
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
