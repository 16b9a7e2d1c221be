"""One row, in the many ways that people write it. What could mean two things is refused."""

import re
import unicodedata

from hitblow.rules import BadNumber, Result, Rules
from hitblow.rules.numbers import can_occur

HIT_WORDS = {"h", "hit", "hits", "a", "bull", "bulls", "s", "strike", "strikes", "eat", "ヒット"}
BLOW_WORDS = {"blow", "blows", "c", "cow", "cows", "ball", "balls", "bite", "ブロー", "ブロウ"}
EITHER = "b"
"""Blows beside H or A, but bulls beside C."""
COUNT_WORDS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NOTHING_WORDS = {"none", "nothing", "miss", "out"}
SOLVED_WORDS = {"solved", "correct", "win", "won"}
FILLER_WORDS = {"and", "result", "score", "gives", "got"}

GUESS = re.compile(r"[0-9]{3,}")
"""No count or row number is this long."""
_LEAD = r"[\W_]*(?:(?:guess|row|turn|round|try|move|no)\W*)?(?:[0-9]{1,2}\W+)?(?:guess\W*)?"
_SEPARATORS = set(",;:=|/()[]{}\"'*_&.!->→⇒–—、。・")


class BadRow(ValueError):
    """The message says what is wrong, but not which row it is."""


def plain(text: str) -> str:
    """Lower case with ordinary digits and spaces, and without invisible marks."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in text
        if unicodedata.category(character) != "Cf"
    )


def tokens(text: str) -> list[str]:
    """Runs of digits, runs of letters, and any sign that is not just a separator."""
    return [token for token in re.findall(r"[0-9]+|[^\W\d_]+|\S", text) if token not in _SEPARATORS]


def read_row(text: str, rules: Rules, *, blows_first: bool = False) -> tuple[str, Result]:
    """`blows_first` is the order of two bare counts. Labelled ones may come in either order."""
    code, rest = _split_guess(plain(text), rules)
    if re.search(r"[\W_]-[0-9]", rest):
        raise BadRow("A count cannot be negative.")
    hits, blows = _read_result(tokens(rest), rules, blows_first)
    if not can_occur(Result(hits, blows), rules.digits):
        raise BadRow(f"{hits}H {blows}B cannot occur with {rules.digits} digits.")
    return code, Result(hits, blows)


def _split_guess(text: str, rules: Rules) -> tuple[str, str]:
    if found := re.match(rf"{_LEAD}({GUESS.pattern})", text):
        code = found[1]
    elif not GUESS.search(text) and (
        found := re.match(rf"\s*((?:[0-9][\s,;-]+){{{rules.digits - 1}}}[0-9])\b", text)
    ):
        code = re.sub(r"\D", "", found[1])
    else:
        raise BadRow(f"A row starts with a guess of {rules.digits} digits, as {_example(rules)}.")
    try:
        rules.check(code)
    except BadNumber as error:
        raise BadRow(f"{error}{_advice_on_length(code, rules)}") from None
    return code, text[found.end() :]


def _advice_on_length(code: str, rules: Rules) -> str:
    if len(code) == rules.digits or len(code) > 5:
        return ""
    flag = f"a game of {len(code)} digits, add --digits {len(code)}."
    if len(code) == rules.digits - 1 and rules.leading_zero and "0" not in code:
        return f" If a spreadsheet dropped a leading 0, write 0{code}. For {flag}"
    return f" For {flag}"


def _read_result(words: list[str], rules: Rules, blows_first: bool) -> tuple[int, int]:
    words = [str(COUNT_WORDS.get(word, word)) for word in words if word not in FILLER_WORDS]
    if len(words) == 1 and words[0] in NOTHING_WORDS | SOLVED_WORDS:
        return rules.digits if words[0] in SOLVED_WORDS else 0, 0
    if words and words[-1] in SOLVED_WORDS and str(rules.digits) in words:
        words.pop()
    counts = [int(word) for word in words if re.fullmatch("[0-9]{1,2}", word)]
    labels = [word for word in words if word in HIT_WORDS | BLOW_WORDS | {EITHER}]
    shape = "".join("L" if word in labels else "9" for word in words)
    if len(counts) + len(labels) == len(words):
        if shape == "99":
            return (counts[1], counts[0]) if blows_first else (counts[0], counts[1])
        if shape in ("9L", "L9"):
            return _lone_count(counts[0], labels[0])
        if shape in ("9L9L", "L9L9") and (order := label_order(*labels)):
            return (counts[0], counts[1]) if order == 1 else (counts[1], counts[0])
    raise BadRow(f"Give the hits and the blows after the guess, as {_example(rules)}.")


def label_order(first: str, second: str) -> int:
    """1 for hits then blows, -1 for blows then hits, and 0 if these do not name the two."""
    for order, (hits, blows) in ((1, (first, second)), (-1, (second, first))):
        if hits != blows and hits in HIT_WORDS | {EITHER} and blows in BLOW_WORDS | {EITHER}:
            return order
    return 0


def _lone_count(count: int, label: str) -> tuple[int, int]:
    if label == EITHER and count:
        raise BadRow(
            f"{count}B is ambiguous: it could be bulls or blows. "
            f"Write {count}B0C for bulls, or 0H{count}B for blows."
        )
    return (count, 0) if label in HIT_WORDS else (0, count)


def _example(rules: Rules) -> str:
    code = "12345"[: rules.digits]
    return f"in {code}=0,2 or {code} 0H2B"
