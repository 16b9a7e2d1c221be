"""One person looks for the computer's number."""

from hitblow.play.local import LocalMatch


class Solo(LocalMatch):
    kind = "solo"
    solo = True
