"""F1: the rules with a worked example, some strategy, and the keys."""

from pygame import FRect

from hitblow.language import marked, sentences, tr, trn
from hitblow.rules import Rules, score
from hitblow.rules.view import DUEL_GUESSES, SOLO_GUESSES
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.widgets.base import cut_left, split_evenly
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Box

_PAGE_HEIGHT = 610
"""Every page is at least this tall, so that the tabs stay put."""
_EXAMPLE_HEIGHT = 146
_EXAMPLE_TILE = 44
_EXAMPLE_NAME_WIDTH = 54
_RESULT_LINE = 22
_KEY_CAP_WIDTH = 124

_EXAMPLES = {3: ("123", "135"), 4: ("1234", "1325"), 5: ("12345", "13267")}
"""A secret and a guess for each length of number. Each guess has one hit."""
_SCORING = marked(
    "Each guess scores a {hit} ({H}) for a right digit in the right place, and a "
    "{blow} ({B}) for a right digit in the wrong place."
)
_TIPS = {
    marked("Open with a sweep"): marked(
        "Add up the {hit}s and {blow}s: that many of your digits are in the number. "
        "If your first guess finds two or fewer, use only new digits in your second."
    ),
    marked("Nothing is something"): marked(
        "No {hit}s and no {blow}s rules out every digit in the guess. Few results are more useful."
    ),
    marked("Test a guess before you make it"): marked(
        "Pretend that it is the secret. Would each of your earlier "
        "guesses have scored as it did? If not, it cannot win."
    ),
    marked("Guess to learn"): marked(
        "When several numbers fit and differ in one digit, a guess that tries those "
        "digits together can beat trying them one by one."
    ),
}
_KEYS = (
    ("0–9", marked("Type a digit")),
    (marked("Enter"), marked("Submit, or press the chosen button")),
    (marked("Backspace"), marked("Delete a digit")),
    (marked("Tab, arrows"), marked("Choose a button")),
    ("N", marked("Into the notes, and out again")),
    ("H, G, B", marked("Hint, build a guess, best guess")),
    ("Z", marked("Undo a change to the notes")),
    ("K", marked("Skip a lock in Arcade")),
    ("R", marked("Random secret; after a game, Review")),
    ("E", marked("Show or hide your own number")),
    ("U", marked("Undo setting a secret")),
    ("P", marked("The other player’s notes or Review")),
    ("V", marked("Angled or top-down view")),
    (marked("Shift+arrows"), marked("Rotate and tilt the board")),
    ("+  −", marked("Zoom")),
    (marked("Page Up, Down"), marked("Scroll the table")),
    (marked("Ctrl/Cmd+V"), marked("Paste")),
    ("S", marked("Settings")),
    ("M", marked("Sound on or off")),
    ("F11", marked("Full screen")),
    (marked("Esc"), marked("Back")),
)


