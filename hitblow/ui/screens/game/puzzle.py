"""The game screen's extras for games that begin with rows: practice and puzzles."""

from hitblow.play.modes.puzzle import Endless, Practice, PuzzleMatch
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens import words
from hitblow.ui.screens.game.local import LocalGame
from hitblow.ui.screens.game.solution import Solution
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


class UnsavedGame(LocalGame):
    match: PuzzleMatch
    leaving_words = "Leave this game?", "It is not saved, so you cannot come back to it."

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
            self.app.show(Confirm(self.app, *self.leaving_words, "Leave", self.leave))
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
        self.app.show(Solution(self.app, self.name(), self.match.clues, view.secrets[1]))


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
