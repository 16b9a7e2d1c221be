"""What the card on each of the review's pages holds."""

from typing import NamedTuple

from hitblow.language import sentences, tiles, tr
from hitblow.play.analysis import Analysis, Possible, Turn
from hitblow.play.match import Who
from hitblow.ui.drawing.theme import BODY, CAPTION, HEADING, HEADLINE, SMALL, STRONG, Ink, text_ink
from hitblow.ui.drawing.wording import NAMES
from hitblow.ui.screens.review import words
from hitblow.ui.screens.review.parts import list_numbers, numbered_row, rating_chip
from hitblow.ui.widgets.base import cut_left, cut_right, cut_top, split_evenly, square
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.number import Tile
from hitblow.ui.widgets.static import Box, Paragraph
from hitblow.ui.widgets.table import ROW_HEIGHT

_SMALL_GRADE_TILE = 80
_LARGE_GRADE_TILE = 116
_RATING_WIDTH = 84


class _ShownGrade(NamedTuple):
    """A grade as it stands: earned, not earned, or still being worked out."""

    letter: str
    name: str
    ink: Ink = Ink.MUTED
    tile_ink: Ink | None = None


def _shown_grade(analysis: Analysis, side: int) -> _ShownGrade:
    earned = analysis.grades.get(side)
    if earned:
        look = words.GRADES[earned.letter]
        return _ShownGrade(earned.letter, tr(look.name), ink=look.ink, tile_ink=look.ink)
    settled = side in analysis.grades or analysis.failure or not analysis.view.guesses[side]
    if settled:
        return _ShownGrade("–", tr("No grade"))
    return _ShownGrade(words.PENDING, name="")


def grade(flow: Flow, analysis: Analysis, side: int, who: Who, large: bool) -> None:
    """The first page: a player's grade, and the one thing to do better."""
    shown = _shown_grade(analysis, side)
    advice = words.advice(analysis, side)
    if large:
        _large_grade(flow, shown, who, advice)
    else:
        _small_grade(flow, shown, who, advice)


def _small_grade(flow: Flow, shown: _ShownGrade, who: Who, advice: str) -> None:
    beside = flow.row(_SMALL_GRADE_TILE)
    tile = cut_left(beside, _SMALL_GRADE_TILE, gap=16)
    flow.add(Tile(tile, text=shown.letter, ink=shown.tile_ink))
    flow.label(cut_top(beside, 22, gap=0), words.whose_grade(who), CAPTION)
    flow.label(cut_top(beside, 34, gap=0), shown.name, HEADING, shown.ink)
    flow.label(beside, tr("For skill, apart from luck"), SMALL, Ink.MUTED)
    flow.text(advice, gap=10)


def _large_grade(flow: Flow, shown: _ShownGrade, who: Who, advice: str) -> None:
    if who is Who.YOU:
        caption = tr("Your grade for skill, apart from luck")
    else:
        caption = tr("{name}’s grade for skill, apart from luck", name=tr(NAMES[who]))
    flow.label(flow.row(24), caption, CAPTION, Ink.MUTED, "centre")
    tile = square(flow.row(_LARGE_GRADE_TILE, gap=10).center, _LARGE_GRADE_TILE)
    flow.add(Tile(tile, text=shown.letter, ink=shown.tile_ink))
    flow.label(flow.row(40), shown.name, HEADLINE, shown.ink, "centre")
    scale = split_evenly(flow.row(28, gap=6).inflate(-40, 0), len(words.GRADES), gap=4)
    for cell, letter in zip(scale, reversed(words.GRADES), strict=True):
        lit = letter == shown.letter
        flow.add(Box(cut_top(cell, 5, gap=3), ink=shown.ink if lit else Ink.BUTTON, radius=2))
        flow.label(cell, letter, CAPTION, shown.ink if lit else Ink.FADED, "centre")
    lines = len(flow.canvas.wrap(advice, BODY, flow.width))
    row = flow.row(lines * flow.canvas.line_height(BODY), gap=12)
    flow.add(Paragraph(row, text=advice, style=BODY, ink=Ink.TEXT, align="centre"))


def guess(flow: Flow, analysis: Analysis, turn: Turn, who: Who) -> None:
    """The page of one guess: what was known, what it did, and what was best."""
    side, index = turn
    row = analysis.view.guesses[side][index]
    top = flow.row(ROW_HEIGHT)
    flow.add(*rating_chip(cut_right(top, _RATING_WIDTH), analysis, turn))
    flow.add(*numbered_row(top.move(-8, 0), index, row, text_ink(who)))
    if index < analysis.given:
        flow.text(tr("This row was given, so it is not graded."))
        return
    if turn not in analysis.assessments:
        flow.text(words.unfinished(analysis.failure))
        return
    possible = analysis.possible[side][index]
    flow.text(words.known_before(possible, index), ink=Ink.MUTED, gap=8)
    flow.text(words.about_guess(analysis, side, index))
    if comparison := words.best_guess(analysis, side, index):
        heading, *reasons = comparison
        flow.text(heading, CAPTION, Ink.SKY, gap=12)
        for reason in filter(None, reasons):
            flow.text(reason, gap=2)
    _possible(flow, possible, tr("Possible before this guess"), row.code)


def unsolved(flow: Flow, analysis: Analysis, side: int, who: Who) -> None:
    """The last page of a game that was not solved: what the rows had left."""
    flow.text(tr("After the last guess"), STRONG)
    if not analysis.possible:
        flow.text(words.unfinished(analysis.failure))
        return
    possible = analysis.possible[side][-1]
    answer = analysis.answer(side)
    if possible.total == 1:
        only = tiles(possible.listed[0])
        left = tr("The rows left only one possible number: {number}.", number=only)
    else:
        left = tr("The rows left {count} possible numbers.", count=f"{possible.total:,}")
        if answer:
            left = sentences(left, tr("The answer was {number}.", number=tiles(answer)))
    reasons = tr(
        "To go through the rows step by step, press “{button}”.", button=words.could_know(who)
    )
    flow.text(left)
    flow.aside(reasons)
    _possible(flow, possible, tr("Possible at the end"), answer or "")


def _possible(flow: Flow, possible: Possible, heading: str, chosen: str) -> None:
    if len(possible.listed) > 1:
        flow.text(heading, CAPTION, Ink.SKY, gap=12)
        list_numbers(flow, possible.listed, chosen)
