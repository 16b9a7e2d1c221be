"""Turns pygame's keyboard events into Keys, whatever the layout or input method."""

import string
import sys
import unicodedata
from collections import deque
from dataclasses import dataclass

import pygame
from pygame.event import Event

from hitblow.play.typed import spellings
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
        """Digits and letters taken from key presses, which may yet arrive a second time as text."""
        self._wants_text: bool | None = None
        self.composing = ""
        """What an input method has not committed yet. Meanwhile every key belongs to it."""
        self._just_composed = False
        """On some systems, the key that ends a composition arrives straight after its end."""

    def want_text(self, wanted: bool) -> None:
        """Called after each batch of events.

        Outside a text box an input method would only hold digits back, so it is turned off.
        """
        self._just_composed = False
        if wanted != self._wants_text:
            self._wants_text, self.composing = wanted, ""
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def read(self, event: Event) -> list[Key]:
        if event.type == pygame.KEYDOWN:
            key = Key(_name(event), bool(event.mod & pygame.KMOD_SHIFT))
            repeat = event.key in self._held and key.name not in _REPEATING
            self._held.add(event.key)
            if key.is_digit or (key.is_letter and not self._wants_text):
                self._counted.append(key.name)
            taken, self._just_composed = self.composing or self._just_composed, False
            if key.name and not repeat and not taken:
                return [key]
        elif event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._just_composed = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.TEXTEDITING and self._wants_text:
            # On Linux a long text comes in pieces, each of which says where it belongs.
            continues = event.text and (event.start, event.length) == (
                len(self.composing),
                len(event.text),
            )
            self._compose((self.composing if continues else "") + event.text)
        elif event.type == pygame.TEXTINPUT:
            self._compose("")
            signs = plain_digits(event.text) if self._wants_text else _keys_of(event.text)
            return [Key(sign) for sign in self._not_yet_counted(signs)]
        return []

    def _compose(self, text: str) -> None:
        self._just_composed |= bool(self.composing and not text)
        self.composing = text

    def _not_yet_counted(self, signs: str) -> str:
        """Text may echo one key, echo a whole number at once, or come with no key at all."""
        if not signs:
            self._counted.clear()
        for index, sign in enumerate(signs):
            while self._counted and self._counted[0] != sign:
                self._counted.popleft()  # deleted while composing, or a key that sends no text
            if not self._counted:
                return signs[index:]
            self._counted.popleft()
        return ""


def place_candidates(box: pygame.FRect) -> None:
    """Has an input method open its list beside this part of the window."""
    pygame.key.set_text_input_rect(pygame.Rect(box))


def _keys_of(text: str) -> str:
    """The digits and small Latin letters that typed it."""
    text = "".join(sign for sign in text if sign.isdecimal() or sign.isalpha())
    spelt = next(iter(spellings(text)), plain_digits(text)).lower()
    return "".join(sign if sign in string.ascii_lowercase else plain_digits(sign) for sign in spelt)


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
