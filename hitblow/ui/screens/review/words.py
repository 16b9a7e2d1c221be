"""What the review says about a guess, and about a player's whole game."""

from typing import TYPE_CHECKING

from hitblow.language import foreign, marked, tiles, tr
from hitblow.play.analysis import Analysis, Possible
from hitblow.play.match import Who
from hitblow.rules import score
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import Wording
from hitblow.ui.screens.words import NAMES, why_best

if TYPE_CHECKING:
    from hitblow.solver.grading import Assessment

PENDING = "…"
KNOW = marked("What you could know")
GRADES = {
    "A+": (marked("Masterly"), Ink.GOLD),
    "A": (marked("Excellent"), Ink.MINT),
    "B": (marked("Strong"), Ink.MINT),
    "C": (marked("Steady"), Ink.SKY),
    "D": (marked("Patchy"), Ink.CORAL),
    "E": (marked("Room to grow"), Ink.CORAL),
}
_RATINGS = {
    "BEST": (marked("Best"), Ink.MINT, True),
    "GOOD": (marked("Good"), Ink.MINT, False),
    "FAIR": (marked("Fair"), Ink.SKY, False),
    "WEAK": (marked("Weak"), Ink.CORAL, False),
    "WASTED": (marked("Wasted"), Ink.CORAL, True),
}
_BEST = {  # by whether it is the player's own guess, and whether that is certain
    (True, True): marked("Why it was best"),
    (True, False): marked("Why it was about the best"),
    (False, True): marked("The best guess was {guess}"),
    (False, False): marked("About the best was {guess}"),
}
_LESSONS = {
    "REPEATED": marked("Try something new each time: guess {guess} only repeated guess {row}."),
    "THREW_LAST_CHANCE": marked(
        "On a last chance, play a number that fits every row: guess {guess} did not fit row {row}."
    ),
    "IGNORED_A_ROW": marked(
        "Check each guess against every row: guess {guess} did not fit row {row}, "
        "so it could not win."
    ),
    "SHOULD_HAVE_LEARNT": marked(
        "It can pay to guess just to learn: at guess {guess}, {best} could not "
        "win, but was the quicker way."
    ),
    "TOLD_LESS": marked(
        "Look for the guess that narrows things down most: at guess {guess}, that was {best}."
    ),
}


def whose_grade(who: Who) -> str:
    return tr("Your grade") if who is Who.YOU else tr("{name}’s grade", name=tr(NAMES[who]))


def rating(assessment: "Assessment | None") -> tuple[str, Ink, bool]:
    """Its word and ink, and whether it stands out in a list, as the two ends of the scale do."""
    word, ink, filled = (
        _RATINGS[assessment.rating.name] if assessment else (PENDING, Ink.MUTED, False)
    )
    return tr(word), ink, filled


def unfinished(cause: str, working: str = "") -> str:
    """Why there is nothing to show: the work has failed, or goes on."""
    if cause:
        return tr("The review could not be finished: {cause}", cause=foreign(cause)[:100])
    return working or tr("Working it out…")


def advice(analysis: Analysis, side: int) -> str:
    """The one thing to do better."""
    if not analysis.view.guesses[side]:
        return tr("No guess was made.")
    if side not in analysis.grades:
        return unfinished(analysis.failure, tr("Weighing up each guess…"))
    grade = analysis.grades[side]
    if grade is None:
        return tr("A first guess is pure luck, so it takes two guesses to earn a grade.")
    if grade.lesson is None and grade.exact:
        return tr("Nothing to do better: every guess was as good as the best.")
    if grade.lesson is None:
        return tr("Nothing to do better: every guess was about as good as the best.")
    worst = analysis.assessments[side, grade.lesson]
    assert worst.fault
    row = (worst.contradicts or 0) + 1
    return tr(_LESSONS[worst.fault.name], guess=grade.lesson + 1, row=row, best=worst.best)


def about_guess(analysis: Analysis, side: int, index: int, wording: Wording) -> str:
    """What the guess did, and if it was a mistake, the row that shows it."""
    rows, facts = analysis.view.guesses[side], analysis.facts[side][index]
    row, assessment = rows[index], analysis.assessments[side, index]
    counts = {"before": f"{facts.before:,}", "after": f"{facts.after:,}"}
    if row.solves and facts.before == 1:
        return tr("It was the only possible number, and it solved the game.")
    if row.solves:
        return tr("It found the number, out of {before} that were possible.", **counts)
    if assessment.contradicts is None:
        cut = marked("It cut {before} possible numbers to {after}.")
        if index:
            cut = marked("It could have won, and it cut {before} possible numbers to {after}.")
        return tr(cut, **counts)
    if assessment.to_learn:
        cut = marked(
            "A guess to learn: it could not win, but it was worth playing, "
            "and cut {before} possible numbers to {after}."
        )
        return tr(cut, **counts)
    broken, number = rows[assessment.contradicts], assessment.contradicts + 1
    if broken.code == row.code:
        return tr("It repeated guess {row}, so it could not win and told nothing new.", row=number)
    would = score(row.code, broken.code, rules=analysis.view.rules)
    would_be, was = (wording.result(r).replace(" ", "\u00a0") for r in (would, broken.result))
    proof = marked(
        "It could not win. If the number were {guess}, row\u00a0{row} ({code}) "
        "would have scored {would_be}, not {was}."
    )
    return tr(proof, guess=row.code, row=number, code=broken.code, would_be=would_be, was=was)


def best_guess(analysis: Analysis, side: int, index: int) -> tuple[str, str]:
    """A heading that names the best guess, and the reason for it."""
    assessment, possible = analysis.assessments[side, index], analysis.possible[side][index].total
    own = assessment.best == analysis.view.guesses[side][index].code
    heading = tr(_BEST[own, assessment.verdict.exact], guess=assessment.best)
    if index == 0 and own:
        return heading, tr("Nothing is known yet, so there is no better way to begin.")
    if assessment.last_chance:
        return heading, tr("On a last chance only solving counts, and it fits every row.")
    return heading, why_best(
        assessment.best_could_win, possible, assessment.best_leaves, assessment.best
    )


def conclusion(possible: Possible) -> str:
    if possible.total == 1:
        return tr("Only one number fits every row: {number}.", number=tiles(possible.listed[0]))
    return tr("{count} numbers fit every row.", count=f"{possible.total:,}")
