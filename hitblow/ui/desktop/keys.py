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
_DIGIT_SCANCODES = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in DIGITS}
_LETTER_SCANCODES = {getattr(pygame, f"KSCAN_{c}"): c.lower() for c in string.ascii_uppercase}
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
_WITH_CONTROL = {"v": "paste", "a": "select all", "z": "undo"}


@dataclass(frozen=True, repr=False)
class Key:
    """One key press, as screens and widgets see it."""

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
    """Reads events for the Shell. Each press gives one Key, even through an input method."""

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
            self._wants_text = wanted
            self.composing = ""
            if wanted:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def read(self, event: Event) -> list[Key]:
        """The new presses that an event stands for."""
        if event.type == pygame.KEYDOWN:
            return self._key_down(event)
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            self._just_composed = False
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.TEXTEDITING and self._wants_text:
            self._edit_composition(event)
        elif event.type == pygame.TEXTINPUT:
            self._compose("")
            signs = plain_digits(event.text) if self._wants_text else _keys_of(event.text)
            return [Key(sign) for sign in self._not_yet_counted(signs)]
        return []

    def _key_down(self, event: Event) -> list[Key]:
        key = Key(_name(event), shift=bool(event.mod & pygame.KMOD_SHIFT))
        unwanted_repeat = event.key in self._held and key.name not in _REPEATING
        self._held.add(event.key)
        if key.is_digit or (key.is_letter and not self._wants_text):
            self._counted.append(key.name)
        for_input_method = self.composing or self._just_composed
        self._just_composed = False
        if not key.name or unwanted_repeat or for_input_method:
            return []
        return [key]

    def _edit_composition(self, event: Event) -> None:
        # On Linux a long text comes in pieces, each of which says where it belongs.
        follows_on = event.start == len(self.composing) and event.length == len(event.text)
        if event.text and follows_on:
            self._compose(self.composing + event.text)
        else:
            self._compose(event.text)

    def _compose(self, text: str) -> None:
        if self.composing and not text:
            self._just_composed = True
        self.composing = text

    def _not_yet_counted(self, signs: str) -> str:
        """The signs that have not already arrived as key presses.

        Text may echo one key, echo a whole number at once, or come with no key at all.
        """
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
    """The digits and small Latin letters that were pressed to type this text."""
    text = "".join(sign for sign in text if sign.isdecimal() or sign.isalpha())
    spelt = next(iter(spellings(text)), plain_digits(text)).lower()
    return "".join(sign if sign in string.ascii_lowercase else plain_digits(sign) for sign in spelt)


def _name(event: Event) -> str:
    """The name for a pressed key, or "" if the game has no use for it."""
    scancode: int = getattr(event, "scancode", 0)
    if event.mod & pygame.KMOD_ALT:
        # Alt+Enter is full screen. Other keys with Alt are the desktop's, as Alt+Tab is.
        return "f11" if _NAMES.get(event.key) == "enter" else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return _WITH_CONTROL.get(_sign(event.key, "", scancode), "")
    named = _DIGIT_KEYS.get(event.key) or _DIGIT_SCANCODES.get(scancode) or _NAMES.get(event.key)
    return named or _sign(event.key, getattr(event, "unicode", ""), scancode)


def _sign(key: int, typed: str, scancode: int) -> str:
    """What the key types. On a layout with no Latin letters, what it would type in English."""
    engraved = chr(key) if 0 < key <= sys.maxunicode else ""
    for sign in typed, engraved:
        if len(sign) == 1 and sign.isdecimal():
            return plain_digits(sign)
        if len(sign) == 1 and "!" <= sign <= "~":
            return "+" if sign == "=" else sign.lower()
    return _LETTER_SCANCODES.get(scancode, "")
