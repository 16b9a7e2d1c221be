"""The player's choices. Each is a row of its own, so two windows never undo each other's."""

from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec

from hitblow.profile import files
from hitblow.profile.database import Database
from hitblow.profile.saved import Initials, ServerAddress
from hitblow.rules import STANDARD, Rules

_ALL_ROWS = "SELECT name, value FROM settings"
_WindowSide = Annotated[int, msgspec.Meta(ge=320, le=8192)]


class Settings(msgspec.Struct, frozen=True):
    """Everything that the player can set. A field's name is also the name that it is stored by."""

    sound: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 75
    text_size: Annotated[int, msgspec.Meta(ge=100, le=130)] = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    bulls_and_cows: bool = False
    count_candidates: bool = False
    warn_of_contradictions: bool = False
    """The player sees this setting as “Check as I type”."""
    computer_opens: bool = False
    """The computer makes the first guess."""
    top_down: bool = False
    """The board is seen from above, not at an angle."""
    knows_of_turning: bool = False
    knows_of_zooming: bool = False
    """The player has done this to the board, and so needs no more advice on it."""
    window_size: tuple[_WindowSide, _WindowSide] | None = None
    server: ServerAddress = ""
    """Where friend games are played. Empty means this computer."""
    rules: Rules = STANDARD
    maximised: bool = False
    last_mode: str = ""
    knows_of_cloudflare: bool = False
    """The player has agreed that internet links go through Cloudflare."""
    initials: Initials = "---"
    puzzle_digits: Annotated[int, msgspec.Meta(ge=3, le=5)] = 3
    puzzle_grade: Annotated[int, msgspec.Meta(ge=1, le=3)] = 1
    music: bool = True
    language: str = ""
    """If it is empty or has no catalogue, the system's language is used."""


def load_settings(database: Database) -> Settings:
    return _from_rows(database.read(_ALL_ROWS))


def peek_at_settings(folder: Path) -> Settings:
    """Read the settings before the database is checked, so that the window can open sooner."""
    try:
        path = folder.absolute() / files.FILE_NAME
        with closing(files.connect(path, files.IGNORING_JOURNALS)) as db:
            return _from_rows(db.execute(_ALL_ROWS))
    except files.FILE_ERRORS:
        return Settings()


def _from_rows(rows: Iterable[Any]) -> Settings:
    """A value that cannot be read keeps its default, and does not spoil the rest."""
    types = {field.name: field.type for field in msgspec.structs.fields(Settings)}
    values = {}
    for name, value in rows:
        with suppress(KeyError, TypeError, UnicodeError, msgspec.DecodeError):
            values[name] = msgspec.json.decode(value, type=types[name])
    return Settings(**values)


def change_settings(database: Database, settings: Settings, **changes: object) -> Settings:
    """Store the changes, and return the settings with them made."""
    rows = [(name, msgspec.json.encode(value).decode()) for name, value in changes.items()]
    database.write(lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows))
    return msgspec.structs.replace(settings, **changes)
