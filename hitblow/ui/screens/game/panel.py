"""Lays out the game screen's panel."""

from collections.abc import Callable

from pygame import FRect

from hitblow.language import labels, tiles, tr
from hitblow.play.match import Match
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import (
    BODY,
    CAPTION,
    HEADING,
    HEADLINE,
    SMALL,
    Ink,
    tile_ink,
)
from hitblow.ui.screens import words
from hitblow.ui.screens.game.entry import NumberEntry
from hitblow.ui.widgets.base import Widget, cut_bottom, cut_left, cut_right, cut_top, split
from hitblow.ui.widgets.button import Button
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.meter import Meter, Reading
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Label, Paragraph
from hitblow.ui.widgets.table import Column, GuessTable, TableScroll

_TOOL_WIDTH = 68


class Panel:
    """Each method takes its room from the top of `area`, and adds to `widgets`."""

    def __init__(self, area: FRect, match: Match, canvas: Canvas, tools: list[Choice]) -> None:
        self.area = area
        self.widgets: list[Widget] = []
        self._corner = FRect()
        self._view = match.view
        self._who = match.who
        self._narrow = canvas.narrow
        self._text_scale = canvas.look.text_scale
        self._sides = self._view.sides_left_to_right
        self._tools = tools
        self._reading: Reading | None = None

    def status(self, caption_text: str, status: words.Status, advice_ink: Ink) -> None:
        if self._narrow:
            caption, headline = cut_top(self.area, 16, 0), cut_top(self.area, 30, 0)
            advice = cut_top(self.area, 38 + 40 * (self._text_scale - 1), 5)
            width = 96 if self._view.outcome else _TOOL_WIDTH * len(self._tools)
            self._corner = cut_right(headline, width).move(0, -10)
            caption.w = headline.w - 4
        else:
            caption, headline = cut_top(self.area, 20, 2), cut_top(self.area, 42, 2)
            advice = cut_top(self.area, 43, 8)
        style = HEADING if self._narrow else HEADLINE
        self.widgets += [
            Label(caption, text=caption_text, style=CAPTION, ink=Ink.MUTED),
            Label(headline, "headline", text=status.headline, style=style, ink=status.ink),
            Paragraph(advice, "advice", text=status.advice, style=BODY, ink=advice_ink),
        ]

    def secret_tools(self, entry: NumberEntry, randomise: Callable[[], None]) -> None:
        row = cut_top(self.area, 46)
        eye = cut_right(row, 62) if entry.can_hide else None
        self.widgets.append(
            Button(row, "random", text=tr("Random"), action=randomise, stepper=True)
        )
        if eye:
            icon = "eye-shut" if entry.hidden else "eye"
            self.widgets.append(
                Button(eye, "eye", text=tr("Eye"), icon=icon, action=entry.toggle_eye)
            )

    def secrets(self) -> None:
        """Both numbers, once the game is over, each above the column that was looking for it."""
        row = cut_top(self.area, 56 if self._narrow else 66, 10 if self._narrow else 16)
        for side, cell in zip(
            self._sides, split(row, *[1] * len(self._sides), gap=20), strict=True
        ):
            name, secret = self._who[1 - side], self._view.secrets[1 - side]
            caption = tr("Secret number") if self._view.solo else words.whose_number(name)
            self.widgets.append(
                Label(cut_top(cell, 18, 3), text=caption, style=CAPTION, ink=Ink.MUTED)
            )
            if secret:
                tiles = cut_left(cell, min(cell.w, cell.h * len(secret)))
                self.widgets.append(Tiles(tiles, text=secret, inks=(tile_ink(name),) * len(secret)))
            else:
                self.widgets.append(Label(cell, text=tr("Never set"), style=SMALL, ink=Ink.MUTED))

    def review_button(self, text: str, note: str, review: Callable[[], object]) -> None:
        if self._narrow:
            self.widgets.append(
                Button(self._corner, "review", text=text, action=review, style=CAPTION)
            )
        else:
            row = cut_top(self.area, 58)
            self.widgets.append(
                Button(row, "review", text=text, note=note, icon="chart", action=review)
            )

    def meter(self, reading: Reading) -> None:
        """In a narrow window it takes the place of the table's heading."""
        if self._narrow:
            self._reading = reading
        else:
            self.widgets.append(Meter(cut_top(self.area, 24, 6), "meter", reading=reading))

    def counts(self, counts: list[tuple[str, int]]) -> None:
        """The latest of the notes' counts."""
        each = [
            tr("{count} of {digits}", count=n, digits=tiles(digits)) for digits, n in counts[-2:]
        ]
        if each:
            text = tr("In the number: {counts}", counts=labels(*each))
            self.widgets.append(Label(cut_top(self.area, 20, 3), "counts", text=text, style=SMALL))

    def table(self, scroll: TableScroll, columns: list[Column], note: str) -> None:
        heading = cut_top(self.area, 18 if self._narrow else 34, 0 if self._narrow else 4)
        if self._tools:
            width = _TOOL_WIDTH * len(self._tools)
            row = self._corner if self._narrow else cut_right(heading, width)
            self.widgets += button_row(row, *self._tools, style=CAPTION)
        if note:
            place = cut_right(heading, 200) if self._narrow else cut_bottom(self.area, 20, 2)
            self.widgets.append(Label(place, text=note, style=CAPTION, ink=Ink.MINT, align="right"))
        self.widgets += [
            Meter(heading, "meter", reading=self._reading)
            if self._reading
            else Label(heading, text=tr("Guesses and results"), style=CAPTION, ink=Ink.MUTED),
            GuessTable(self.area.copy(), scroll=scroll, columns=columns),
        ]
