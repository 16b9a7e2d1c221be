"""The page of Records that charts the grades of recent games."""

from hitblow.language import marked, sentences, tr, trn
from hitblow.play.assessor import Assessor
from hitblow.play.skill import Recent, average_letter, commonest_mistake
from hitblow.rules.assessment import Assessment, Fault, grade
from hitblow.ui.drawing.theme import CAPTION, HEADING, SMALL, Ink
from hitblow.ui.screens.review.words import GRADES, PENDING, unfinished
from hitblow.ui.widgets.base import cut_left, cut_top
from hitblow.ui.widgets.chart import GradeChart
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.number import Tile

_MISTAKES = {
    Fault.REPEATED: marked("Playing the same guess again."),
    Fault.THREW_LAST_CHANCE: marked("Spending a last chance on a number that could not win."),
    Fault.IGNORED_A_ROW: marked("Guessing a number that does not fit an earlier row."),
}
_COUNTED = marked(
    "Assisted games, daily replays, games for 2 on this device and games of one guess do not count."
)
_AROUND_CHART = 270
_LEAST_CHART = 160
_GRADE_TILE = 56


def fill_skill(flow: Flow, recent: Recent, assessor: Assessor, height: float) -> None:
    if not recent.attempts:
        flow.aside(tr("Finish a game without help, and its grade will be charted here."), gap=14)
        flow.footnote(tr(_COUNTED))
        return
    reviews = [assessor.whole(attempt) or [] for attempt in reversed(recent.attempts)]
    grades = [grade(review) for review in reviews]
    letters = [earned.letter if earned else None for earned in grades]
    _average(flow, letters, assessor.failure)
    scale = {letter: look.ink for letter, look in GRADES.items()}
    chart = flow.row(max(_LEAST_CHART, height - _AROUND_CHART), gap=10)
    flow.add(GradeChart(chart, "grades", scale=scale, letters=letters))
    if all(letters):
        flow.text(tr("Commonest mistake"), CAPTION, Ink.SKY, gap=12)
        flow.text(_mistake(reviews), gap=2)
    left_out = trn(
        "The average leaves out {count} game.",
        "The average leaves out {count} games.",
        recent.left_out,
    )
    flow.footnote(sentences(left_out if recent.left_out else "", tr(_COUNTED)), gap=10)


def _average(flow: Flow, letters: list[str | None], failure: str) -> None:
    """The average grade, or how far the grading has got. None is a game not yet graded."""
    known = [letter for letter in letters if letter]
    if len(known) == len(letters):
        letter = average_letter(known)
        name = tr(GRADES[letter].name)
        ink = GRADES[letter].ink
        about = trn(
            "The grade of your {count} graded game",
            "The average of your last {count} graded games",
            len(known),
        )
    else:
        letter = PENDING
        name = tr("Your skill")
        ink = None
        working = tr("Grading your games: {done} of {total}…", done=len(known), total=len(letters))
        about = unfinished(failure, working)
    beside = flow.row(_GRADE_TILE, gap=14)
    flow.add(Tile(cut_left(beside, _GRADE_TILE, gap=14), "average grade", text=letter, ink=ink))
    flow.label(cut_top(beside, 32, 0), name, HEADING, ink or Ink.TEXT)
    flow.label(beside, about, SMALL, Ink.MUTED)


def _mistake(reviews: list[list[Assessment]]) -> str:
    found = commonest_mistake(reviews)
    if not found:
        return tr("None: every guess fitted the rows, or was worth playing to learn.")
    fault, games = found
    often = trn("It happened in {count} game.", "It happened in {count} games.", games)
    return sentences(tr(_MISTAKES.get(fault, _MISTAKES[Fault.IGNORED_A_ROW])), often)
