"""The words that may stand before a guess or a result, such as "Turn 1:" and "Grade:".

Any words will do, in any language, so long as they give no count of hits or blows.
"""

import re
from itertools import pairwise

from hitblow.paper import vocabulary
from hitblow.paper.vocabulary import GAME_WORDS, RESULT_WORDS, plain

_NUMBER = re.compile(r"[0-9]+(?:st|nd|rd|th)?")
_PROMPT = re.compile(r"[:>]")
_MISTYPED_DIGIT = re.compile(r"(?<![a-z])[a-z]$")  # the O of O123
_NAMES_A_GUESS = vocabulary.GUESS_WORDS | vocabulary.ROW_NUMBER_WORDS | {"enter"}


def is_label(text: str) -> bool:
    """Whether this text may stand before a guess.

    Its words need a number, a colon or a word like "guess", so that "Total" is no label.
    """
    text = plain(text)
    words = _words(text)
    numbers = [word for word in words if word.isdigit()]
    if len(numbers) > 1 or _gives_a_count(words) or _MISTYPED_DIGIT.search(text):
        return False
    if numbers:
        return len(numbers[0]) <= 2
    if not words or _PROMPT.search(text):
        return True
    return not _NAMES_A_GUESS.isdisjoint(words)


def heads_a_turn(line: str) -> bool:
    """Whether the line is a numbered label alone. "Game 2:" is not, since a file is one game."""
    text = plain(line).strip()
    is_numbered = text.endswith(":") and _NUMBER.search(text) is not None
    return is_numbered and is_label(text) and GAME_WORDS.isdisjoint(_words(text))


def whose(label: str) -> str:
    """What in a label may name a player or a game. It is empty for "2nd guess"."""
    text = plain(label)
    if not GAME_WORDS.isdisjoint(_words(text)):
        return " ".join(_words(text))
    words = _words(_NUMBER.sub(" ", text))
    return " ".join(word for word in words if word not in _NAMES_A_GUESS)


def _gives_a_count(words: list[str]) -> bool:
    """A letter counts only after a number, so that "Enter a guess" is a label and "1A" is not."""
    return any(
        word in RESULT_WORDS and (len(word) > 1 or before.isdigit())
        for before, word in pairwise(["", *words])
    )


def _words(text: str) -> list[str]:
    return re.findall(r"[0-9]+|[^\W\d_]+", text)
