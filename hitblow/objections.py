"""Why a number, a move, a link or a code is turned down. Logic names the reason and its facts."""

from enum import Enum
from functools import partial

from hitblow.language import marked, tr


class Why(Enum):
    NOT_DIGITS = marked("A number is a string of the digits 0-9.")
    TOO_LONG = marked("A number has only {length} digits.")
    TOO_SHORT = marked("A number needs {length} digits.")
    REPEATED_DIGIT = marked("{digit} is there twice. All digits must differ.")
    LEADING_ZERO = marked("Under these rules a number cannot begin with 0.")

    SECRET_ALREADY_SET = marked("Your number is already set.")
    SECRET_FIXED = marked("A number cannot change once a result has been shown.")
    NOT_BEGUN = marked("Both numbers must be set before anyone guesses.")
    FRIEND_NOT_READY = marked("Your number is set. Submit a guess once your friend is ready.")
    OUT_OF_TURN = marked("It is not your turn.")
    GAME_OVER = marked("This game is over.")
    CLOCK_STOPPED = marked("The clock is not running.")
    NO_HINT = marked("Crack {count} in a row to earn a hint.")
    ANSWER_TOO_SOON = marked("That is the answer, but save it for last. First try {example}.")

    NO_CODE = marked("A challenge code has 8 letters and digits, like 1XXXX-XXX.")
    CODE_MISTYPED = marked("That code has a typo. Check each letter and digit.")
    CODE_TOO_NEW = marked("That code is from a newer version. Update the game to play it.")

    NO_ADDRESS = marked("A server's address looks like https://example.com or 192.168.1.5:8426.")
    BAD_ADDRESS = marked("That address has an impossible host or port.")
    NO_LINK = marked(
        "That is not a link to a room. One looks like http://192.168.1.5:8426/r/7KQ2M9XD."
    )
    NO_SERVER = marked("A room code alone needs a server. Use the whole link, or set the server.")
    SEAT_LINK_CUT = marked("That link to your seat is cut short. Copy all of it, and try again.")
    ROOM_CODE_LENGTH = marked("A room code has {wanted} characters, and this one has {length}.")
    ROOM_CODE_MISTYPED = marked("That room code is mistyped: no code has {sign} in it.")
    OTHER_ROOM = marked("That link is for room {theirs}, and your game is in {ours}.")


class Objection(Exception):
    """As a string it is in English, for programs. `said` is in the player's language."""

    def __init__(self, why: Why, **facts: object) -> None:
        super().__init__(why.value.format(**facts))
        self.why, self.facts = why, facts

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), self.why, **self.facts), ()

    @property
    def said(self) -> str:
        return tr(self.why.value, **self.facts)
