"""What the review says about a guess, and about a player's whole game."""

from collections.abc import Sequence

from hitblow.language import listed, marked, sentences, tiles, tr, translated_if_known, trn
from hitblow.play.analysis import Analysis, Possible, Turn
from hitblow.play.match import Who
from hitblow.rules import DIGITS, Row, score
from hitblow.rules.assessment import Assessment, Fault, Rating
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import NAMES, Wording
from hitblow.ui.screens.words import why_best

PENDING = "…"
GRADES = {
    "A+": (marked("Masterly"), Ink.GOLD),
    "A": (marked("Excellent"), Ink.MINT),
    "B": (marked("Strong"), Ink.MINT),
    "C": (marked("Steady"), Ink.SKY),
    "D": (marked("Patchy"), Ink.CORAL),
    "E": (marked("Room to grow"), Ink.CORAL),
}
_RATINGS = {
    Rating.BEST: (marked("Best"), Ink.MINT, True),
    Rating.GOOD: (marked("Good"), Ink.MINT, False),
    Rating.FAIR: (marked("Fair"), Ink.SKY, False),
    Rating.WEAK: (marked("Weak"), Ink.CORAL, False),
    Rating.WASTED: (marked("Wasted"), Ink.CORAL, True),
}
_BEST = {  # by whether it is the player's own guess, and whether that is certain
    (True, True): marked("Why it was best"),
    (True, False): marked("Why it was about the best"),
    (False, True): marked("The best guess was {guess}"),
    (False, False): marked("About the best was {guess}"),
}
_LESSONS = {
    Fault.REPEATED: marked("Try something new each time: guess {guess} only repeated guess {row}."),
    Fault.THREW_LAST_CHANCE: marked(
        "On a last chance, play a number that fits every row: guess {guess} did not fit row {row}."
    ),
    Fault.IGNORED_A_ROW: marked(
        "Check each guess against every row: guess {guess} did not fit row {row}, "
        "so it could not win."
    ),
    Fault.SHOULD_HAVE_LEARNT: marked(
        "Sound play. Next to learn: a guess that cannot win is sometimes quicker, "
        "as {best} was at guess {guess}."
    ),
    Fault.TOLD_LESS: marked(
        "Sound play. Next to learn: some guesses narrow things down faster, "
        "as {best} would have at guess {guess}."
    ),
}
_COULD_KNOW = {
    Who.YOU: marked("What you could know"),
    Who.COMPUTER: marked("What the computer could know"),
    Who.FRIEND: marked("What your friend could know"),
}


def could_know(who: Who) -> str:
    if who in _COULD_KNOW:
        return tr(_COULD_KNOW[who])
    return tr("What {name} could know", name=tr(NAMES[who]))


def whose_grade(who: Who) -> str:
    return tr("Your grade") if who is Who.YOU else tr("{name}’s grade", name=tr(NAMES[who]))


def rating(analysis: Analysis, turn: Turn) -> tuple[str, Ink, bool]:
    """Its word and ink, and whether it stands out in a list, as the two ends of the scale do."""
    if turn[1] < analysis.given:
        return tr("Given"), Ink.MUTED, False
    assessment = analysis.assessments.get(turn)
    word, ink, filled = _RATINGS[assessment.rating] if assessment else (PENDING, Ink.MUTED, False)
    return tr(word), ink, filled


def unfinished(cause: str, working: str = "") -> str:
    """Why there is nothing to show: the work has failed, or goes on."""
    if cause:
        return tr(
            "The review could not be finished: {cause}", cause=translated_if_known(cause)[:100]
        )
    return working or tr("Working it out…")


def advice(analysis: Analysis, side: int) -> str:
    """The one thing to do better."""
    if len(analysis.view.guesses[side]) == analysis.given:
        return tr("No guess was made.")
    if side not in analysis.grades:
        return unfinished(analysis.failure, tr("Weighing up each guess…"))
    grade = analysis.grades[side]
    if grade is None:
        return tr("A first guess is pure luck, so it takes two guesses to earn a grade.")
    second = analysis.assessments.get((side, 1))
    if grade.lesson is None and second and second.sweep and second.cost:
        return tr("Nothing to do better: a sweep, and sound guesses after it.")
    if grade.lesson is None and grade.exact:
        return tr("Nothing to do better: every guess was as good as the best.")
    if grade.lesson is None:
        return tr("Nothing to do better: every guess was about as good as the best.")
    worst = analysis.assessments[side, grade.lesson]
    assert worst.fault
    row = (worst.contradicts or 0) + 1
    return tr(_LESSONS[worst.fault], guess=grade.lesson + 1, row=row, best=tiles(worst.best))


