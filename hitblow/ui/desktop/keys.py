"""Turns pygame's keyboard events into Keys, whatever the layout or input method."""

import string
import sys
import unicodedata
from collections import deque
from dataclasses import dataclass

import pygame
from pygame.event import Event

from hitblow.rules import DIGITS

_DIGIT_KEYS = {getattr(pygame, f"K_{pad}{digit}"): digit for pad in ("", "KP") for digit in DIGITS}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in DIGITS}
_LETTER_PLACES = {getattr(pygame, f"KSCAN_{c}"): c.lower() for c in string.ascii_uppercase}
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

    @property
    def is_letter(self) -> bool:
        return len(self.name) == 1 and self.name.isalpha()


def plain_digits(text: str) -> str:
    """The decimal digits of any script, as 0-9. A superscript is not one."""
    return "".join(str(unicodedata.decimal(sign)) for sign in text if sign.isdecimal())


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._counted: deque[str] = deque(maxlen=32)
        """Digits taken from key presses, which may yet arrive a second time as text."""
        self._wants_text: bool | None = None
        self._composing = False

    def want_text(self, wanted: bool) -> None:
        """Outside a text box an input method would only hold digits back, so it is turned off."""
        if wanted != self._wants_text:
            self._wants_text, self._composing = wanted, False
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def read(self, event: Event) -> list[Key]:
        if event.type == pygame.KEYDOWN:
            key = Key(_name(event), bool(event.mod & pygame.KMOD_SHIFT))
            repeat = event.key in self._held and key.name not in _REPEATING
            self._held.add(event.key)
            if key.is_digit:
                self._counted.append(key.name)
            if key.name and not repeat and not self._composing:
                return [key]
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.TEXTEDITING:  # meanwhile Enter and Esc belong to the input method
            self._composing = bool(self._wants_text and event.text)
        elif event.type == pygame.TEXTINPUT:
            self._composing = False
            return [Key(digit) for digit in self._not_yet_counted(plain_digits(event.text))]
        return []

    def _not_yet_counted(self, digits: str) -> str:
        """Text may echo one key, echo a whole number at once, or come with no key at all."""
        if not digits:
            self._counted.clear()
        for index, digit in enumerate(digits):
            while self._counted and self._counted[0] != digit:
                self._counted.popleft()  # deleted while composing, or a key that sends no text
            if not self._counted:
                return digits[index:]
            self._counted.popleft()
        return ""


def _name(event: Event) -> str:
    place: int = getattr(event, "scancode", 0)
    if event.mod & pygame.KMOD_ALT:  # other such keys are the desktop's, as Alt+Tab is
        return "f11" if _NAMES.get(event.key) == "enter" else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return {"v": "paste", "a": "select all", "z": "undo"}.get(_sign(event.key, "", place), "")
    named = _DIGIT_KEYS.get(event.key) or _DIGIT_ROW.get(place) or _NAMES.get(event.key)
    return named or _sign(event.key, getattr(event, "unicode", ""), place)


def _sign(key: int, typed: str, place: int) -> str:
    """What the key types. On a layout with no Latin letters, what its place types in English."""
    for sign in typed, chr(key) if 0 < key <= sys.maxunicode else "":
        if len(sign) == 1 and sign.isdecimal():
            return plain_digits(sign)
        if len(sign) == 1 and "!" <= sign <= "~":
            return "+" if sign == "=" else sign.lower()
    return _LETTER_PLACES.get(place, "")
