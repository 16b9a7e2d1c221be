"""The number being typed. The board's tiles, the panel's buttons and the keyboard all share it."""

from collections.abc import Callable
from secrets import SystemRandom

from hitblow.objections import Why
from hitblow.play.match import Match, Returned
from hitblow.rules import BadNumber, NotAllowed, Phase, Rules
from hitblow.ui.board.scene import HIDDEN
from hitblow.ui.desktop.keys import plain_digits
from hitblow.ui.drawing.motion import NEVER, Motion

_CLOSED = "You have made your last guess, so there is nothing more to type."
_WAITING = "Ready. This guess goes in as soon as it is your turn."
_NOTICING_SECONDS = 2
"""A fast typist reaches Enter before they have seen that a digit was refused."""


class Entry:
    def __init__(self, match: Match, motion: Motion, sound: Callable[[str], None]) -> None:
        self._match = match
        self._motion = motion
        self._sound = sound
        self.warning: Callable[[str], str] = lambda _: ""
        self.edits = 0
        self._typed = self._message = ""
        self._slip, self._slipped_at = "", NEVER
        """Why a digit of this number was refused."""
        self.refused = False
        self.typed_at = self.refused_at = NEVER
        self._peeking = False
        self._confirmed = self._turned_down = False

    @property
    def _rules(self) -> Rules:
        return self._match.view.rules

    @property
    def digits(self) -> str:
        return self._match.queued or self._typed

    @property
    def message(self) -> str:
        return _WAITING if self._match.queued else self._message

    @property
    def can_hide(self) -> bool:
        return self._match.shared and self._match.wants_secret

    @property
    def hidden(self) -> bool:
        return self.can_hide and not self._peeking

    @property
    def shown(self) -> str:
        return HIDDEN * len(self.digits) if self.hidden else self.digits

    def press(self, key: str) -> None:
        """A digit, "delete" or "submit"."""
        if not self._match.will_guess_again:
            self.say(_CLOSED)
        elif key == "submit":
            self.submit()
        elif key == "delete":
            self._sound("delete")
            self._hold(self.digits[:-1])
        elif self._match.queued:
            self._sound("refuse")
        elif len(self.digits) == self._rules.digits and self._turned_down:
            self.fill(key)  # or the Enter after a new number would confirm the old one
        else:
            self._type(key)

    def _type(self, digit: str) -> None:
        slip, slipped_at = self._slip, self._slipped_at
        if fault := self._fault(digit):
            slip, slipped_at = slip or fault, self._motion.now
            self._refuse(slip)
        else:
            self.fill(self.digits + digit)
        self._slip, self._slipped_at, self._message, self.refused = slip, slipped_at, slip, True

    def _fault(self, digit: str) -> str:
        if len(self.digits) == self._rules.digits:
            return f"That is all {self._rules.digits} digits. Submit, or delete one."
        if digit in self.digits:
            named = "That digit" if self.hidden else digit
            return f"{named} is already there. All digits must differ."
        try:
            self._rules.check_start(self.digits + digit)
        except BadNumber as error:
            return "That is not a valid number." if self.hidden else str(error)
        return ""

    def fill(self, digits: str) -> None:
        try:
            self._rules.check_start(digits)
        except BadNumber as error:
            self._refuse("That is not a valid number." if self.hidden else str(error))
        else:
            self._sound("tile")
            self._hold(digits)
            self.typed_at = self._motion.now

    def paste(self, text: str) -> None:
        if digits := plain_digits(text[:200]):
            self.fill(digits)
        else:
            self._refuse("There is no number on the clipboard.")

    def randomise(self) -> None:
        if self._match.wants_secret:
            self.fill(self._rules.random_number(SystemRandom()))

    def toggle_eye(self) -> None:
        self._peeking = self.can_hide and not self._peeking

    def submit(self) -> None:
        match = self._match
        if not match.will_guess_again:
            self.say(_CLOSED)
            return
        if match.queued:
            return
        if self._motion.now < self._slipped_at + _NOTICING_SECONDS:
            self._slipped_at, self._turned_down = NEVER, True
            self._refuse(self._slip)
            return
        try:
            self._rules.check(self.digits)
            if match.view.phase is Phase.SETUP and not match.wants_secret:
                raise NotAllowed(Why.FRIEND_NOT_READY)
            if not self._confirmed and (doubt := self._doubt()):
                self._refuse(doubt)
                self._confirmed = self._turned_down = True
            elif not (match.wants_guess or match.wants_secret):
                code = self.digits
                self._hold("")
                match.queue(code)
            else:
                match.submit(self.digits)
                self.reset()
        except (BadNumber, NotAllowed) as error:
            self._refuse(str(error))
            self._turned_down = isinstance(error, NotAllowed)

    def hand_back(self, returned: Returned) -> None:
        """What has been typed since is kept, and the message names what was not played."""
        self._hold(self.digits or returned.codes[0])
        codes = " and ".join(returned.codes)
        if returned.refusal:
            self._refuse(returned.refusal)
        elif self._match.view.last_chance:
            self.say(f"This is your last chance, so {codes} has not gone in by itself.")
        else:
            self.say(f"Not played: {codes}. Submit again when you are ready.")

    def say(self, message: str) -> None:
        self._message, self.refused = message, False

    def reset(self) -> None:
        self._hold("")
        self._peeking = False

    def _doubt(self) -> str:
        """A reason to ask for a second Submit."""
        if any(
            row.code == self.digits for row in self._match.view.guesses[self._match.active_side]
        ):
            return f"You have tried {self.digits} already. Submit again to repeat it."
        warning = self.warning(self.digits)
        return warning and f"{warning} Submit again to play it."

    def _hold(self, digits: str) -> None:
        self._typed, self._slip, self._slipped_at = digits, "", NEVER
        self.say("")
        self.edits += 1
        self._confirmed = self._turned_down = False
        if self._match.queued:
            self._match.queue("")

    def _refuse(self, reason: str) -> None:
        self._sound("refuse")
        self._message, self.refused, self.refused_at = reason, True, self._motion.now
