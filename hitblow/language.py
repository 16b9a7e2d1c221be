"""Turns a message into the words that the player reads.

A message is one whole English sentence or label, with named blanks. `{hit}`, `{Hit}` and `{blow}`
need no value, since they follow the player's wording. Digits in square brackets are drawn as tiles.
docs/dev/languages.md says how messages reach the catalogues.
"""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

TILES = "𝟬𝟭𝟮𝟯𝟰𝟱𝟲𝟳𝟴𝟵▢"
"""What stands in a message for a tile of each digit, and for an empty place."""
_UNTILED = "0123456789_"
_TO_TILES = str.maketrans(_UNTILED, TILES)
_FROM_TILES = str.maketrans(TILES, _UNTILED)

ENGLISH = "en"
LOCALES = Path(__file__).with_name("locales")

_language = ENGLISH
_catalogue = NullTranslations()
_bulls_and_cows = False


@cache
def languages() -> tuple[str, ...]:
    """English, and the code of each catalogue."""
    return ENGLISH, *sorted(file.stem for file in LOCALES.glob("*.mo"))


def first_known(wanted: Iterable[str]) -> str:
    """The first of these languages that the game speaks, or else English."""
    return next((code for code in wanted if code in languages()), ENGLISH)


@cache
def catalogue(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    with (LOCALES / f"{language}.mo").open("rb") as file:
        return GNUTranslations(file)


def own_name(language: str) -> str:
    # Translators: not the word for English, but what your language calls itself.
    return catalogue(language).gettext(marked("English"))


def speak(language: str, bulls_and_cows: bool = False) -> None:
    """From now on, give every message in this language and this wording."""
    global _language, _catalogue, _bulls_and_cows
    _catalogue = catalogue(language)
    _language = language
    _bulls_and_cows = bulls_and_cows


def spoken() -> str:
    return _language


def tr(message: str, /, **blanks: object) -> str:
    """The message in the player's language, with its blanks filled."""
    return _filled(_catalogue.gettext(message), blanks)


def trn(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Like `tr`, in the singular or plural that suits `count`, which also fills `{count}`."""
    return _filled(_catalogue.ngettext(one, many, count), {"count": f"{count:,}", **blanks})


def marked(message: str) -> str:
    """Put a message into the catalogues without translating it yet, as a table must.

    `tr` is called where it is shown, since the language may change.
    """
    return message


def translated_if_known(text: str) -> str:
    """For text that may or may not be one of our messages, such as the system's word for a fault.

    Unlike `tr`, it fills no blanks, so any text is safe.
    """
    if not text:  # gettext would answer with the catalogue's header
        return ""
    return _catalogue.gettext(text)


def sentences(*whole: str) -> str:
    """Several sentences as one paragraph. Empty ones are left out."""
    between = tr("{sentence} {next}", sentence="", next="")  # Japanese has no space
    return between.join(filter(None, whole))


def listed(items: Iterable[object]) -> str:
    """As in “a, b and c”."""
    # Translators: {several} is two or more items, joined by "{item}, {next}".
    longer = marked("{several} and {last}")
    return _joined(items, marked("{first} and {last}"), longer)


def either(items: Iterable[object]) -> str:
    """As in “a, b or c”."""
    return _joined(items, marked("{first} or {last}"), marked("{several} or {last}"))


def neither(items: Iterable[object]) -> str:
    """Like `either`, for a sentence that denies them all, which some languages word differently."""
    # Translators: both are denied, as in "It cannot be first or third".
    pair = marked("{first} or {also}")
    # Translators: all are denied, as in "It cannot be first, second or third".
    return _joined(items, pair, marked("{several} or {also}"))


def dated(day: date, brief: bool = True) -> str:
    return tr("{day} {month}", day=day.day, month=month_of(day, brief))


def month_of(day: date, brief: bool = True) -> str:
    short = tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
    full = tr(
        "January February March April May June July August September October November December"
    )
    return (short if brief else full).split()[day.month - 1]


def labels(*parts: str) -> str:
    """Independent labels on one line. Empty ones are left out."""
    return " · ".join(filter(None, parts))


def tiles(digits: str) -> str:
    """Marks digits of a number, which a sentence draws as tiles, apart from counts and rows."""
    return digits.translate(_TO_TILES)


def plain(text: str) -> str:
    """The text with digits in place of its tiles, for where tiles cannot be drawn."""
    return text.translate(_FROM_TILES)


def tiled(text: str) -> str:
    """The digits that a message shows as tiles."""
    return plain("".join(sorted(set(text) & set(TILES))))


def _joined(items: Iterable[object], pair: str, longer: str) -> str:
    """A list in words. `pair` is the message for two items, and `longer` the one for more."""
    words = [str(item) for item in items]
    if not words:
        return ""
    *earlier, last = words
    if not earlier:
        return last
    if len(earlier) == 1:
        return tr(pair, first=earlier[0], last=last, also=last)
    comma = tr("{item}, {next}", item="", next="")
    return tr(longer, several=comma.join(earlier), last=last, also=last)


def _filled(message: str, blanks: dict[str, object]) -> str:
    """Turn bracketed digits into tiles, and fill the blanks."""
    if "[" in message:
        message = re.sub(r"\[([0-9]+)\]", lambda found: tiles(found[1]), message)
    if "{" not in message:
        return message
    hit = tr("bull") if _bulls_and_cows else tr("hit")
    blow = tr("cow") if _bulls_and_cows else tr("blow")
    return message.format(hit=hit, Hit=hit.title(), blow=blow, **blanks)
