"""What the review says about a guess, and about a player's whole game."""

from typing import TYPE_CHECKING

from hitblow.play.analysis import Analysis, Possible
from hitblow.play.match import Who
from hitblow.rules import score
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import Wording
from hitblow.ui.screens.words import NAMES, count, why_best

if TYPE_CHECKING:
    from hitblow.solver.grading import Assessment

PENDING = "…"
KNOW = "What you could know"
GRADES = {
    "A+": ("Masterly", Ink.GOLD),
    "A": ("Excellent", Ink.MINT),
    "B": ("Strong", Ink.MINT),
    "C": ("Steady", Ink.SKY),
    "D": ("Patchy", Ink.CORAL),
    "E": ("Room to grow", Ink.CORAL),
}
_RATINGS = {
    "BEST": ("Best", Ink.MINT, True),
    "GOOD": ("Good", Ink.MINT, False),
    "FAIR": ("Fair", Ink.SKY, False),
    "WEAK": ("Weak", Ink.CORAL, False),
    "WASTED": ("Wasted", Ink.CORAL, True),
}
_LESSONS = {
    "REPEATED": "Try something new each time: guess {guess} only repeated guess {row}.",
    "THREW_LAST_CHANCE": "On a last chance, play a number that fits every row: "
    "guess {guess} did not fit row {row}.",
    "IGNORED_A_ROW": "Check each guess against every row: guess {guess} did not fit row {row}, "
    "so it could not win.",
    "SHOULD_HAVE_LEARNT": "It can pay to guess just to learn: at guess {guess}, {best} could not "
    "win, but was the quicker way.",
    "TOLD_LESS": "Look for the guess that narrows things down most: at guess {guess}, "
    "that was {best}.",
}


def whose_grade(who: Who) -> str:
    return "Your grade" if who is Who.YOU else f"{NAMES[who]}’s grade"


def rating(assessment: "Assessment | None") -> tuple[str, Ink, bool]:
    """Its word and ink, and whether it stands out in a list, as the two ends of the scale do."""
    return _RATINGS[assessment.rating.name] if assessment else (PENDING, Ink.MUTED, False)


def failure(cause: str) -> str:
    return f"The review could not be finished: {cause[:100]}"


def advice(analysis: Analysis, side: int) -> str:
    """The one thing to do better."""
    if not analysis.view.guesses[side]:
        return "No guess was made."
    if side not in analysis.grades:
        return failure(analysis.failure) if analysis.failure else "Weighing up each guess…"
    grade = analysis.grades[side]
    if grade is None:
        return "A first guess is pure luck, so it takes two guesses to earn a grade."
    if grade.lesson is None:
        about = "" if grade.exact else "about "
        return f"Nothing to do better: every guess was {about}as good as the best."
    worst = analysis.assessments[side, grade.lesson]
    assert worst.fault
    row = (worst.contradicts or 0) + 1
    return _LESSONS[worst.fault.name].format(guess=grade.lesson + 1, row=row, best=worst.best)


def about_guess(analysis: Analysis, side: int, index: int, wording: Wording) -> str:
    """What the guess did, and if it was a mistake, the row that shows it."""
    rows, facts = analysis.view.guesses[side], analysis.facts[side][index]
    row, assessment = rows[index], analysis.assessments[side, index]
    cut = f"cut {count(facts.before, 'possible number')} to {facts.after:,}"
    if row.solves and facts.before == 1:
        return "It was the only possible number, and it solved the game."
    if row.solves:
        return f"It found the number, out of {facts.before:,} that were possible."
    if assessment.contradicts is None:
        return f"It {cut}." if index == 0 else f"It could have won, and it {cut}."
    if assessment.to_learn:
        return f"A guess to learn: it could not win, but it was worth playing, and {cut}."
    broken, number = rows[assessment.contradicts], assessment.contradicts + 1
    if broken.code == row.code:
        return f"It repeated guess {number}, so it could not win and told nothing new."
    would = score(row.code, broken.code, rules=analysis.view.rules)
    would_be, was = (wording.result(r).replace(" ", "\u00a0") for r in (would, broken.result))
    return (
        f"It could not win. If the number were {row.code}, row\u00a0{number} ({broken.code}) "
        f"would have scored {would_be}, not {was}."
    )


def best_guess(analysis: Analysis, side: int, index: int) -> tuple[str, str]:
    """A heading that names the best guess, and the reason for it."""
    assessment, possible = analysis.assessments[side, index], analysis.possible[side][index].total
    own = assessment.best == analysis.view.guesses[side][index].code
    if own:
        heading = "Why it was best" if assessment.verdict.exact else "Why it was about the best"
    else:
        best = "The best guess" if assessment.verdict.exact else "About the best"
        heading = f"{best} was {assessment.best}"
    if index == 0 and own:
        return heading, "Nothing is known yet, so there is no better way to begin."
    if assessment.last_chance:
        return heading, "On a last chance only solving counts, and it fits every row."
    return heading, why_best(
        assessment.best_could_win, possible, assessment.best_leaves, assessment.best
    )


def conclusion(possible: Possible, after_steps: bool) -> str:
    if possible.total == 1:
        return f"So the number had to be {possible.listed[0]}."
    proved = "No more is certain." if after_steps else "Nothing is certain yet about any digit."
    return f"{proved} There are {possible.total:,} possible numbers."
