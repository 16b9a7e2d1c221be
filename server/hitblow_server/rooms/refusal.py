"""The error that refuses a command: a name for programs, and a message for the player."""

from hitblow.protocol import VERSION, Error

LIMITS = {
    Error.TOO_FAST: "That was too much at once. Wait a moment.",
    Error.TOO_MANY_CONNECTIONS: "Too many players are connected from your network just now.",
    Error.TOO_MANY_FAILED_JOINS: "Too many wrong links were tried from your network. Wait a bit.",
    Error.TOO_MANY_ROOMS: "Too many rooms were made from your network. Try again in a few minutes.",
    Error.SERVER_FULL: "This server has no space for another room. Try again later.",
}

_MESSAGES = LIMITS | {
    Error.BAD_PROTOCOL: (
        f"This server speaks room protocol {VERSION} and your game does not. "
        "Update whichever is older."
    ),
    Error.NO_ROOM: "There is no such room. The link may be mistyped, or very old.",
    Error.ROOM_EXPIRED: "This room has expired. Ask for a new link.",
    Error.ROOM_CLOSED: "This room has been closed. Ask for a new link.",
    Error.ROOM_FULL: "This room already has two players.",
    Error.NO_SEAT: "You have no seat. Join a room first.",
    Error.REPLACED: "Your seat has been opened somewhere else.",
    Error.STALE_GAME: "That was meant for another game.",
    Error.STALE_GUESS: "That guess does not follow your last one.",
    Error.OPPONENT_LEFT: "Your opponent has left the room.",
    Error.OPPONENT_PRESENT: "Your opponent has not been away long enough for you to end the game.",
    Error.UNAVAILABLE: "The server could not save that. Try again.",
}


class Refusal(Exception):
    """The message is for a player, and never repeats what a client sent."""

    def __init__(self, error: Error, message: str | None = None) -> None:
        super().__init__(message or _MESSAGES[error])
        self.error = error

    def to_wire(self) -> dict[str, object]:
        return {"error": self.error.value, "message": str(self)}
