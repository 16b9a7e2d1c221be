"""Plays the game through real pygame events on a clock of its own, for tests and scripts."""

import os
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from msgspec.structs import replace
from pygame import Vector2
from pygame.event import Event

from hitblow.language import plain
from hitblow.play.modes import playable
from hitblow.play.player import Player
from hitblow.profile.database import Database
from hitblow.profile.games import Games
from hitblow.tunnel.program import PROGRAM_VARIABLE, RELEASE_VARIABLE
from hitblow.ui.app import App
from hitblow.ui.board.piece import THICKNESS
from hitblow.ui.desktop.window import open_window
from hitblow.ui.shell.guard import SEEING_SECONDS
from hitblow.ui.widgets.base import Widget
from hitblow.ui.widgets.board import Board
from hitblow.ui.widgets.button import Button
from hitblow.ui.widgets.option import Option
from hitblow.ui.widgets.static import Label

TODAY = date(2026, 6, 17)
"""The game's date, so that no run depends on the real one, or sees it change."""
_PATIENCE = 30
_LONGEST_GAME_WAIT = 600
_SHORTEST_PAUSE = 0.002
_LONGEST_PAUSE = 0.03
_SLOWEST_CLOCK = 0.2
"""The least that the game's clock moves in a real second of waiting."""

os.environ[PROGRAM_VARIABLE] = "no-such-program"  # no press may open a real internet link
os.environ[RELEASE_VARIABLE] = "http://127.0.0.1:9/"  # or ask GitHub for one


