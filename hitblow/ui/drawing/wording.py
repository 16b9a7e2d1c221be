"""The two sets of names for a result's halves."""

from typing import NamedTuple

from hitblow.rules import Result


class Wording(NamedTuple):
    hit: str
    blow: str
    letters: tuple[str, str]
    sprites: tuple[str, str]

    def halves(self, result: Result) -> tuple[str, str]:
        return f"{result.hits}{self.letters[0]}", f"{result.blows}{self.letters[1]}"

    def fill(self, template: str) -> str:
        """Put in the words for `{hit}`, `{Hit}` and `{blow}`, and the letters `{H}` and `{B}`."""
        hit, blow, (h, b), _ = self
        return template.format(hit=hit, Hit=hit.title(), blow=blow, Blow=blow.title(), H=h, B=b)

    def result(self, result: Result) -> str:
        return " ".join(self.halves(result))


HITS_AND_BLOWS = Wording("hit", "blow", ("H", "B"), ("hits", "blows"))
BULLS_AND_COWS = Wording("bull", "cow", ("B", "C"), ("bulls", "cows"))
