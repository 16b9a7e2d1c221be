"""Lays out the game screen's panel, from its top to its foot."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hitblow.language import labels, tiles, tr
from hitblow.play.match import Match
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.theme import BODY, CAPTION, HEADING, HEADLINE, SMALL, Ink, Style, tile_ink
from hitblow.ui.screens import words
from hitblow.ui.screens.game.announcer import ToldSoFar
from hitblow.ui.screens.game.play_area import PlayArea, is_roomy
from hitblow.ui.screens.game.presenter import ReviewButton
from hitblow.ui.widgets.base import (
    Widget,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    split_evenly,
)
from hitblow.ui.widgets.button import Button
from hitblow.ui.widgets.flow import Choice, button_row
from hitblow.ui.widgets.meter import Meter, Reading
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Label, Paragraph
from hitblow.ui.widgets.table import Column, GuessTable, TableScroll
from hitblow.words.values import amount


class _Strip(NamedTuple):
    """A strip across the panel, and the gap that follows it."""

    height: float
    gap: float = 8


class _Sizes(NamedTuple):
    caption: _Strip
    headline: _Strip
    headline_style: Style
    advice: _Strip
    advice_growth: float
    """The height that the advice gains when the text's size is doubled."""
    secrets: _Strip
    offers: _Strip
    table_heading: _Strip
    footer: _Strip


_WIDE = _Sizes(
    caption=_Strip(20, gap=2),
    headline=_Strip(42, gap=2),
    headline_style=HEADLINE,
    advice=_Strip(43),
    advice_growth=0,
    secrets=_Strip(66, gap=16),
    offers=_Strip(54),
    table_heading=_Strip(34, gap=4),
    footer=_Strip(40),
)
_NARROW = _Sizes(
    caption=_Strip(16, gap=0),
    headline=_Strip(30, gap=0),
    headline_style=HEADING,
    advice=_Strip(38, gap=5),
    advice_growth=40,
    secrets=_Strip(56, gap=10),
    offers=_Strip(44),
    table_heading=_Strip(18, gap=0),
    footer=_Strip(36),
)
_SECRET_CAPTION = _Strip(18, gap=3)
_SECRET_TOOLS = _Strip(46)
_REVIEW = _Strip(58)
_METER = _Strip(24, gap=6)
_COUNTS = _Strip(20, gap=7)
_CANDIDATES = _Strip(20, gap=2)
_CANDIDATES_WIDTH = 200
_TOOL_WIDTH = 68
_EYE_WIDTH = 62
_CORNER_REVIEW_WIDTH = 96
_CORNER_RISE = 10
_WIDEST_PANEL = 600
_MOST_COUNTS = 2


class PanelContent(NamedTuple):
    """All that the panel shows in one frame, apart from the match and the play area."""

    told: ToldSoFar
    caption: str
    status: words.Status
    offers: list[Choice]
    """If there are any, they stand in the keypad's place."""
    pad_owner: Choice | None
    review: ReviewButton | None
    meter: Reading | None
    randomise: Callable[[], None]
    tools: list[Choice]
    columns: list[Column]
    scroll: TableScroll
    candidates_left: str
    footer: list[Choice]


def whole_window_area(canvas: Canvas, news_card: list[Widget]) -> FRect:
    """The panel's room when there is no board: the window within margins, above any news."""
    side_margins = max(28, canvas.rect.w - _WIDEST_PANEL)
    area = canvas.rect.inflate(-side_margins, -24)
    if news_card:
        area.h = news_card[0].rect.top - area.top - 6
    return area


