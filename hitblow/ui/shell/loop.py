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
from hitblow.ui.shell.tracing import Tracing, draw_widgets
from hitblow.ui.widgets.banner import News, banner
from hitblow.ui.widgets.base import Attention, Widget
from hitblow.ui.widgets.sign import Sign, strips
from hitblow.ui.widgets.textbox import TextBox

_REPAINT_EVENTS = {pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED}
_PLACEMENT_EVENTS = {pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED}
_TOAST_LEAST_SECONDS = 2
_TOAST_LETTERS_A_SECOND = 15


class Shell(ABC):
    """The window's stack of screens. It hands them events and draws them; App adds the game."""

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
        self.running = True
        self.has_focus = True
        self.frames = 0
        self._clock = clock
        self._keyboard = Keyboard()
        self._guard = PressGuard()
        self._repainter = Repainter()
        self._on_screen: list[Widget] = []
        """The top screen's widgets, unless they may have changed since they were built."""
        self._tracing: Tracing | None = None
        self._toast_until = NEVER
        self._dirty = True
        self._by_keyboard = True
        """The focus ring shows only while the keyboard is in use."""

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
        """One turn of the loop: poll the screens, handle the events, and draw if need be."""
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
        """Replace every screen with this one. A lasting sheet stays open over it."""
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
        """Close what is open over this screen, except for lasting sheets."""
        for sheet in reversed(self.screens[self.screens.index(screen) + 1 :]):
            if not sheet.lasting:
                self.dismiss(sheet)

    def toast(self, text: str) -> None:
        reading_seconds = columns(text) / _TOAST_LETTERS_A_SECOND
        self.toast_text = text
        self._toast_until = self.motion.now + _TOAST_LEAST_SECONDS + reading_seconds
        self._dirty = True

    def canvas(self) -> Canvas:
        """For the screens: all of the window that the signs leave free."""
        whole = self._canvas_on(self.window.get_surface())
        if not self.signs:
            return whole
        free = min(whole.pixels(strip.rect).top for strip in strips(whole, self.signs))
        return self._canvas_on(whole.surface.subsurface(0, 0, whole.surface.width, max(1, free)))

    def focused(self, widgets: list[Widget]) -> Widget | None:
        """The top screen's widget that has the keyboard: its focus, its home, or the first."""
        screen = self.screens[-1]
        stops = {widget.id: widget for widget in widgets if widget.focusable}
        return stops.get(screen.focus) or stops.get(screen.home) or next(iter(stops.values()), None)

    def _canvas_on(self, surface: pygame.Surface) -> Canvas:
        return Canvas(surface, density(self.window), self.motion, self.look)

    def _poll(self) -> None:
        """Let the profile and each screen catch up with what has happened by itself."""
        self._guard.show_screen(self.screens[-1])
        changed = self.follow_profile()
        for screen in self.screens.copy():
            still_open = screen in self.screens  # one screen's poll may close another
            if still_open and screen.poll():
                changed = True
        self._guard.show_screen(self.screens[-1], came_at=self.motion.now)
        if changed:
            self._changed()
            self._guard.show(self._controls(self._widgets()), appeared_at=self.motion.now)
        if self.toast_text and self.motion.now > self._toast_until:
            self.toast_text = ""
            self._dirty = True

    def _handle(self, event: Event) -> None:
        if event.type in _PLACEMENT_EVENTS:
            self.placement.follow(event, self.motion.now)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            self.has_focus = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type in _REPAINT_EVENTS:
            self._repainter.forget()
            self._changed()
        elif event.type in pointer.EVENTS:
            self._handle_pointer(event)
        elif event.type == pygame.TEXTINPUT:
            self.screens[-1].type(event.text)
        for key in self._keyboard.read(event):
            self._changed()
            self._key(key)
        if event.type in (pygame.TEXTEDITING, pygame.TEXTINPUT):
            for screen in self.screens:
                screen.compose(self._keyboard.composing if screen is self.screens[-1] else "")
            self._changed()

    def _handle_pointer(self, event: Event) -> None:
        canvas = self.canvas()
        if event.type == pygame.MOUSEMOTION:
            # A mouse may report many moves for each frame, so they reuse the widgets on screen.
            widgets = self._on_screen or self.screens[-1].build(canvas)
            self._on_screen = widgets
        else:
            widgets = self.screens[-1].build(canvas)
            self._on_screen = []
        units_per_point = canvas.rect.w / self.window.size[0]
        was_dragging = self.pointer.drags_alone
        if not self.pointer.handle(event, widgets, units_per_point, self.motion.now):
            return
        if was_dragging and event.type == pygame.MOUSEMOTION:
            self.motion.busy = True  # asks for a frame, in which all else may be repeated
        else:
            self._dirty = True

    def _changed(self) -> None:
        self._dirty = True
        self._on_screen = []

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
        """Offer a key to the top screen, then to the focused widget, then as a shortcut."""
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
        """Press the focused widget, step through its values, or move the focus."""
        self._by_keyboard = True
        widgets = self._widgets()
        focused = self.focused(widgets)
        if focused is None or focused.hidden:
            return
        if key.name in ("enter", "space"):
            if self._guard.admits((screen, focused.id), focused.repeats(""), self.motion.now):
                focused.press(focused.id)
            return
        if key.name in ("left", "right") and focused.step(-1 if key.name == "left" else 1):
            return
        focused = next_focus([widget for widget in widgets if widget.focusable], focused, key)
        screen.focus = focused.id
        screen.reveal(focused)

    def _draw(self) -> None:
        if self._dirty or not self.pointer.drags_alone:
            self._tracing = None
        self._dirty = False
        self.motion.busy = False
        canvas = self.canvas()
        if self._tracing and self._tracing.can_repeat:
            self._tracing.repeat(canvas)
        else:
            focused = self._draw_screens(canvas)
            self._tell_desktop(canvas, focused)
        draw_widgets(canvas, banner(canvas, canvas.rect, News(self.toast_text)), Attention())
        whole = self._canvas_on(self.window.get_surface())
        draw_widgets(whole, strips(whole, self.signs), Attention())
        if self._repainter.paint(whole.surface, canvas.strokes + whole.strokes, canvas.stale):
            self.window.flip()
        self.frames += 1

    def _tell_desktop(self, canvas: Canvas, focused: Widget | None) -> None:
        """Set the window's title, and say where an input method should list its candidates."""
        if isinstance(focused, TextBox):
            points_per_unit = self.window.size[0] / canvas.rect.w
            place_candidates(pygame.FRect([side * points_per_unit for side in focused.rect]))
        title = plain(labels(self.screens[-1].title_with(focused), NAME))
        if title != self.window.title:
            self.window.title = title

    def _draw_screens(self, canvas: Canvas) -> Widget | None:
        """Draw every screen that can be seen, and return the top one's focused widget."""
        opaque = [index for index, screen in enumerate(self.screens) if screen.opaque]
        *beneath, top = self.screens[max(opaque, default=0) :]
        for screen in beneath:
            draw_widgets(canvas, screen.build(canvas), Attention())
        widgets = top.build(canvas)
        self._on_screen = widgets
        self._guard.show(self._controls(widgets))
        focused = self.focused(widgets)
        ringed = focused.id if focused and self._by_keyboard else ""
        attention = Attention(self.pointer.hover, self.pointer.held, ringed)
        if self.pointer.drags_alone:
            self._tracing = Tracing(canvas, widgets, attention)
        else:
            draw_widgets(canvas, widgets, attention)
        return focused
