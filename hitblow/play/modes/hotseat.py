"""Two people at one keyboard."""

from typing import Self

from msgspec.structs import replace

from hitblow.play.local import LocalMatch
from hitblow.play.match import Mode, SeriesScore, Who
from hitblow.play.player import Player
from hitblow.profile.saved import SavedGame


class Hotseat(LocalMatch):
    """A duel on one screen, which keeps the score of the games before it."""

    kind = "hotseat"
    people = Who.PLAYER_1, Who.PLAYER_2
    shared = True

    def __init__(self, mode: Mode, player: Player, resumed: SavedGame | None = None) -> None:
        self._earlier = SeriesScore(*resumed.series) if resumed else SeriesScore()
        super().__init__(mode, player, resumed)

    @property
    def begun(self) -> bool:
        return super().begun or any(self._earlier)

    @property
    def series(self) -> SeriesScore:
        outcome = self.view.outcome
        earlier = self._earlier
        if not outcome:
            return earlier
        if outcome.winner is None:
            return earlier._replace(draws=earlier.draws + 1)
        if outcome.winner == self.side:
            return earlier._replace(person=earlier.person + 1)
        return earlier._replace(other=earlier.other + 1)

    def again(self) -> Self:
        following = super().again()
        following._earlier = self.series
        return following

    def _record(self) -> SavedGame:
        return replace(super()._record(), series=self._earlier)
