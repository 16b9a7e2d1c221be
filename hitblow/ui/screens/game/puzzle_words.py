"""What the screen says about a puzzle. The words that belong to one lesson are in its data."""

from hitblow.language import sentences, tr, trn
from hitblow.play.modes.puzzle import LESSON, PuzzleMatch
from hitblow.rules import Row
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.words import Status
from hitblow.words.breach import breach
from hitblow.words.values import digits


def puzzle_status(match: PuzzleMatch) -> Status:
    lesson = match.lesson
    if match.passed:
        return _success(match)
    if match.cracked and lesson.rival_advice:
        return Status(tr("Too many guesses"), tr(lesson.rival_advice.solved_too_late))
    if lesson.opponent:
        return words.status(match)
    if match.view.outcome:
        return Status(tr("Not this time"), tr("The board shows the answer."), Ink.CORAL)
    title = tr(lesson.title)
    broken = _broken_row(match)
    if broken and match.kind != LESSON:  # a lesson says it with the rest of its teaching
        return Status(tr("Not that one"), broken)
    return Status(title, tr(lesson.advice))


def teaching(match: PuzzleMatch) -> str:
    """All that a lesson has to say now, in one place. Other puzzles say nothing."""
    if match.kind != LESSON:
        return ""
    if not match.in_play:
        return tr(match.lesson.ending) if match.passed and match.lesson.ending else ""
    face_up_secret = match.view.secrets[1] if match.lesson.face_up else ""
    if face_up_secret and match.rows:
        return sentences(_digit_by_digit(match.rows[-1], face_up_secret), _task(match))
    return sentences(_broken_row(match), _task(match))


def _broken_row(match: PuzzleMatch) -> str:
    """How the last try broke a row, if it did."""
    broken = match.broken_row
    return "" if broken is None else breach(broken, match.rows[broken], match.rows[-1].code)


def _task(match: PuzzleMatch) -> str:
    """What a lesson asks of the player now."""
    advice = match.lesson.rival_advice
    if not (advice and match.tries):
        return tr(match.task.text) if match.task.text else ""
    if match.tries > 1:
        return tr(advice.out_of_tries)
    if len(match.rivals_left) == 1:
        return tr(advice.one_left)
    return tr(advice.several_left)


def _success(match: PuzzleMatch) -> Status:
    lesson = match.lesson
    if lesson.moral:
        return Status(tr(lesson.praise), tr(lesson.moral), Ink.GOLD)
    if match.kind == LESSON:
        advice = tr("That was “{title}”. Well done.", title=tr(lesson.title))
    elif match.given_away:
        advice = tr("The coach gave you the number, so this one is not counted.")
    elif match.tries == 1:
        advice = tr("You found the number at the first try.")
    else:
        advice = tr("You found the number in {tries} tries.", tries=match.tries)
    return Status(tr("Cracked!"), advice, Ink.GOLD)


def _digit_by_digit(row: Row, secret: str) -> str:
    """Which digits made the row's result. It can be said only of a secret that lies face up."""
    hits = [digit for digit, wanted in zip(row.code, secret, strict=True) if digit == wanted]
    blows = [digit for digit in row.code if digit in secret and digit not in hits]
    if not (hits or blows):
        return tr("None of {digits} is in the number.", digits=digits(row.code))
    right = trn(
        "{digits} is in the right place: {count} {hit}.",
        "{digits} are in the right place: {count} {hit}s.",
        len(hits),
        digits=digits(hits),
    )
    wrong = trn(
        "{digits} is in the wrong place: {count} {blow}.",
        "{digits} are in the wrong place: {count} {blow}s.",
        len(blows),
        digits=digits(blows),
    )
    return sentences(right if hits else "", wrong if blows else "")
