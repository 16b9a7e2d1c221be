"""Whoever holds a seat in a room. These fields are part of the stored format."""

from typing import Self

import msgspec
from msgspec.structs import replace

from hitblow_server.rooms.record import SocketId

_MOST_EARLIER_HOLDERS = 8


class SeatHolder(msgspec.Struct, frozen=True, omit_defaults=True):
    """The holder of a seat. The seat outlasts a game, while its side changes at a rematch."""

    token_hash: str
    connection: SocketId | None
    away_since: float | None = None
    wants_rematch: bool = False
    left: bool = False
    claim: str | None = msgspec.field(default=None, name="place")
    """Which window or tab last took the seat by a press. None if any may resume it."""
    notes: str | None = None
    earlier_holders: tuple[str, ...] = ()
    """The tokens that held the seat before someone was let in. Each may take it back."""
    secret_owner: str | None = None
    """The token that set this game's secret, if the seat has changed hands since."""
    taken_back: bool = False
    """In this game."""

    def has_claim(self, token_hash: str) -> bool:
        """Whether this token holds the seat, or may take it back."""
        return token_hash == self.token_hash or token_hash in self.earlier_holders

    def may_see_secret(self, token_hash: str) -> bool:
        """Only whoever set it may, or a player could read the other's by letting themselves in."""
        return token_hash == (self.secret_owner or self.token_hash)

    def lent_to(self, token_hash: str, secret_is_set: bool) -> Self:
        """The seat once this token is let in. Those who held it before may take it back."""
        holders = (*self.earlier_holders, self.token_hash)
        if len(holders) > _MOST_EARLIER_HOLDERS:  # the first holder is never forgotten
            latest = holders[-(_MOST_EARLIER_HOLDERS - 1) :]
            holders = (holders[0], *latest)
        lent = self._held_by(token_hash, secret_is_set)
        return replace(lent, earlier_holders=holders, taken_back=False)

    def taken_back_by(self, token_hash: str, secret_is_set: bool) -> Self:
        """Those who were let in after this token lose their claim."""
        holders = self.earlier_holders[: self.earlier_holders.index(token_hash)]
        taken = self._held_by(token_hash, secret_is_set)
        return replace(taken, earlier_holders=holders, taken_back=True)

    def for_a_new_game(self) -> Self:
        return replace(self, wants_rematch=False, notes=None, secret_owner=None, taken_back=False)

    def _held_by(self, token_hash: str, secret_is_set: bool) -> Self:
        owner = (self.secret_owner or self.token_hash) if secret_is_set else None
        return replace(self, token_hash=token_hash, secret_owner=owner, claim=None)
