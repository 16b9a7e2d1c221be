"""Challenge codes, and the puzzles that each one deals.

A code must deal the same puzzles for ever. So nothing that `puzzles` does may change, and nor may
a bank: different puzzles need a new version. docs/dev/formats.md has both formats.
"""

import re
import unicodedata
from collections.abc import Iterable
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

_GAP = r"[\s_.-]*"
_END = r"(?:\b|(?=\d\d?:\d\d))"
"""A chat program may glue the time of the message to it."""
_WHERE_A_CODE_STANDS = (
    rf"\A\W*((?:\w{_GAP}){{7}}\w)\W*\Z",  # by itself
    rf"\bCODE\b(?: IS\b)?\W*([\dIL](?:{_GAP}\w){{7}}){_END}",  # announced
    rf"\b([\dIL]\w{{4}} ?- ?\w{{3}}){_END}",  # anywhere, in its usual shape
    r"\b(\d\w{4} ?\w{3})\b",
)

T = TypeVar("T")


class BadCode(Problem, ValueError):
    """Not a code that this version can play."""


class DealtRound(NamedTuple):
    rows: tuple[Row, ...]
    answer: str


def new_code(rng: Random) -> str:
    # Of Random's methods, only random() is promised to stay the same in every Python.
    drawn = (ALPHABET[int(rng.random() * len(ALPHABET))] for _ in range(RANDOM_CHARACTERS))
    return _with_check(f"{VERSION}{''.join(drawn)}")


def version_of(code: str) -> int:
    return int(code[0])


def boast(score: int) -> str:
    """A score as a challenge shows it. The star lets it be found in any language."""
    return f"★{score:,}"


def read_score(text: str) -> int:
    """The challenger's, or 0. Messages about version 1 were in English, with no star."""
    found = re.search(
        r"(?:[★⭐]\W?|I SCORED)\s*(\d{1,3}(?:,?\d{3}){0,2})(?!,?\d|\w*-\w{3})",
        re.sub(r"(?a)、(?=\d{3}\b)", ",", _plain(tidy(text))),
        re.ASCII,
    )
    return int(found[1].replace(",", "")) if found else 0


def read_code(text: str) -> str:
    return read_codes(text)[0]


def read_codes(text: str) -> list[str]:
    """The codes in whatever was typed or pasted, as they are displayed. Raises BadCode."""
    found = [code for reading in readings(text) for code in _possible_codes(reading)]
    if not found:
        raise BadCode(Why.NO_CODE)
    sound = [code for code in found if _is_sound(code)]
    if not sound:
        raise BadCode(Why.CODE_MISTYPED)
    if playable := [_with_check(code[:-1]) for code in sound if int(code[0]) <= VERSION]:
        return list(dict.fromkeys(playable))
    raise BadCode(Why.CODE_TOO_NEW)


@lru_cache(maxsize=16)
def puzzles(code: str) -> tuple[DealtRound, ...]:
    """A run's puzzles, in order. Raises BadCode."""
    code = read_code(code)
    pools = {f"{code}/{index}": pool for index, pool in enumerate(_bank(version_of(code)))}
    return tuple(disguised(pool[_hash(key) % len(pool)], key) for key, pool in pools.items())


def disguised(entry: str, key: str) -> DealtRound:
    """A bank's entry, with its digits, places and rows in the orders that the key decides."""
    guesses = entry.split()
    rules = Rules(digits=len(guesses[0]))
    digits = _shuffled(DIGITS, f"{key}/digits")
    places = _shuffled(range(rules.digits), f"{key}/places")
    answer, *codes = (
        "".join(digits[int(number[place])] for place in places)
        for number in (DIGITS, *_shuffled(guesses, f"{key}/rows"))
    )
    return DealtRound(tuple(Row(code, *score(answer, code, rules=rules)) for code in codes), answer)


def _possible_codes(text: str) -> list[str]:
    """What has a code's shape, by the surest pattern that finds any. A score is then no rival."""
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


def _is_sound(code: str) -> bool:
    if code[0] not in "123456789" or not set(code) <= set(ALPHABET):
        return False
    return _with_check(code[:-1])[-1] == code[-1]


def _with_check(start: str) -> str:
    total = sum(weight * ALPHABET.index(character) for weight, character in enumerate(start, 1))
    return f"{start[:5]}-{start[5:]}{ALPHABET[total % len(ALPHABET)]}"


@cache
def _bank(version: int) -> list[list[str]]:
    """A pool for each round of a run. An entry is its rows' guesses; the answer is 012 or 0123."""
    bank = msgspec.json.decode((files(__package__) / f"bank-{version}.json").read_bytes())
    pools: list[list[str]] = bank["pools"]
    return pools


def _shuffled(items: Iterable[T], key: str) -> list[T]:
    return sorted(items, key=lambda item: _hash(f"{key}/{item}"))


def _hash(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest(), "big")
