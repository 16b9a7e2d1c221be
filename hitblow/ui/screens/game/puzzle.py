"""The game screen's extras for games that begin with rows: practice, puzzles and lessons."""

from hitblow.play.modes.lesson import (
    LESSONS,
    LearningLesson,
    LessonMatch,
    ScoringLesson,
    open_lesson,
)
from hitblow.play.modes.puzzle import Endless, Practice, PuzzleMatch
from hitblow.rules import Row
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.drawing.wording import Wording
from hitblow.ui.screens import words
from hitblow.ui.screens.game.local import LocalGame
from hitblow.ui.screens.game.reasoning import Reasoning
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


class UnsavedGame(LocalGame):
    match: PuzzleMatch

    def offers(self) -> list[Choice]:
        again = Choice("again", "Try again", self.try_again, Tone.GO)
        return [again] if self.match.view.outcome else []

    def try_again(self) -> None:
        self.app.play(self.match.afresh())

    def leave(self) -> None:
        self.app.show_title()

    def change_mode(self) -> None:
        match = self.match
        if match.in_play and (match.tries or match.notes[0].stored or self.entry.digits):
            detail = "It is not saved, so you cannot come back to it."
            self.app.show(Confirm(self.app, "Leave this game?", detail, "Leave", self.leave))
        else:
            self.leave()


class PracticeGame(UnsavedGame):
    match: Practice
    opaque = True

    def try_again(self) -> None:
        self.leave()
        self.app.practise(self.match.afresh())

    def leave(self) -> None:
        self.app.dismiss(self)

    def footer(self) -> list[Choice]:
        *resign, leave = super().footer()
        return [*resign, leave._replace(text="Back to Review")]


class PuzzleGame(UnsavedGame):
    """Its rows leave one answer, so there is reasoning to show in place of a review."""

    review_words = "Reasoning", "How the rows give the answer. Press R."

    @property
    def title(self) -> str:
        view, wording = self.match.view, self.app.wording
        rows = ", ".join(f"{row.code} {wording.result(row.result)}" for row in view.guesses[0])
        ending = self.status().headline if view.outcome else ""
        return " · ".join(filter(None, (self.name(), ending, rows)))

    def name(self) -> str:
        raise NotImplementedError

    def caption(self) -> str:
        return self.name()

    def badge(self) -> str:
        return ""

    def status(self) -> words.Status:
        match = self.match
        if match.cracked:
            tries = "at the first try" if match.tries == 1 else f"in {match.tries} tries"
            return words.Status("Cracked!", f"You found the number {tries}.", Ink.GOLD)
        if match.view.outcome:
            return words.Status("Not this time", "See how the rows give the answer.", Ink.CORAL)
        if match.tries:
            return words.Status("Not that one", "Its score is one more clue for you.")
        return words.Status("Crack the number", "Exactly one number fits all these rows.")

    def review(self) -> None:
        view = self.match.view
        assert view.secrets[1]
        self.app.show(Reasoning(self.app, self.name(), self.match.clues, view.secrets[1]))


class EndlessGame(PuzzleGame):
    match: Endless
    _wants_next = False

    def name(self) -> str:
        return f"Puzzle {self.match.number}"

    def caption(self) -> str:
        return f"{self.name()} · grade {self.match.dealer.grade}"

    def offers(self) -> list[Choice]:
        text = "Dealing…" if self._wants_next else "Next puzzle"
        return [Choice("again", text, self._next, Tone.GO)] if self.match.view.outcome else []

    def poll(self) -> bool:
        match = self.match
        if self._wants_next and match.dealer.ready:
            self.app.play(Endless.dealt(self.app.player, match.dealer, match.number + 1))
            return False
        return super().poll()

    def _next(self) -> None:
        self._wants_next = True


class LessonGame(PuzzleGame):
    match: LessonMatch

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
                "Too many guesses", "Try 067 first: 6, 7 and 8 each score it differently."
            )
        if match.view.outcome:
            return status
        if isinstance(match, ScoringLesson):
            rows = match.view.guesses[0]
            told = _digit_by_digit(rows[-1], match.lesson.answer, self.app.wording) if rows else ""
            return words.Status(title, told or "Use the keyboard, the keys below or the tiles.")
        if isinstance(match, LearningLesson):
            return words.Status(
                title,
                "Make two guesses enough.",
            )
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
        return type(self.match) is LessonMatch and super().can_review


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
