"""The two sets of names for a result's halves."""

from typing import NamedTuple

from hitblow.rules import Result


class Wording(NamedTuple):
    hit: str
    blow: str

    def halves(self, result: Result) -> tuple[str, str]:
        return f"{result.hits}{self.hit[0].upper()}", f"{result.blows}{self.blow[0].upper()}"

    def result(self, result: Result) -> str:
        return " ".join(self.halves(result))


HITS_AND_BLOWS = Wording("hit", "blow")
BULLS_AND_COWS = Wording("bull", "cow")
