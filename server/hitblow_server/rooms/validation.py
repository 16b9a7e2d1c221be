"""Turns whatever a client sent into a well-formed command, or refuses it."""

import hashlib
import re

import msgspec

from hitblow.protocol import (
    COMMANDS,
    ROOM_ALPHABET,
    ROOM_LENGTH,
    AnyCommand,
    Error,
    rules_from_wire,
)
from hitblow.race_protocol import RACE_COMMANDS, RaceCommand
from hitblow.rules import STANDARD, Rules
from hitblow_server.rooms.refusal import Refusal

_ROOM_CODE = re.compile(f"[{ROOM_ALPHABET}]{{{ROOM_LENGTH}}}", re.IGNORECASE | re.ASCII)

ALL_COMMANDS: dict[str, type[AnyCommand | RaceCommand]] = {**COMMANDS, **RACE_COMMANDS}


def read_command(name: object, arguments: list[object]) -> AnyCommand | RaceCommand:
    if not isinstance(name, str):
        raise Refusal(Error.BAD_REQUEST, "That is not a Socket.IO event in plain JSON.")
    if name not in ALL_COMMANDS:
        names = ", ".join(ALL_COMMANDS)
        raise Refusal(Error.UNKNOWN_COMMAND, "The commands are {names}.", names=names)
    if len(arguments) > 1:
        raise Refusal(Error.BAD_REQUEST, "`{name}` takes one object.", name=name)
    fields = arguments[0] if arguments else {}
    try:
        command: AnyCommand | RaceCommand = msgspec.convert(fields, ALL_COMMANDS[name])
    except msgspec.ValidationError as error:  # names the field and the type, never the value
        raise Refusal(
            Error.BAD_REQUEST, "Bad `{name}`: {cause}", name=name, cause=str(error)
        ) from None
    return command


def read_rules(payload: object) -> Rules:
    try:
        return STANDARD if payload is None else rules_from_wire(payload)
    except ValueError as error:
        raise Refusal(Error.BAD_RULES, "{cause}", cause=str(error)) from None


def read_room_code(text: str) -> str:
    if not _ROOM_CODE.fullmatch(text):
        raise Refusal(Error.NO_ROOM)
    return text.upper()


def hash_token(token: str) -> str:
    """A token is long and random, so it needs no salt or stretching."""
    return hashlib.sha256(token.encode()).hexdigest()
