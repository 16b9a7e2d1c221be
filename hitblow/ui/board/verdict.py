"""An ending, spelt out in tiles where the input tiles lay, so that it hides no row."""

from collections.abc import Iterator
from typing import NamedTuple

from hitblow.play.match import Match, Who
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.piece import Entrance, Piece

SOLVED, GAME_OVER, DRAW = "SOLVED!", "GAME\nOVER", "A DRAW"
TRY_AGAIN, WELL_DONE = "TRY\nAGAIN", "WELL\nDONE"
WINS = {
    Who.YOU: "YOU WIN!",
    Who.COMPUTER: "COMPUTER WINS",
    Who.FRIEND: "FRIEND WINS",
    Who.PLAYER_1: "PLAYER 1 WINS",
    Who.PLAYER_2: "PLAYER 2 WINS",
}
PLAIN_TEXTS = GAME_OVER, DRAW, TRY_AGAIN, *WINS.values()
GOLDEN_TEXTS = SOLVED, WELL_DONE, WINS[Who.YOU], WINS[Who.PLAYER_1], WINS[Who.PLAYER_2]
"""There are sprites for the letters of these, and no others."""


class Verdict(NamedTuple):
    text: str
    golden: bool = False
    """Someone at this keyboard won by solving."""

    def tiles(self, layout: Layout) -> Iterator[Piece]:
        material, lines = "gold" if self.golden else "slate", self.text.split("\n")
        depths = [key.y for key in layout.keys.values()]
        middle = (min(depths) + max(depths)) / 2
        for index, line in enumerate(lines):
            for place, letter in enumerate(line):
                if letter != " ":
                    yield Piece(
                        (letter_sprite(material, letter),),
                        place - (len(line) - 1) / 2,
                        middle + index - (len(lines) - 1) / 2,
                        edge=f"edge-{material}",
                        entrance=Entrance.DROP,
                        delay=0.1 + 0.04 * place,
                        after_count=True,
                    )


def verdict_of(match: Match) -> Verdict | None:
    outcome, golden = match.view.outcome, bool(match.feat)
    if not outcome:
        return None
    if match.view.solo:
        return Verdict(SOLVED if golden else GAME_OVER, golden)
    return Verdict(DRAW if outcome.winner is None else WINS[match.who[outcome.winner]], golden)


def letter_sprite(material: str, letter: str) -> str:
    return f"letter-{material}-{'exclamation' if letter == '!' else letter.lower()}"
