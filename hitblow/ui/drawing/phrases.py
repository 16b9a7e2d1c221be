"""Where a line may break: after a space, or in Japanese between two phrases."""

import re
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

from hitblow.language import plain

if TYPE_CHECKING:
    from budoux import Parser

_CLOSERS = "、。，．・：；！？）」』】〜ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々…"
_OPENERS = "（「『【"
_SHORTEST_TO_BREAK = 6

_KEPT_WHOLE = (
    r"「[^「」]{1,10}」",  # the name of a button or a mode
    r"(?<!\d)\d([とか・]\d(?!\d))+",  # a list of digits
    r"\}[とか・]\{",  # the same, before its blanks are filled
    r"[一-鿿]{2,}",  # a compound of kanji
    # Words that BudouX cuts, mostly because it takes one of their kana for a particle.
    r"さがし|ちが[いうえっ]|はずれ|ねら[いうお]|たどり|ずつ|として|間に合|もう一度|もうすぐ",
    # Phrases that read badly when parted.
    r"[こそど]の(?:結果|予想|行|番号|ほう)|合う番号|るために",
)


def is_wide(sign: str) -> bool:
    """Kana and punctuation, kanji, or a full-width form."""
    return (
        "\u3000" <= sign <= "\u30ff"  # punctuation and kana
        or "\u4e00" <= sign <= "\u9fff"  # kanji
        or "\uff01" <= sign <= "\uff9f"  # full-width forms, and half-width kana
    )


def columns(text: str) -> int:
    """Its length, with a wide letter counted twice."""
    return len(text) + sum(map(is_wide, text))


@lru_cache(maxsize=512)
def phrases(text: str) -> list[str]:
    """Split text wherever a line may break. The parts keep their spaces."""
    cuts = {0, len(text), *(space.end() for space in re.finditer(" +", text))}
    if len(text) >= _SHORTEST_TO_BREAK and any(map(is_wide, text)):
        phrase_ends = accumulate(map(len, _parser().parse(plain(text))))
        stops = (stop.end() for stop in re.finditer("[、。]", text))
        cuts |= {cut for cut in (*phrase_ends, *stops) if _between_phrases(text, cut)}
        cuts -= _inside_words(text)
    return [text[start:end] for start, end in pairwise(sorted(cuts))]


def may_break(text: str, at: int) -> bool:
    """Whether a line may start at `at`: not with a closing sign, nor after an opening one."""
    return text[at] not in _CLOSERS and text[at - 1] not in _OPENERS


def _between_phrases(text: str, at: int) -> bool:
    """Whether to break Japanese at `at`.

    A number stays with what it counts, and a word in Latin letters stays whole.
    """
    if at >= len(text):
        return False
    follows_japanese = is_wide(text[at - 1])
    starts_with_space_or_bracket = text[at] in " （"
    return follows_japanese and not starts_with_space_or_bracket and may_break(text, at)


def _inside_words(text: str) -> set[int]:
    """The places in Japanese text that are inside something to be kept whole."""
    words = (word for pattern in _KEPT_WHOLE for word in re.finditer(pattern, text))
    return {at for word in words for at in range(word.start() + 1, word.end())}


@cache
def _parser() -> "Parser":
    import budoux  # only Japanese needs it

    return budoux.load_default_japanese_parser()
