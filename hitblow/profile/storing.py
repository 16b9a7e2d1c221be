"""Writes a game into the tables: as unfinished, or into the past and the totals."""

import sqlite3

import msgspec

from hitblow.profile.reading import read_finished, read_json
from hitblow.profile.saved import Category, SavedGame
from hitblow.profile.tally import Tally

FORFEITED = ""
"""In place of a game's id, for a day whose one try has been used up without a result."""


def store_game(db: sqlite3.Connection, game: SavedGame, at: float, practice: bool = False) -> None:
    """Store a game as of the time `at`. One that is already in the past is left as it is."""
    if db.execute("SELECT 1 FROM past WHERE id = ?", [game.id]).fetchone():
        return
    if game.day:
        _store_day(db, game, practice)
    if not game.outcome:
        db.execute("REPLACE INTO unfinished VALUES (?, ?)", [game.id, _encode(game)])
        return
    db.execute("DELETE FROM unfinished WHERE id = ?", [game.id])
    without_its_seat = msgspec.structs.replace(game, ticket=None)
    db.execute("INSERT INTO past VALUES (?, ?, ?)", [game.id, at, _encode(without_its_seat)])
    if _counts_in_totals(db, game):
        _add_to_tally(db, game)


def discard_game(db: sqlite3.Connection, game_id: str) -> None:
    if db.execute("DELETE FROM unfinished WHERE id = ?", [game_id]).rowcount:
        db.execute("UPDATE daily SET game_id = ? WHERE game_id = ?", [FORFEITED, game_id])


def streak_value(game: SavedGame) -> bool | None:
    """What the column `daily.solved` holds. Streaks are made of it, so a late game gives None."""
    if not game.outcome or game.late:
        return None
    return game.outcome.winner == game.side


def recount_tallies(db: sqlite3.Connection) -> None:
    """Work the totals out afresh from the past games."""
    tallies: dict[Category, Tally] = {}
    for (text,) in db.execute("SELECT game FROM past ORDER BY rowid").fetchall():
        game = read_finished(text)
        if game and _counts_in_totals(db, game):
            earlier = tallies.pop(game.category, Tally())  # the last one played is stored last
            tallies[game.category] = earlier.including(game)
    db.execute("DELETE FROM tallies")
    rows = [(_encode(category), _encode(tally)) for category, tally in tallies.items()]
    db.executemany("INSERT INTO tallies VALUES (?, ?)", rows)


def _store_day(db: sqlite3.Connection, game: SavedGame, practice: bool) -> None:
    """Record which game is the day's first try, and how the day ended."""
    day = str(game.day)
    if not practice:
        db.execute("INSERT OR IGNORE INTO daily VALUES (?, ?, NULL)", [day, game.id])
    if not game.outcome:
        return
    if _counts_in_totals(db, game):
        db.execute("UPDATE daily SET solved = ? WHERE day = ?", [streak_value(game), day])
        return
    # Practice has shown the answer, so a first try that is still open can no longer win.
    decided = "SELECT 1 FROM daily JOIN past ON id = game_id WHERE day = ?"
    if not db.execute(decided, [day]).fetchone():
        db.execute("REPLACE INTO daily VALUES (?, ?, NULL)", [day, FORFEITED])


def _add_to_tally(db: sqlite3.Connection, game: SavedGame) -> None:
    category = _encode(game.category)
    stored = db.execute("SELECT tally FROM tallies WHERE category = ?", [category]).fetchone()
    tally = read_json(stored[0], Tally) if stored else Tally()
    if tally is None:
        recount_tallies(db)
    else:
        db.execute("REPLACE INTO tallies VALUES (?, ?)", [category, _encode(tally.including(game))])


def _counts_in_totals(db: sqlite3.Connection, game: SavedGame) -> bool:
    """Every game counts in the totals, except practice at a daily number."""
    if not game.day:
        return True
    first_try = "SELECT 1 FROM daily WHERE day = ? AND game_id = ?"
    return bool(db.execute(first_try, [str(game.day), game.id]).fetchone())


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()
