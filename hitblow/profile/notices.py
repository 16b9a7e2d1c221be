"""What the player has yet to be told of a repair. It is stored, so that a kill cannot hide it."""

import sqlite3
from contextlib import suppress

import msgspec

from hitblow.problems import Problem, Why
from hitblow.profile.reading import read_json


def add(db: sqlite3.Connection, why: Why, **facts: str) -> None:
    text = msgspec.json.encode(facts).decode()
    db.execute("REPLACE INTO notices VALUES (?, ?)", [why.name, text])


def untold(db: sqlite3.Connection) -> list[Problem]:
    found = []
    for name, text in db.execute("SELECT why, facts FROM notices ORDER BY rowid"):
        facts = read_json(text, dict[str, str]) or {}
        with suppress(KeyError, TypeError):  # the row is damaged
            found.append(Problem(Why[name], **facts))
    return found


def remove(db: sqlite3.Connection, why: Why) -> None:
    db.execute("DELETE FROM notices WHERE why = ?", [why.name])
