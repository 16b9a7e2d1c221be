"""Whoever holds a seat in a room. These fields are part of the stored format."""

from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

_MOST_EARLIER_HOLDERS = 8


class SocketId(NamedTuple):
    server: str
    """The process that holds the socket."""
    socket: str
    since: float


class SeatHolder(msgspec.Struct, frozen=True, omit_defaults=True):
    """The holder of a seat. The seat outlasts a game, while its side changes at a rematch."""

    token_hash: str
    connection: SocketId | None
    away_since: float | None = None
    wants_rematch: bool = False
    left: bool = False
    place: str | None = None
    """Where the seat was last taken by a press. None if any place may resume it."""
    notes: str | None = None
    earlier_holders: tuple[str, ...] = ()
    """The tokens that held the seat before someone was let in. Each may take it back."""
    secret_owner: str | None = None
    """The token that set this game's secret, if the seat has changed hands since."""
    taken_back: bool = False
    """In this game."""

    def has_claim(self, token_hash: str) -> bool:
        return token_hash == self.token_hash or token_hash in self.earlier_holders

    def may_see_secret(self, token_hash: str) -> bool:
        """Only whoever set it may, or a player could read the other's by letting themselves in."""
        return token_hash == (self.secret_owner or self.token_hash)

    def lent_to(self, token_hash: str, secret_is_set: bool) -> Self:
        first, *later = *self.earlier_holders, self.token_hash
        holders = first, *later[1 - _MOST_EARLIER_HOLDERS :]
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
        return replace(self, token_hash=token_hash, secret_owner=owner, place=None)
