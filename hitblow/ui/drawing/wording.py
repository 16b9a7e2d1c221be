"""The names of the players, and the two sets of names for a result's halves."""

from collections.abc import Iterable
from typing import NamedTuple

from hitblow.language import marked
from hitblow.play.match import Who
from hitblow.rules import Result, Row

NAMES = {
    Who.YOU: marked("You"),
    Who.COMPUTER: marked("Computer"),
    Who.FRIEND: marked("Friend"),
    Who.PLAYER_1: marked("Player 1"),
    Who.PLAYER_2: marked("Player 2"),
}


class Wording(NamedTuple):
    letters: tuple[str, str]
    sprites: tuple[str, str]

    def halves(self, result: Result) -> tuple[str, str]:
        return f"{result.hits}{self.letters[0]}", f"{result.blows}{self.letters[1]}"

    def result(self, result: Result) -> str:
        return " ".join(self.halves(result))

    def rows(self, rows: Iterable[Row]) -> str:
        return ", ".join(f"{row.code} {self.result(row.result)}" for row in rows)


HITS_AND_BLOWS = Wording(("H", "B"), ("hits", "blows"))
BULLS_AND_COWS = Wording(("B", "C"), ("bulls", "cows"))
