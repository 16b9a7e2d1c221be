"""The error that refuses a command: a name for programs, and a message for the player."""

from typing import Self

from hitblow.language import marked
from hitblow.problems import Problem
from hitblow.protocol import VERSION, Error

LIMITS = {
    Error.TOO_FAST: marked("That was too much at once. Wait a moment."),
    Error.TOO_MANY_CONNECTIONS: marked(
        "Too many players are connected from your network just now."
    ),
    Error.TOO_MANY_FAILED_JOINS: marked(
        "Too many wrong links were tried from your network. Wait a bit."
    ),
    Error.TOO_MANY_ROOMS: marked(
        "Too many rooms were made from your network. Try again in a few minutes."
    ),
    Error.TOO_MANY_KNOCKS: marked("There have been too many requests. Ask again in a minute."),
    Error.SERVER_FULL: marked("This server has no space for another room. Try again later."),
}
"""The refusals that come from a limit. The log notes each."""

_MESSAGES = LIMITS | {
    Error.NO_ROOM: marked("There is no such room. The link may be mistyped, or very old."),
    Error.ROOM_EXPIRED: marked("This room has expired. Ask for a new link."),
    Error.ROOM_CLOSED: marked("This room has been closed. Ask for a new link."),
    Error.ROOM_FULL: marked("This room already has two players."),
    Error.NO_SEAT: marked("You have no seat. Join a room first."),
    Error.REPLACED: marked("Your seat has been opened somewhere else."),
    Error.STALE_GAME: marked("That was meant for another game."),
    Error.STALE_GUESS: marked("That guess does not follow your last one."),
    Error.OPPONENT_LEFT: marked("Your opponent has left the room."),
    Error.OPPONENT_PRESENT: marked(
        "Your opponent has not been away long enough for you to end the game."
    ),
    Error.CANNOT_KNOCK: marked("No seat can be asked for in this room just now."),
    Error.KNOCK_WAITING: marked("Someone else is asking to be let in. Ask again in a moment."),
    Error.UNAVAILABLE: marked("The server could not save that. Try again."),
    Error.IS_RACE: marked("That link leads to a party race. Open it in a browser."),
    Error.NOT_RACE: marked("That room is a game for two, not a party race."),
    Error.NOT_HOST: marked("Only the host of the race can do that."),
    Error.NAME_TAKEN: marked("Another racer has that name. Choose a different one."),
    Error.RACE_FULL: marked("This race is full. It holds {most} racers."),
    Error.RACE_LOCKED: marked("The host has closed this race to new racers."),
    Error.REMOVED: marked("The host has removed you from this race."),
}


class Refusal(Exception):
    """The server's answer of no: an error's name for programs, and a message for the player.

    `template` is the English message with named blanks, which is its key in a catalogue. Left out,
    it is the error's usual message.
    """

    def __init__(self, error: Error, template: str | None = None, /, **blanks: object) -> None:
        self.error = error
        self.template = template or _MESSAGES[error]
        self.blanks = blanks
        super().__init__(self.template.format(**blanks))

    @classmethod
    def from_problem(cls, error: Error, problem: Problem) -> Self:
        """Pass on what the game's rules have turned down."""
        return cls(error, problem.why.value, **problem.facts)

    def to_wire(self) -> dict[str, object]:
        return {
            "error": self.error.value,
            "message": str(self),
            "template": self.template,
            "blanks": self.blanks,
        }


def bad_protocol() -> Refusal:
    """The refusal of a client that speaks another version of the protocol."""
    template = marked(
        "This server speaks room protocol {version} and your game does not. "
        "Update whichever is older."
    )
    return Refusal(Error.BAD_PROTOCOL, template, version=VERSION)
