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
    """How a result is written: as hits and blows, or as bulls and cows."""

    letters: tuple[str, str]
    sprites: tuple[str, str]

    def halves(self, result: Result) -> tuple[str, str]:
        hit_letter, blow_letter = self.letters
        return f"{result.hits}{hit_letter}", f"{result.blows}{blow_letter}"

    def result(self, result: Result) -> str:
        return " ".join(self.halves(result))

    def rows(self, rows: Iterable[Row]) -> str:
        return ", ".join(f"{row.code} {self.result(row.result)}" for row in rows)


HITS_AND_BLOWS = Wording(("H", "B"), ("hits", "blows"))
BULLS_AND_COWS = Wording(("B", "C"), ("bulls", "cows"))
