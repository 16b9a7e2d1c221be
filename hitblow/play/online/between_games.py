"""Saves a seat between games, since a finished game is stored without its ticket."""

import time

from msgspec.structs import replace

from hitblow.profile.saved import SavedGame

_MINUTES_OFFERED = 30
"""As long as an empty room lasts."""


def as_game_to_come(finished: SavedGame, seat_id: str) -> SavedGame:
    assert finished.ticket
    minute = int(time.time()) // 60  # coarse, so that it is stored again only once a minute
    return replace(
        finished,
        id=seat_id,
        secrets=(None, None),
        guesses=((), ()),
        outcome=None,
        notes=("", ""),
        ticket=replace(finished.ticket, lapses_at=60 * (minute + _MINUTES_OFFERED)),
    )
