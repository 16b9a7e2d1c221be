"""What the card on each of the review's pages holds."""

from hitblow.language import marked, sentences, tiles, tr, translated_if_known
from hitblow.play.analysis import Analysis, Possible, Turn
from hitblow.play.match import Who
from hitblow.ui.drawing.theme import CAPTION, HEADING, HEADLINE, SMALL, STRONG, Ink, text_ink
from hitblow.ui.drawing.wording import NAMES
from hitblow.ui.screens.review import words
from hitblow.ui.screens.review.parts import list_numbers, numbered_row, rating_chip
from hitblow.ui.widgets.base import cut_left, cut_right, cut_top, split, square
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.number import Tile
from hitblow.ui.widgets.static import Box, Paragraph
from hitblow.ui.widgets.table import ROW_HEIGHT


def grade(flow: Flow, analysis: Analysis, side: int, who: Who, large: bool) -> None:
    earned = analysis.grades.get(side)
    settled = side in analysis.grades or analysis.failure or not analysis.view.guesses[side]
    letter = earned.letter if earned else "–" if settled else words.PENDING
    name, ink = (
        words.GRADES[letter] if earned else (marked("No grade") if settled else "", Ink.MUTED)
    )
    tile_ink, whose = ink if earned else None, words.whose_grade(who)
    advice = words.advice(analysis, side)
    if not large:
        beside = flow.row(80)
        flow.add(Tile(cut_left(beside, 80, 16), text=letter, ink=tile_ink))
        flow.label(cut_top(beside, 22, 0), whose, CAPTION)
        flow.label(cut_top(beside, 34, 0), translated_if_known(name), HEADING, ink)
        flow.label(beside, tr("For skill, apart from luck"), SMALL, Ink.MUTED)
        flow.text(advice, gap=10)
        return
    caption = tr("Your grade for skill, apart from luck")
    if who is not Who.YOU:
        caption = tr("{name}’s grade for skill, apart from luck", name=tr(NAMES[who]))
    flow.label(flow.row(24), caption, CAPTION, Ink.MUTED, "centre")
    flow.add(Tile(square(flow.row(116, gap=10).center, 116), text=letter, ink=tile_ink))
    flow.label(flow.row(40), translated_if_known(name), HEADLINE, ink, "centre")
    scale = split(flow.row(28, gap=6).inflate(-40, 0), *[1] * len(words.GRADES), gap=4)
    for cell, step in zip(scale, reversed(words.GRADES), strict=True):
        bar, lit = cut_top(cell, 5, 3), step == letter
        flow.add(Box(bar, ink=ink if lit else Ink.BUTTON, radius=2))
        flow.label(cell, step, CAPTION, ink if lit else Ink.FADED, "centre")
    flow.text(advice, gap=12)
    if isinstance(paragraph := flow.widgets[-1], Paragraph):
        paragraph.align = "centre"


def guess(flow: Flow, analysis: Analysis, turn: Turn, who: Who) -> None:
    side, index = turn
    row, found = analysis.view.guesses[side][index], analysis.assessments.get(turn)
    top = flow.row(ROW_HEIGHT)
    flow.add(*rating_chip(cut_right(top, 84), analysis, turn))
    flow.add(*numbered_row(top.move(-8, 0), index, row, text_ink(who)))
    if index < analysis.given:
        flow.text(tr("This row was given, so it is not graded."))
        return
    if not found:
        flow.text(words.unfinished(analysis.failure))
        return
    possible = analysis.possible[side][index]
    flow.text(words.known_before(possible, index), ink=Ink.MUTED, gap=8)
    flow.text(words.about_guess(analysis, side, index, flow.canvas.look.wording))
    if not (row.solves and possible.total == 1):
        heading, reason = words.best_guess(analysis, side, index)
        flow.text(heading, CAPTION, Ink.SKY, gap=12)
        flow.text(reason, gap=2)
    _possible(flow, possible, tr("Possible before this guess"), row.code)


def unsolved(flow: Flow, analysis: Analysis, side: int, who: Who) -> None:
    flow.text(tr("After the last guess"), STRONG)
    if not analysis.possible:
        flow.text(words.unfinished(analysis.failure))
        return
    possible, answer = analysis.possible[side][-1], analysis.answer(side)
    if possible.total == 1:
        left = tr(
            "The rows left only one possible number: {number}.", number=tiles(possible.listed[0])
        )
    else:
        left = tr("The rows left {count} possible numbers.", count=f"{possible.total:,}")
        left = sentences(
            left, tr("The answer was {number}.", number=tiles(answer)) if answer else ""
        )
    reasons = tr("“{button}” shows the reasons, step by step.", button=words.could_know(who))
    flow.text(sentences(left, reasons))
    _possible(flow, possible, tr("Possible at the end"), answer or "")


def _possible(flow: Flow, possible: Possible, heading: str, chosen: str) -> None:
    if len(possible.listed) > 1:
        flow.text(heading, CAPTION, Ink.SKY, gap=12)
        list_numbers(flow, possible.listed, chosen)
