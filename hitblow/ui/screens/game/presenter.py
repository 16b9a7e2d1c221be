"""What the game screen asks of a mode: its words and its buttons."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from hitblow.language import tr
from hitblow.play.match import Match, Who
from hitblow.ui.board.scene import Scene
from hitblow.ui.board.verdict import EndingPlate, verdict_of
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.wording import NAMES
from hitblow.ui.screens import words
from hitblow.ui.screens.base import Screen
from hitblow.ui.screens.game.entry import NumberEntry
from hitblow.ui.screens.review.screen import Review
from hitblow.ui.screens.sheet import Confirm
from hitblow.ui.widgets.banner import News
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Tone
from hitblow.ui.widgets.flow import Choice
from hitblow.ui.widgets.meter import Reading


class ReviewButton(NamedTuple):
    """The way to look back at a game that is over."""

    text: str
    note: str
    action: Callable[[], object]


class Presenter(ABC):
    """Says what one mode shows and offers. `GameScreen` holds one, and does the layout.

    The defaults are those of an ordinary game.
    """

    opens_on_top = False
    """The screen opens over the others, and does not replace them."""
    meter: Reading | None = None
    """How near the other side is to the player's number."""

    def __init__(self, screen: Screen, match: Match, entry: NumberEntry) -> None:
        self.screen = screen
        self.app = screen.app
        self.match = match
        self.entry = entry

    @abstractmethod
    def offers(self) -> list[Choice]:
        """The buttons that stand in the keypad's place when no number is wanted."""

    @abstractmethod
    def leave(self) -> None:
        """Leave the screen, after asking if something would be lost."""

    def title(self) -> str:
        """The window's title."""
        return words.window_title(self.match, self.status().headline, self.app.wording)

    def caption(self) -> str:
        """The small line at the top of the panel."""
        return words.progress(self.match)

    def status(self) -> words.Status:
        return words.status(self.match)

    def house_rules(self) -> str:
        """For the badge over the board. With none, there is no badge."""
        return words.house_rules(self.match.view.rules)

    def news(self) -> News | None:
        """What floats over the foot of the board, unless the coach is speaking."""
        return None

    def lit_rows(self) -> tuple[int, ...]:
        """The player's rows to point at, unless the coach is pointing."""
        return ()

    def verdict(self) -> EndingPlate | None:
        return verdict_of(self.match)

    def review(self) -> ReviewButton | None:
        """Asked for only once the game is over."""
        return ReviewButton(tr("Review"), tr("How well did you play? Press R."), self._show_review)

    def footer(self) -> list[Choice]:
        """The quiet buttons at the foot of the panel."""
        return [*self.resign_buttons(), self.leave_button()]

    def masked(self, scene: Scene) -> Scene:
        """The scene without anything that the player has chosen to hide."""
        return scene

    def around(self, board: Board) -> list[Widget]:
        """The board, and anything that stands beside it."""
        return [board]

    def key(self, key: Key) -> bool:
        """True if the mode has used the key. It is asked before the screen."""
        return False

    def poll(self) -> bool:
        """Called after the match has been polled. True if there is something new to draw."""
        return False

    def react(self) -> bool:
        """Like `poll`, but never while the board is counting out a result."""
        return False

    def read_profile(self) -> None:  # noqa: B027
        """Records have come from outside this window, so what was read of them is out of date."""

    def resign_buttons(self) -> list[Choice]:
        """Resign or Give up, or none once the game is over."""
        if not self.match.in_play:
            return []
        text = tr("Give up and show the answer") if self.match.view.solo else tr("Resign")
        return [Choice("resign", text, self._ask_to_resign, Tone.QUIET)]

    def leave_button(self) -> Choice:
        return Choice("leave", tr("Change mode"), self.leave, Tone.QUIET)

    def _show_review(self) -> None:
        match = self.match
        self.app.show(Review(self.app, match.view, match.who, match.active_side))

    def _ask_to_resign(self) -> None:
        if self.match.view.solo:
            question = tr("Give up?")
            detail = tr("The game ends and the answer is shown.")
            verb = tr("Give up")
        else:
            who = self.match.who[self.match.active_side]
            by_name = tr("{player}, resign?", player=tr(NAMES[who]))
            question = tr("Resign?") if who is Who.YOU else by_name
            detail = tr("You lose this game, and any number that is set is shown.")
            verb = tr("Resign")
        self.app.show(Confirm(self.app, question, detail, verb, self._resign))

    def _resign(self) -> None:
        self.entry.reset()
        self.match.resign()
