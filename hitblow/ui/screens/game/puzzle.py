"""The screens of the endless puzzles and of practice, and what they share with a lesson's."""

from collections.abc import Callable

from hitblow.language import labels, tr
from hitblow.play.modes.puzzle import PuzzleMatch, endless
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.game.solution import Solution
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.words.breach import breach


def puzzle_status(match: PuzzleMatch) -> words.Status:
    if match.cracked:
        advice = tr("You found the number in {tries} tries.", tries=match.tries)
        if match.given_away:
            advice = tr("The coach gave you the number, so this one is not counted.")
        elif match.tries == 1:
            advice = tr("You found the number at the first try.")
        return words.Status(tr("Cracked!"), advice, Ink.GOLD)
    if match.view.outcome:
        return words.Status(tr("Not this time"), tr("The board shows the answer."), Ink.CORAL)
    if (index := match.broken_row) is not None:
        return words.Status(
            tr("Not that one"), breach(index, match.rows[index], match.rows[-1].code)
        )
    return words.Status(tr("Crack the number"), tr("Exactly one number fits all these rows."))


def broken_rows(match: PuzzleMatch) -> tuple[int, ...]:
    return (match.broken_row,) if match.in_play and match.broken_row is not None else ()


def puzzle_title(screen: GameScreen, name: str) -> str:
    view = screen.match.view
    ending = screen.status().headline if view.outcome else ""
    return labels(name, ending, screen.app.wording.rows(view.guesses[screen.match.side]))


def reasoning(
    screen: GameScreen, match: PuzzleMatch, name: Callable[[], str]
) -> tuple[Choice, str]:
    """A puzzle's rows leave one answer, so there is reasoning to show in place of a review."""

    def show() -> None:
        screen.app.show(Solution(screen.app, name, match.lesson.rows, match.view.secrets[1] or ""))

    return Choice("review", tr("Reasoning"), show), tr("How the rows give the answer. Press R.")


def leave_unsaved(
    screen: GameScreen,
    match: PuzzleMatch,
    leave: Callable[[], None],
    question: tuple[str, str] | None = None,
) -> None:
    if match.in_play and (match.tries or match.notebooks[0].notes.stored or screen.entry.digits):
        usual = tr("Leave this game?"), tr("It is not saved, so you cannot come back to it.")
        screen.app.show(Confirm(screen.app, *(question or usual), tr("Leave"), leave))
    else:
        leave()


class PracticeGame(GameScreen):
    """It opens over the Review, so that the finished game and its room stay as they are."""

    match: PuzzleMatch
    opaque = True

    def caption(self) -> str:
        return words.progress(self.match, tr("Practice, not recorded"))

    def offers(self) -> list[Choice]:
        again = Choice("again", tr("Try again"), self._try_again, Tone.GO)
        return [again] if self.match.view.outcome else []

    def footer(self) -> list[Choice]:
        *resign, leave = super().footer()
        return [*resign, leave._replace(text=tr("Back to Review"))]

    def change_mode(self) -> None:
        leave_unsaved(self, self.match, lambda: self.app.dismiss(self))

    def _try_again(self) -> None:
        self.app.dismiss(self)
        self.app.play(self.match.afresh())


class EndlessGame(GameScreen):
    match: PuzzleMatch
    _wants_next = False

    @property
    def title(self) -> str:
        return puzzle_title(self, self._name)

    def caption(self) -> str:
        assert self.match.dealer
        return f"{self._name} · " + tr("grade {grade}", grade=self.match.dealer.grade)

    def badge(self) -> str:
        return ""

    def status(self) -> words.Status:
        return puzzle_status(self.match)

    def review(self) -> tuple[Choice, str]:
        return reasoning(self, self.match, lambda: self._name)

    def offers(self) -> list[Choice]:
        text = tr("Dealing…") if self._wants_next else tr("Next puzzle")
        return [Choice("again", text, self._next, Tone.GO)] if self.match.view.outcome else []

    def change_mode(self) -> None:
        self.app.show_title()  # it is saved

    def lit(self) -> tuple[int, ...]:
        return super().lit() or broken_rows(self.match)

    def poll(self) -> bool:
        dealer = self.match.dealer
        if self._wants_next and dealer and dealer.ready:
            self.app.play(endless(self.app.player, dealer.take(), dealer))
            return False
        return super().poll()

    @property
    def _name(self) -> str:
        assert self.match.dealer
        return tr("Puzzle {number}", number=self.match.dealer.dealt)

    def _next(self) -> None:
        self._wants_next = True
