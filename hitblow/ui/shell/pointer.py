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


class Pointer:
    def __init__(self, on_click: Callable[[Widget, str, Vector2], None]) -> None:
        self.hover = ""
        self.held = ""
        self._on_click = on_click
        self._at = Vector2(-1, -1)
        self._down_at: Vector2 | None = None
        self._down_since = inf
        self._dragging = False

    def handle(
        self, event: Event, widgets: list[Widget], units_per_point: float, now: float
    ) -> bool:
        """True if the picture may have changed."""
        before, previous = (self.hover, self.held), self._at
        if hasattr(event, "pos"):
            self._at = Vector2(event.pos) * units_per_point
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
            self._turn_wheel(widgets, event.pinched * 40)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self.held, self._down_at, self._down_since = self.hover, self._at, now
        elif event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            self.mark(widgets)
        elif event.button == pygame.BUTTON_LEFT:
            pressed = self.held
            self.held, self._down_at, self._dragging = "", None, False
            if widget and pressed == self.hover:
                self._on_click(widget, pressed, self._at)
        return True

    def long_press_due(self, now: float) -> bool:
        """True once, when the button has been held still for long enough."""
        due = (
            bool(self._down_at and not self._dragging)
            and now > self._down_since + _LONG_PRESS_SECONDS
        )
        if due:
            self._down_since = inf
        return due

    def mark(self, widgets: list[Widget]) -> None:
        any(widget.mark(self._at) for widget in _under(widgets, self._at))

    def _move(self, widgets: list[Widget], previous: Vector2) -> None:
        start = self._down_at
        if start is None or not (self._dragging or start.distance_to(self._at) > _DRAG_STARTS_AT):
            return
        if any(widget.drag(self._at - previous) for widget in _under(widgets, start)):
            self._dragging, self.held, self.hover = True, "", ""

    def _turn_wheel(self, widgets: list[Widget], ticks: float) -> None:
        self.held = ""
        ticks = pygame.math.clamp(ticks, -20, 20)
        any(widget.wheel(ticks, self._at) for widget in _under(widgets, self._at))


def _under(widgets: list[Widget], point: Vector2) -> list[Widget]:
    return [widget for widget in reversed(widgets) if widget.covers(point)]


def _part_at(widgets: list[Widget], point: Vector2) -> tuple[Widget | None, str]:
    for widget in _under(widgets, point):
        if part := widget.part_at(point):
            return widget, part
    return None, ""
