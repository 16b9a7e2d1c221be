"""An ending, spelt out in tiles where the input tiles lay, so that it hides no row."""

from collections.abc import Iterator
from typing import NamedTuple

from hitblow.language import marked, tr
from hitblow.play.match import Match, Who
from hitblow.rules import NO_RESULT
from hitblow.ui.board.engraving import Engraving
from hitblow.ui.board.layout import Layout
from hitblow.ui.board.piece import Entrance, Piece

# Translators: a tile for each letter, with room for two lines of seven.
SOLVED = marked("SOLVED!")
# Translators: a tile for each letter, with room for two lines of seven.
GAME_OVER = marked("GAME\nOVER")
# Translators: a tile for each letter, with room for two lines of seven.
TRY_AGAIN = marked("TRY\nAGAIN")
# Translators: a tile for each letter, with room for two lines of seven.
WELL_DONE = marked("WELL\nDONE")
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
    """The words that end a game, untranslated. A Scene lays a tile for each letter."""

    text: str
    golden: bool = False
    """Someone at this keyboard won by solving."""

    def tiles(self, layout: Layout) -> Iterator[Piece]:
        material = "gold" if self.golden else "slate"
        ink = "#35210a" if self.golden else "#ffffff"
        lines = tr(self.text).splitlines()
        width = min(1, layout.keys_width / max(map(len, lines)))
        depths = [key.y for key in layout.keys.values()]
        middle = (min(depths) + max(depths)) / 2
        for index, line in enumerate(lines):
            for position, letter in enumerate(line):
                if letter == " ":
                    continue
                yield Piece(
                    (Engraving(f"letter-{material}", letter, ink, size=0.66, room=0.68),),
                    x=(position - (len(line) - 1) / 2) * width,
                    y=middle + index - (len(lines) - 1) / 2,
                    width=width,
                    edge=f"edge-{material}",
                    entrance=Entrance.DROP,
                    delay=0.1 + 0.04 * position,
                    after_count=True,
                )


def verdict_of(match: Match) -> EndingPlate | None:
    """What the board says about how this match ended. None while it goes on."""
    outcome = match.view.outcome
    golden = bool(match.feat)
    if not outcome:
        return None
    if outcome == NO_RESULT:
        return EndingPlate(UNDECIDED)
    if match.view.solo:
        return EndingPlate(SOLVED if golden else GAME_OVER, golden)
    if outcome.winner is None:
        return EndingPlate(DRAW, golden)
    return EndingPlate(WINS[match.who[outcome.winner]], golden)