class Help(Sheet):
    """The sheet that explains the game, by the rules of the game that is on screen."""

    heading = marked("How to play")
    width = 580
    tabs = {"rules": marked("Rules"), "tips": marked("Tips"), "keys": marked("Keys")}  # noqa: RUF012

    def __init__(self, app: Context, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def key(self, key: Key) -> bool:
        if key.name == "f1":
            self.dismiss()
            return True
        return super().key(key)

    def fill(self, flow: Flow) -> None:
        self.add_tabs(flow)
        pages = {"rules": self._rules_page, "tips": self._tips_page, "keys": self._keys_page}
        pages[self.tab](flow)
        flow.height = max(flow.height, _PAGE_HEIGHT)

    def _rules_page(self, flow: Flow) -> None:
        rules = self._rules
        hit_letter, blow_letter = self.app.wording.letters
        flow.heading(tr("Find the secret number"))
        if rules.leading_zero:
            number = marked(
                "A number is {count} different digits from 0 to 9, and may begin with 0."
            )
        else:
            number = marked(
                "A number is {count} different digits from 0 to 9, and may not begin with 0."
            )
        flow.text(tr(number, count=rules.digits))
        flow.text(tr(_SCORING, H=hit_letter, B=blow_letter))
        self._example(flow)
        flow.heading(tr("Winning"))
        start = tr("A coin toss decides who starts.") if rules.coin_toss else tr("Take turns.")
        end = tr("The first to solve wins at once.")
        if rules.equal_turns:
            end = tr(
                "Fewer guesses wins. When the first solves, the second has a last chance to draw."
            )
        solving = tr("{count} {hit}s solves the number.", count=rules.digits)
        draw = tr(
            "With neither solved after {count} guesses each, it is a draw.", count=DUEL_GUESSES
        )
        alone = tr("Alone, you have {count} guesses.", count=SOLO_GUESSES)
        flow.text(sentences(start, solving, end, draw, alone))
        flow.heading(tr("Puzzles and Arcade"))
        puzzle = tr("In a puzzle some rows are already scored, and exactly one number fits them.")
        arcade = tr(
            "Each of Arcade’s vaults has three such locks, then a door, which you open by guessing."
        )
        flow.text(sentences(puzzle, arcade))

    def _example(self, flow: Flow) -> None:
        secret, guess = _EXAMPLES[self._rules.digits]
        blows = score(secret, guess, rules=self._rules).blows
        verdicts = [_verdict(digit, place, secret) for place, digit in enumerate(guess)]
        card = flow.row(_EXAMPLE_HEIGHT, gap=14)
        flow.add(Box(card, ink=Ink.CARD, radius=12))
        secret_line = card.inflate(-32, 0).move_to(y=card.y + 14, h=_EXAMPLE_TILE)
        guess_line = secret_line.move(0, _EXAMPLE_TILE + 8)
        _named_tiles(flow, secret_line, tr("Secret"), secret, (Ink.IVORY,) * len(secret))
        tiles = _named_tiles(
            flow, guess_line, tr("Guess"), guess, tuple(ink for _, ink in verdicts)
        )

        # The result goes in what is left of the guess's line, centred from top to bottom.
        result = trn("1 {hit}, {count} {blow}", "1 {hit}, {count} {blow}s", blows)
        lines = flow.canvas.two_lines(result, STRONG, guess_line.w)
        middle = (len(lines) - 1) / 2
        for index, text in enumerate(lines):
            flow.label(guess_line.move(0, _RESULT_LINE * (index - middle)), text, STRONG)

        under_tiles = tiles.move_to(y=tiles.bottom + 4, h=20)
        cells = split_evenly(under_tiles, len(guess), gap=4)
        for cell, (word, _) in zip(cells, verdicts, strict=True):
            flow.label(cell.inflate(-6, 0), word, SMALL, align="centre")

    def _tips_page(self, flow: Flow) -> None:
        for heading, tip in _TIPS.items():
            flow.heading(tr(heading))
            flow.text(tr(tip), gap=2)

    def _keys_page(self, flow: Flow) -> None:
        for index, (key, meaning) in enumerate(_KEYS):
            row = flow.row(24, gap=4 if index else 16)
            cap = cut_left(row, _KEY_CAP_WIDTH, gap=14)
            flow.add(Box(cap, ink=Ink.BUTTON, radius=6))
            flow.label(cap, tr(key), CAPTION, align="centre")
            flow.label(row, tr(meaning))


def _verdict(digit: str, index: int, secret: str) -> tuple[str, Ink]:
    """The word under one digit of the example's guess, and the colour of its tile."""
    if secret[index] == digit:
        return tr("{hit}"), Ink.GOLD
    if digit in secret:
        return tr("{blow}"), Ink.BUTTON
    return "–", Ink.IVORY


def _named_tiles(flow: Flow, line: FRect, name: str, code: str, inks: tuple[Ink, ...]) -> FRect:
    """Cuts a name and a number from the left of `line`. Returns where the number lies."""
    flow.label(cut_left(line, _EXAMPLE_NAME_WIDTH), name, CAPTION, Ink.MUTED)
    tiles = cut_left(line, _EXAMPLE_TILE * len(code), gap=16)
    flow.add(Tiles(tiles, text=code, inks=inks))
    return tiles
