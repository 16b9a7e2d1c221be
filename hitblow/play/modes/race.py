"""A race in the profile, where it is a game that never begins, with a ticket back to its room.

So “Continue” offers it, Records never counts it, and a copy of the records leaves it out.
"""

from hashlib import sha256

from hitblow.profile.saved import Category, SavedGame, Ticket
from hitblow.rules import STANDARD

RACE = "race"
"""Its kind in the profile, and its name for `--mode`."""
_CATEGORY = Category(RACE, level="", rules=STANDARD, assisted=False)


def saved_race(ticket: Ticket) -> SavedGame:
    return SavedGame(
        id=sha256(ticket.token.encode()).hexdigest()[:32],  # it does not give the token away
        category=_CATEGORY,
        side=0,
        secrets=(None, None),
        guesses=((), ()),
        outcome=None,
        notes=("", ""),
        ticket=ticket,
    )


def is_race(saved: SavedGame) -> bool:
    return saved.category == _CATEGORY and bool(saved.ticket) and not saved.outcome
