"""Codes and addresses as they come from a chat program, or through a Japanese input method."""

import re
import unicodedata
from itertools import islice, product

_SIGNS = str.maketrans("。ー−‐「」『』", '.---""""')
"""What an input method makes of the keys for a full stop, a hyphen and a quotation mark."""
_JAPANESE = "[ぁ-ヺ一-鿿]"  # slow to compile, so it waits until it is used
_KEYS = {"ん": ("n", "nn", "xn"), "・": ("/",), "、": (",",)}
_SPELT_SEVERAL_WAYS = "かくこしじせちつふ"
"""Such as "ka" or "ca". Which keys typed one of these cannot be known."""
_MOST_SPELLINGS = 81


def half_width(text: str) -> str:
    """Make wide signs narrow. Nothing else changes, so that a player still sees what they typed."""
    return re.sub("[！-ﾟ]+", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)


def tidy(text: str) -> str:
    """Make the text half-width, and drop what cannot be seen. Japanese words stay as they are."""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS)
    text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf").strip()
    # An input method turns a doubled consonant into a small tsu: "kk" becomes "っk".
    return re.sub("(?i)(っ{1,7})([a-z])", lambda doubled: doubled[2] * len(doubled[0]), text)


def spellings(text: str) -> list[str]:
    """The keys that may have typed it in romaji, likeliest first. Empty if they cannot be known."""
    choices = product(*map(_keys, tidy(text)))
    return ["".join(keys) for keys in islice(choices, _MOST_SPELLINGS)]


def readings(text: str) -> list[str]:
    """The ways to read the text: as it stands, since kana may be words, and then as keys."""
    return list(dict.fromkeys([tidy(text), *spellings(text)]))


def has_syllables(text: str) -> bool:
    """Whether it has Japanese other than the two kana that consonants alone can make."""
    return bool(re.search(_JAPANESE, re.sub("[っん]", "", text)))


def _keys(sign: str) -> tuple[str, ...]:
    """Each run of keys that may have typed one sign."""
    if sign in _KEYS:
        return _KEYS[sign]
    if not re.match(_JAPANESE, sign):
        return (sign,)
    # Unicode names a hiragana by its romaji, as in HIRAGANA LETTER KI.
    named = re.fullmatch(r"HIRAGANA LETTER (\w+)", unicodedata.name(sign, ""))
    if not named or sign in _SPELT_SEVERAL_WAYS:
        return ()
    return (named[1].lower(),)
