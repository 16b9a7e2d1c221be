"""Keeps a press from landing on something that the player has not had time to see.

The shell asks it about every click, Enter, Space, Esc and letter. It drops these stray presses:

- the second half of a double click or a double tap;
- a press on a control that has just appeared by itself, as "Play again" does on a loss;
- the Enter that ends a number, if the field that the number was meant for has gone;
- the rest of a number's clicks, if other controls have taken the keypad's place;
- a letter or Esc that was being pressed for the screen before this one.

Digits are never held back, and nor is the Enter that follows them into a field.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import Vector2

from hitblow.ui.drawing.motion import NEVER

DOUBLE_PRESS_SECONDS = 0.4
SEEING_SECONDS = 0.5
_DOUBLE_CLICK_REACH = 12
_CLICKING_PAUSE_SECONDS = 1
_MOST_CLICKS_IN_A_NUMBER = 6

Control = tuple[object, str]
"""A screen, and the id of one of its widgets."""


class _Press(NamedTuple):
    at: float
    control: Control
    point: Vector2 | None
    """None for a key."""


class _Shortcut(NamedTuple):
    name: str
    at: float
    screen: object
    """The one that it was meant for."""


class PressGuard:
    def __init__(self) -> None:
        self._appeared_at: dict[Control, float] = {}
        self._last: _Press | None = None
        self._typing = False
        self._typed_into: Control | None = None
        self._digit_clicked_at, self._clicks_to_come = NEVER, 0
        self._shortcut: _Shortcut | None = None
        self._screen: object = None
        self._screen_came_at = NEVER
        """Unless the player asked for it."""

    def show(self, controls: Iterable[Control], appeared_at: float = NEVER) -> None:
        """What is on screen now. Give the time if the change was not the player's own doing."""
        self._appeared_at = {c: self._appeared_at.get(c, appeared_at) for c in controls}

    def show_screen(self, screen: object, came_at: float = NEVER) -> None:
        if screen is not self._screen:
            self._screen, self._screen_came_at = screen, came_at

    def admits_shortcut(self, name: str, now: float) -> bool:
        """A key that is pressed over and over stays with its own screen until it pauses."""
        last, screen, unasked = self._shortcut, self._screen, self._screen_came_at != NEVER
        if last and last.name == name and (name == "escape" or last.screen is not screen):
            mashing = unasked and last.screen is not screen
            if now < last.at + (_CLICKING_PAUSE_SECONDS if mashing else DOUBLE_PRESS_SECONDS):
                self._shortcut = last._replace(at=now) if mashing else last
                return False
        seen = now >= self._screen_came_at + SEEING_SECONDS
        self._shortcut = _Shortcut(name, now, screen if seen else None)
        return seen

    def typed(self, into: Control | None) -> None:
        """A digit went to this control, or nowhere."""
        self._last, self._typing, self._typed_into = None, True, into

    def clicked_a_digit(self, now: float) -> None:
        self._digit_clicked_at, self._clicks_to_come = now, _MOST_CLICKS_IN_A_NUMBER

    def aimed(self) -> None:
        """Some other key shows that the player has moved on from their last press or number."""
        self._last, self._typing = None, False

    def admits(
        self, control: Control, repeats: bool, now: float, point: Vector2 | None = None
    ) -> bool:
        """`repeats` is for a control that is meant to be pressed several times, like Delete."""
        if point is not None and self._continues_lost_number(control, now):
            return False
        last, ends_a_number = self._last, self._typing and point is None
        double = last and now < last.at + DOUBLE_PRESS_SECONDS and _same_place(last.point, point)
        if last and double and not (repeats and control == last.control):
            return False
        self._last, self._typing = _Press(now, control, point), False
        if ends_a_number:
            return control == self._typed_into
        return now >= self._appeared_at.get(control, NEVER) + SEEING_SECONDS

    def _continues_lost_number(self, control: Control, now: float) -> bool:
        appeared_at = self._appeared_at.get(control, NEVER)
        paused = now >= max(appeared_at, self._digit_clicked_at) + _CLICKING_PAUSE_SECONDS
        if paused or appeared_at == NEVER or not self._clicks_to_come:
            self._clicks_to_come = 0
            return False
        self._digit_clicked_at, self._clicks_to_come = now, self._clicks_to_come - 1
        return True


def _same_place(one: Vector2 | None, other: Vector2 | None) -> bool:
    if one is None or other is None:
        return one is other
    return one.distance_to(other) <= _DOUBLE_CLICK_REACH
