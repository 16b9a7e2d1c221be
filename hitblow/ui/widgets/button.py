"""Buttons, drawn as keycaps."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum

from pygame import FRect, Vector2

from hitblow.language import tr
from hitblow.play.notes import DigitNote, Pencil
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.phrases import phrases
from hitblow.ui.drawing.theme import SMALL, SMALLEST_TYPE, STRONG, Ink, Style
from hitblow.ui.widgets.base import Attention, Widget, cut_left, square
from hitblow.ui.widgets.marks import draw_marked_digit

_LIP = 4
_MOST_SHRINKING = 0.88
"""A label that would have to be smaller than this goes on two lines."""


class Tone(Enum):
    """The colours of a button's cap and of its label."""

    PLAIN = Ink.BUTTON, Ink.TEXT
    QUIET = Ink.CARD, Ink.TEXT
    SPENT = Ink.NIGHT, Ink.FADED
    GO = Ink.MINT, Ink.DARK
    GOLD = Ink.GOLD, Ink.DARK
    CHOSEN = Ink.IVORY, Ink.DARK
    DANGER = Ink.CORAL, Ink.DARK


@dataclass
class Button(Widget):
    """A keycap that calls its action when it is pressed."""

    _: KW_ONLY
    text: str
    action: Callable[[], object]
    tone: Tone = Tone.PLAIN
    style: Style = STRONG
    icon: str = ""
    """Drawn in place of the text, or beside it when there is a note."""
    picture: str = ""
    """A sprite that stands left of the text."""
    note: str = ""
    enabled: bool = True
    dimmed: bool = False
    """Looks spent, but can still be pressed to hear why."""
    pencil: DigitNote | None = None
    """For a digit: what the notes say of it."""
    discreet: bool = False
    """Shows no hover, press or focus, from which an onlooker could read a secret."""
    stepper: bool = False
    """Made to be pressed several times running, as Delete and Next are."""

    def __post_init__(self) -> None:
        assert self.id, "a label may change, so it cannot serve as the id"

    @property
    def _ruled_out(self) -> bool:
        return bool(self.pencil and self.pencil.anywhere is Pencil.OUT)

    @property
    def focusable(self) -> bool:
        return self.enabled and not self.discreet

    def part_at(self, point: Vector2) -> str:
        return self.id if self.enabled else ""

    def press(self, part: str) -> None:
        self.action()

    def repeats(self, part: str) -> bool:
        return self.stepper

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        hover = self.id == attention.hover and self.focusable
        held = self.id == attention.held and self.focusable
        # Everything that decides how it looks, so that an unchanged button is not drawn again.
        face: object = type(self), self.text, self.note, self.icon, self.style, self.pencil
        looks = face, self.picture, self.tone, self.enabled, self.dimmed, hover, held
        canvas.stamp(looks, self.rect, lambda: self._draw_cap(canvas, hover, held))
        self.draw_focus(canvas, attention)

    def _draw_cap(self, canvas: Canvas, hover: bool, held: bool) -> None:
        fill, ink = self.tone.value
        sunk = _LIP - 1 if held or self.dimmed else 0
        cap = FRect(self.rect.x, self.rect.y + sunk, self.rect.w, self.rect.h - sunk)
        if self.dimmed or not self.enabled or self._ruled_out:
            canvas.well(cap)
            ink = Ink.FADED
        else:
            canvas.keycap(cap, fill, _LIP - sunk, lighten=0.09 if hover else 0)
        self._draw_face(canvas, FRect(cap.x + 6, cap.y, cap.w - 12, self.rect.h - _LIP), ink)

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        if self.picture:
            margin = max(0, face.w - face.h - canvas.measure(self.text, self.style) - 8) / 2
            face = face.inflate(-2 * margin, 0)
            canvas.picture(self.picture, cut_left(face, face.h, 2).inflate(-4, -4))
        if self.note:
            self._draw_card(canvas, face, ink)
        elif self.pencil:
            spot = square(face.center, min(30, face.h - 2, self.rect.w - 4))
            draw_marked_digit(canvas, self.text, spot, self.pencil, self.style, ink)
        elif self.icon:
            canvas.picture(f"icon-{self.icon}", square(face.center, 22), ink)
        else:
            self._draw_label(canvas, face, ink)

    def _draw_label(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        nearly_fits = canvas.measure(self.text, self.style) * _MOST_SHRINKING <= face.w
        if nearly_fits or len(phrases(self.text)) < 2:
            canvas.text(self.text, face, self.style, ink, "centre")
            return
        style = canvas.at_most(self.style, max(SMALLEST_TYPE, face.h / 2.5))
        lines = canvas.two_lines(self.text, style, face.w)
        for index, line in enumerate(lines):
            drop = (index - (len(lines) - 1) / 2) * face.h * 0.45
            canvas.text(line, face.move(0, drop), style, ink, "centre")

    def _draw_card(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        """The icon, and to its right the label with any note under it."""
        quiet_ink = _quieter(ink)
        icon = square(cut_left(face, 44, gap=4).center, self.style.size + 6)
        canvas.picture(f"icon-{self.icon}", icon, quiet_ink)
        if self.note:
            canvas.text(self.text, face.move(0, -10), self.style, ink)
            canvas.text(self.note, face.move(0, 3 + self.style.size / 2), SMALL, quiet_ink)
        else:
            canvas.text(self.text, face, self.style, ink)


class Card(Button):
    """A button whose icon stands left of the label, even when there is no note."""

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        self._draw_card(canvas, face, ink)


class ListItem(Button):
    """A button among others on a shared panel. It has no cap until the pointer is over it."""

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        if self.id in (attention.hover, attention.held):
            canvas.box(self.rect, Ink.NIGHT if attention.held == self.id else Ink.BUTTON)
        if canvas.look.high_contrast:
            canvas.box(self.rect, Ink.LINE, stroke=1.5)
        self._draw_card(canvas, self.rect.move_to(w=self.rect.w - 6), Ink.TEXT)
        self.draw_focus(canvas, attention)


class IconButton(Button):
    """A button whose icon stands above the label."""

    def _draw_face(self, canvas: Canvas, face: FRect, ink: Ink) -> None:
        canvas.picture(f"icon-{self.icon}", square(face.move(0, -10).center, 20), _quieter(ink))
        canvas.text(self.text, face.move(0, 13), self.style, ink, "centre")


def _quieter(ink: Ink) -> Ink:
    """The ink for an icon or a note, beside a label in this ink."""
    return Ink.MUTED if ink is Ink.TEXT else ink


def close_button(rect: FRect, name: str, action: Callable[[], object]) -> Button:
    return Button(rect, name, text=tr("Close"), icon="close", action=action, tone=Tone.QUIET)


@dataclass
class ClickCatcher(Widget):
    """An unseen short cut for the pointer, to something that has a key or a button too."""

    _: KW_ONLY
    action: Callable[[], object]

    def part_at(self, point: Vector2) -> str:
        return self.id

    def press(self, part: str) -> None:
        self.action()

    def draw(self, canvas: Canvas, attention: Attention) -> None:
        pass
