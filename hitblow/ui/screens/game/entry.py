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
_LONGEST_PASTE = 200


class Asker(Protocol):
    """Whatever wants numbers typed: a Match, or an Arcade run."""

    @property
    def asking(self) -> Asking: ...
    def submit(self, code: str) -> None: ...
    def take_back(self) -> None: ...


class NumberEntry:
    """The number being typed, and the message about it. It refuses what cannot be played."""

    def __init__(self, asker: Asker, motion: Motion, sound: Callable[[str], None]) -> None:
        self.edits = 0
        """Goes up with each change, so that a slow answer can tell whether it is out of date."""
        self.covered = False
        """The player has chosen to hide their own number, as when their screen is shared."""
        self.refused = False
        """The message is a complaint."""
        self.typed_at = NEVER
        self.refused_at = NEVER
        self._asker = asker
        self._motion = motion
        self._sound = sound
        self._typed = ""
        self._message = ""
        self._message_language = ""
        self._peeking = False
        """The player has pressed the eye, to see a secret that is hidden from their opponent."""
        self._warned = False
        """A first Submit has been met with a warning, so a second goes through."""
        self._submit_refused = False
        """A full number was not accepted, so the next digit starts a new one."""
        self._slip = ""
        """Why a digit of this number was refused."""
        self._slipped_at = NEVER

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
        return self._message if self._message_language == spoken() else ""

    @property
    def can_hide(self) -> bool:
        asking = self.asking
        return asking.secret and asking.watched

    @property
    def hidden(self) -> bool:
        if self.covered:
            return self.asking.secret
        return self.can_hide and not self._peeking

    @property
    def shown(self) -> str:
        digits = self.digits
        return HIDDEN * len(digits) if self.hidden else digits

    def press(self, key: str) -> None:
        """Take a key, which is a digit, "delete" or "submit"."""
        if self.asking.closed:
            self.say(tr("You have made your last guess, so there is nothing more to type."))
        elif key == "delete":
            self._sound("delete")
            self._edit(self.digits[:-1])
        elif self.asking.queued:
            self._sound("refuse")
        elif key == "submit":
            self._submit()
        elif len(self.digits) == self.asking.rules.digits and self._submit_refused:
            self.fill(key)  # or the Enter after a new number would confirm the old one
        else:
            self._type(key)

    def fill(self, digits: str) -> None:
        """Replace what is typed, unless no valid number starts with these digits."""
        if fault := self._fault(digits):
            self._refuse(fault)
        else:
            self._sound("tile")
            self._edit(digits)
            self.typed_at = self._motion.now

    def paste(self, text: str) -> None:
        if digits := plain_digits(text[:_LONGEST_PASTE]):
            self.fill(digits)
        else:
            self._refuse(tr("There is no number on the clipboard."))

    def randomise(self) -> None:
        if self.asking.secret:
            self.fill(self.asking.rules.random_number(SystemRandom()))

    def toggle_eye(self) -> None:
        self._peeking = self.can_hide and not self._peeking

    def hand_back(self, codes: tuple[str, ...], refusal: str, last_chance: bool) -> None:
        """Tell of numbers that were not played. The first goes back into an empty field."""
        self._edit(self.digits or codes[0])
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
        self._message = message
        self._message_language = spoken()
        self.refused = False

    def reset(self) -> None:
        self._edit("")
        self._peeking = False

    def _type(self, digit: str) -> None:
        """Add a digit. The first complaint about this number stays up while typing goes on."""
        slip = self._slip
        slipped_at = self._slipped_at
        if fault := self._fault_of_adding(digit):
            slip = slip or fault
            slipped_at = self._motion.now
            self._refuse(slip)
        else:
            self.fill(self.digits + digit)  # which forgets the slip
        self._slip = slip
        self._slipped_at = slipped_at
        self._message = slip
        self.refused = True

    def _fault_of_adding(self, digit: str) -> str:
        length = self.asking.rules.digits
        if len(self.digits) == length:
            return tr("That is all {length} digits. Submit, or delete one.", length=length)
        if digit not in self.digits:
            return self._fault(self.digits + digit)
        if self.hidden:
            return tr("That digit is already there. All digits must differ.")
        return tr("{digit} is already there. All digits must differ.", digit=digit)

    def _fault(self, digits: str) -> str:
        """Why no number can start with these digits, or nothing if one can."""
        try:
            self.asking.rules.check_start(digits)
        except BadNumber as error:
            return tr("That is not a valid number.") if self.hidden else error.said
        return ""

    def _submit(self) -> None:
        code = self.digits
        if self._motion.now < self._slipped_at + _NOTICING_SECONDS:
            self._slipped_at = NEVER
            self._submit_refused = True
            self._refuse(self._slip)
            return
        try:
            self.asking.rules.check(code)
            is_repeat = any(row.code == code for row in self.asking.tried)
            if is_repeat and not self._warned:
                warning = tr("You have tried {code} already. Submit again to repeat it.", code=code)
                self._refuse(warning)
                self._warned = True
                self._submit_refused = True
                return
            self._asker.submit(code)
            self._set("")
            self._peeking = False
        except Problem as error:
            self._refuse(error.said)
            self._submit_refused = isinstance(error, NotAllowed)

    def _edit(self, digits: str) -> None:
        """Change the digits. A guess that was waiting for its turn is taken back."""
        if self.asking.queued:
            self._asker.take_back()
        self._set(digits)

    def _set(self, digits: str) -> None:
        """Change the digits, and forget all that was said about the last ones."""
        self._typed = digits
        self.edits += 1
        self.say("")
        self._slip = ""
        self._slipped_at = NEVER
        self._warned = False
        self._submit_refused = False

    def _refuse(self, reason: str) -> None:
        self._sound("refuse")
        self.say(reason)
        self.refused = True
        self.refused_at = self._motion.now
