"""Presents a lesson or an endless puzzle, and practice from a Review."""

from hitblow.language import labels, tr
from hitblow.play.lessons import LESSONS
from hitblow.play.modes.puzzle import (
    LESSON,
    PuzzleMatch,
    endless,
    open_lesson,
)
from hitblow.ui.board.verdict import TRY_AGAIN, WELL_DONE, EndingPlate
from hitblow.ui.screens import words
from hitblow.ui.screens.game.entry import NumberEntry
from hitblow.ui.screens.game.presenter import Presenter, ReviewButton
from hitblow.ui.screens.game.puzzle_words import puzzle_status, teaching
from hitblow.ui.screens.game.solution import Solution
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


class PuzzlePresenter(Presenter):
    """For lessons and endless puzzles, which differ in their names, and in the ways on and out."""

    match: PuzzleMatch
    _wants_next_deal = False

    def title(self) -> str:
        ending = self.status().headline if self.match.view.outcome else ""
        return labels(self._name(), ending, self.app.wording.rows(self.match.rows))

    def caption(self) -> str:
        if dealer := self.match.dealer:
            return f"{self._name()} · " + tr("grade {grade}", grade=dealer.grade)
        return self._name()

    def status(self) -> words.Status:
        return puzzle_status(self.match)

    def house_rules(self) -> str:
        return ""  # a puzzle's length is no house rule

    def news(self) -> News | None:
        return News(teaching(self.match))

    def lit_rows(self) -> tuple[int, ...]:
        broken = self.match.broken_row
        return (broken,) if self.match.in_play and broken is not None else ()

    def verdict(self) -> EndingPlate | None:
        match = self.match
        if match.passed and match.lesson.moral:
            return EndingPlate(WELL_DONE, golden=True)
        if match.kind == LESSON and match.view.outcome and not match.passed:
            return EndingPlate(TRY_AGAIN)
        return super().verdict()

    def review(self) -> ReviewButton | None:
        if not self.match.lesson.has_reasoning:
            return None
        note = tr("How the rows give the answer. Press R.")
        return ReviewButton(tr("Reasoning"), note, self._show_reasoning)

    def offers(self) -> list[Choice]:
        return [self._way_on()] if self.match.view.outcome else []

    def footer(self) -> list[Choice]:
        if self.match.kind != LESSON:
            return super().footer()
        lessons = Choice("lessons", tr("All lessons"), self.app.show_learning, Tone.QUIET)
        return [lessons, self.leave_button()]

    def leave(self) -> None:
        app = self.app
        if self.match.kind == LESSON and _has_work_to_lose(self.match, self.entry):
            detail = tr("It will start from the beginning next time.")
            app.show(Confirm(app, tr("Leave this lesson?"), detail, tr("Leave"), app.show_title))
        else:
            app.show_title()  # an endless puzzle is saved

    def poll(self) -> bool:
        dealer = self.match.dealer
        if self._wants_next_deal and dealer and dealer.ready:
            self.app.play(endless(self.app.player, dealer.take(), dealer))
        return False

    def _name(self) -> str:
        if self.match.dealer:
            return tr("Puzzle {number}", number=self.match.dealer.dealt)
        return tr("Lesson {number} of {total}", number=self._lesson_index + 1, total=len(LESSONS))

    def _way_on(self) -> Choice:
        app = self.app
        match = self.match
        if match.dealer:
            text = tr("Dealing…") if self._wants_next_deal else tr("Next puzzle")
            return Choice("again", text, self._ask_for_next_deal, Tone.GO)
        if not match.passed:
            return Choice("again", tr("Try again"), lambda: app.play(match.afresh()), Tone.GO)
        # There is always one more, since the last lesson is a game and no puzzle.
        following = LESSONS[self._lesson_index + 1]
        text = tr(following.invitation)
        return Choice("next", text, lambda: app.play(open_lesson(following, app.player)), Tone.GO)

    @property
    def _lesson_index(self) -> int:
        return [lesson.id for lesson in LESSONS].index(self.match.lesson.id)

    def _ask_for_next_deal(self) -> None:
        self._wants_next_deal = True

    def _show_reasoning(self) -> None:
        answer = self.match.view.secrets[1] or ""
        self.app.show(Solution(self.app, self._name, self.match.lesson.rows, answer))


class PracticePresenter(Presenter):
    """For a reviewed game that is played again. It reads as a game, and not as a puzzle."""

    match: PuzzleMatch
    opens_on_top = True  # so that the Review, its game and its room stay as they are

    def caption(self) -> str:
        return words.progress(self.match, tr("Practice, not recorded"))

    def offers(self) -> list[Choice]:
        if not self.match.view.outcome:
            return []
        return [Choice("again", tr("Try again"), self._try_again, Tone.GO)]

    def leave_button(self) -> Choice:
        return super().leave_button()._replace(text=tr("Back to Review"))

    def leave(self) -> None:
        if not _has_work_to_lose(self.match, self.entry):
            self._close()
            return
        detail = tr("It is not saved, so you cannot come back to it.")
        self.app.show(Confirm(self.app, tr("Leave this game?"), detail, tr("Leave"), self._close))

    def _close(self) -> None:
        self.app.dismiss(self.screen)

    def _try_again(self) -> None:
        self._close()
        self.app.play(self.match.afresh())


def _has_work_to_lose(match: PuzzleMatch, entry: NumberEntry) -> bool:
    has_notes = match.notebooks[0].notes.stored
    return match.in_play and bool(match.tries or has_notes or entry.digits)
