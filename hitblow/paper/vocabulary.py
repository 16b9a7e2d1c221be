"""The words that people use in rows and headings, in the form that `plain` gives them."""

import unicodedata
from enum import Enum, auto

# For each name of the game and each language: the words for a hit, and the words for a blow.
_HITS_AND_BLOWS = [
    ("h hit hits a", "blow blows"),
    ("bull bulls", "c cow cows"),
    ("s strike strikes", "ball balls"),
    ("eat eats", "bite bites"),
    ("ヒット イート ストライク", "ブロー ブロウ バイト ボール"),
    ("스트라이크", "볼"),
    ("公牛", "母牛 奶牛"),
    ("бык быка быки быков", "корова коровы коров"),
    ("bulle bullen", "kuh kühe"),
    ("taureau taureaux", "vache vaches"),
    ("toro toros touro touros fija fijas fama famas", "vaca vacas pica picas"),
    ("byk byki", "krowa krowy"),
]
HIT_WORDS = {word for hits, _ in _HITS_AND_BLOWS for word in hits.split()}
BLOW_WORDS = {word for _, blows in _HITS_AND_BLOWS for word in blows.split()}
EITHER = "b"
"""Blows beside H or A, but bulls beside C."""
LABELS = HIT_WORDS | BLOW_WORDS | {EITHER}

COUNT_WORDS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
NOTHING_WORDS = {"none", "nothing", "miss", "out", "낫싱", "아웃"}
SOLVED_WORDS = {"solved", "correct", "win", "won"}
RESULT_WORDS = LABELS | NOTHING_WORDS | SOLVED_WORDS
AND_WORDS = {"and", "&", "vs", "и", "und", "et", "y", "e", "i", "と", "和"}
FILLER_WORDS = AND_WORDS | {"result", "score", "gives", "got", "you", "have"}
"""They may stand in a result, and say nothing."""

GUESS_WORDS = {"guess", "guesses", "code", "number", "予想"}
NOTE_WORDS = {"note", "notes", "comment", "comments", "remark", "remarks", "memo", "メモ", "備考"}
GAME_WORDS = {"game", "player", "name", "date", "プレイヤー", "名前", "日付"}
ROW_NUMBER_WORDS = {"n", "no", "number", "row", "turn", "round", "try", "attempt", "move", "回"}
ROW_NUMBER_WORDS |= {"回目", "回数", "番号"}
KNOWN_WORDS = LABELS | FILLER_WORDS | GUESS_WORDS | NOTE_WORDS | GAME_WORDS | ROW_NUMBER_WORDS
KNOWN_WORDS |= {"#", "<", "結果"}


def plain(text: str) -> str:
    """Lower case with ordinary digits and spaces, and without invisible marks."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("−", "-")
    if text.isascii():
        return text
    return "".join(
        str(unicodedata.decimal(character, character))
        for character in text
        if unicodedata.category(character) != "Cf"
    )


class Order(Enum):
    """Which of a result's two counts is written first."""

    HITS_FIRST = auto()
    BLOWS_FIRST = auto()


def label_order(first: str, second: str) -> Order | None:
    """The order that two labels give, or None if they do not name a hit and a blow."""
    if _name_hits_and_blows(first, second):
        return Order.HITS_FIRST
    if _name_hits_and_blows(second, first):
        return Order.BLOWS_FIRST
    return None


def _name_hits_and_blows(hits: str, blows: str) -> bool:
    return hits != blows and hits in HIT_WORDS | {EITHER} and blows in BLOW_WORDS | {EITHER}
