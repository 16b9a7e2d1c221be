"""A friend in a room. `play.online` plays it, and is loaded only when a room is wanted."""

from hitblow.play.match import Match, Who
from hitblow.profile.saved import SavedGame


class Friend(Match):
    kind = "friend"
    people = Who.YOU, Who.FRIEND

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        return bool(saved.ticket) != bool(saved.outcome)
