"""The game screen's extras for a lesson: its teaching, its tasks and the way on."""

from hitblow.play.modes.lesson import (
    LESSONS,
    LearningLesson,
    LessonMatch,
    ScoringLesson,
    open_lesson,
)
from hitblow.rules import Row
from hitblow.ui.drawing.wording import Wording
from hitblow.ui.screens import words
from hitblow.ui.screens.game.puzzle import PuzzleGame
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


class LessonGame(PuzzleGame):
    match: LessonMatch
    leaving_words = "Leave this lesson?", "It will start from the beginning next time."

    def name(self) -> str:
        return f"Lesson {LESSONS.index(self.match.lesson) + 1} of {len(LESSONS)}"

    def news(self) -> News | None:
        if self.match.view.outcome:
            return None
        return super().news() or News(self.app.wording.fill(self.match.teaching))

    def status(self) -> words.Status:
        match, status = self.match, super().status()
        title = self.app.wording.fill(match.lesson.title)
        if match.passed:
            return status._replace(advice=f"That was “{title}”. Well done.")
        if match.cracked:
            return words.Status(
                "Too many guesses",
                self.app.wording.fill(
                    "Try 067 first. A {hit} means 127, a {blow} 126, and nothing 128."
                ),
            )
        if match.view.outcome:
            return status
        if isinstance(match, ScoringLesson):
            rows = match.view.guesses[0]
            told = _digit_by_digit(rows[-1], match.lesson.answer, self.app.wording) if rows else ""
            return words.Status(title, told or "Use the keyboard, the keys below or the tiles.")
        if isinstance(match, LearningLesson):
            return words.Status(title, "Crack it in two guesses.")
        return words.Status(
            title,
            status.advice
            if match.tries
            else "Right-click a digit to cross it off, or press N for notes. Stuck? Press H.",
        )

    def offers(self) -> list[Choice]:
        if not self.match.passed:
            return super().offers()
        following = LESSONS[LESSONS.index(self.match.lesson) + 1 :]
        if not following:
            return [Choice("next", "On to the puzzles", self.app.show_learning, Tone.GO)]
        lesson = following[0]
        return [
            Choice(
                "next",
                "Next lesson",
                lambda: self.app.play(open_lesson(lesson, self.app.player)),
                Tone.GO,
            )
        ]

    def footer(self) -> list[Choice]:
        lessons = Choice("lessons", "All lessons", self.app.show_learning, Tone.QUIET)
        return [lessons, super().footer()[-1]]

    @property
    def can_review(self) -> bool:
        return self.match.has_reasoning and super().can_review


def _digit_by_digit(row: Row, secret: str, wording: Wording) -> str:
    hits = [digit for digit, wanted in zip(row.code, secret, strict=True) if digit == wanted]
    blows = [digit for digit in row.code if digit in secret and digit not in hits]
    told = [
        f"{words.listing(digits)} {'is' if len(digits) == 1 else 'are'} in the {place} place: "
        f"{words.count(len(digits), name)}."
        for digits, place, name in ((hits, "right", wording.hit), (blows, "wrong", wording.blow))
        if digits
    ]
    return " ".join(told) or f"None of {words.listing(list(row.code))} is in the number."
