"""What the profile has to say to the player, whichever screen is showing."""

from hitblow.problems import Problem
from hitblow.profile.database import Database
from hitblow.ui.drawing.phrases import columns
from hitblow.ui.drawing.theme import Ink
from hitblow.ui.screens.base import Screen
from hitblow.ui.widgets.sign import Sign

_LETTERS_A_SECOND = 10


class ProfileSigns:
    """Shows why nothing can be saved for as long as that lasts, and each notice in turn.

    A notice never goes by the clock alone, since the player may be away. It goes when they move to
    another screen, once they have had the time to read it.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self._notice: Problem | None = None
        self._read_by = 0.0
        self._screen: Screen | None = None

    def current(self, screen: Screen, now: float) -> list[Sign]:
        """Called on every turn of the loop, with the screen that is on top."""
        if screen is not self._screen and now >= self._read_by:
            self._notice = None
        self._screen = screen
        if self._notice is None:
            self._take_notice(now)
        signs = []
        if trouble := self._database.trouble:
            signs.append(Sign(trouble.said, Ink.CORAL))
        if self._notice:
            signs.append(Sign(self._notice.said, Ink.SKY))
        return signs

    def _take_notice(self, now: float) -> None:
        self._notice = self._database.take_notice()
        if self._notice:
            self._read_by = now + columns(self._notice.said) / _LETTERS_A_SECOND
