"""One row, in the many ways that people write it. What could mean two things is refused."""

import re
import unicodedata

from hitblow.paper.label import is_label
from hitblow.paper.vocabulary import (
    COUNT_WORDS,
    EITHER,
    FILLER_WORDS,
    HIT_WORDS,
    LABELS,
    NOTHING_WORDS,
    RESULT_WORDS,
    SOLVED_WORDS,
    Order,
    label_order,
    plain,
)
from hitblow.rules import BadNumber, Result, Rules
from hitblow.rules.numbers import can_occur

GUESS = re.compile(r"[0-9]{3,}")
"""No count or row number is this long."""
DATE = re.compile(r"\b(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.]20[2-9]\d$)(?!\d)")
"""Such as 2024-03-01 or 1/3/2024, whose year could be taken for a guess."""
SPREADSHEET_ERROR = re.compile(
    r"#(?:N/[ABD]|NV|Н/Д)\b|#{3,}(?=[,;\t][0-9])|#[¡¿]?"
    r"(?:DIV/0|VALUE|REF|NAME|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|VALEUR|VALOR|ДЕЛ/0|ЗНАЧ)[!?]"
)
"""What a spreadsheet writes in a cell that has failed, such as #N/A, in several languages."""
EXAMPLE = "12345"

_SEPARATORS = set(",;:=|/\"'`*_&.!->→⇒–—、。・")
_BRACKETS_AND_QUOTES = {"Ps", "Pe", "Pi", "Pf"}
"""Their categories in Unicode."""
_EATS = re.compile(r"(?<=[0-9])e\b|(?<![^\W\d])e(?=[0-9])")
"""The E of 0E1B. Apart from a count, it is the Italian or Portuguese for "and"."""


class BadRow(ValueError):
    """The message says what is wrong, but not which row it is."""


def tokens(text: str) -> list[str]:
    """Runs of digits, runs of letters, and any sign that is not just a separator."""
    text = re.sub(r"(?<=[a-z]{3})\(s\)", "", text)
    found = re.findall(r"[0-9]+|[^\W\d_]+|\S", _EATS.sub("eat", text))
    return [token for token in found if not _is_separator(token)]


def before_guess(text: str) -> str:
    """The text up to the first guess, which may be a label such as "Turn 1:"."""
    return GUESS.split(plain(text), maxsplit=1)[0]


def is_only_a_guess(text: str) -> bool:
    label, *after = GUESS.split(plain(text))
    return len(after) == 1 and is_label(label) and not re.search(r"\w", after[0])


def is_result(text: str) -> bool:
    """Whether the text holds counts and their labels, and nothing else."""
    words = _telling(tokens(_without_label(plain(text))))
    return bool(words) and all(word in RESULT_WORDS or _is_count(word) for word in words)


def has_bare_counts(text: str) -> bool:
    """Whether no word says which count is which, as in "0123 1 2"."""
    return RESULT_WORDS.isdisjoint(tokens(plain(text)))


def read_row(text: str, rules: Rules, *, blows_first: bool = False) -> tuple[str, Result]:
    """Read one row as its guess and result, or raise BadRow.

    `blows_first` is the order of two bare counts. Labelled ones may come in either order.
    """
    if error := SPREADSHEET_ERROR.search(text):
        raise BadRow(f"{error[0]} is a spreadsheet error. Mend that cell, or delete the row.")
    code, rest = _split_guess(plain(text), rules)
    if re.search(r"[\W_]-[0-9]", rest):
        raise BadRow("A count cannot be negative.")
    hits, blows = _read_result(tokens(_without_label(rest)), rules, blows_first)
    if not can_occur(Result(hits, blows), rules.digits):
        raise BadRow(f"{hits}H {blows}B cannot occur with {rules.digits} digits.")
    return code, Result(hits, blows)


def _is_separator(token: str) -> bool:
    return token in _SEPARATORS or unicodedata.category(token[0]) in _BRACKETS_AND_QUOTES


