"""The loop: events go to the top screen, and a frame is drawn only when something has changed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Vector2
from pygame.event import Event

from hitblow.language import labels, plain
from hitblow.ui.desktop.display import density
from hitblow.ui.desktop.keys import ARROWS, Key, Keyboard, place_candidates
from hitblow.ui.desktop.placement import Placement
from hitblow.ui.desktop.window import NAME
from hitblow.ui.drawing.canvas import Canvas
from hitblow.ui.drawing.motion import NEVER, Motion
from hitblow.ui.drawing.phrases import columns
from hitblow.ui.drawing.strokes import Repainter
from hitblow.ui.drawing.theme import Look
from hitblow.ui.screens.base import Screen
from hitblow.ui.shell import pointer
from hitblow.ui.shell.focus import next_focus
from hitblow.ui.shell.guard import Control, PressGuard
from hitblow.ui.widgets.banner import News, banner
from hitblow.ui.widgets.base import Attention, Widget
from hitblow.ui.widgets.sign import Sign, strips
from hitblow.ui.widgets.textbox import TextBox

_REPAINT = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED}
_PLACEMENT = {pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED}


class Shell(ABC):
    def __init__(self, window: pygame.Window, clock: Callable[[], float]) -> None:
        self.window = window
        self.motion = Motion()
        self.motion.now = clock()
        self.pointer = pointer.Pointer(self._click)
        self.screens: list[Screen] = []
        """One screen, then whatever is open over it."""
        self.toast_text = ""
        self.signs: list[Sign] = []
        self.placement = Placement(window)
        self.running = self.has_focus = True
        self.frames = 0
        self._clock = clock
        self._keyboard = Keyboard()
        self._guard = PressGuard()
        self._repainter = Repainter()
        self._on_screen: list[Widget] = []
        """The top screen's widgets, unless they may have changed since they were built."""
        self._toast_until = NEVER
        self._dirty = self._by_keyboard = True

    @property
    @abstractmethod
    def look(self) -> Look: ...

    @abstractmethod
    def shortcut(self, key: Key) -> None:
        """A key that neither the top screen nor the focus has used."""

    @abstractmethod
    def quit(self) -> None:
        """The player has asked to quit. The loop ends once `running` is False."""

    @abstractmethod
    def open_file(self, path: Path) -> None:
        """A file has been dropped on the window."""

    @abstractmethod
    def follow_profile(self) -> bool:
        """Called on every turn of the loop, before the screens. True if anything has changed."""

    @property
    def pointed_at(self) -> str:
        return self.pointer.hover

    def step(self) -> None:
        self.motion.now = self._clock()
        self._poll()
        for event in pygame.event.get():
            self._handle(event)
            self._poll()
        if self.pointer.long_press_due(self.motion.now):
            self.pointer.mark(self._widgets())
            self._changed()
        self._keyboard.want_text(self.screens[-1].takes_text)
        if self.running and (self._dirty or self.motion.busy):
            self._draw()

    def go_to(self, screen: Screen) -> None:
        lasting = [sheet for sheet in self.screens if sheet.lasting]
        for sheet in lasting:
            self.screens.remove(sheet)
        self.clear()
        self.show(screen)
        self.screens += lasting

    def clear(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def show(self, sheet: Screen) -> None:
        self.screens.append(sheet)
        self._changed()

    def dismiss(self, sheet: Screen) -> None:
        self.screens.remove(sheet)
        self._changed()
        sheet.close()

    def dismiss_all(self, *kinds: type[Screen]) -> None:
        for sheet in [screen for screen in self.screens if isinstance(screen, kinds)]:
            self.dismiss(sheet)

    def back_to(self, screen: Screen) -> None:
        for sheet in reversed(self.screens[self.screens.index(screen) + 1 :]):
            if not sheet.lasting:
                self.dismiss(sheet)

    def toast(self, text: str) -> None:
        self.toast_text, self._toast_until = text, self.motion.now + 2 + columns(text) / 15
        self._dirty = True

    def canvas(self) -> Canvas:
        """For the screens: all of the window that the signs leave free."""
        whole = self._canvas_on(self.window.get_surface())
        if not self.signs:
            return whole
        free = min(whole.pixels(strip.rect).top for strip in strips(whole, self.signs))
        return self._canvas_on(whole.surface.subsurface(0, 0, whole.surface.width, max(1, free)))

    def focused(self, widgets: list[Widget]) -> Widget | None:
        screen = self.screens[-1]
        stops = {widget.id: widget for widget in widgets if widget.focusable}
        return stops.get(screen.focus) or stops.get(screen.home) or next(iter(stops.values()), None)

    def _canvas_on(self, surface: pygame.Surface) -> Canvas:
        return Canvas(surface, density(self.window), self.motion, self.look)

    def _poll(self) -> None:
        self._guard.show_screen(self.screens[-1])
        changes = [self.follow_profile()]
        changes += [screen.poll() for screen in self.screens.copy() if screen in self.screens]
        self._guard.show_screen(self.screens[-1], came_at=self.motion.now)
        if any(changes):
            self._changed()
            self._guard.show(self._controls(self._widgets()), appeared_at=self.motion.now)
        if self.toast_text and self.motion.now > self._toast_until:
            self.toast_text, self._dirty = "", True

    def _handle(self, event: Event) -> None:
        if event.type in _PLACEMENT:
            self.placement.follow(event, self.motion.now)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in _REPAINT:
            self._repainter.forget()
            self._changed()
        elif event.type in pointer.EVENTS:
            canvas = self.canvas()
            # A mouse may report many moves for each frame. They go to what is on the screen.
            moved = event.type == pygame.MOUSEMOTION
            widgets = (moved and self._on_screen) or self.screens[-1].build(canvas)
            self._on_screen = widgets if moved else []
            self._dirty |= self.pointer.handle(
                event, widgets, canvas.rect.w / self.window.size[0], self.motion.now
            )
        elif event.type == pygame.TEXTINPUT:
            self.screens[-1].type(event.text)
        for key in self._keyboard.read(event):
            self._changed()
            self._key(key)
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            for screen in self.screens:
                screen.compose(self._keyboard.composing if screen is self.screens[-1] else "")
            self._changed()

    def _changed(self) -> None:
        self._dirty, self._on_screen = True, []

    def _widgets(self) -> list[Widget]:
        return self.screens[-1].build(self.canvas())

    def _controls(self, widgets: list[Widget]) -> list[Control]:
        return [(self.screens[-1], widget.id) for widget in widgets if not widget.hidden]

    def _click(self, widget: Widget, part: str, point: Vector2) -> None:
        screen = self.screens[-1]
        if self._guard.admits((screen, widget.id), widget.repeats(part), self.motion.now, point):
            if widget.types_a_digit:
                self._guard.clicked_a_digit(self.motion.now)
            self._by_keyboard = False
            screen.focus = ""
            widget.press(part)

    def _key(self, key: Key) -> None:
        screen = self.screens[-1]
        is_shortcut = key.name == "escape" or (key.is_letter and not screen.takes_text)
        if is_shortcut and not self._guard.admits_shortcut(key.name, self.motion.now):
            return
        used = screen.key(key)
        if key.is_digit:
            self._guard.typed((screen, screen.focus) if used else None)
        elif key.name not in ("enter", "space", "backspace", "delete"):
            self._guard.aimed()
        if used:
            return
        if key.name == "f11":
            self.placement.toggle_full_screen()
        elif key.name in ("enter", "space", "tab", *ARROWS):
            self._use_focus(screen, key)
        else:
            self.shortcut(key)

    def _use_focus(self, screen: Screen, key: Key) -> None:
        self._by_keyboard = True
        widgets = self._widgets()
        if (focused := self.focused(widgets)) is None or focused.hidden:
            return
        if key.name in ("enter", "space"):
            if self._guard.admits((screen, focused.id), focused.repeats(""), self.motion.now):
                focused.press(focused.id)
        elif key.name not in ("left", "right") or not focused.step(ARROWS[key.name][0]):
            focused = next_focus([widget for widget in widgets if widget.focusable], focused, key)
            screen.focus = focused.id
            screen.reveal(focused)

    def _draw(self) -> None:
        self._dirty = self.motion.busy = False
        canvas = self.canvas()
        lowest = max(i for i, screen in enumerate(self.screens) if screen.opaque or i == 0)
        for screen in self.screens[lowest:]:
            widgets, attention = screen.build(canvas), Attention()
            if screen is self.screens[-1]:
                self._on_screen = widgets
                self._guard.show(self._controls(widgets))
                focused = self.focused(widgets) if self._by_keyboard else None
                attention = Attention(
                    self.pointer.hover, self.pointer.held, focused.id if focused else ""
                )
            for widget in widgets:
                with canvas.clipped(widget.clip):
                    widget.draw(canvas, attention)
        if isinstance(box := self.focused(widgets), TextBox):
            points = self.window.size[0] / canvas.rect.w
            place_candidates(pygame.FRect([side * points for side in box.rect]))
        for widget in banner(canvas, canvas.rect, News(self.toast_text)):
            widget.draw(canvas, Attention())
        title = plain(labels(self.screens[-1].title_with(self.focused(widgets)), NAME))
        if title != self.window.title:
            self.window.title = title
        whole = self._canvas_on(self.window.get_surface())
        for widget in strips(whole, self.signs):
            widget.draw(whole, Attention())
        if self._repainter.paint(whole.surface, canvas.strokes + whole.strokes, canvas.stale):
            self.window.flip()
        self.frames += 1
