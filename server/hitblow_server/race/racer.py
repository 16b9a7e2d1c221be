"""One racer's part of a stored race."""

from typing import Self

import msgspec
from msgspec.structs import replace

from hitblow.race.tuning import GUESS_LIMIT
from hitblow_server.rooms.record import SocketId


class Racer(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """A seat in a race, with its guesses in this round.

    Progress and points are worked out once, at each guess, so that ranking a hundred is quick.
    All of them are stored at each guess, so a racer is stored as an array, without the names.
    """

    id: int
    name: str
    badge: int
    token_hash: str | None
    """None for one who left during the podium, and is kept only to stand on it."""
    connection: SocketId | None = None
    away_since: float = 0
    points: int = 0
    """In the whole race, with `round_points`."""
    round_points: int = 0
    guesses: tuple[str, ...] = ()
    progress: float = 0
    cracked_after: float | None = None
    """In seconds of the round's clock."""

    @property
    def cracked(self) -> bool:
        return self.cracked_after is not None

    @property
    def is_done(self) -> bool:
        """They have no more to do in this round."""
        return self.cracked or len(self.guesses) >= GUESS_LIMIT

    @property
    def is_away(self) -> bool:
        """Their seat is empty, and can be asked for."""
        return self.connection is None and self.token_hash is not None

    def earning(self, points: int) -> Self:
        return replace(self, points=self.points + points, round_points=points)

    def for_a_new_round(self) -> Self:
        return replace(self, round_points=0, guesses=(), progress=0, cracked_after=None)
