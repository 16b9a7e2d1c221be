"""The board, the field and the notes, with their keys. Each screen holds one and arranges it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hitblow.language import tr
from hitblow.play.notes import ANYWHERE, Notebook
from hitblow.rules import DIGITS
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.stage import Stage
from hitblow.ui.desktop.keys import Key
from hitblow.ui.desktop.window import read_clipboard
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import FIGURE, Ink
from hitblow.ui.screens.base import Screen
from hitblow.ui.screens.frame import Frame
from hitblow.ui.screens.game.entry import Asker, NumberEntry
from hitblow.ui.screens.game.pad import CELLS, Pad, cell_id
from hitblow.ui.widgets.banner import News, banner
from hitblow.ui.widgets.base import Widget, cut_right, cut_top, split, split_evenly
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.number import Field, Typing

FIELD = "field"
"""The id of the widget into which a number is typed."""
_FIRST_CELL = cell_id(ANYWHERE, "0")

_ROOMY_WINDOW_HEIGHT = 760
_SHORT_WINDOW_HEIGHT = 716
_KEYS_IN_A_KEYPAD_ROW = 5
_KEYPAD_DELETE_WIDTH = 131
_KEYPAD_SUBMIT_WIDTH = 201
_COMPACT_FIELD_HEIGHT = 50
_COMPACT_KEY_HEIGHT = 44
_LEAST_WIDTH_FOR_A_WORD = 60
_PAD_LINE_HEIGHT = 32
_CROWDED_PAD_LINE_HEIGHT = 27


class _KeypadHeights(NamedTuple):
    field: float
    key: float


class _CompactWidths(NamedTuple):
    delete: float
    submit: float


_IN_TALL_WINDOW = _KeypadHeights(field=72, key=50)
_IN_SHORT_WINDOW = _KeypadHeights(field=50, key=38)
_IN_NARROW_WINDOW = _CompactWidths(delete=76, submit=96)
_IN_WIDE_WINDOW = _CompactWidths(delete=48, submit=74)


class _Layout(NamedTuple):
    """Where the field and its keys go."""

    field: FRect
    digits: list[FRect]
    """Empty if there is no room for them."""
    delete: FRect
    submit: FRect


def is_roomy(canvas: Canvas) -> bool:
    """There is room for the keys, the notes pad and the table all at once."""
    return not canvas.narrow and canvas.rect.h >= _ROOMY_WINDOW_HEIGHT


class PlayArea:
    """What a player works with: the board, the field and the pad. Arcade holds one too."""

    def __init__(
        self,
        screen: Screen,
        asker: Asker,
        notebook: Callable[[], Notebook | None],
        is_hinting: Callable[[], bool] = lambda: False,
    ) -> None:
        app = screen.app
        app.camera.frame()
        self.stage = Stage(app.motion, app.camera)
        self.entry = NumberEntry(asker, app.motion, app.sound)
        self.pad = Pad(notebook, app.sound)
        self.roomy = False
        """Whether the window was roomy when the controls were last laid out."""
        self._screen = screen
        self._is_hinting = is_hinting

    def title(self, focused: Widget | None) -> str:
        """The window's title. It reads out a cell of the pad that has the focus."""
        if focused and focused.id in CELLS:
            return self.pad.title(*CELLS[focused.id])
        return self._screen.title

    @property
    def key_place(self) -> int | None:
        """The place whose marks the keys show: the next to be typed, unless a hint is being read.

        Beside a hint about some other place, those marks would seem to contradict it.
        """
        return None if self._is_hinting() else len(self.entry.digits) + 1

    def notes_button(self, tone: Tone) -> Choice:
        if self.pad.open:
            tone = Tone.CHOSEN
        return Choice("notes", tr("Notes"), self._toggle_pad, tone)

    def notes_key(self, key: Key) -> bool:
        """True if the key was for the pad. N moves the keyboard in and out, and Esc closes it."""
        pad = self.pad
        screen = self._screen
        cell = CELLS.get(screen.focus) if pad.showing else None
        if key.name == "n" and pad.usable and not cell:
            pad.open = True
            screen.focus = _FIRST_CELL
        elif key.name in ("n", "escape") and pad.showing:
            # It may stay open only where it is not in the way, and no opponent can read it.
            may_stay_open = self.roomy and not self.entry.asking.watched
            pad.open = key.name == "n" and may_stay_open
            screen.focus = FIELD
        elif key.name in ("z", "undo") and pad.usable:
            pad.undo()
        elif key.is_digit and cell:
            line, _ = cell
            pad.cycle(line, key.name)
            screen.focus = cell_id(line, key.name)
        else:
            return False
        return True

    def field_key(self, key: Key) -> bool:
        """True if the key was for the field, which then takes the focus."""
        if key.is_digit:
            self.entry.press(key.name)
        elif key.name in ("backspace", "delete"):
            self.entry.press("delete")
        elif key.name == "paste":
            self.entry.paste(read_clipboard())
        else:
            return False
        self._screen.focus = FIELD
        return True

    def board(
        self, canvas: Canvas, frame: Frame, scene: Scene, news: News | None, live: bool
    ) -> tuple[Board, list[Widget]]:
        """The board, and the news at its foot. Its input tiles work if it is `live`."""
        card = banner(canvas, frame.board, news)
        if card:  # the board makes way, so that its input tiles stay within reach
            frame.fit.h = min(frame.fit.h, card[0].rect.top - frame.fit.top)
        board = Board(frame.board, canvas=canvas, stage=self.stage, scene=scene, frame=frame.fit)
        board.on_mark = self.pad.mark
        board.discreet = self.entry.hidden
        board.on_key = self.entry.press if live else None
        return board, card

    def controls(
        self, canvas: Canvas, area: FRect, ink: Ink, owner: Choice | None = None
    ) -> list[Widget]:
        """The field, its keys and the pad if it is open, cut from the top of `area`."""
        self.roomy = is_roomy(canvas)
        if canvas.narrow or self.pad.showing:
            layout = _compact_layout(canvas, area)
        else:
            layout = _keypad_layout(canvas, area)
        widgets: list[Widget] = [self.field(layout.field, ink)]
        widgets += self._digit_keys(layout.digits)
        widgets += [self._delete_key(layout.delete), self._submit_key(layout.submit)]
        if self.pad.showing:
            places = self.entry.asking.rules.digits
            height = _PAD_LINE_HEIGHT if self.roomy or canvas.narrow else _CROWDED_PAD_LINE_HEIGHT
            widgets += self.pad.build(area, places, height, owner, has_keys=self._keys_mark_notes)
        return widgets

    def notes(self, area: FRect, height: float) -> list[Widget]:
        """The pad alone, for a screen whose only keys are the board's."""
        places = self.entry.asking.rules.digits
        return self.pad.build(area, places, height, owner=None, has_keys=self._keys_mark_notes)

    def keyboard(self) -> Widget:
        """An unseen stand-in for the field, where the board alone shows what is typed."""
        return Typing(
            FRect(), FIELD, text=self.entry.shown, action=partial(self.entry.press, "submit")
        )

    def field(self, rect: FRect, ink: Ink) -> Field:
        entry = self.entry
        return Field(
            rect,
            FIELD,
            text=entry.shown,
            length=entry.asking.rules.digits,
            action=partial(entry.press, "submit"),
            ink=ink,
            typed_at=entry.typed_at,
            refused_at=entry.refused_at,
            closed=entry.asking.closed or self._keys_mark_notes,
        )

    def _digit_keys(self, cells: list[FRect]) -> list[Button]:
        entry = self.entry
        notes = self.pad.notes
        hidden = entry.hidden
        spent = DIGITS if entry.asking.closed else entry.shown
        place = self.key_place
        keys = []
        for digit, cell in zip(DIGITS, cells, strict=False):
            press = partial(entry.press, digit)
            key = Button(cell, f"key {digit}", text=digit, action=press, style=FIGURE)
            key.types_a_digit = True
            key.discreet = hidden
            key.dimmed = digit in spent
            if not key.dimmed:
                key.pencil = notes.about(digit, place)
            keys.append(key)
        return keys

    def _delete_key(self, rect: FRect) -> Button:
        return Button(
            rect,
            "delete",
            text=tr("Delete"),
            icon="delete" if rect.w < _LEAST_WIDTH_FOR_A_WORD else "",
            action=partial(self.entry.press, "delete"),
            stepper=True,
            dimmed=self.entry.asking.closed,
        )

    def _submit_key(self, rect: FRect) -> Button:
        return Button(
            rect,
            "submit",
            text=tr("Submit"),
            action=partial(self.entry.press, "submit"),
            tone=Tone.GO,
            dimmed=self.entry.asking.closed,
        )

    @property
    def _keys_mark_notes(self) -> bool:
        return self.pad.showing and self._screen.focus in CELLS

    def _toggle_pad(self) -> None:
        self.pad.open = not self.pad.open
        if self.pad.open and self._screen.focus:  # pressed by keyboard
            self._screen.focus = _FIRST_CELL


