"""The loop: events go to the top screen, and a frame is drawn only when something has changed."""

import time
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event

from hitblow.play.computer import load_solver
from hitblow.play.local import LocalMatch
from hitblow.play.modes import MODES, Kind, Mode
from hitblow.play.online.links import Invite
from hitblow.play.online.messages import Ticket
from hitblow.profile.database import Database
from hitblow.profile.settings import Settings, change_settings
from hitblow.rules import STANDARD
from hitblow.ui import pointer
from hitblow.ui.board.camera import Camera
from hitblow.ui.canvas import Canvas
from hitblow.ui.focus import next_focus
from hitblow.ui.keys import ARROWS, Key, Keyboard
from hitblow.ui.motion import NEVER, Motion
from hitblow.ui.screens.base import Screen
from hitblow.ui.screens.game import GameScreen
from hitblow.ui.screens.help import Help
from hitblow.ui.screens.local_game import LocalGame
from hitblow.ui.screens.prompts import JoinPrompt
from hitblow.ui.screens.title import TitleScreen
from hitblow.ui.sound import Speaker
from hitblow.ui.widgets.banner import banner
from hitblow.ui.widgets.base import Attention, Widget
from hitblow.ui.window import NAME, write_clipboard
from hitblow.ui.wording import BULLS_AND_COWS, HITS_AND_BLOWS, Wording

if TYPE_CHECKING:
    from hitblow.play.online.host import Host

_REPAINT = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED}


