"""What the review says about a guess, and about a player's whole game."""

from collections.abc import Sequence
from typing import NamedTuple

from hitblow.language import listed, marked, sentences, tiles, tr, translated_if_known, trn
from hitblow.play.analysis import Analysis, Possible, Turn
from hitblow.play.match import Who
from hitblow.rules import DIGITS, Row, score
from hitblow.rules.assessment import Assessment, Fault, Rating
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import NAMES, Wording
from hitblow.ui.screens.words import why_best


class GradeLook(NamedTuple):
    """How a grade's letter is named and coloured."""

    name: str
    ink: Ink


class RatingLook(NamedTuple):
    """How a guess's rating is shown. The two ends of the scale are filled, to stand out."""

    word: str
    ink: Ink
    filled: bool = False


PENDING = "…"
GRADES = {
    "A+": GradeLook(marked("Masterly"), Ink.GOLD),
    "A": GradeLook(marked("Excellent"), Ink.MINT),
    "B": GradeLook(marked("Strong"), Ink.MINT),
    "C": GradeLook(marked("Steady"), Ink.SKY),
    "D": GradeLook(marked("Patchy"), Ink.CORAL),
    "E": GradeLook(marked("Room to grow"), Ink.CORAL),
}
_RATINGS = {
    Rating.BEST: RatingLook(marked("Best"), Ink.MINT, filled=True),
    Rating.GOOD: RatingLook(marked("Good"), Ink.MINT),
    Rating.FAIR: RatingLook(marked("Fair"), Ink.SKY),
    Rating.WEAK: RatingLook(marked("Weak"), Ink.CORAL),
    Rating.WASTED: RatingLook(marked("Wasted"), Ink.CORAL, filled=True),
}
_EXACTLY_SO_MANY_IN = {
    1: marked("It showed that exactly one of {digits} was in."),
    2: marked("It showed that exactly two of {digits} were in."),
    3: marked("It showed that exactly three of {digits} were in."),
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


def rating(analysis: Analysis, turn: Turn) -> RatingLook:
    """The rating of one guess, with its word translated."""
    _, index = turn
    if index < analysis.given:
        return RatingLook(tr("Given"), Ink.MUTED)
    assessment = analysis.assessments.get(turn)
    if not assessment:
        return RatingLook(PENDING, Ink.MUTED)
    look = _RATINGS[assessment.rating]
    return look._replace(word=tr(look.word))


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
    inside = tiles(possible.inside)
    outside = tiles(possible.outside)
    certain = []
    if inside:
        certain.append(
            trn(
                "{digits} had to be in.",
                "{digits} had to be in.",
                len(inside),
                digits=listed(inside),
            )
        )
    if outside:
        certain.append(
            trn(
                "{digits} was ruled out.",
                "{digits} were ruled out.",
                len(outside),
                digits=listed(outside),
            )
        )
    return sentences(
        tr("{count} numbers fitted every row.", count=f"{possible.total:,}"),
        sentences(*certain) or tr("No digit was certainly in or out."),
    )


def about_guess(analysis: Analysis, side: int, index: int, wording: Wording) -> str:
    """What the guess did with what was known, and if it was a mistake, the row that shows it."""
    rows = analysis.view.guesses[side]
    facts = analysis.facts[side][index]
    row = rows[index]
    assessment = analysis.assessments[side, index]
    if row.solves and facts.before == 1:
        return tr("This guess found it.")
    if row.solves:
        return tr("This guess was one of them, and it was right.")
    left = trn("Its result left {count} number.", "Its result left {count} numbers.", facts.after)
    if assessment.sweep:
        sweep = tr("This guess was a sweep: all its digits were new.")
        return sentences(sweep, _swept(rows[:2]), left)
    if assessment.contradicts is None:
        could_win = tr("This guess was one of them, so it could have won.") if index else ""
        return sentences(could_win, left)
    if assessment.to_learn:
        to_learn = tr("This was a guess to learn: it could not win, but was worth playing.")
        return sentences(to_learn, left)
    broken = rows[assessment.contradicts]
    number = assessment.contradicts + 1
    if broken.code == row.code:
        return tr("This guess repeated row {row}, so it told nothing new.", row=number)
    would = score(row.code, broken.code, rules=analysis.view.rules)
    would_be = _unbroken(wording.result(would))
    was = _unbroken(wording.result(broken.result))
    proof = marked(
        "This guess could not win. If the number were {guess}, row\u00a0{row} ({code}) "
        "would have scored {would_be}, not {was}."
    )
    guess = tiles(row.code)
    code = tiles(broken.code)
    return tr(proof, guess=guess, row=number, code=code, would_be=would_be, was=was)


def _unbroken(text: str) -> str:
    """With spaces at which a line cannot break."""
    return text.replace(" ", "\u00a0")


def _swept(rows: Sequence[Row]) -> str:
    """What an opening and its sweep tell of the digits that neither played."""
    played = "".join(row.code for row in rows)
    unplayed = tiles("".join(digit for digit in DIGITS if digit not in played))
    found = sum(row.hits + row.blows for row in rows)
    inside = len(rows[0].code) - found
    if not unplayed:
        return tr("Every digit had now been tried.")
    if inside == 0:
        told = marked("It showed that {digits} were out.")
    elif inside == len(unplayed):
        told = marked("It showed that {digits} were both in.")
    else:
        told = _EXACTLY_SO_MANY_IN[inside]
    return tr(told, digits=listed(unplayed))


def best_guess(analysis: Analysis, side: int, index: int) -> tuple[str, str]:
    """A heading that names the best guess, and the reason for it."""
    assessment = analysis.assessments[side, index]
    possible = analysis.possible[side][index].total
    guess = tiles(analysis.view.guesses[side][index].code)
    best = tiles(assessment.best)
    heading = _best_heading(best, was_played=guess == best, certain=assessment.verdict.exact)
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


def _best_heading(best: str, was_played: bool, certain: bool) -> str:
    if was_played:
        return tr("Why it was best") if certain else tr("Why it was about the best")
    if certain:
        return tr("The best guess was {guess}", guess=best)
    return tr("About the best was {guess}", guess=best)


def _compared(assessment: Assessment, guess: str, best: str) -> str:
    """Why the best guess was better: at worst, or else on average. Its result was only luck."""
    if assessment.best_leaves < assessment.leaves:
        worst = marked(
            "At worst, {guess} would leave {many} numbers. {best} would leave only {few}."
        )
        many = f"{assessment.leaves:,}"
        few = f"{assessment.best_leaves:,}"
        return tr(worst, guess=guess, best=best, many=many, few=few)
    sooner = tr("On average, {best} finds the number sooner than {guess}.", guess=guess, best=best)
    only_best_fits = assessment.best_could_win and assessment.contradicts is not None
    return sentences(tr("It could have won.") if only_best_fits else "", sooner)


def conclusion(possible: Possible) -> str:
    if possible.total == 1:
        return tr("Only one number fits every row: {number}.", number=tiles(possible.listed[0]))
    return tr("{count} numbers fit every row.", count=f"{possible.total:,}")