def _keypad_layout(canvas: Canvas, area: FRect) -> _Layout:
    """The field, two rows of digits, and then Delete and Submit."""
    heights = _IN_SHORT_WINDOW if canvas.rect.h < _SHORT_WINDOW_HEIGHT else _IN_TALL_WINDOW
    field = cut_top(area, heights.field, gap=12)
    digits: list[FRect] = []
    while len(digits) < len(DIGITS):
        digits += split_evenly(cut_top(area, heights.key), _KEYS_IN_A_KEYPAD_ROW)
    delete, submit = split(cut_top(area, heights.key), _KEYPAD_DELETE_WIDTH, _KEYPAD_SUBMIT_WIDTH)
    return _Layout(field, digits, delete, submit)


def _compact_layout(canvas: Canvas, area: FRect) -> _Layout:
    """The field, Delete and Submit in one row, and the digits in another if there is room."""
    widths = _IN_NARROW_WINDOW if canvas.narrow else _IN_WIDE_WINDOW
    field = cut_top(area, _COMPACT_FIELD_HEIGHT)
    submit = cut_right(field, widths.submit)
    delete = cut_right(field, widths.delete, gap=10)
    digits = []
    if canvas.narrow or is_roomy(canvas):
        digits = split_evenly(cut_top(area, _COMPACT_KEY_HEIGHT), len(DIGITS), gap=4)
    return _Layout(field, digits, delete, submit)
