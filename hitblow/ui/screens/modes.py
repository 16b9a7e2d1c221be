"""Chooses the screen on which a mode is played. A room's is opened by its lobby."""

from hitblow.play.arcade.machine import Arcade
from hitblow.play.match import Match
from hitblow.play.modes.computer import VersusComputer
from hitblow.play.modes.daily import Daily
from hitblow.play.modes.puzzle import ENDLESS, LESSON, MISTAKE, PRACTICE
from hitblow.ui.screens.arcade.game import ArcadeGame
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.game.computer import ComputerPresenter
from hitblow.ui.screens.game.daily import DailyPresenter
from hitblow.ui.screens.game.local import LocalPresenter
from hitblow.ui.screens.game.mistake import MistakePresenter
from hitblow.ui.screens.game.presenter import Presenter
from hitblow.ui.screens.game.puzzle import PracticePresenter, PuzzlePresenter
from hitblow.ui.screens.game.screen import GameScreen

_PRESENTERS: dict[str, type[Presenter]] = {
    VersusComputer.kind: ComputerPresenter,
    Daily.kind: DailyPresenter,
    LESSON: PuzzlePresenter,
    ENDLESS: PuzzlePresenter,
    MISTAKE: MistakePresenter,
    PRACTICE: PracticePresenter,
}
"""By the match's kind. Any other kind has a LocalPresenter."""


def screen_for(app: Context, match: Match | Arcade) -> Screen:
    if isinstance(match, Arcade):
        return ArcadeGame(app, match)
    return GameScreen(app, match, _PRESENTERS.get(match.kind, LocalPresenter))
