"""The number being typed. The board's tiles, the panel's buttons and the keyboard all share it."""

from collections.abc import Callable
from secrets import SystemRandom
from typing import Protocol

from hitblow.language import listed, spoken, tr
from hitblow.play.match import Asking
from hitblow.problems import Problem
from hitblow.rules import BadNumber, NotAllowed
from hitblow.ui.board.scene import HIDDEN
from hitblow.ui.desktop.keys import plain_digits
from hitblow.ui.drawing.motion import NEVER, Motion

_NOTICING_SECONDS = 2
"""A fast typist reaches Enter before they have seen that a digit was refused."""


class Asker(Protocol):
    @property
    def asking(self) -> Asking: ...
    def submit(self, code: str) -> None: ...
    def take_back(self) -> None: ...


class NumberEntry:
    def __init__(self, asker: Asker, motion: Motion, sound: Callable[[str], None]) -> None:
        self._asker, self._motion, self._sound = asker, motion, sound
        self.edits = 0
        self.covered = False
        """The player has chosen to hide their own number, as when their screen is shared."""
        self.refused = self._peeking = self._confirmed = self._turned_down = False
        self.typed_at = self.refused_at = NEVER
        self._typed = self._message = self._said_in = ""
        self._slip, self._slipped_at = "", NEVER
        """Why a digit of this number was refused, and when."""

    @property
    def asking(self) -> Asking:
        return self._asker.asking

    @property
    def digits(self) -> str:
        return self.asking.queued or self._typed

    @property
    def message(self) -> str:
        if self.asking.queued:
            return tr("Ready. This guess goes in as soon as it is your turn.")
        return self._message if self._said_in == spoken() else ""

    @property
    def can_hide(self) -> bool:
        return self.asking.secret and self.asking.watched

    @property
    def hidden(self) -> bool:
        if self.covered:
            return self.asking.secret
        return self.can_hide and not self._peeking

    @property
    def shown(self) -> str:
        return HIDDEN * len(self.digits) if self.hidden else self.digits

    def press(self, key: str) -> None:
        """A digit, "delete" or "submit"."""
        if self.asking.closed:
            self.say(tr("You have made your last guess, so there is nothing more to type."))
        elif key == "delete":
            self._sound("delete")
            self._hold(self.digits[:-1])
        elif self.asking.queued:
            self._sound("refuse")
        elif key == "submit":
            self._submit()
        elif len(self.digits) == self.asking.rules.digits and self._turned_down:
            self.fill(key)  # or the Enter after a new number would confirm the old one
        else:
            self._type(key)

    def fill(self, digits: str) -> None:
        if fault := self._fault(digits):
            self._refuse(fault)
        else:
            self._sound("tile")
            self._hold(digits)
            self.typed_at = self._motion.now

    def paste(self, text: str) -> None:
        if digits := plain_digits(text[:200]):
            self.fill(digits)
        else:
            self._refuse(tr("There is no number on the clipboard."))

    def randomise(self) -> None:
        if self.asking.secret:
            self.fill(self.asking.rules.random_number(SystemRandom()))

    def toggle_eye(self) -> None:
        self._peeking = self.can_hide and not self._peeking

    def hand_back(self, codes: tuple[str, ...], refusal: str, last_chance: bool) -> None:
        """What has been typed since is kept, and the message names what was not played."""
        self._hold(self.digits or codes[0])
        if refusal:
            self._refuse(refusal)
        elif last_chance:
            text = tr(
                "This is your last chance, so {code} has not gone in by itself.", code=codes[0]
            )
            self.say(text)
        else:
            named = self.shown if self.hidden else listed(codes)
            self.say(tr("Not played: {codes}. Submit again when you are ready.", codes=named))

    def say(self, message: str) -> None:
        self._message, self.refused, self._said_in = message, False, spoken()

    def reset(self) -> None:
        self._hold("")
        self._peeking = False

    def _type(self, digit: str) -> None:
        slip, slipped_at, length = self._slip, self._slipped_at, self.asking.rules.digits
        if len(self.digits) == length:
            fault = tr("That is all {length} digits. Submit, or delete one.", length=length)
        elif digit in self.digits and self.hidden:
            fault = tr("That digit is already there. All digits must differ.")
        elif digit in self.digits:
            fault = tr("{digit} is already there. All digits must differ.", digit=digit)
        else:
            fault = self._fault(self.digits + digit)
        if fault:
            slip, slipped_at = slip or fault, self._motion.now
            self._refuse(slip)
        else:
            self.fill(self.digits + digit)
        self._slip, self._slipped_at, self._message, self.refused = slip, slipped_at, slip, True

    def _fault(self, digits: str) -> str:
        try:
            self.asking.rules.check_start(digits)
        except BadNumber as error:
            return tr("That is not a valid number.") if self.hidden else error.said
        return ""

    def _submit(self) -> None:
        code = self.digits
        if self._motion.now < self._slipped_at + _NOTICING_SECONDS:
            self._slipped_at, self._turned_down = NEVER, True
            self._refuse(self._slip)
            return
        try:
            self.asking.rules.check(code)
            if not self._confirmed and (doubt := self._doubt()):
                self._refuse(doubt)
                self._confirmed = self._turned_down = True
                return
            self._asker.submit(code)
            self._set("")
            self._peeking = False
        except Problem as error:
            self._refuse(error.said)
            self._turned_down = isinstance(error, NotAllowed)

    def _doubt(self) -> str:
        """A reason to ask for a second Submit."""
        if any(row.code == self.digits for row in self.asking.tried):
            return tr("You have tried {code} already. Submit again to repeat it.", code=self.digits)
        return ""

    def _hold(self, digits: str) -> None:
        if self.asking.queued:
            self._asker.take_back()
        self._set(digits)

    def _set(self, digits: str) -> None:
        self._typed, self._slip, self._slipped_at = digits, "", NEVER
        self.say("")
        self.edits += 1
        self._confirmed = self._turned_down = False

    def _refuse(self, reason: str) -> None:
        self._sound("refuse")
        self.say(reason)
        self.refused, self.refused_at = True, self._motion.now
