"""The number being typed. The board's tiles, the panel's buttons and the keyboard all share it."""

from collections.abc import Callable
from secrets import SystemRandom

from hitblow.play.match import Match
from hitblow.rules import BadNumber, NotAllowed, Phase, Rules
from hitblow.ui.board.scene import HIDDEN
from hitblow.ui.desktop.keys import plain_digits
from hitblow.ui.drawing.motion import NEVER, Motion

_CLOSED = "You have made your last guess, so there is nothing more to type."


class Entry:
    def __init__(self, match: Match, motion: Motion, sound: Callable[[str], None]) -> None:
        self._match = match
        self._motion = motion
        self._sound = sound
        self.warning: Callable[[str], str] = lambda _: ""
        self.digits = ""
        self.edits = 0
        self.message = ""
        self.refused = False
        self.typed_at = self.refused_at = NEVER
        self._peeking = False
        self._confirmed = self._turned_down = False

    @property
    def _rules(self) -> Rules:
        return self._match.view.rules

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
        elif len(self.digits) == self._rules.digits and self._turned_down:
            self.fill(key)  # or the Enter after a new number would confirm the old one
        elif len(self.digits) == self._rules.digits:
            self._refuse(f"That is all {self._rules.digits} digits. Submit, or delete one.")
        elif key in self.digits:
            repeated = "That digit" if self.hidden else key
            self._refuse(f"{repeated} is already there. All digits must differ.")
        else:
            self.fill(self.digits + key)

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
        try:
            self._rules.check(self.digits)
            if match.view.phase is Phase.SETUP and not match.wants_secret:
                raise NotAllowed(
                    "wrong_phase", "Your number is set. Submit a guess once your friend is ready."
                )
            if not self._confirmed and (doubt := self._doubt()):
                self._refuse(doubt)
                self._confirmed = self._turned_down = True
            elif not (match.wants_guess or match.wants_secret):
                self.say("Ready. This guess goes in as soon as it is your turn.")
                match.queued = self.digits
            else:
                match.submit(self.digits)
                self.reset()
        except (BadNumber, NotAllowed) as error:
            self._refuse(str(error))
            self._turned_down = isinstance(error, NotAllowed)

    def turn_came(self) -> None:
        """Send a guess that was submitted early, unless it has since become a last chance."""
        if self._match.queued:
            self._match.queued = self.message = ""
            self.send_unless_last_chance()

    def send_unless_last_chance(self) -> None:
        if not self._match.view.last_chance:
            self.submit()

    def hand_back(self, code: str, reason: str) -> None:
        """The server has refused a number that had left the field."""
        self._hold(self.digits or code)
        self._refuse(reason)

    def say(self, message: str) -> None:
        self.message, self.refused = message, False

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
        self.digits, self.message = digits, ""
        self.edits += 1
        self._confirmed = self._turned_down = False
        self._match.queued = ""

    def _refuse(self, reason: str) -> None:
        self._sound("refuse")
        self.message, self.refused, self.refused_at = reason, True, self._motion.now
