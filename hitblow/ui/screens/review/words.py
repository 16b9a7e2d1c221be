"""What the review says about a guess, and about a player's whole game."""

from collections.abc import Sequence
from typing import NamedTuple

from hitblow.language import listed, marked, sentences, tiles, tr, translated_if_known, trn
from hitblow.play.analysis import Analysis, Possible, Turn
from hitblow.play.match import Who
from hitblow.rules import DIGITS, Row
from hitblow.rules.assessment import Assessment, Fault, Grade, Rating
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import NAMES
from hitblow.words.breach import breach
from hitblow.words.values import amount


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
_LESSONS = {
    Fault.REPEATED: marked("Try something new each time: guess {guess} only repeated guess {row}."),
    Fault.THREW_LAST_CHANCE: marked(
        "On a last chance, play a number that fits every row. Guess {guess} did not fit row {row}."
    ),
    Fault.IGNORED_A_ROW: marked(
        "Check each guess against every row. Guess {guess} did not fit row {row}, "
        "so it could not win."
    ),
    Fault.SHOULD_HAVE_LEARNT: marked(
        "Sound play. One tip: {best} was a better choice for guess {guess}. "
        "It cannot be the secret, but its result is more useful, "
        "so on average the game ends sooner."
    ),
    Fault.TOLD_LESS: marked(
        "Sound play. One tip: {best} was a better choice for guess {guess}. "
        "On average, it leads to the secret sooner."
    ),
}
_TOLD_TOO_LITTLE = marked(
    "Guess {guess} did not fit row {row}, so it could not win. "
    "That is fine for a guess that is likely to rule out many numbers, but this one was not."
)
"""For an ignored row, where the best guess did not fit every row either."""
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
    side, index = turn
    if index < analysis.given:
        return RatingLook(tr("Given"), Ink.MUTED)
    assessment = analysis.assessments.get(turn)
    if not assessment:
        return RatingLook(PENDING, Ink.MUTED)
    if analysis.view.guesses[side][index].solves and assessment.rating is not Rating.BEST:
        return RatingLook(tr("Solved"), Ink.GOLD)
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
    if grade.lesson is None:
        return _praise(analysis, side, grade)
    worst = analysis.assessments[side, grade.lesson]
    assert worst.fault
    lesson = _LESSONS[worst.fault]
    if worst.fault is Fault.IGNORED_A_ROW and not worst.best_could_win:
        lesson = _TOLD_TOO_LITTLE
    row = (worst.contradicts or 0) + 1
    return tr(lesson, guess=grade.lesson + 1, row=row, best=tiles(worst.best))


def _praise(analysis: Analysis, side: int, grade: Grade) -> str:
    """For a game with no lesson in it."""
    if grade.lost_per_guess:  # only the guess that solved lost anything
        return tr("Sound play, and the last guess found the number.")
    second = analysis.assessments.get((side, 1))
    if second and second.sweep and second.cost:
        return tr("Nothing to do better: a sweep, and sound guesses after it.")
    if grade.exact:
        return tr("Nothing to do better: every graded guess was as good as the best.")
    return tr("Nothing to do better: every graded guess was about as good as the best.")


def known_before(possible: Possible, index: int) -> str:
    """What the rows had told by the time of a guess."""
    if not index:
        nothing = marked("Nothing was known yet, so {count} numbers were possible.")
        return tr(nothing, count=f"{possible.total:,}")
    if possible.total == 1:
        return tr(
            "Before this guess, only {number} was still possible.", number=tiles(possible.listed[0])
        )
    inside = tiles(possible.inside)
    outside = tiles(possible.outside)
    certain = []
    if inside:
        certain.append(tr("The number had to contain {digits}.", digits=listed(inside)))
    if outside:
        certain.append(tr("The rows had ruled out {digits}.", digits=listed(outside)))
    return sentences(
        tr("Before this guess, {count} numbers were still possible.", count=f"{possible.total:,}"),
        sentences(*certain) or tr("No digit was known to be in or out yet."),
    )


def about_guess(analysis: Analysis, side: int, index: int) -> str:
    """What the guess did with what was known, and if it was a mistake, the row that shows it."""
    rows = analysis.view.guesses[side]
    facts = analysis.facts[side][index]
    row = rows[index]
    assessment = analysis.assessments[side, index]
    if row.solves and facts.before == 1:
        return tr("This guess found it.")
    if row.solves:
        return tr("This guess fitted every earlier row, and it was right.")
    left = trn(
        "The result left {count} possible number.",
        "The result left {count} possible numbers.",
        facts.after,
    )
    if assessment.sweep:
        sweep = tr("This guess was a sweep: all its digits were new.")
        return sentences(sweep, _swept(rows[:2]), left)
    if assessment.contradicts is None:
        could_win = tr("This guess fitted every earlier row, so it could have won.")
        return sentences(could_win if index else "", left)
    broken = rows[assessment.contradicts]
    number = assessment.contradicts + 1
    if assessment.to_learn:
        to_learn = tr(
            "This guess did not fit row {row}, so it could not win. "
            "But it was a good way to narrow the choice down.",
            row=number,
        )
        return sentences(to_learn, left)
    if broken.code == row.code:
        return tr("This guess repeated row {row}, so it told nothing new.", row=number)
    proof = breach(assessment.contradicts, broken, row.code)
    return sentences(
        tr("This guess did not fit row {row}, so it could not win.", row=number), proof
    )


