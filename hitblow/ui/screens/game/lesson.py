"""The screen of a lesson: its teaching, its tasks and the way on."""

from hitblow.language import marked, sentences, tr, trn
from hitblow.play.lessons import COACHED_GAME, LESSONS, WHOLE_GAME
from hitblow.play.modes.puzzle import PuzzleMatch, open_lesson
from hitblow.rules import Row
from hitblow.ui.board.verdict import TRY_AGAIN, WELL_DONE, EndingPlate
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.game.puzzle import (
    broken_rows,
    leave_unsaved,
    puzzle_status,
    puzzle_title,
    reasoning,
)
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.words import Status
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.words.values import digits

_ONWARD = {
    WHOLE_GAME[0].id: marked("On to the whole game"),
    COACHED_GAME: marked("Play Easy, with the coach"),
}


class LessonGame(GameScreen):
    match: PuzzleMatch

    @property
    def title(self) -> str:
        return puzzle_title(self, self.caption())

    def caption(self) -> str:
        return tr("Lesson {number} of {total}", number=self._number, total=len(LESSONS))

    def badge(self) -> str:
        return ""

    def news(self) -> News | None:
        return super().news() or (None if self.match.view.outcome else News(self._teaching()))

    def verdict(self) -> EndingPlate | None:
        match = self.match
        if not match.view.outcome:
            return None
        if not match.passed:
            return EndingPlate(TRY_AGAIN)
        return EndingPlate(WELL_DONE, golden=True) if match.lesson.moral else super().verdict()

    def lit(self) -> tuple[int, ...]:
        return super().lit() or broken_rows(self.match)

    def status(self) -> Status:
        match, status, title = self.match, puzzle_status(self.match), tr(self.match.lesson.title)
        rows, secret, racing = match.rows, match.view.secrets[1], match.lesson.opponent
        if match.passed and match.lesson.moral:
            return Status(tr("Well done"), tr(match.lesson.moral), Ink.GOLD)
        if match.passed:
            return status._replace(advice=tr("That was “{title}”. Well done.", title=title))
        if match.cracked:
            advice = tr("Try [067]. A {hit} means [127], a {blow} [126], and nothing [128].")
            return Status(tr("Too many guesses"), advice)
        if racing:
            return super().status()
        if match.view.outcome:
            return status
        if secret and rows:
            return Status(title, _digit_by_digit(rows[-1], secret))
        if secret:
            return Status(title, tr("Use the keyboard, the keys below or the tiles."))
        if match.lesson.rivals:
            return Status(title, tr("Crack it in two guesses."))
        advice = tr("Right-click a digit to cross it off, or press N for notes. Stuck? Press H.")
        if match.lesson.moral:
            advice = tr("Type four digits, and press Enter. Stuck? Press H.")
        return Status(title, advice if match.broken_row is None else status.advice)

    def review(self) -> tuple[Choice, str] | None:
        lesson = self.match.lesson
        return (
            reasoning(self, self.match, lambda: self.caption())
            if lesson.rows and not (lesson.rivals or lesson.moral)
            else None
        )

    def offers(self) -> list[Choice]:
        app, match = self.app, self.match
        if not match.view.outcome:
            return []
        if not match.passed:
            return [Choice("again", tr("Try again"), lambda: app.play(match.afresh()), Tone.GO)]
        following = LESSONS[self._number]
        text = _ONWARD.get(following.id, marked("Next lesson"))
        return [
            Choice(
                "next",
                tr(text),
                lambda: app.play(open_lesson(following, app.player)),
                Tone.GO,
            )
        ]

    def footer(self) -> list[Choice]:
        lessons = Choice("lessons", tr("All lessons"), self.app.show_learning, Tone.QUIET)
        return [lessons, super().footer()[-1]]

    def change_mode(self) -> None:
        question = tr("Leave this lesson?"), tr("It will start from the beginning next time.")
        leave_unsaved(self, self.match, self.app.show_title, question)

    @property
    def _number(self) -> int:
        return [lesson.id for lesson in LESSONS].index(self.match.lesson.id) + 1

    def _teaching(self) -> str:
        match = self.match
        if match.lesson.opponent or not (match.lesson.rivals and match.tries):
            return tr(match.task.text)
        if match.tries > 1:
            return tr("Your two guesses are used. Finish this one, and then try again.")
        if len(match.rivals_left) == 1:
            return tr(
                "Only one of [126], [127] and [128] gives that score, so now you know. Type it in."
            )
        return tr("More than one number still fits, so your second guess can only be a gamble.")


def _digit_by_digit(row: Row, secret: str) -> str:
    hits = [digit for digit, wanted in zip(row.code, secret, strict=True) if digit == wanted]
    blows = [digit for digit in row.code if digit in secret and digit not in hits]
    if not hits + blows:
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
