"""The board, the field and the notes, with their keys. Each screen holds one and arranges it."""

from collections.abc import Callable
from functools import partial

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
from hitblow.ui.screens.game.pad import CELLS, Pad
from hitblow.ui.widgets.banner import News, banner
from hitblow.ui.widgets.base import Widget, cut_right, cut_top, split
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Button, Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.number import Field, Typing

FIELD = "field"
_FIRST_CELL = f"{ANYWHERE}:0"


def is_roomy(canvas: Canvas) -> bool:
    """There is room for the keys, the notes pad and the table all at once."""
    return not canvas.narrow and canvas.rect.h >= 760


class PlayArea:
    def __init__(
        self, screen: Screen, asker: Asker, notebook: Callable[[], Notebook | None]
    ) -> None:
        app = screen.app
        app.camera.frame()
        self.stage = Stage(app.motion, app.camera)
        self.entry = NumberEntry(asker, app.motion, app.sound)
        self.pad = Pad(notebook, app.sound)
        self._screen, self.roomy = screen, False

    def title(self, focused: Widget | None) -> str:
        """The window's title reads out a note that has the focus."""
        if focused and focused.id in CELLS:
            return self.pad.title(*CELLS[focused.id])
        return self._screen.title

    def notes_button(self, tone: Tone) -> Choice:
        return Choice(
            "notes", tr("Notes"), self._toggle_pad, Tone.CHOSEN if self.pad.open else tone
        )

    def notes_key(self, key: Key) -> bool:
        """N moves the keyboard into the pad and out again. Esc closes it."""
        pad, screen = self.pad, self._screen
        cell = CELLS.get(screen.focus) if pad.showing else None
        if key.name == "n" and pad.usable and not cell:
            pad.open, screen.focus = True, _FIRST_CELL
        elif key.name in ("n", "escape") and pad.showing:
            pad.open = key.name == "n" and self.roomy and not self.entry.asking.watched
            screen.focus = FIELD
        elif key.name in ("z", "undo") and pad.usable:
            pad.undo()
        elif key.is_digit and cell:
            pad.cycle(cell[0], key.name)
            screen.focus = f"{cell[0]}:{key.name}"
        else:
            return False
        return True

    def field_key(self, key: Key) -> bool:
        if key.is_digit or key.name in ("backspace", "delete"):
            self.entry.press(key.name if key.is_digit else "delete")
        elif key.name == "paste":
            self.entry.paste(read_clipboard())
        else:
            return False
        self._screen.focus = FIELD
        return True

    def mark(self, digit: str) -> None:
        self.pad.cycle(ANYWHERE, digit)

    def board(
        self, canvas: Canvas, frame: Frame, scene: Scene, news: News | None, live: bool
    ) -> tuple[Board, list[Widget]]:
        """The board, and the news at its foot. Its input tiles work if it is `live`."""
        card = banner(canvas, frame.board, news)
        if card:  # the board makes way, so that its input tiles stay within reach
            frame.fit.h = min(frame.fit.h, card[0].rect.top - frame.fit.top)
        board = Board(frame.board, canvas=canvas, stage=self.stage, scene=scene, frame=frame.fit)
        board.on_mark, board.discreet = self.mark, self.entry.hidden
        board.on_key = self.entry.press if live else None
        return board, card

    def controls(
        self, canvas: Canvas, area: FRect, ink: Ink, owner: Choice | None = None
    ) -> list[Widget]:
        """Cut from the top of `area`. The keys make room for the pad, and in a short window go."""
        self.roomy, narrow, noting = is_roomy(canvas), canvas.narrow, self.pad.showing
        keys: list[FRect] = []
        if narrow or noting:
            field = cut_top(area, 50)
            submit = cut_right(field, 96 if narrow else 74)
            delete = cut_right(field, 76 if narrow else 48, 10)
            if self.roomy or narrow:
                keys = split(cut_top(area, 44), *[1] * 10, gap=4)
        else:
            short = canvas.rect.h < 716
            field, height = cut_top(area, 50 if short else 72, 12), 38 if short else 50
            keys = [key for _ in range(2) for key in split(cut_top(area, height), *[1] * 5)]
            delete, submit = split(cut_top(area, height), 131, 201)
        entry, (rules, *_, closed, _) = self.entry, self.entry.asking
        erase, send = partial(entry.press, "delete"), partial(entry.press, "submit")
        widgets: list[Widget] = [self.field(field, ink)]
        for digit, rect in zip(DIGITS, keys, strict=False):
            press = partial(entry.press, digit)
            key = Button(rect, f"key {digit}", text=digit, action=press, style=FIGURE)
            key.types_a_digit, key.discreet = True, entry.hidden
            key.dimmed = closed or digit in entry.shown
            key.pencil = None if key.dimmed else self.pad.notes.about(digit, len(entry.digits) + 1)
            widgets.append(key)
        rubber = Button(delete, "delete", text=tr("Delete"), action=erase, dimmed=closed)
        rubber.stepper, rubber.icon = True, "delete" if delete.w < 60 else ""
        go = Button(submit, "submit", text=tr("Submit"), action=send, tone=Tone.GO, dimmed=closed)
        height = 32 if self.roomy or narrow else 27
        pad = self.pad.build(area, rules.digits, height, owner, self._noting) if noting else []
        return [*widgets, rubber, go, *pad]

    def notes(self, area: FRect, height: float) -> list[Widget]:
        """The pad alone, for a screen whose only keys are the board's."""
        return self.pad.build(area, self.entry.asking.rules.digits, height, None, self._noting)

    def keyboard(self) -> Widget:
        """In place of the field, where the board alone shows what is typed."""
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
            closed=entry.asking.closed or self._noting,
        )

    @property
    def _noting(self) -> bool:
        """Digit keys go to the notes."""
        return self.pad.showing and self._screen.focus in CELLS

    def _toggle_pad(self) -> None:
        self.pad.open = not self.pad.open
        if self.pad.open and self._screen.focus:  # pressed by keyboard
            self._screen.focus = _FIRST_CELL
