"""Turns pygame's keyboard events into Keys, whatever the layout or input method."""

import unicodedata
from dataclasses import dataclass

import pygame
from pygame.event import Event

from hitblow.rules import DIGITS

_DIGIT_KEYS = {getattr(pygame, f"K_{pad}{digit}"): digit for pad in ("", "KP") for digit in DIGITS}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in DIGITS}
_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_REPEATING = {*ARROWS, "backspace", "delete", "tab", "pageup", "pagedown", "+", "-"}


@dataclass(frozen=True, repr=False)
class Key:
    name: str
    """A digit, a small letter, a sign, or a word such as "enter" or "paste"."""
    shift: bool = False

    @property
    def is_digit(self) -> bool:
        return len(self.name) == 1 and self.name in DIGITS


def plain_digits(text: str) -> str:
    """The decimal digits of any script, as 0-9. A superscript is not one."""
    return "".join(str(unicodedata.decimal(sign)) for sign in text if sign.isdecimal())


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._digit_down = ""

    def read(self, event: Event) -> list[Key]:
        if event.type == pygame.KEYDOWN:
            name, repeat = _name(event), event.key in self._held
            self._held.add(event.key)
            self._digit_down = name
            if name and (not repeat or name in _REPEATING):
                return [Key(name, bool(event.mod & pygame.KMOD_SHIFT))]
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._digit_down = ""
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.TEXTINPUT and not event.text.isascii():
            # An input method sends text alone. A key that types a digit has been counted already.
            digits = plain_digits(event.text)
            return [] if digits == self._digit_down else [Key(digit) for digit in digits]
        return []


def _name(event: Event) -> str:
    typed: str = getattr(event, "unicode", "")
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        is_v = event.key == pygame.K_v or getattr(event, "scancode", 0) == pygame.KSCAN_V
        return "paste" if is_v else "select all" if event.key == pygame.K_a else ""
    digit = _DIGIT_KEYS.get(event.key) or _DIGIT_ROW.get(getattr(event, "scancode", 0))
    if digit:
        return digit
    if event.key in _NAMES:
        return _NAMES[event.key]
    if not (typed.isascii() and typed.isprintable() and typed):
        typed = chr(event.key) if 32 < event.key < 127 else ""
    return "+" if typed == "=" else typed.lower()