def known_before(possible: Possible, index: int) -> str:
    """What the rows had told by the time of a guess."""
    if not index:
        nothing = marked("Nothing was known yet, so {count} numbers were possible.")
        return tr(nothing, count=f"{possible.total:,}")
    if possible.total == 1:
        return tr("Only {number} fitted every row.", number=tiles(possible.listed[0]))
    inside, outside = tiles(possible.inside), tiles(possible.outside)
    certain = sentences(
        inside
        and trn(
            "{digits} had to be in.", "{digits} had to be in.", len(inside), digits=listed(inside)
        ),
        outside
        and trn(
            "{digits} was ruled out.",
            "{digits} were ruled out.",
            len(outside),
            digits=listed(outside),
        ),
    )
    return sentences(
        tr("{count} numbers fitted every row.", count=f"{possible.total:,}"),
        certain or tr("No digit was certainly in or out."),
    )


def about_guess(analysis: Analysis, side: int, index: int, wording: Wording) -> str:
    """What the guess did with what was known, and if it was a mistake, the row that shows it."""
    rows, facts = analysis.view.guesses[side], analysis.facts[side][index]
    row, assessment = rows[index], analysis.assessments[side, index]
    if row.solves and facts.before == 1:
        return tr("This guess found it.")
    if row.solves:
        return tr("This guess was one of them, and it was right.")
    left = trn("Its result left {count} number.", "Its result left {count} numbers.", facts.after)
    if assessment.sweep:
        return sentences(
            tr("This guess was a sweep: all its digits were new."), _swept(rows[:2]), left
        )
    if assessment.contradicts is None:
        return sentences(
            tr("This guess was one of them, so it could have won.") if index else "", left
        )
    if assessment.to_learn:
        return sentences(
            tr("This was a guess to learn: it could not win, but was worth playing."), left
        )
    broken, number = rows[assessment.contradicts], assessment.contradicts + 1
    if broken.code == row.code:
        return tr("This guess repeated row {row}, so it told nothing new.", row=number)
    would = score(row.code, broken.code, rules=analysis.view.rules)
    would_be, was = (wording.result(r).replace(" ", "\u00a0") for r in (would, broken.result))
    proof = marked(
        "This guess could not win. If the number were {guess}, row\u00a0{row} ({code}) "
        "would have scored {would_be}, not {was}."
    )
    guess, code = tiles(row.code), tiles(broken.code)
    return tr(proof, guess=guess, row=number, code=code, would_be=would_be, was=was)


def _swept(rows: Sequence[Row]) -> str:
    """What an opening and its sweep tell of the digits that neither played."""
    unplayed = tiles("".join(d for d in DIGITS if all(d not in row.code for row in rows)))
    inside = len(rows[0].code) - sum(sum(row.result) for row in rows)
    if not unplayed:
        return tr("Every digit had now been tried.")
    if inside == 0:
        told = marked("It showed that {digits} were out.")
    elif inside == len(unplayed):
        told = marked("It showed that {digits} were both in.")
    else:
        told = (
            marked("It showed that exactly one of {digits} was in."),
            marked("It showed that exactly two of {digits} were in."),
            marked("It showed that exactly three of {digits} were in."),
        )[inside - 1]
    return tr(told, digits=listed(unplayed))


def best_guess(analysis: Analysis, side: int, index: int) -> tuple[str, str]:
    """A heading that names the best guess, and the reason for it."""
    assessment, possible = analysis.assessments[side, index], analysis.possible[side][index].total
    guess, best = tiles(analysis.view.guesses[side][index].code), tiles(assessment.best)
    heading = tr(_BEST[guess == best, assessment.verdict.exact], guess=best)
    if index == 0 and guess == best:
        return heading, tr("With nothing known, there is no better way to begin.")
    if assessment.last_chance:
        return heading, tr("On a last chance only solving counts, and it fits every row.")
    if guess == best or possible == 1:
        return heading, why_best(assessment.best_could_win, possible, assessment.best_leaves, best)
    if assessment.sweep:
        return heading, tr(
            "On average it is a little quicker, but a sweep is easier to reason from."
        )
    return heading, _compared(assessment, guess, best)


def _compared(assessment: Assessment, guess: str, best: str) -> str:
    """Worst case with worst case, or else average with average. The result was only luck."""
    if assessment.best_leaves < assessment.leaves:
        worst = marked(
            "At worst, {guess} would leave {many} numbers. {best} would leave only {few}."
        )
        many, few = f"{assessment.leaves:,}", f"{assessment.best_leaves:,}"
        return tr(worst, guess=guess, best=best, many=many, few=few)
    sooner = tr("On average, {best} finds the number sooner than {guess}.", guess=guess, best=best)
    only_best_fits = assessment.best_could_win and assessment.contradicts is not None
    return sentences(tr("It could have won.") if only_best_fits else "", sooner)


def conclusion(possible: Possible) -> str:
    if possible.total == 1:
        return tr("Only one number fits every row: {number}.", number=tiles(possible.listed[0]))
    return tr("{count} numbers fit every row.", count=f"{possible.total:,}")
