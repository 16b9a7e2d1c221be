"""Practise my mistakes: positions in which one of the player's own guesses broke a row."""

from functools import partial

from hitblow.language import tr
from hitblow.play.mistakes import mistakes, relabelled
from hitblow.play.modes.puzzle import PuzzleMatch, second_chance
from hitblow.ui.board.verdict import WELL_DONE, EndingPlate
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.game.puzzle import broken_rows, puzzle_status, puzzle_title
from hitblow.ui.screens.game.screen import GameScreen
from hitblow.ui.screens.words import Status
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice


def practise_a_mistake(app: Context) -> None:
    player = app.player
    if made := mistakes(player):
        app.play(second_chance(player, *relabelled(player.rng.choice(made), player.rng)))
    else:
        app.toast(tr("Nothing to practise: no guess in your recent games broke a row."))


class MistakeGame(GameScreen):
    match: PuzzleMatch

    @property
    def title(self) -> str:
        return puzzle_title(self, self.caption())

    def caption(self) -> str:
        return tr("Practise my mistakes")

    def status(self) -> Status:
        if self.match.passed:
            return Status(tr("It fits!"), tr("That guess could have been the number."), Ink.GOLD)
        if self.match.tries or self.match.view.outcome:
            return puzzle_status(self.match)
        advice = tr(
            "From one of your games, with the digits changed. Any number that fits is right."
        )
        return Status(tr("Fit every row"), advice)

    def lit(self) -> tuple[int, ...]:
        return super().lit() or broken_rows(self.match)

    def verdict(self) -> EndingPlate | None:
        return EndingPlate(WELL_DONE, golden=True) if self.match.passed else super().verdict()

    def review(self) -> None:
        return None

    def offers(self) -> list[Choice]:
        another = Choice("again", tr("Another"), partial(practise_a_mistake, self.app), Tone.GO)
        return [another] if self.match.view.outcome else []

    def change_mode(self) -> None:
        self.app.show_learning()
