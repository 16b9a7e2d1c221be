"""Codes and addresses as they come from a chat program, or through a Japanese input method."""

import re
import unicodedata
from itertools import islice, product

_SIGNS = str.maketrans("。ー−‐「」『』", '.---""""')
_JAPANESE = "[ぁ-ヺ一-鿿]"  # slow to compile, so it waits until it is used
_KEYS = {"ん": ("n", "nn", "xn"), "・": ("/",), "、": (",",)}
_SPELT_SEVERAL_WAYS = "かくこしじせちつふ"
_MOST_SPELLINGS = 81


def half_width(text: str) -> str:
    """Only the width changes, so that a player still sees what they typed."""
    return re.sub("[！-ﾟ]+", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


def tidy(text: str) -> str:
    """Half-width, with nothing that cannot be seen. Japanese words stay as they are."""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf").strip()
    return re.sub("(?i)(っ{1,7})([a-z])", lambda doubled: doubled[2] * len(doubled[0]), text)


def spellings(text: str) -> list[str]:
    """The keys that may have typed it in romaji, likeliest first. None, if that is a guess."""
    choices = product(*map(_keys, tidy(text)))
    return ["".join(keys) for keys in islice(choices, _MOST_SPELLINGS)]


def readings(text: str) -> list[str]:
    """As it stands, since kana may be words round a code, and then as keys."""
    return list(dict.fromkeys([tidy(text), *spellings(text)]))


def has_syllables(text: str) -> bool:
    """Japanese other than what consonants alone can make."""
    return bool(re.search(_JAPANESE, re.sub("[っん]", "", text)))


def _keys(sign: str) -> tuple[str, ...]:
    if sign in _KEYS or not re.match(_JAPANESE, sign):
        return _KEYS.get(sign, (sign,))
    named = re.fullmatch(r"HIRAGANA LETTER (\w+)", unicodedata.name(sign, ""))
    return (named[1].lower(),) if named and sign not in _SPELT_SEVERAL_WAYS else ()