class App:
    def __init__(
        self,
        window: pygame.Window,
        database: Database,
        settings: Settings,
        listen: tuple[str, int],
        rng: Random,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.window = window
        self.database = database
        self.settings = settings
        self._listen = listen
        self._toast, self._toast_until = "", NEVER
        self.motion = Motion()
        self.motion.now = clock()
        self.camera = Camera(self.motion)
        self.pointer = pointer.Pointer(self._click)
        self.running = True
        self.frames = 0
        self._rng = rng
        self._clock = clock
        self._keyboard = Keyboard()
        self._speaker = Speaker()
        self._dirty = True
        self._by_keyboard = True
        self._full_screen = False
        self.screens: list[Screen] = [TitleScreen(self)]
        """One screen, then any sheets that are open over it."""

    def run(self) -> None:
        self.step()
        self._speaker.open()
        load_solver()
        pace = pygame.Clock()
        while self.running:
            pace.tick(60)  # cheaper when idle than pygame.event.wait, which polls
            self.step()

    def step(self) -> None:
        self.motion.now = self._clock()
        self._poll()
        for event in pygame.event.get():
            self._handle(event)
            self._poll()
        if self.running and (self._dirty or self.motion.busy):
            self._draw()

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def start(self, mode: Mode) -> None:
        if mode.kind is Kind.FRIEND:
            self.invite()
        else:
            self.go_to(LocalGame(self, LocalMatch.start(mode, self._rng)))

    def start_named(self, name: str) -> None:
        self.start(MODES[name])

    def invite(self) -> None:
        from hitblow.play.online.match import OnlineMatch
        from hitblow.ui.screens.lobby import Lobby

        server = self.settings.server
        match = OnlineMatch(Ticket(server), host=None if server else self._host)
        self.show(Lobby(self, match, inviting=True))

    def ask_for_link(self) -> None:
        self.show(JoinPrompt(self))

    def join(self, invite: Invite) -> None:
        from hitblow.play.online.match import OnlineMatch
        from hitblow.ui.screens.lobby import Lobby

        self.show(Lobby(self, OnlineMatch(Ticket(*invite), preview=True), inviting=False))

    @cached_property
    def _host(self) -> "Host":
        from hitblow.play.online.host import Host

        return Host(self._listen, self.database.folder)

    def change(self, **settings: object) -> None:
        self.settings = change_settings(self.database, self.settings, **settings)

    def toast(self, text: str) -> None:
        self._toast, self._toast_until = text, self.motion.now + 2 + len(text) / 15
        self._dirty = True

    def copy(self, text: str, confirmation: str) -> None:
        self.toast(confirmation if write_clipboard(text) else "The clipboard is not available.")

    def show_title(self) -> None:
        self.go_to(TitleScreen(self))

    def go_to(self, screen: Screen) -> None:
        self.close()
        self.show(screen)

    def show(self, sheet: Screen) -> None:
        self.screens.append(sheet)
        self._dirty = True

    def dismiss(self, sheet: Screen) -> None:
        self.screens.remove(sheet)
        sheet.close()

    def dismiss_all(self, *kinds: type[Screen]) -> None:
        for sheet in [screen for screen in self.screens if isinstance(screen, kinds)]:
            self.dismiss(sheet)

    def show_help(self) -> None:
        game = self.screens[0]
        self.show(Help(self, game.match.view.rules if isinstance(game, GameScreen) else STANDARD))

    def toggle_sound(self) -> None:
        self.change(sound=not self.settings.sound)
        self.sound("press")

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self._speaker.play(name)

    @property
    def wording(self) -> Wording:
        return BULLS_AND_COWS if self.settings.bulls_and_cows else HITS_AND_BLOWS

    def canvas(self) -> Canvas:
        surface = self.window.get_surface()
        return Canvas(surface, surface.width / self.window.size[0], self.motion, self.wording)

    def focused(self, widgets: list[Widget]) -> Widget | None:
        screen = self.screens[-1]
        stops = {widget.id: widget for widget in widgets if widget.focusable}
        return stops.get(screen.focus) or stops.get(screen.home) or next(iter(stops.values()), None)

    def _poll(self) -> None:
        for screen in self.screens.copy():
            if screen in self.screens and screen.poll():
                self._dirty = True
        if self._toast and self.motion.now > self._toast_until:
            self._toast, self._dirty = "", True
        if self.database.notices and not self._toast:
            self.toast(self.database.notices.pop(0))

    def _handle(self, event: Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.running = False
        elif event.type in _REPAINT:
            self._dirty = True
        elif event.type in pointer.EVENTS:
            canvas = self.canvas()
            widgets = self.screens[-1].build(canvas)
            self._dirty |= self.pointer.handle(event, widgets, canvas.rect.w / self.window.size[0])
        elif event.type == pygame.TEXTINPUT:
            self.screens[-1].type(event.text)
            self._dirty = True
        for key in self._keyboard.read(event):
            self._dirty = True
            self._key(key)

    def _click(self, widget: Widget, part: str) -> None:
        self._by_keyboard = False
        self.screens[-1].focus = ""
        widget.press(part)

    def _key(self, key: Key) -> None:
        screen = self.screens[-1]
        if screen.key(key):
            return
        if key.name == "f1":
            self.show_help()
        elif key.name == "m":
            self.toggle_sound()
        elif key.name == "f11":
            self._toggle_full_screen()
        elif key.name in ("enter", "space", "tab", *ARROWS):
            self._use_focus(screen, key)

    def _use_focus(self, screen: Screen, key: Key) -> None:
        self._by_keyboard = True
        widgets = screen.build(self.canvas())
        if (focused := self.focused(widgets)) is None:
            return
        if key.name in ("enter", "space"):
            focused.press(focused.id)
        else:
            focused = next_focus([widget for widget in widgets if widget.focusable], focused, key)
            screen.focus = focused.id
            screen.reveal(focused)

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def _draw(self) -> None:
        self._dirty = self.motion.busy = False
        canvas = self.canvas()
        lowest = max(i for i, screen in enumerate(self.screens) if screen.opaque or i == 0)
        for screen in self.screens[lowest:]:
            widgets, attention = screen.build(canvas), Attention()
            if screen is self.screens[-1]:
                focused = self.focused(widgets) if self._by_keyboard else None
                attention = Attention(
                    self.pointer.hover, self.pointer.held, focused.id if focused else ""
                )
            for widget in widgets:
                with canvas.clipped(widget.clip):
                    widget.draw(canvas, attention)
        for widget in banner(canvas, canvas.rect, self._toast):
            widget.draw(canvas, Attention())
        title = " · ".join(filter(None, (self.screens[-1].title, NAME)))
        if title != self.window.title:
            self.window.title = title
        self.window.flip()
        self.frames += 1