def _without_label(result: str) -> str:
    """Drop a label such as "Grade:" from before a result that names its counts.

    Bare counts keep their label, since it may give their order in words that we do not know.
    """
    found = re.fullmatch(r"(?P<label>[\W_]*+[^0-9:]++):(?P<counts>.*)", result)
    if found and has_bare_counts(found["label"]) and not has_bare_counts(found["counts"]):
        return found["counts"]
    return result


def _split_guess(text: str, rules: Rules) -> tuple[str, str]:
    """The row's guess, checked against the rules, and the text that follows it."""
    label = before_guess(text)
    if DATE.fullmatch(text.strip()) or DATE.fullmatch(text.removeprefix(label).strip()):
        raise BadRow("A date is not a row. Begin the line with # to make it a comment.")
    found = GUESS.search(text)
    if not found:  # its digits may stand apart, as in "0 1 2 3"
        found = re.match(rf"\s*(?:[0-9][\s,;-]+){{{rules.digits - 1}}}[0-9]\b", text)
    elif not is_label(label):
        found = None
    if not found:
        code = EXAMPLE[: rules.digits]
        raise BadRow(f"A row starts with a guess of {rules.digits} digits, as in {code}=0,2.")
    code = re.sub(r"\D", "", found[0])
    try:
        rules.check(code)
    except BadNumber as error:
        raise BadRow(f"{error}{_advice_on_length(code, rules)}") from None
    return code, text[found.end() :]


def _advice_on_length(code: str, rules: Rules) -> str:
    if len(code) == rules.digits or len(code) > 5:
        return ""
    flag = f" For a game of {len(code)} digits, add --digits {len(code)}."
    if len(code) == rules.digits - 1 and rules.leading_zero and "0" not in code:
        return f" If a spreadsheet dropped a leading 0, write 0{code}.{flag}"
    return flag


def _read_result(words: list[str], rules: Rules, blows_first: bool) -> tuple[int, int]:
    """The hits and the blows that these words give."""
    words = _telling(words)
    if len(words) == 1 and words[0] in NOTHING_WORDS:
        return 0, 0
    if len(words) == 1 and words[0] in SOLVED_WORDS:
        return rules.digits, 0
    if words and words[-1] in SOLVED_WORDS and str(rules.digits) in words:
        words.pop()  # in "4 hits, solved" the last word adds nothing
    counts = [int(word) for word in words if _is_count(word)]
    labels = [word for word in words if word in LABELS]
    if len(counts) + len(labels) == len(words):
        shape = " ".join("label" if word in LABELS else "count" for word in words)
        order = None
        match shape:
            case "count label" | "label count":
                return _lone_count(counts[0], labels[0])
            case "count count":
                order = Order.BLOWS_FIRST if blows_first else Order.HITS_FIRST
            case "count label count label" | "label count label count":
                order = label_order(*labels)
        if order:
            first, second = counts
            return (first, second) if order is Order.HITS_FIRST else (second, first)
    code = EXAMPLE[: rules.digits]
    raise BadRow(f"Give the hits and the blows after the guess, as in {code}=0,2 or {code} 0H2B.")


def _telling(words: list[str]) -> list[str]:
    """The words that say something of a result, with counts such as "two" turned into digits."""
    return [str(COUNT_WORDS.get(word, word)) for word in words if word not in FILLER_WORDS]


def _is_count(word: str) -> bool:
    return re.fullmatch("[0-9]{1,2}", word) is not None


def _lone_count(count: int, label: str) -> tuple[int, int]:
    """The hits and the blows of a result that names only one of them, such as "2 cows"."""
    if label == EITHER and count:
        raise BadRow(
            f"{count}B is ambiguous: it could be bulls or blows. "
            f"Write {count}B0C for bulls, or 0H{count}B for blows."
        )
    return (count, 0) if label in HIT_WORDS else (0, count)