def _swept(rows: Sequence[Row]) -> str:
    """What an opening and its sweep tell of the digits that neither played."""
    played = "".join(row.code for row in rows)
    unplayed = tiles("".join(digit for digit in DIGITS if digit not in played))
    found = sum(row.hits + row.blows for row in rows)
    inside = len(rows[0].code) - found
    if not unplayed:
        return tr("Every digit had now been tried.")
    blanks = {"digits": listed(unplayed), "amount": amount(inside)}
    if inside == 0:
        so = tr("So the untried {digits} were out.", **blanks)
    elif inside == len(unplayed):
        so = tr("So the untried {digits} were both in.", **blanks)
    else:
        so = trn(
            "So exactly {amount} of the untried {digits} was in.",
            "So exactly {amount} of the untried {digits} were in.",
            inside,
            **blanks,
        )
    if not found:
        return sentences(tr("Rows 1 and 2 found none of the number’s digits."), so)
    together = tr(
        "Rows 1 and 2 together found {amount} of the number’s digits.", amount=amount(found)
    )
    return sentences(together, so)


def best_guess(analysis: Analysis, side: int, index: int) -> tuple[str, ...]:
    """A heading that names the best guess, then the reasons. A win is compared with nothing."""
    assessment = analysis.assessments[side, index]
    possible = analysis.possible[side][index]
    row = analysis.view.guesses[side][index]
    was_played = row.code == assessment.best
    if row.solves and (possible.total == 1 or not was_played):
        return ()
    best = tiles(assessment.best)
    heading = _best_heading(best, was_played, certain=assessment.verdict.exact)
    if index == 0 and analysis.view.rules.leading_zero:
        return heading, tr("With nothing known, all first guesses are equally good.")
    if index == 0 and was_played:
        return heading, tr("With nothing known, there is no better way to begin.")
    if assessment.last_chance:
        return heading, tr("On a last chance, only a win counts. {best} fits every row.", best=best)
    if possible.total == 1:
        return heading, tr("No other number could win.")
    if was_played:
        return heading, _why_it_was_best(assessment)
    compared = _compared(assessment, tiles(row.code), analysis.facts[side][index].after)
    return heading, _its_chance(assessment), compared, _best_that_fits(assessment, possible)


def _best_heading(best: str, was_played: bool, certain: bool) -> str:
    if was_played:
        return tr("Why it was best") if certain else tr("Why it was among the best")
    if certain:
        return tr("The best guess was {guess}", guess=best)
    return tr("One of the best guesses was {guess}", guess=best)


def _why_it_was_best(assessment: Assessment) -> str:
    if assessment.verdict.exact:
        on_average = tr("On average, no other guess finds the number sooner.")
    else:
        on_average = tr("On average, it is about as quick as any other guess.")
    at_worst = trn(
        "Even its worst result leaves only {count} possible number.",
        "Even its worst result leaves only {count} possible numbers.",
        assessment.leaves,
    )
    return sentences(on_average, at_worst)


def _compared(assessment: Assessment, played: str, left: int) -> str:
    """Why the best guess was better: at worst, or else on average. Its result was only luck."""
    best = tiles(assessment.best)
    if assessment.sweep:
        return tr(
            "On average, {best} is a little quicker. But a sweep is easier to reason from.",
            best=best,
        )
    if assessment.best_leaves >= assessment.leaves:
        return _on_average(best, played, round(assessment.cost, 2))
    blanks = {"played": played, "left": f"{left:,}", "many": f"{assessment.leaves:,}"}
    if left == assessment.leaves:
        at_worst = tr("{played} left {many} possible numbers, which is its worst case.", **blanks)
    elif left > assessment.best_leaves:
        at_worst = tr("{played} could have left as many as {many}.", **blanks)
    else:  # the real result, which the card has just given, would seem to beat the best guess
        at_worst = tr("{played} was lucky to leave {left}: it could have left {many}.", **blanks)
    few = f"{assessment.best_leaves:,}"
    return sentences(at_worst, tr("The worst case for {best} is only {few}.", best=best, few=few))


def _on_average(best: str, played: str, cost: float) -> str:
    if not cost:
        return tr("On average, {best} is barely quicker than {played}.", best=best, played=played)
    return tr(
        "On average, {best} finds the number {cost} guesses sooner than {played}.",
        best=best,
        cost=f"{cost:.2f}",
        played=played,
    )


def _its_chance(assessment: Assessment) -> str:
    """Whether the best guess could win, unless both it and the guess that was played could."""
    guess_could_win = assessment.contradicts is None
    if assessment.best_could_win:
        return "" if guess_could_win else tr("It fitted every earlier row, so it could have won.")
    if guess_could_win:
        return tr("It cannot be the secret, but it is better at narrowing the choice down.")
    return tr("It could not win either, but it is better at narrowing the choice down.")


def _best_that_fits(assessment: Assessment, possible: Possible) -> str:
    """For when neither the best guess nor the one that was played could win."""
    if assessment.best_could_win or assessment.contradicts is None:
        return ""
    return tr("For a chance to win at once, try {fitting}.", fitting=tiles(possible.best))
