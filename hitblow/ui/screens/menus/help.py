"""F1: the rules with a worked example, some strategy, and the keys."""

from hitblow.rules import Rules, score
from hitblow.rules.view import DUEL_GUESSES, SOLO_GUESSES
from hitblow.ui.desktop.keys import Key
from hitblow.ui.drawing.theme import CAPTION, SMALL, STRONG, Ink
from hitblow.ui.screens.base import Context
from hitblow.ui.screens.sheet import Sheet
from hitblow.ui.screens.words import count
from hitblow.ui.widgets.base import cut_left, split
from hitblow.ui.widgets.flow import Flow
from hitblow.ui.widgets.number import Tiles
from hitblow.ui.widgets.static import Box, Label

_EXAMPLES = {3: ("123", "135"), 4: ("1234", "1325"), 5: ("12345", "13267")}
_TIPS = {
    "Find the digits, then their places": "Add up the {hit}s and {blow}s: that many of your "
    "digits are in the number. Two or three guesses with different digits narrow it down fast.",
    "Nothing is something": "No {hit}s and no {blow}s rules out every digit in the guess. "
    "Few results are more useful.",
    "Test a guess before you make it": "Pretend that it is the secret. Would each of your earlier "
    "guesses have scored as it did? If not, it cannot win.",
    "Guess to learn": "When several numbers fit and differ in one digit, a guess that tries those "
    "digits together can beat trying them one by one.",
}
_KEYS = (
    ("0–9", "Type a digit"),
    ("Enter", "Submit, or press the chosen button"),
    ("Backspace", "Delete a digit"),
    ("Tab, arrows", "Choose a button"),
    ("N", "Into the notes, and out again"),
    ("H, B", "Hint, best guess"),
    ("K", "Skip a puzzle in Arcade"),
    ("R", "Random secret; after a game, Review"),
    ("E", "Show or hide a secret as you set it"),
    ("U", "Undo setting a secret"),
    ("V", "Angled or top-down view"),
    ("Shift+arrows", "Rotate and tilt the board"),
    ("+  −", "Zoom"),
    ("Page Up, Down", "Scroll the table"),
    ("Ctrl/Cmd+V", "Paste"),
    ("S", "Settings"),
    ("M", "Sound on or off"),
    ("F11", "Full screen"),
    ("Esc", "Back"),
)


class Help(Sheet):
    heading = "How to play"
    width = 580
    tabs = {"rules": "Rules", "tips": "Tips", "keys": "Keys"}  # noqa: RUF012

    def __init__(self, app: Context, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules

    def key(self, key: Key) -> bool:
        if key.name == "f1":
            self.dismiss()
        return key.name == "f1" or super().key(key)

    def fill(self, flow: Flow) -> None:
        self.add_tabs(flow)
        {"rules": self._rules_page, "tips": self._tips_page, "keys": self._keys_page}[self.tab](
            flow
        )
        flow.height = max(flow.height, 610)  # so that the tabs stay put from page to page

    def _rules_page(self, flow: Flow) -> None:
        rules = self._rules
        zero = "may" if rules.leading_zero else "may not"
        flow.heading("Find the secret number")
        flow.text(
            f"A number is {rules.digits} different digits from 0 to 9, and {zero} begin with 0."
        )
        flow.text(
            self.app.wording.fill(
                "Each guess scores a {hit} ({H}) for a right digit in the right place, and a "
                "{blow} ({B}) for a right digit in the wrong place."
            )
        )
        self._example(flow)
        flow.heading("Winning")
        start = "A coin toss decides who starts." if rules.coin_toss else "Take turns."
        end = "The first to solve wins at once."
        if rules.equal_turns:
            end = "Fewer guesses wins. When the first solves, the second has a last chance to draw."
        flow.text(
            f"{start} {rules.digits} {self.app.wording.hit}s solves the number. {end} "
            f"With neither solved after {DUEL_GUESSES} guesses each, it is a draw. "
            f"Alone, you have {SOLO_GUESSES} guesses."
        )
        flow.heading("Puzzles and Arcade")
        flow.text("Some rows are already scored, and exactly one number fits them all. Type it.")

    def _example(self, flow: Flow) -> None:
        secret, guess = _EXAMPLES[self._rules.digits]
        hits, blows = score(secret, guess, rules=self._rules)
        hit, blow, *_ = self.app.wording
        marks = [
            (hit, Ink.GOLD)
            if digit == wanted
            else (blow, Ink.BUTTON)
            if digit in secret
            else ("–", Ink.IVORY)
            for digit, wanted in zip(guess, secret, strict=True)
        ]
        card = flow.row(146, gap=14)
        flow.add(Box(card, ink=Ink.CARD, radius=12))
        line, width = card.inflate(-32, 0).move_to(y=card.y + 14, h=44), 44 * len(secret)
        for name, code, inks in (
            ("Secret", secret, (Ink.IVORY,) * len(secret)),
            ("Guess", guess, tuple(ink for _, ink in marks)),
        ):
            line, rest = line.move(0, 52), line
            flow.add(Label(cut_left(rest, 54), text=name, style=CAPTION, ink=Ink.MUTED))
            tiles = cut_left(rest, width, 16)
            flow.add(Tiles(tiles, text=code, inks=inks))
        flow.add(Label(rest, text=f"{count(hits, hit)}, {count(blows, blow)}", style=STRONG))
        cells = split(tiles.move_to(y=tiles.bottom + 4, h=20), *[1] * len(guess), gap=4)
        for cell, (word, _) in zip(cells, marks, strict=True):
            flow.add(Label(cell.inflate(-6, 0), text=word, style=SMALL, align="centre"))

    def _tips_page(self, flow: Flow) -> None:
        for heading, tip in _TIPS.items():
            flow.heading(heading)
            flow.text(self.app.wording.fill(tip), gap=2)

    def _keys_page(self, flow: Flow) -> None:
        for index, (key, meaning) in enumerate(_KEYS):
            row = flow.row(24, gap=4 if index else 16)
            cap = cut_left(row, 124, 14)
            flow.add(Box(cap, ink=Ink.BUTTON, radius=6))
            flow.add(Label(cap, text=key, style=CAPTION, align="centre"), Label(row, text=meaning))
