"""Why something is turned down, or has gone wrong. Logic names the reason and its facts."""

from enum import Enum
from functools import partial

from hitblow.language import marked, tr


class Why(Enum):
    """Every reason that a Problem can have. Each value is the message for the player."""

    NOT_DIGITS = marked("A number is a string of the digits 0-9.")
    TOO_LONG = marked("A number has only {length} digits.")
    TOO_SHORT = marked("A number needs {length} digits.")
    REPEATED_DIGIT = marked("{digit} is there twice. All digits must differ.")
    LEADING_ZERO = marked("Under these rules a number cannot begin with 0.")

    SECRET_ALREADY_SET = marked("Your number is already set.")
    SECRET_FIXED = marked("A number cannot change once a result has been shown.")
    NOT_BEGUN = marked("Both numbers must be set before anyone guesses.")
    OUT_OF_TURN = marked("It is not your turn.")
    GAME_OVER = marked("This game is over.")
    CLOCK_STOPPED = marked("The clock is not running.")
    DOOR_SKIPPED = marked("A door cannot be skipped.")
    NOTHING_TO_HINT = marked("Your notes already show the whole number.")
    NO_HINT = marked("Crack {count} locks in a row to earn a hint.")
    ANSWER_TOO_SOON = marked("That is the answer, but save it for last. First try {example}.")
    NOT_THE_OPENING = marked("For this lesson, begin with [0123].")
    NOT_A_SWEEP = marked("A sweep shares no digit with row 1.")
    COUNTS_UNMET = marked("Take one digit from row 1, two from row 2, and either [8] or [9].")

    NO_CODE = marked("A challenge code has 8 letters and digits, like 2XXXX-XXX.")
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

    CONNECTION_LOST = marked("The connection was lost.")
    NO_ANSWER = marked("The server is not answering.")
    BAD_CERTIFICATE = marked("Its HTTPS certificate could not be checked.")
    UNKNOWN_NAME = marked("No computer has that name.")
    NOT_A_ROOM = marked("It answered with HTTP status {status}, not with a room.")
    NOBODY_THERE = marked("Nothing answers at that address.")
    PROXY_FAILED = marked("This computer’s proxy did not let the game through.")
    CONNECTION_FAULT = marked("The connection failed ({fault}).")
    NO_REASON = marked("The server gave no reason.")
    NONSENSE = marked("The server sent something that makes no sense.")
    SEAT_REPLACED = marked("Your seat has been opened somewhere else.")
    LEFT_ROOM = marked("You have left this room.")
    CLOSING = marked("The game is closing.")
    CANNOT_START = marked("The game's server could not start: {cause}.")
    CANNOT_LISTEN = marked("The game cannot listen on {address}: {cause}.")

    PROFILE_LOCKED = marked(
        "The game cannot save while another program locks your profile, but will keep trying."
    )
    PROFILE_DAMAGED = marked(
        "The game cannot save because your profile is damaged, but will keep trying."
    )
    CANNOT_SAVE = marked(
        "The game cannot save ({cause}), but you can play on and it will keep trying."
    )
    PROFILE_TOO_NEW = marked(
        "Your profile is from a newer version of the game, so it has been left alone "
        "and nothing will be saved until you update."
    )
    UNREADABLE_ROW = marked("Part of your profile cannot be read. It has been left as it is.")
    UNREADABLE_RUN = marked("Your unfinished run could not be read, so this is a new one.")
    PROFILE_MISSING = marked(
        "Your profile was missing, so it has been put back from your backup of {when}. "
        "Anything played since then is lost."
    )
    PROFILE_REBUILT = marked(
        "Your damaged profile was set aside as {file}, and rebuilt from your backup of {when}. "
        "Anything played since then may be lost."
    )
    PROFILE_SALVAGED = marked(
        "Your damaged profile was set aside as {file}, and rebuilt from what could be read. "
        "It had no backup, so some of it may be lost."
    )
    PROFILE_BEHIND = marked(
        "Some of your records were missing, and have been put back from your backups."
    )
    BACKUP_DAMAGED = marked(
        "A damaged backup was set aside as {file}. Whatever could be read of it has been kept."
    )

    COPY_NOT_SAVED = marked("The copy could not be saved ({cause}).")
    COPY_NOT_MERGED = marked("Those records could not be added to your profile ({cause}).")
    COPY_UNREADABLE = marked("That file could not be read ({cause}).")
    COPY_NOT_A_PROFILE = marked("That file does not hold Hit and Blow records.")
    COPY_DAMAGED = marked("That file is damaged or cut short. Save a new copy, and try again.")
    COPY_TOO_LARGE = marked("That file is too large. Records take at most {megabytes} MB.")
    COPY_TOO_NEW = marked("That file is from a newer version. Update the game to add its records.")


_COMMON_CAUSES = (
    marked("No space left on device"),
    marked("No such file or directory"),
    marked("Permission denied"),
    marked("Read-only file system"),
    marked("database or disk is full"),
    marked("disk I/O error"),
)
"""The system's and SQLite's own words for the failures that a player is likely to meet."""


class Problem(Exception):
    """A reason, with the facts that fill its blanks. Logic raises it, and a screen shows it.

    As a string it is in English, for programs. `said` is in the player's language.
    """

    def __init__(self, why: Why, **facts: object) -> None:
        super().__init__(why.value.format(**facts))
        self.why = why
        self.facts = facts

    def __reduce__(self) -> tuple[object, ...]:
        """Let it be pickled and copied. Exception's own way would pass the message as `why`."""
        return partial(type(self), self.why, **self.facts), ()

    @property
    def said(self) -> str:
        facts = dict(self.facts)
        if facts.get("cause") in _COMMON_CAUSES:
            facts["cause"] = tr(str(facts["cause"]))
        return tr(self.why.value, **facts)
