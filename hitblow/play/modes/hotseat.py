"""Two people at one keyboard."""

from hitblow.play.local import LocalMatch
from hitblow.play.match import Who


class Hotseat(LocalMatch):
    kind = "hotseat"
    people = Who.PLAYER_1, Who.PLAYER_2
    shared = True
    coached = False
