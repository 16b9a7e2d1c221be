"""Two people at one keyboard."""

from hitblow.play.local import LocalMatch
from hitblow.play.match import Series, Who


class Hotseat(LocalMatch):
    kind = "hotseat"
    people = Who.PLAYER_1, Who.PLAYER_2
    shared = True
    coached = False
    _earlier = Series()

    @property
    def series(self) -> Series:
        if not (outcome := self.view.outcome):
            return self._earlier
        person, other, draws = self._earlier
        won, drew = outcome.winner == self.side, outcome.winner is None
        return Series(person + won, other + (not won and not drew), draws + drew)

    def again(self) -> "Hotseat":
        following = Hotseat(self.mode, self._player)
        following._earlier = self.series
        return following
