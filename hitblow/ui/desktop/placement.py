"""Whether the window is maximised or full screen, and the size that it has when it is neither."""

import pygame
from pygame.event import Event

from hitblow.ui.desktop.display import covers_a_desktop
from hitblow.ui.drawing.motion import NEVER

_ONE_RESIZE_SECONDS = 0.5
"""A window may grow, even in several steps, just before it is reported as maximised."""


class Placement:
    """Follows the window's events, so that the App can save its size for the next launch."""

    def __init__(self, window: pygame.Window) -> None:
        self.size = window.size
        self.maximised = False
        self._window = window
        self._asked_for_full_screen = False
        self._size_before_resizing = window.size
        self._resized_at = NEVER

    @property
    def full_screen(self) -> bool:
        """Whether the window fills the screen.

        A window manager can do that without SDL saying so.
        """
        window = self._window
        grew_to_cover = window.size != self.size and not self.maximised and covers_a_desktop(window)
        return self._asked_for_full_screen or grew_to_cover

    def follow(self, event: Event, now: float) -> None:
        resizing = now < self._resized_at + _ONE_RESIZE_SECONDS
        if event.type == pygame.WINDOWMAXIMIZED:
            self.maximised = True
        elif event.type == pygame.WINDOWRESTORED:
            self.maximised = False
        if self.maximised or self.full_screen:
            if resizing:
                self.size = self._size_before_resizing
        elif event.type == pygame.WINDOWSIZECHANGED:
            if not resizing:
                self._size_before_resizing = self.size
            self.size = self._window.size
            self._resized_at = now

    def toggle_full_screen(self) -> None:
        leaving = self.full_screen
        self._window.set_fullscreen(desktop=True)  # SDL leaves only a full screen that it began
        if leaving:
            self._window.set_windowed()
            if not self._asked_for_full_screen:
                self._window.size = self.size
        self._asked_for_full_screen = not leaving
