"""The table of the screens on which the modes are played. A room's is opened by its lobby."""

from collections.abc import Callable

from hitblow.play.arcade.machine import Arcade
from hitblow.play.match import Match
from hitblow.play.modes.daily import Daily
from hitblow.play.modes.puzzle import ENDLESS, LESSON, MISTAKE, PRACTICE
from hitblow.ui.screens.arcade.game import ArcadeGame
from hitblow.ui.screens.base import Context, Screen
from hitblow.ui.screens.game.daily import DailyGame
from hitblow.ui.screens.game.lesson import LessonGame
from hitblow.ui.screens.game.local import LocalGame
from hitblow.ui.screens.game.mistake import MistakeGame
from hitblow.ui.screens.game.puzzle import EndlessGame, PracticeGame

_SCREENS: dict[str, Callable[..., Screen]] = {
    Arcade.kind: ArcadeGame,
    Daily.kind: DailyGame,
    ENDLESS: EndlessGame,
    LESSON: LessonGame,
    MISTAKE: MistakeGame,
    PRACTICE: PracticeGame,
}


def screen_for(app: Context, match: Match | Arcade) -> Screen:
    return _SCREENS.get(match.kind, LocalGame)(app, match)