class Panel:
    """Makes the panel's widgets for one frame. Each part cuts its room from what is left."""

    def __init__(
        self, canvas: Canvas, area: FRect, match: Match, play_area: PlayArea, content: PanelContent
    ) -> None:
        self._canvas = canvas
        self._area = area
        self._match = match
        self._play_area = play_area
        self._content = content
        self._narrow = canvas.narrow
        self._sizes = _NARROW if canvas.narrow else _WIDE
        self._corner = FRect()
        """In a narrow window, the room beside the headline. It holds the tools or Review."""

    def build(self) -> list[Widget]:
        content = self._content
        crowded = self._play_area.pad.showing and not is_roomy(self._canvas)
        footer = [] if crowded else self._footer()
        widgets = self._status()
        widgets += _once_told(
            content.told.ending, *self._secrets(), *self._controls(), *self._review()
        )
        if content.meter and not (self._narrow or crowded):
            widgets.append(Meter(self._cut(_METER), "meter", reading=content.meter))
        if self._match.wants_secret:
            widgets += self._secret_tools()
        else:
            widgets += self._counts()
            widgets += self._table()
        return widgets + footer

    def _cut(self, strip: _Strip) -> FRect:
        return cut_top(self._area, strip.height, strip.gap)

    def _footer(self) -> list[Widget]:
        row = cut_bottom(self._area, *self._sizes.footer)
        return button_row(row, *self._content.footer, style=CAPTION)

    def _status(self) -> list[Widget]:
        content = self._content
        sizes = self._sizes
        caption_rect = self._cut(sizes.caption)
        headline_rect = self._cut(sizes.headline)
        if self._narrow:
            width = _CORNER_REVIEW_WIDTH if self._match.view.outcome else self._tools_width
            self._corner = cut_right(headline_rect, width).move(0, -_CORNER_RISE)
            caption_rect.w = headline_rect.w - 4
        headline = Label(
            headline_rect,
            "headline",
            text=content.status.headline,
            style=sizes.headline_style,
            ink=content.status.ink,
        )
        return [
            Label(caption_rect, text=content.caption, style=CAPTION, ink=Ink.MUTED),
            *_once_told(content.told.headline, headline),
            *_once_told(content.told.advice, self._advice()),
        ]

    def _advice(self) -> Widget:
        """What to do next, unless the field has something to say about what was typed."""
        sizes = self._sizes
        growth = sizes.advice_growth * (self._canvas.look.text_scale - 1)
        rect = cut_top(self._area, sizes.advice.height + growth, sizes.advice.gap)
        entry = self._play_area.entry
        if entry.message:
            text = entry.message
            ink = Ink.CORAL if entry.refused else Ink.MINT
        else:
            text = self._content.status.advice
            ink = Ink.MUTED
        return Paragraph(rect, "advice", text=text, style=BODY, ink=ink)

    def _secrets(self) -> list[Widget]:
        """Both numbers, once the game is over, each above the column that was looking for it."""
        view = self._match.view
        stays_hidden = view.solo and not any(view.secrets)
        if not view.outcome or stays_hidden:
            return []
        sides = view.sides_left_to_right
        cells = split_evenly(self._cut(self._sizes.secrets), len(sides), gap=20)
        widgets = []
        for seeker, cell in zip(sides, cells, strict=True):
            widgets += self._secret_of(1 - seeker, cell)
        return widgets

    def _secret_of(self, side: int, cell: FRect) -> list[Widget]:
        view = self._match.view
        who = self._match.who[side]
        secret = view.secrets[side]
        whose = tr("Secret number") if view.solo else words.whose_number(who)
        caption = Label(cut_top(cell, *_SECRET_CAPTION), text=whose, style=CAPTION, ink=Ink.MUTED)
        if not secret:
            return [caption, Label(cell, text=tr("Never set"), style=SMALL, ink=Ink.MUTED)]
        rect = cut_left(cell, min(cell.w, cell.h * len(secret)))
        return [caption, Tiles(rect, text=secret, inks=(tile_ink(who),) * len(secret))]

    def _controls(self) -> list[Widget]:
        """The mode's offers, or else the field and its keys."""
        content = self._content
        if content.offers:
            return button_row(self._cut(self._sizes.offers), *content.offers)
        ink = tile_ink(self._match.who[self._match.active_side])
        return self._play_area.controls(self._canvas, self._area, ink, content.pad_owner)

    def _review(self) -> list[Widget]:
        if not self._content.review:
            return []
        text, note, action = self._content.review
        if self._narrow:
            return [Button(self._corner, "review", text=text, action=action, style=CAPTION)]
        row = self._cut(_REVIEW)
        return [Button(row, "review", text=text, note=note, icon="chart", action=action)]

    def _secret_tools(self) -> list[Widget]:
        """Random, and the eye if the opponent can see the screen."""
        entry = self._play_area.entry
        row = self._cut(_SECRET_TOOLS)
        eye_rect = cut_right(row, _EYE_WIDTH) if entry.can_hide else None
        widgets: list[Widget] = [
            Button(row, "random", text=tr("Random"), action=self._content.randomise, stepper=True)
        ]
        if eye_rect:
            icon = "eye-shut" if entry.hidden else "eye"
            eye = Button(eye_rect, "eye", text=tr("Eye"), icon=icon, action=entry.toggle_eye)
            widgets.append(eye)
        return widgets

    def _counts(self) -> list[Widget]:
        """The latest of the notes' counts."""
        latest = self._play_area.pad.notes.open_counts()[-_MOST_COUNTS:]
        if not latest:
            return []
        named = "".join(digits for digits, _ in latest)
        if len(set(named)) < len(named):  # counts that overlap would be added up by mistake
            latest = latest[-1:]
        # The tiles stand apart, or they would be read as one number.
        each = [
            tr("{count} of {digits}", count=amount(count), digits=" ".join(tiles(digits)))
            for digits, count in latest
        ]
        text = tr("In the number: {counts}", counts=labels(*each))
        return [Label(self._cut(_COUNTS), "counts", text=text, style=SMALL)]

    def _table(self) -> list[Widget]:
        content = self._content
        heading = self._cut(self._sizes.table_heading)
        widgets: list[Widget] = []
        if content.tools:
            row = self._corner if self._narrow else cut_right(heading, self._tools_width)
            widgets += button_row(row, *content.tools, style=CAPTION)
        if text := content.candidates_left:
            if self._narrow:
                rect = cut_right(heading, _CANDIDATES_WIDTH)
            else:
                rect = cut_bottom(self._area, *_CANDIDATES)
            widgets.append(Label(rect, text=text, style=CAPTION, ink=Ink.MINT, align="right"))
        if self._narrow and content.meter:  # it has no strip of its own there
            widgets.append(Meter(heading, "meter", reading=content.meter))
        else:
            text = tr("Guesses and results")
            widgets.append(Label(heading, text=text, style=CAPTION, ink=Ink.MUTED))
        table = GuessTable(self._area.copy(), scroll=content.scroll, columns=content.columns)
        return [*widgets, table]

    @property
    def _tools_width(self) -> float:
        return _TOOL_WIDTH * len(self._content.tools)


def _once_told(told: bool, *widgets: Widget) -> list[Widget]:
    """Until they are told, widgets cannot be seen or pressed.

    They keep their room, so that nothing jumps. They keep the focus too, so that an early Enter
    does not fall on some other button.
    """
    if not told:
        for widget in widgets:
            widget.clip = FRect()
    return list(widgets)
