"""Routes the mouse and touch to widgets. A drag, a wheel tick or a pinch never presses one."""

from collections.abc import Callable
from math import inf

import pygame
from pygame import Vector2
from pygame.event import Event

from hitblow.ui.widgets.base import Widget

EVENTS = {
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.MULTIGESTURE,
    pygame.WINDOWLEAVE,
}
_DRAG_STARTS_AT = 6
_LONG_PRESS_SECONDS = 0.5
_TICKS_IN_A_PINCH = 40
_MOST_TICKS = 20


class Pointer:
    """The mouse or a finger: what it is over and what it holds. The Shell gives it events."""

    def __init__(self, on_click: Callable[[Widget, str, Vector2], None]) -> None:
        self.hover = ""
        self.held = ""
        self.drags_alone = False
        """It is dragging a widget that changes no other."""
        self._on_click = on_click
        self._at = Vector2(-1, -1)
        self._down_at: Vector2 | None = None
        self._down_since = inf
        self._dragging = False

    def handle(
        self, event: Event, widgets: list[Widget], units_per_point: float, now: float
    ) -> bool:
        """Pass an event to the widgets. True if the picture may have changed."""
        before = self.hover, self.held
        previous = self._at
        if hasattr(event, "pos"):
            self._at = Vector2(event.pos) * units_per_point
        if self.drags_alone and event.type == pygame.MOUSEMOTION and self._down_at:
            self._move(widgets, previous)  # nothing is hovered over during a drag
            return True
        widget, self.hover = _part_at(widgets, self._at)
        if event.type == pygame.MOUSEMOTION:
            self._move(widgets, previous)
            return self._dragging or before != (self.hover, self.held)
        if event.type == pygame.WINDOWLEAVE:
            self.hover = ""
        elif event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(widgets, getattr(event, "precise_y", event.y))
        elif event.type == pygame.MULTIGESTURE:
            self._down_at = None
            self._turn_wheel(widgets, event.pinched * _TICKS_IN_A_PINCH)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self.held = self.hover
            self._down_at = self._at
            self._down_since = now
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            self.mark(widgets)
        elif event.button == pygame.BUTTON_LEFT:
            self._release(widget)
        return True

    def long_press_due(self, now: float) -> bool:
        """True once, when the button has been held still for long enough."""
        held_still = bool(self._down_at) and not self._dragging
        due = held_still and now > self._down_since + _LONG_PRESS_SECONDS
        if due:
            self._down_since = inf
        return due

    def mark(self, widgets: list[Widget]) -> None:
        """Offer a right click or a long press to the widgets under the pointer."""
        for widget in _under(widgets, self._at):
            if widget.mark(self._at):
                return

    def _release(self, widget: Widget | None) -> None:
        """It is a click if the button comes up over the part that it went down on."""
        pressed = self.held
        self.held = ""
        self._down_at = None
        self._dragging = False
        self.drags_alone = False
        if widget and pressed == self.hover:
            self._on_click(widget, pressed, self._at)

    def _move(self, widgets: list[Widget], previous: Vector2) -> None:
        start = self._down_at
        if start is None:
            return
        if not self._dragging and start.distance_to(self._at) <= _DRAG_STARTS_AT:
            return
        for widget in _under(widgets, start):
            if widget.drag(self._at - previous):
                self._dragging = True
                self.drags_alone = widget.drags_alone
                self.held = ""
                self.hover = ""
                return

    def _turn_wheel(self, widgets: list[Widget], ticks: float) -> None:
        self.held = ""
        ticks = pygame.math.clamp(ticks, -_MOST_TICKS, _MOST_TICKS)
        for widget in _under(widgets, self._at):
            if widget.wheel(ticks, self._at):
                return


def _under(widgets: list[Widget], point: Vector2) -> list[Widget]:
    """The widgets at a point, the topmost first."""
    return [widget for widget in reversed(widgets) if widget.covers(point)]


def _part_at(widgets: list[Widget], point: Vector2) -> tuple[Widget | None, str]:
    for widget in _under(widgets, point):
        if part := widget.part_at(point):
            return widget, part
    return None, ""
