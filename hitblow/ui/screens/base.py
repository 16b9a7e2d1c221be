"""What the loop asks of a screen, and what a screen may ask of the game around it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from hitblow.play.arcade.machine import Arcade
from hitblow.play.match import Match
from hitblow.play.online.links import Invite
from hitblow.play.online.reach import Reach
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame
from hitblow.rules import Rules
from hitblow.ui.board.camera import Camera
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import Motion
from hitblow.ui.drawing.wording import Wording
from hitblow.ui.widgets.base import Widget


class Context(Protocol):
    """The app as a screen sees it: shared state, and the ways to other screens."""

    player: Player
    motion: Motion
    camera: Camera
    screens: list["Screen"]
    """One screen, then whatever is open over it."""
    drafts: dict[str, str]
    """Text that was left in a sheet's box, by the sheet's heading."""
    documents: Callable[[], Path]
    """Finds the folder for a copy of the records. It may wait for the disk."""
    frames: int
    """How many have been drawn since launch."""
    has_focus: bool
    """The window has the keyboard."""

    @property
    def wording(self) -> Wording: ...
    @property
    def reach(self) -> Reach:
        """Who could open the link to a new room."""

    @property
    def pointed_at(self) -> str:
        """The id of what the pointer is over."""

    def sound(self, name: str) -> None: ...
    def toggle_sound(self) -> None: ...
    def toast(self, text: str) -> None: ...
    def copy(self, text: str, confirmation: str) -> None: ...
    def browse(self, link: str) -> None: ...
    def quit(self) -> None: ...

    def show(self, sheet: "Screen") -> None: ...
    def dismiss(self, sheet: "Screen") -> None: ...
    def dismiss_all(self, *kinds: type["Screen"]) -> None: ...
    def clear(self) -> None: ...
    def back_to(self, screen: "Screen") -> None: ...
    def go_to(self, screen: "Screen") -> None: ...

    # The ways to screens that a screen cannot import, since they lie in a layer above it.
    def show_title(self) -> None: ...
    def show_help(self) -> None: ...
    def show_settings(self) -> None: ...
    def show_learning(self) -> None: ...
    def show_arcade(self) -> None: ...
    def start_named(self, name: str) -> None: ...
    def play(self, match: Match | Arcade) -> None: ...
    def resume(self, offered: SavedGame) -> None: ...
    def join(self, invite: Invite) -> None: ...


class Screen(ABC):
    """Anything that fills the window or opens over it. The loop polls it and draws its widgets."""

    rules: Rules | None = None
    """Those of the game that it shows."""
    opaque = False
    """It hides all that lies under it."""
    fleeting = False
    """Its words are fixed as it opens, so Settings closes it before the language can change."""
    takes_text = False
    """It has a text box, so the system's input method is wanted."""
    lasting = False
    """It is about no game, so it stays open when another screen replaces the one under it."""
    watched_from_afar = False
    """A room looks at it, so its music goes on while another window has the keyboard."""

    def __init__(self, app: Context) -> None:
        self.app = app
        self.focus = ""
        """The id of the widget that has the keyboard. Without one, `home` has it."""

    @property
    def home(self) -> str:
        """The id of the widget that has the keyboard until the player moves it."""
        return ""

    @property
    def title(self) -> str:
        """What the window's title says before the game's name."""
        return ""

    @property
    def music(self) -> str:
        """The loop to play while this is the lowest screen, if any."""
        return ""

    @property
    def writing(self) -> bool:
        """A worker of its own is writing a file, so closing it and quitting have to wait."""
        return False

    def title_with(self, focused: Widget | None) -> str:
        """For a screen whose title reads out what has the focus."""
        return self.title

    @abstractmethod
    def build(self, canvas: Canvas) -> list[Widget]:
        """The widgets as things stand, back to front."""

    def key(self, key: Key) -> bool:
        """True if the screen used the key. Otherwise it goes to the focus."""
        return False

    def type(self, text: str) -> None:  # noqa: B027
        """Text from the keyboard or an input method."""

    def compose(self, text: str) -> None:  # noqa: B027
        """What an input method holds and has not committed yet."""

    def take_file(self, path: Path) -> bool:
        """True if the screen used a file that was dropped on the window."""
        return False

    def poll(self) -> bool:
        """Called on every turn of the loop. True if there is something new to draw."""
        return False

    def read_profile(self) -> None:  # noqa: B027
        """Read the profile again, since records have come from outside this window."""

    def reveal(self, widget: Widget) -> None:  # noqa: B027
        """Bring a newly focused widget into sight."""

    def close(self) -> None:  # noqa: B027
        """Let go of threads and connections."""
