"""The player's choices. Each is a row of its own, so two windows never undo each other's."""

from contextlib import suppress

import msgspec

from hitblow.profile.database import Database


class Settings(msgspec.Struct, frozen=True):
    sound: bool = True
    count_candidates: bool = False
    warn_of_contradictions: bool = False
    bulls_and_cows: bool = False
    server: str = ""
    """Where friend games are played. Empty means this computer."""


def load_settings(database: Database) -> Settings:
    """A value that cannot be read keeps its default, and does not spoil the rest."""
    types = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    values = {}
    for name, value in database.read("SELECT name, value FROM settings"):
        with suppress(KeyError, TypeError, msgspec.DecodeError):
            values[name] = msgspec.json.decode(value, type=types[name])
    return Settings(**values)


def change_settings(database: Database, settings: Settings, **changes: object) -> Settings:
    rows = [(name, msgspec.json.encode(value).decode()) for name, value in changes.items()]
    database.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))
    return msgspec.structs.replace(settings, **changes)
