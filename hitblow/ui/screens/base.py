"""What the loop asks of a screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from hitblow.rules import Rules
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.widgets.base import Widget

if TYPE_CHECKING:
    from hitblow.ui.app import App


class Screen(ABC):
    rules: Rules | None = None
    """Those of the game that it shows."""
    opaque = False
    """It hides all that lies under it."""
    takes_text = False
    """It has a text box, so the system's input method is wanted."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = ""
        """The id of the widget that has the keyboard. Without one, `home` has it."""

    @property
    def home(self) -> str:
        return ""

    @property
    def title(self) -> str:
        """What the window's title says before the game's name."""
        return ""

    @abstractmethod
    def build(self, canvas: Canvas) -> list[Widget]:
        """The widgets as things stand, back to front."""

    def key(self, key: Key) -> bool:
        """True if the screen used the key. Otherwise it goes to the focus."""
        return False

    def type(self, text: str) -> None:  # noqa: B027
        """Text from the keyboard or an input method."""

    def poll(self) -> bool:
        """Called on every turn of the loop. True if there is something new to draw."""
        return False

    def reveal(self, widget: Widget) -> None:  # noqa: B027
        """Bring a newly focused widget into sight."""

    def close(self) -> None:  # noqa: B027
        """Let go of threads and connections."""
