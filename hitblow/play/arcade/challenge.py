"""Challenge codes, and the puzzles that each one deals.

A code must deal the same puzzles for ever. So nothing that `puzzles` does may change, and nor may
a bank: different puzzles need a new version. docs/dev/formats.md has both formats.
"""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from random import Random
from typing import NamedTuple, TypeVar

import msgspec

from hitblow.play.arcade.tuning import VERSION
from hitblow.play.typed import readings, tidy
from hitblow.problems import Problem, Why
from hitblow.rules import DIGITS, Row, Rules, score

ALPHABET = "0123456789BCDFGHJKMNPQRTVWXYZ"
"""No vowels, so no words. Its length is prime, so the check catches any one slip or swap."""
LOOKALIKES = str.maketrans("OILS", "0115")
RANDOM_CHARACTERS = 6
_DAILY_VERSION = 2
"""Fixed, so that every release deals the same run on the same day."""

_GAP = r"[\s_.-]*"
_END = r"(?:\b|(?=\d\d?:\d\d))"
"""A chat program may glue the time of the message to it."""
_WHERE_A_CODE_STANDS = (
    rf"\A\W*((?:\w{_GAP}){{7}}\w)\W*\Z",  # by itself
    rf"\bCODE\b(?: IS\b)?\W*([\dIL](?:{_GAP}\w){{7}}){_END}",  # announced
    rf"\b([\dIL]\w{{4}} ?- ?\w{{3}}){_END}",  # anywhere, in its usual shape
    r"\b(\d\w{4} ?\w{3})\b",
)

_SCORE = (
    r"(?:[★⭐]\W?|I SCORED)\s*"  # what announces it
    r"(\d{1,3}(?:,?\d{3}){0,2})"  # up to nine digits, with or without commas
    r"(?!,?\d|\w*-\w{3})"  # neither part of a longer figure nor the start of a code
)
_JAPANESE_COMMA_IN_A_FIGURE = r"(?a)、(?=\d{3}\b)"

T = TypeVar("T")


class BadCode(Problem, ValueError):
    """Not a code that this version can play."""


class DealtRound(NamedTuple):
    """One round's puzzle: the rows that it begins with, and its secret."""

    rows: tuple[Row, ...]
    answer: str


def new_code(rng: Random) -> str:
    # Of Random's methods, only random() is promised to stay the same in every Python.
    drawn = (ALPHABET[int(rng.random() * len(ALPHABET))] for _ in range(RANDOM_CHARACTERS))
    return _with_check(f"{VERSION}{''.join(drawn)}")


def daily_code(day: date) -> str:
    """The code of that day's run, which is the same for everyone."""
    hashes = (_hash(f"arcade/{day.isoformat()}/{index}") for index in range(RANDOM_CHARACTERS))
    drawn = "".join(ALPHABET[value % len(ALPHABET)] for value in hashes)
    return _with_check(f"{_DAILY_VERSION}{drawn}")


def version_of(code: str) -> int:
    return int(code[0])


def boast(score: int) -> str:
    """A score as a challenge shows it. The star lets it be found in any language."""
    return f"★{score:,}"


def read_score(text: str) -> int:
    """The challenger's, or 0. Messages about version 1 were in English, with no star."""
    plain = re.sub(_JAPANESE_COMMA_IN_A_FIGURE, ",", _plain(tidy(text)))
    found = re.search(_SCORE, plain, re.ASCII)
    return int(found[1].replace(",", "")) if found else 0


def read_code(text: str) -> str:
    return read_codes(text)[0]


def read_codes(text: str) -> list[str]:
    """The codes in whatever was typed or pasted, as they are displayed. Raises BadCode."""
    found = [code for reading in readings(text) for code in _possible_codes(reading)]
    if not found:
        raise BadCode(Why.NO_CODE)
    valid = [code for code in found if _passes_check(code)]
    if not valid:
        raise BadCode(Why.CODE_MISTYPED)
    playable = [_with_check(code[:-1]) for code in valid if version_of(code) <= VERSION]
    if not playable:
        raise BadCode(Why.CODE_TOO_NEW)
    return list(dict.fromkeys(playable))


@lru_cache(maxsize=16)
def puzzles(code: str) -> tuple[DealtRound, ...]:
    """A run's puzzles, in order. Raises BadCode."""
    code = read_code(code)
    dealt = []
    for index, pool in enumerate(_bank(version_of(code))):
        key = f"{code}/{index}"
        entry = pool[_hash(key) % len(pool)]
        dealt.append(disguised(entry, key))
    return tuple(dealt)


def disguised(entry: str, key: str) -> DealtRound:
    """A bank's entry, with its digits, places and rows in the orders that the key decides."""
    guesses = entry.split()
    rules = Rules(digits=len(guesses[0]))
    digits = _shuffled(DIGITS, f"{key}/digits")
    places = _shuffled(range(rules.digits), f"{key}/places")

    def disguise(code: str) -> str:
        return "".join(digits[int(code[place])] for place in places)

    answer = disguise(DIGITS)  # In a bank, every answer is the first few digits in order.
    codes = [disguise(guess) for guess in _shuffled(guesses, f"{key}/rows")]
    rows = tuple(Row(code, *score(answer, code, rules=rules)) for code in codes)
    return DealtRound(rows, answer)


def _possible_codes(text: str) -> list[str]:
    """Whatever is shaped like a code. The surest pattern wins, so a score is not taken for one."""
    plain = _plain(text)
    for pattern in _WHERE_A_CODE_STANDS:
        if found := re.findall(pattern, plain, re.ASCII):
            return [re.sub(_GAP, "", code).translate(LOOKALIKES) for code in found]
    return []


def _plain(text: str) -> str:
    return "".join(map(_plain_character, text.upper()))


def _plain_character(character: str) -> str:
    """Chat programs change the dash, and add marks of their own."""
    if unicodedata.category(character) == "Pd" or character == "_":
        return "-"
    return "" if character == "\\" else character


def _passes_check(code: str) -> bool:
    if code[0] not in "123456789" or not set(code) <= set(ALPHABET):
        return False
    return _with_check(code[:-1])[-1] == code[-1]


def _with_check(start: str) -> str:
    """The code as it is displayed: with its dash, and with a check character at the end."""
    total = sum(weight * ALPHABET.index(character) for weight, character in enumerate(start, 1))
    return f"{start[:5]}-{start[5:]}{ALPHABET[total % len(ALPHABET)]}"


@cache
def _bank(version: int) -> list[list[str]]:
    """A pool for each round of a run. An entry is its rows' guesses; the answer is 012 or 0123."""
    bank = msgspec.json.decode((files(__package__) / f"bank-{version}.json").read_bytes())
    pools: list[list[str]] = bank["pools"]
    return pools


def _shuffled(items: Iterable[T], key: str) -> list[T]:
    """Ordered by a hash, which unlike random.shuffle is the same in every Python."""
    return sorted(items, key=lambda item: _hash(f"{key}/{item}"))


def _hash(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest(), "big")
