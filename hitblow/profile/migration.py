"""Rewrites the values that earlier releases stored, so that no other code knows their shapes."""

import json
import sqlite3
from contextlib import suppress
from typing import Any


def migrate(db: sqlite3.Connection) -> None:
    """Bring the unfinished games up to date. A row that cannot be read is left as it is."""
    for rowid, text in db.execute("SELECT rowid, game FROM unfinished").fetchall():
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            game = json.loads(text)
            if game["ticket"]["unsent"]:
                _hold_unsent_number(game)
                update = "UPDATE unfinished SET game = ? WHERE rowid = ?"
                db.execute(update, [json.dumps(game), rowid])


def _hold_unsent_number(game: Any) -> None:
    """Release 1.0 did not say which game its unsent number was for, so that is held, not sent."""
    ticket = game["ticket"]
    side = game["seat"]
    move = len(game["guesses"][side]) + 1 if game["secrets"][side] else 0
    number = {"move": move, "code": ticket.pop("unsent"), "stage": "held"}
    ticket["pending"] = {"numbers": [number]}