class Driver:
    def __init__(
        self, size: tuple[int, int], seed: int, folder: Path | None = None, language: str = "en"
    ) -> None:
        self._scratch = TemporaryDirectory()
        scratch = Path(self._scratch.name)
        self.documents = scratch / "Documents"
        """Stands in for the user's own."""
        self.documents.mkdir()
        database = Database(folder or scratch / "profile")
        self.now = 1000.0
        window = open_window(size)
        pygame.event.clear()
        player = Player(database, Games(database, playable), Random(seed), lambda: TODAY)
        player.settings = replace(player.settings, language=player.settings.language or language)
        self.browsed: list[str] = []
        """The links that the game has asked the user's browser to open."""
        self.app = App(
            window,
            player,
            listen=("127.0.0.1", 0),
            documents=lambda: self.documents,
            browser=self._browse,
            clock=lambda: self.now,
        )
        self.step()

    def _browse(self, link: str) -> bool:
        self.browsed.append(link)
        return True

    @property
    def match(self) -> Any:
        """What the uppermost game's screen plays."""
        return [screen.match for screen in self.app.screens if hasattr(screen, "match")][-1]

    @property
    def title(self) -> str:
        return self.app.window.title

    @property
    def widgets(self) -> list[Widget]:
        self.app.speak()  # another window in this process may have spoken last
        return self.app.screens[-1].build(self.app.canvas())

    @property
    def board(self) -> Board:
        return next(widget for widget in self.widgets if isinstance(widget, Board))

    @property
    def text(self) -> str:
        """All the words on the top screen."""
        return self.read("\n".join(getattr(widget, "text", "") for widget in self.widgets))

    @property
    def signs(self) -> str:
        """The words across the foot of the window."""
        return self.read("\n".join(sign.text for sign in self.app.signs))

    def read(self, text: str) -> str:
        return plain(text)

    def widget(self, name: str) -> Widget:
        """By its id, or else by the words on a control, as a player would find it."""
        widgets = self.widgets
        found = [widget for widget in widgets if widget.id == name] or [
            widget
            for widget in widgets
            if isinstance(widget, Button | Option)
            and name == self.read(widget.name if isinstance(widget, Option) else widget.text)
        ]
        assert found, f"There is no {name!r} among:\n{self.text}"
        return found[0]

    def figure(self, label: str) -> str:
        """The text that stands nearest above or below a label."""
        labels = [widget for widget in self.widgets if isinstance(widget, Label)]
        named = next(widget for widget in labels if widget.text == label)
        others = [w for w in labels if w is not named and w.rect.x == named.rect.x]
        return min(others, key=lambda other: abs(other.rect.centery - named.rect.centery)).text

    def step(self, seconds: float = 1 / 60) -> None:
        self.now += seconds
        self.app.step()

    def pass_time(self, seconds: float) -> None:
        """In steps, since Arcade takes one long step for a frozen computer."""
        for _ in range(int(seconds)):
            self.step(1)
        self.step(seconds % 1)

    def settle(self) -> None:
        """Let every animation finish."""
        self.pass_time(5)
        self.step(1)

    def wait_for(self, condition: Callable[[], object], seconds: float = 0.5) -> None:
        """Keep stepping the game's clock by `seconds` while other threads work."""
        began = time.monotonic()
        while not condition():
            waited = time.monotonic() - began
            assert waited < _PATIENCE, f"Still waiting at {self.title!r}:\n{self.text}"
            # A long wait looks less often, which leaves the processor to what it waits for.
            pause = min(_SHORTEST_PAUSE + waited / 5, _LONGEST_PAUSE)
            self.step(max(seconds, pause * _SLOWEST_CLOCK) if seconds else 0)
            time.sleep(pause)

    def pass_time_until(self, condition: Callable[[], object], seconds: float = 0.2) -> None:
        """Like `wait_for`, for what needs only the game's clock, so no real time is spent."""
        began = self.now
        while not condition():
            assert self.now < began + _LONGEST_GAME_WAIT, f"Still at {self.title!r}:\n{self.text}"
            self.step(seconds)

    def post(self, kind: int, **fields: object) -> None:
        pygame.event.post(Event(kind, fields))

    def press(self, *names: str, mod: int = 0) -> None:
        """Keys by pygame's names, such as "return" or "left"."""
        if names[:1] in [("return",), ("space",)]:
            self.look()
        burst: list[str] = []
        for name in names:
            if name == "escape" or (len(name) == 1 and name.isalpha() and not burst):
                self.hurry(*burst, mod=mod)
                burst = []
                self.look()
            burst.append(name)
        self.hurry(*burst, mod=mod)

    def look(self) -> None:
        """Take the moment that a person takes to see what is there before pressing it."""
        self.step()
        if any(widget.hidden for widget in self.widgets):  # until a result has been counted out
            self.step(1.5)
        self.step(SEEING_SECONDS)

    def hurry(self, *names: str, mod: int = 0) -> None:
        """Press keys without looking first."""
        for name in names:
            key, text = pygame.key.key_code(name), name if len(name) == 1 else ""
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text, scancode=0)
            if text and not mod & pygame.KMOD_CTRL:
                self.post(pygame.TEXTINPUT, text=text)
            self.post(pygame.KEYUP, key=key, mod=mod)
        self.step()

    def enter(self, code: str) -> None:
        self.press(*code, "return")

    def choose(self, name: str) -> None:
        """Tab to a widget and press it."""
        self.look()
        wanted = self.widget(name).id
        for _ in range(len(self.widgets)):
            focused = self.app.focused(self.widgets)
            if focused and focused.id == wanted:
                self.press("return")
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {name!r} among:\n{self.text}")

    def point_of(self, name: str) -> Vector2:
        """Where in the window a widget is, or an input tile such as "tile 7"."""
        canvas = self.app.canvas()
        if name.startswith("tile "):
            lens = self.board.lens
            spot = lens.layout.keys[name.removeprefix("tile ")]
            pixel = Vector2(lens.project(spot.x, spot.y, THICKNESS))
        else:
            pixel = Vector2(self.widget(name).rect.center) * canvas.scale
        return pixel * self.app.window.size[0] / canvas.surface.width

    def click(self, *names: str) -> None:
        for name in names:
            self.look()
            self.drag(self.point_of(name))

    def drag(self, start: Vector2, *path: Vector2) -> None:
        self.post(pygame.MOUSEMOTION, pos=start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for point in path:
            self.post(pygame.MOUSEMOTION, pos=point)
        self.post(pygame.MOUSEBUTTONUP, pos=(start, *path)[-1], button=1)
        self.step()

    def drop(self, *files: Path) -> None:
        for file in files:
            self.post(pygame.DROPFILE, file=str(file))
        self.step()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.size = size
        self.wait_for(lambda: self.app.window.get_surface().size == size)
        self.step()

    def close(self) -> None:
        if not self.app.screens:
            return
        self.app.close()
        self.app._host.close()  # Windows cannot remove a folder that the child server holds
        self.app.player.database.close()
        self.app.window.destroy()
        self._scratch.cleanup()

    def picture(self) -> pygame.Surface:
        return self.app.window.get_surface().copy()
