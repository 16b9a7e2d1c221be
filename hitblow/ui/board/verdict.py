"""An ending, spelt out in tiles where the input tiles lay, so that it hides no row."""

from collections.abc import Iterator
from typing import NamedTuple

from hitblow.language import marked, tr
from hitblow.play.match import Match, Who
from hitblow.rules import NO_RESULT
from hitblow.ui.board.engraving import Engraving
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.piece import Entrance, Piece

# Translators: a tile for each letter. These four have room for two lines of seven.
SOLVED, GAME_OVER = marked("SOLVED!"), marked("GAME\nOVER")
TRY_AGAIN, WELL_DONE = marked("TRY\nAGAIN"), marked("WELL\nDONE")
# Translators: a tile for each letter. The endings of a duel have room for one line of thirteen.
DRAW = marked("A DRAW")
UNDECIDED = marked("NO RESULT")
WINS = {
    Who.YOU: marked("YOU WIN!"),
    Who.COMPUTER: marked("COMPUTER WINS"),
    Who.FRIEND: marked("FRIEND WINS"),
    Who.PLAYER_1: marked("PLAYER 1 WINS"),
    Who.PLAYER_2: marked("PLAYER 2 WINS"),
}


class EndingPlate(NamedTuple):
    text: str
    golden: bool = False
    """Someone at this keyboard won by solving."""

    def tiles(self, layout: Layout) -> Iterator[Piece]:
        material, ink = ("gold", "#35210a") if self.golden else ("slate", "#ffffff")
        lines = tr(self.text).splitlines()
        width = min(1, layout.keys_width / max(map(len, lines)))
        depths = [key.y for key in layout.keys.values()]
        middle = (min(depths) + max(depths)) / 2
        for index, line in enumerate(lines):
            for place, letter in enumerate(line):
                if letter != " ":
                    yield Piece(
                        (Engraving(f"letter-{material}", letter, ink, 0.66, 0.68),),
                        (place - (len(line) - 1) / 2) * width,
                        middle + index - (len(lines) - 1) / 2,
                        width,
                        edge=f"edge-{material}",
                        entrance=Entrance.DROP,
                        delay=0.1 + 0.04 * place,
                        after_count=True,
                    )


def verdict_of(match: Match) -> EndingPlate | None:
    outcome, golden = match.view.outcome, bool(match.feat)
    if not outcome:
        return None
    if outcome == NO_RESULT:
        return EndingPlate(UNDECIDED)
    if match.view.solo:
        return EndingPlate(SOLVED if golden else GAME_OVER, golden)
    return EndingPlate(DRAW if outcome.winner is None else WINS[match.who[outcome.winner]], golden)
