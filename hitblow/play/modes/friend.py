"""A friend in a room. `play.online` plays it, and is loaded only when a room is wanted."""

from hitblow.play.match import Match, Who
from hitblow.profile.saved import SavedGame


class Friend(Match):
    """What Records and Continue need to know of a game in a room. `OnlineMatch` plays one."""

    kind = "friend"
    people = Who.YOU, Who.FRIEND

    @classmethod
    def could_have_saved(cls, saved: SavedGame) -> bool:
        # An unfinished game has a ticket back to its room, and a finished one has none.
        return bool(saved.ticket) != bool(saved.outcome)
