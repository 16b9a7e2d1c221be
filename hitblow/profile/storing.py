"""Writes a game into the tables: as unfinished, or into the past and the totals."""

import sqlite3

import msgspec

from hitblow.profile.reading import read_game, read_json
from hitblow.profile.saved import Category, SavedGame
from hitblow.profile.tally import Tally


def store_game(db: sqlite3.Connection, game: SavedGame, at: float, practice: bool = False) -> None:
    """Storing a finished game again changes nothing."""
    if game.day and not practice:
        # Streaks are made of this column, so a late game leaves it empty.
        solved = game.outcome.winner == game.side if game.outcome and not game.late else None
        db.execute(
            "INSERT INTO daily VALUES (?, ?, ?) ON CONFLICT (day) DO UPDATE"
            " SET solved = excluded.solved WHERE game_id = excluded.game_id",
            [game.day.isoformat(), game.id, solved],
        )
    if not game.outcome:
        db.execute("REPLACE INTO unfinished VALUES (?, ?)", [game.id, _encode(game)])
        return
    db.execute("DELETE FROM unfinished WHERE id = ?", [game.id])
    row = game.id, at, _encode(msgspec.structs.replace(game, ticket=None))
    if db.execute("INSERT OR IGNORE INTO past VALUES (?, ?, ?)", row).rowcount and _counts(
        db, game
    ):
        name = _encode(game.category)
        old = db.execute("SELECT tally FROM tallies WHERE category = ?", [name]).fetchone()
        tally = read_json(old[0], Tally) if old else Tally()
        tally = tally.including(game) if tally else _recount(db, game.category)
        db.execute("REPLACE INTO tallies VALUES (?, ?)", [name, _encode(tally)])


def _counts(db: sqlite3.Connection, game: SavedGame) -> bool:
    query = "SELECT 1 FROM daily WHERE day = ? AND game_id = ?"
    return not game.day or bool(db.execute(query, [game.day.isoformat(), game.id]).fetchone())


def _recount(db: sqlite3.Connection, category: Category) -> Tally:
    tally = Tally()
    for (text,) in db.execute("SELECT game FROM past ORDER BY rowid").fetchall():
        game = read_game(text)
        if game and game.outcome and game.category == category and _counts(db, game):
            tally = tally.including(game)
    return tally


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()
