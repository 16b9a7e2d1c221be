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
    """Tells the Shell whether a press was meant for what it would land on."""

    def __init__(self) -> None:
        self._appeared_at: dict[Control, float] = {}
        self._last: _Press | None = None
        self._typing = False
        self._typed_into: Control | None = None
        self._digit_clicked_at = NEVER
        self._clicks_to_come = 0
        self._shortcut: _Shortcut | None = None
        self._screen: object = None
        self._screen_came_at = NEVER
        """NEVER if the player asked for the screen, and so needs no time to see it."""

    def show(self, controls: Iterable[Control], appeared_at: float = NEVER) -> None:
        """What is on screen now. Give the time if the change was not the player's own doing."""
        known = self._appeared_at
        self._appeared_at = {control: known.get(control, appeared_at) for control in controls}

    def show_screen(self, screen: object, came_at: float = NEVER) -> None:
        """Note the top screen. Give the time if the player did not ask for it."""
        if screen is not self._screen:
            self._screen = screen
            self._screen_came_at = came_at

    def admits_shortcut(self, name: str, now: float) -> bool:
        """Whether to act on a letter or Esc.

        A key that is pressed over and over stays with its own screen until it pauses.
        """
        last = self._shortcut
        if last and last.name == name:
            screen_changed = last.screen is not self._screen
            changed_by_itself = screen_changed and self._screen_came_at != NEVER
            if changed_by_itself and now < last.at + _CLICKING_PAUSE_SECONDS:
                self._shortcut = last._replace(at=now)
                return False
            is_double = now < last.at + DOUBLE_PRESS_SECONDS
            if is_double and (screen_changed or name == "escape"):
                return False
        seen = now >= self._screen_came_at + SEEING_SECONDS
        self._shortcut = _Shortcut(name, now, self._screen if seen else None)
        return seen

    def typed(self, into: Control | None) -> None:
        """A digit went to this control, or nowhere."""
        self._last = None
        self._typing = True
        self._typed_into = into

    def clicked_a_digit(self, now: float) -> None:
        """Note a click on the keypad, after which more are likely to follow."""
        self._digit_clicked_at = now
        self._clicks_to_come = _MOST_CLICKS_IN_A_NUMBER

    def aimed(self) -> None:
        """Some other key shows that the player has moved on from their last press or number."""
        self._last = None
        self._typing = False

    def admits(
        self, control: Control, repeats: bool, now: float, point: Vector2 | None = None
    ) -> bool:
        """Whether to act on a click at `point`, or on Enter or Space if there is no point.

        `repeats` is for a control that is meant to be pressed several times, like Delete.
        """
        is_click = point is not None
        if is_click and self._continues_lost_number(control, now):
            return False
        if last := self._last:
            is_double = now < last.at + DOUBLE_PRESS_SECONDS and _same_place(last.point, point)
            meant_twice = repeats and control == last.control
            if is_double and not meant_twice:
                return False
        ends_a_number = self._typing and not is_click
        self._last = _Press(now, control, point)
        self._typing = False
        if ends_a_number:
            return control == self._typed_into
        return now >= self._appeared_at.get(control, NEVER) + SEEING_SECONDS

    def _continues_lost_number(self, control: Control, now: float) -> bool:
        """Whether a click was meant for a keypad that other controls have just replaced."""
        appeared_at = self._appeared_at.get(control, NEVER)
        paused = now >= max(appeared_at, self._digit_clicked_at) + _CLICKING_PAUSE_SECONDS
        if paused or appeared_at == NEVER or not self._clicks_to_come:
            self._clicks_to_come = 0
            return False
        self._digit_clicked_at = now
        self._clicks_to_come -= 1
        return True


def _same_place(one: Vector2 | None, other: Vector2 | None) -> bool:
    """Whether two presses are both keys, or both clicks that lie close together."""
    if one is None or other is None:
        return one is other
    return one.distance_to(other) <= _DOUBLE_CLICK_REACH
