"""Turns whatever a client sent into a well-formed command, or refuses it."""

import hashlib
import re
from typing import Annotated

import msgspec

from hitblow.protocol import ROOM_ALPHABET, ROOM_LENGTH, Count, Error, rules_from_wire
from hitblow.rules import STANDARD, Rules
from hitblow_server.refusal import Refusal

Token = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{22,64}\Z")]
_ROOM_CODE = re.compile(f"[{ROOM_ALPHABET}]{{{ROOM_LENGTH}}}", re.IGNORECASE | re.ASCII)


class Command(msgspec.Struct, frozen=True):
    def __repr__(self) -> str:
        return type(self).__name__  # so that no log can show a secret or a token


class Create(Command, frozen=True):
    token: Token
    rules: object = None


class Join(Command, frozen=True):
    room: str
    token: Token


class Peek(Command, frozen=True):
    room: str


class Secret(Command, frozen=True):
    game: Count
    code: str


class Guess(Command, frozen=True):
    game: Count
    n: Count
    code: str


class Resign(Command, frozen=True):
    game: Count


class Rematch(Command, frozen=True):
    game: Count
    accept: bool


class Leave(Command, frozen=True):
    pass


Move = Secret | Guess | Resign | Rematch
AnyCommand = Create | Join | Peek | Move | Leave

COMMANDS: dict[str, type[AnyCommand]] = {
    "create": Create,
    "join": Join,
    "peek": Peek,
    "secret": Secret,
    "guess": Guess,
    "resign": Resign,
    "rematch": Rematch,
    "leave": Leave,
}


def read_command(name: object, arguments: list[object]) -> AnyCommand:
    if not isinstance(name, str):
        raise Refusal(Error.BAD_REQUEST, "That is not a Socket.IO event in plain JSON.")
    if name not in COMMANDS:
        raise Refusal(Error.UNKNOWN_COMMAND, f"The commands are {', '.join(COMMANDS)}.")
    if len(arguments) > 1:
        raise Refusal(Error.BAD_REQUEST, f"`{name}` takes one object.")
    try:
        command: AnyCommand = msgspec.convert(arguments[0] if arguments else {}, COMMANDS[name])
    except msgspec.ValidationError as error:  # names the field and the type, never the value
        raise Refusal(Error.BAD_REQUEST, f"Bad `{name}`: {error}") from None
    return command


def read_rules(payload: object) -> Rules:
    try:
        return STANDARD if payload is None else rules_from_wire(payload)
    except ValueError as error:
        raise Refusal(Error.BAD_RULES, str(error)) from None


def read_room_code(text: str) -> str:
    if not _ROOM_CODE.fullmatch(text):
        raise Refusal(Error.NO_ROOM)
    return text.upper()


def hash_token(token: str) -> str:
    """A token is long and random, so it needs no salt or stretching."""
    return hashlib.sha256(token.encode()).hexdigest()
