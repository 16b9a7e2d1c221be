"""One person looks for the computer's number."""

from hitblow.play.local import LocalMatch


class Solo(LocalMatch):
    """A game with one side, and no opponent."""

    kind = "solo"
    solo = True
